import { checkFinite } from "../checks/arguments.js";
import { applyEase } from "../curves/easing.js";
import type { Blend } from "../properties/adapter.js";
import { keepWithin } from "../properties/bounds.js";
import { Driver } from "../properties/driver.js";
import type { Holder, Key } from "../properties/store.js";
import type { Host, KeyFilter } from "../time/host.js";
import type { State, StateOf } from "../time/state.js";
import type { World } from "../time/world.js";
import { cycleStart, isMirrored } from "../transport/course.js";
import { checkLoop, type PlayableOptions } from "../transport/timing.js";
import { type Batched, between, isWorthBatching, TweenBatch } from "./batch.js";
import type { NumberMotion } from "./motion.js";
import type { Reading, Recipe } from "./recipe.js";

const cell = new Float64Array(1);

/** What a tween plays: each property goes from its start value to its end value, by one easing. */
export class TweenContent extends Driver implements Batched {
  static override readonly state: State = {
    target: "fixed",
    recipe: "value",
    values: "copied",
    row: "derived",
  } satisfies StateOf<TweenContent, Driver>;
  readonly target: Holder;
  readonly recipe: Recipe;
  /** Each key's start value, and then each key's end value. */
  readonly values: number[];
  /** Its row in its batch, or -1. */
  row = -1;
  #batch: TweenBatch | undefined;

  constructor(options: PlayableOptions, length: number, target: object, reading: Reading) {
    super(options, length);
    checkLoop(this.transport.timing.repeat, length);
    this.target = target as Holder;
    this.recipe = reading[0];
    this.values = reading[1];
  }

  keys(): Key[] {
    return this.recipe.keys;
  }

  holderOf(index: number): Holder {
    return this.recipe.holders?.[index] ?? this.target;
  }

  ownerOf(): object {
    return this.target;
  }

  usesAdapter(): boolean {
    return this.recipe.adapter !== undefined;
  }

  override soleHolder(): object | undefined {
    return this.recipe.holders ? undefined : this.target;
  }

  // Start values

  override capture(): void {
    const { motions, froms } = this.recipe;
    this.writeRivals();
    // The start values of a plain tween are what it found, so it needs no second array.
    if (!froms && !motions && !hasOffsets(this)) {
      this.readStarts();
      return;
    }
    const found = this.readAll();
    const starts = found.map((value, index) => this.stackOf(index)?.startFor(this, value) ?? value);
    // A spring's plan measures what was found, if that is text such as "50%".
    this.editLedger().found = Object.assign(found, this.ledger?.found);
    this.replan(Object.assign(starts, froms));
  }

  /** Reads the start values of properties that have no `from`, motion or offset. */
  readStarts(): void {
    readStarts(this.edit(), this.transport.world);
  }

  /** Works out the end values and `recipe.blends`, by default from the start values that it has. */
  replan(starts: readonly unknown[] = this.values): void {
    const { keys, motions } = this.recipe;
    const { values } = this.edit();
    const adapter = !this.isAdditive() && this.recipe.adapter;
    if (this.recipe.blends) this.edit().recipe = { ...this.recipe, blends: undefined };
    for (let index = 0; index < keys.length; index++) {
      try {
        const start = starts[index];
        if (Number.isFinite(start)) values[index] = start as number;
        else if (!adapter) checkFinite(`target.${keys[index]}`, start);
        const planned = adapter
          ? adapter.plan(keys[index] as string, start, motions?.[index], this)
          : (motions?.[index] as NumberMotion | undefined)?.plan?.(starts as number[], index);
        if (typeof planned === "number") values[keys.length + index] = planned;
        else if (planned) this.setBlend(index, planned);
      } catch (error) {
        this.transport.world.report(error);
      }
    }
  }

  setBlend(index: number, blend: Blend): void {
    const blends = this.recipe.blends?.slice() ?? [];
    blends[index] = blend;
    this.edit().recipe = { ...this.recipe, blends };
  }

  override hasFound(index: number): boolean {
    return this.ledger?.found ? super.hasFound(index) : this.captured;
  }

  override foundAt(index: number): unknown {
    return (this.ledger?.found ?? this.values)[index];
  }

  override writeFromOf(index: number): boolean {
    const from = this.recipe.froms?.[index];
    if (from === undefined) return false;
    if (!super.hasFound(index)) {
      const value = this.readExactly(index);
      const ledger = this.editLedger();
      ledger.found ??= [];
      ledger.found[index] = value;
      this.noteOriginal(index);
    }
    // A property has one driver, and this one is still waiting.
    if (!this.isHeldByOther(index)) this.assign(index, from);
    return true;
  }

  // Values

  /** Puts the eased progress at a content time into `out[0]`. The user's easing may throw. */
  easeAt(time: number, out: Float64Array): void {
    const { transport } = this;
    const falling = isMirrored(transport) !== (transport.backward && !transport.parent);
    out[0] = transport.length > 0 ? time / transport.length : +!falling;
    // The value that it is heading for is written exactly, whatever an easing function makes of it.
    if (out[0] !== 1 && (out[0] !== 0 || !falling)) applyEase(this.recipe.ease, out, 0);
  }

  /** Replaces the eased progress in `out[0]` by a property's value, or else returns that value. */
  evaluate(index: number, out: Float64Array): unknown {
    const blend = this.recipe.blends?.[index];
    if (blend) return blend.at(out);
    out[0] = between(this.values[index], this.values[this.values.length / 2 + index], out[0]);
  }

  write(): void {
    const { transport } = this;
    const { world } = transport;
    const { adapter } = this.recipe;
    const time = transport.contentTime();
    // Its row holds one cycle, and it may have skipped into another.
    if (transport.cursor.skipsCycles && this.#batch) this.joinBatch(transport.host as Host, transport.backward);
    if (adapter) world.gather(adapter);
    try {
      this.easeAt(time, cell);
    } catch (error) {
      world.report(error);
      return;
    }
    writeEased(this);
    if (adapter) world.motionReducer?.afterWrite(this);
  }

  override valuesAt(time: number): (index: number) => unknown {
    return (index) => {
      this.easeAt(time, cell);
      return this.evaluate(index, cell) ?? cell[0];
    };
  }

  override afterLoss(): void {
    const { transport } = this;
    if (transport.parent || this.keys().some((_, index) => this.drives(index))) transport.top().reschedule();
    else transport.cancel();
  }

  /** Outside a sequence, a tween that has lost a property has lost it for good. */
  override keepsKey(isTaken: KeyFilter): boolean {
    if (this.transport.parent) return super.keepsKey(isTaken);
    return this.keys().some((key, index) => this.drives(index) && !isTaken(this.holderOf(index), key));
  }

  override canSkipCycles(): boolean {
    return !this.transport.hears("cycled");
  }

  // Batches

  override joinBatch(host: Host, backward: boolean): boolean {
    const { transport } = this;
    if (!fitsBatch(this)) return false;
    if (!this.#batch) {
      if (!isWorthBatching(host)) return false;
      this.#batch = TweenBatch.for(host, transport.world, this);
    }
    const { length } = transport;
    const elapsed = transport.position() - cycleStart(transport);
    const origin = host.units() - (backward ? length - elapsed : elapsed);
    this.#batch.set(this, origin, isMirrored(transport) === backward ? length : -length);
    return true;
  }

  /** It may have started while its clock had too few entries for a batch. */
  override afterFrame(): void {
    const { transport } = this;
    const { host } = transport;
    if (host && Math.abs(transport.speed) === 1 && isWorthBatching(host) && fitsBatch(this))
      transport.setMoving(host, transport.isMoving());
  }

  takeRowOf(light: Batched, batch: TweenBatch): void {
    this.#batch = batch;
    batch.replace(light, this);
  }

  toFull(): this {
    return this;
  }

  /** A restore may bring back other blends, which belong in another batch. */
  override beforeRestore(): void {
    this.leaveBatch();
  }

  override leaveBatch(): void {
    this.#batch?.delete(this);
    this.#batch = undefined;
  }
}

// These are not #private methods, which would cost every tween a hidden field.

export function readStarts(tween: Pick<TweenContent, "recipe" | "values" | "holderOf">, world: World): void {
  const { keys } = tween.recipe;
  for (let index = 0; index < keys.length; index++) {
    try {
      const start = tween.holderOf(index)[keys[index]];
      tween.values[index] = Number.isFinite(start) ? (start as number) : checkFinite(`target.${keys[index]}`, start);
    } catch (error) {
      world.report(error);
    }
  }
}

/** `write`, for a driver that stands at its end. A tween that plays once then needs neither its time nor its easing. */
export function writeAtEnd(driver: Driver): void {
  const { length, timing } = driver.transport;
  cell[0] = 1;
  if (length > 0 && timing.repeat === 0 && !driver.usesAdapter() && driver.constructor === TweenContent)
    writeEased(driver as TweenContent);
  else driver.write(false);
}

/** Writes the values for the eased progress in `cell[0]`. */
function writeEased(tween: TweenContent): void {
  const { keys, bounds } = tween.recipe;
  for (let index = 0, eased = cell[0]; index < keys.length; index++) {
    if (!tween.drives(index)) continue;
    try {
      cell[0] = eased;
      const value = tween.evaluate(index, cell);
      const limits = bounds?.[index];
      if (limits) keepWithin(limits, cell);
      if (value === undefined) tween.put(index, cell);
      else tween.assign(index, value);
    } catch (error) {
      tween.transport.world.report(error);
    }
  }
}

/**
 * A batch knows only numbers, and emits nothing. Nor does it write to the engine's own objects, which have `bounds`:
 * those emit, and the order of rows depends on a history that a restore does not bring back.
 */
function fitsBatch(tween: TweenContent): boolean {
  const { keys, bounds, adapter } = tween.recipe;
  if (bounds || adapter || tween.ledger?.lost || keys.length === 0 || tween.transport.hears("updated")) return false;
  return tween.isAdditive() || !hasOffsets(tween);
}

function hasOffsets(tween: TweenContent): boolean {
  return tween.transport.world.stacks !== undefined && tween.keys().some((_, index) => tween.stackOf(index));
}
