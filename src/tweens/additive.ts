import { checkFinite, refuseType } from "../checks/arguments.js";
import { claimsOf } from "../properties/driver.js";
import type { Adder, Share } from "../properties/share.js";
import { Stack } from "../properties/stack.js";
import type { Host, SavedValue } from "../time/host.js";
import type { State, StateOf } from "../time/state.js";
import type { PlayableOptions } from "../transport/timing.js";
import type { Reading } from "./recipe.js";
import { TweenContent } from "./tween-content.js";

const UNUSED: Share<Stack> = { inBase: 0, byOutsider: false };

/** Checks that a reading's values are offsets, and makes them start at 0 or at `from`. */
export function asOffsets(reading: Reading): Reading {
  const [{ keys, motions, froms }, values] = reading;
  keys.forEach((key, index) => {
    const motion = motions?.[index] as { type?: string; values?: unknown[] } | undefined;
    values[index] = checkFinite(`from.${key}`, froms?.[index] ?? 0);
    if (motion === undefined || Number.isFinite(motion) || motion?.type === "by") return;
    if (motion?.values?.every(Number.isFinite)) return;
    refuseType(`props.${key}`, "a number, by() or through() numbers, as it is an offset", motion?.type ?? motion);
  });
  return reading;
}

/** What an additive tween or spring plays, or a shake. Its values are offsets, which go onto the properties' stacks. */
export class AdditiveContent extends TweenContent implements Adder<Stack> {
  static override readonly state: State = {
    leavesNothing: "fixed",
    offsets: "copied",
    shares: "copied",
  } satisfies StateOf<AdditiveContent, TweenContent>;
  readonly offsets: number[];
  readonly shares: Share<Stack>[];

  /** The start values in `reading` are final. If it `leavesNothing`, an abort drops its offsets. */
  constructor(
    options: PlayableOptions,
    length: number,
    target: object,
    reading: Reading,
    readonly leavesNothing = false,
  ) {
    super(options, length, target, reading);
    this.offsets = this.keys().map(() => 0);
    this.shares = this.keys().map(() => UNUSED);
  }

  editShare(index: number, changes: Partial<Share<Stack>>): void {
    this.edit().shares[index] = { ...this.shares[index], ...changes };
  }

  override isAdditive(): boolean {
    return true;
  }

  /** What it finds serves only `revert`. */
  override capture(): void {
    this.replan();
    this.editLedger().found = this.keys().map((_, index) => this.readExactly(index));
  }

  // Offsets

  override put(index: number, offset: Float64Array): void {
    const isSilenced = this.leavesNothing && this.transport.world.motionReducer?.reduces(this);
    this.edit().offsets[index] = isSilenced ? 0 : offset[0];
    const stack = this.#join(index);
    const { inBase, byOutsider } = this.shares[index];
    if (byOutsider && this.transport.status !== "completed") {
      this.editShare(index, { inBase: 0, byOutsider: false });
      stack.takeBack({ amount: inBase }, this);
    }
    stack.writeSoon();
  }

  /** In a sequence, `from` shows ahead of time only if no earlier child has the property. */
  override writeFromOf(index: number): boolean {
    const { parent, status } = this.transport;
    this.prepare();
    if (!parent || status === "idle")
      this.assign(index, !parent || this.ledger?.links?.[index].opens ? this.values[index] : 0);
    return true;
  }

  override putBackOne(index: number): void {
    if (this.captured) this.assign(index, 0);
  }

  override takeBack(): void {
    for (let index = this.shares.length - 1; index >= 0; index--) {
      if (this.shares[index].receipt && !this.ledger?.lost?.[index]) this.#join(index);
    }
  }

  override passOn(): void {
    for (let index = 0; index < this.shares.length; index++) {
      this.shares[index].stack?.release(this.transport.top());
      this.#leave(index);
    }
  }

  override lose(index: number): void {
    super.lose(index);
    this.#leave(index);
  }

  override forget(): void {
    this.passOn();
    this.edit().shares.fill(UNUSED);
    super.forget();
  }

  #join(index: number): Stack {
    const { world } = this.transport;
    let { stack } = this.shares[index];
    if (stack?.isOpen && stack.world === world) return stack;
    this.#leave(index);
    stack =
      (this.stackOf(index) as Stack | undefined) ?? new Stack(this.holderOf(index), this.keys()[index]).open(world);
    stack.add({ driver: this, index });
    return stack;
  }

  #leave(index: number): void {
    if (this.leavesNothing && this.shares[index].stack) this.edit().offsets[index] = 0;
    this.shares[index].stack?.remove({ driver: this, index });
  }

  // It claims nothing, but `clock.sync` has to find it.

  override claim(): void {
    this.#reach(true);
  }

  override unclaim(): void {
    this.#reach(false);
  }

  #reach(reaches: boolean): void {
    const claims = claimsOf(this.transport.world);
    for (const object of [this.target, ...(this.recipe.holders ?? [])]) claims.reach(object, this, reaches);
  }

  /** Its first write puts it on the stacks, and must come in start order, which the rows of a batch do not keep. */
  override joinBatch(host: Host, backward: boolean): boolean {
    return !this.transport.parent && this.shares.every(({ stack }) => stack) && super.joinBatch(host, backward);
  }

  /** A stack takes any difference from what it wrote for a move of the base, so a restore must put that value back. */
  override saveValues(values: SavedValue[]): void {
    super.saveValues(values, false);
  }
}
