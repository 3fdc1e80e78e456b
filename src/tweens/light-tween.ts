import type { Dispatcher, Posted, Source } from "../events/dispatcher.js";
import type { LightCore } from "../events/emitter.js";
import type { LightClaimant } from "../properties/claims.js";
import { claimsOf, type Driver } from "../properties/driver.js";
import { type Holder, store } from "../properties/store.js";
import type { ClockCore } from "../time/clock-core.js";
import type { Entry, KeyFilter, SavedValue } from "../time/host.js";
import type { Direction, Status } from "../time/startable.js";
import type { Editable } from "../time/state.js";
import { NO_CLOCK, type World } from "../time/world.js";
import { EVENTS } from "../transport/content.js";
import { emitUpdated, signal } from "../transport/signals.js";
import { completeRun } from "../transport/status.js";
import { PLAIN_TIMING, type PlayableOptions, readTiming } from "../transport/timing.js";
import type { Transport } from "../transport/transport.js";
import { type Batched, between, isWorthBatching, TweenBatch } from "./batch.js";
import { isFlat, type Reading, type Recipe } from "./recipe.js";
import { readStarts, TweenContent } from "./tween-content.js";

const cell = new Float64Array(1);

/** A light tween, if that is enough for these arguments. They are those of `TweenContent`, which refuses bad ones. */
export function lightTween(
  options: PlayableOptions,
  length: number,
  target: object,
  { 0: recipe, 1: values }: Reading,
): LightTween | undefined {
  const { onUpdate, onComplete } = options;
  if (!isFlat(recipe) || recipe.adapter || typeof recipe.ease !== "number" || recipe.keys.length === 0) return;
  if (onUpdate !== undefined || (onComplete !== undefined && typeof onComplete !== "function")) return;
  if (length === 0 || readTiming(options) !== PLAIN_TIMING) return;
  return new LightTween(target as Holder, recipe, values, length, onComplete);
}

/**
 * Most tweens play once, on a few numbers, and are never touched again. Such a tween starts as this one small object,
 * which can only start, have a row in a batch, and complete. Anything else, such as reading its `status` or a second
 * tween on its target, first calls `toFull`. That puts a transport in its place, as if it had been one all along.
 */
export class LightTween implements LightCore, LightClaimant<Driver>, Entry, Batched, Source {
  host: ClockCore | undefined;
  order = 0;
  slot = -1;
  row = -1;
  lastPosted: Posted | undefined;
  #world: World = NO_CLOCK;
  /** The host's time when it started. -0 makes V8 store a double here from the outset. */
  #since = -0;
  #status: Status = "idle";
  #batch: TweenBatch | undefined;
  #full: TweenContent | undefined;

  constructor(
    readonly target: Holder,
    public recipe: Recipe,
    readonly values: number[],
    readonly length: number,
    readonly onComplete: (() => void) | undefined,
  ) {}

  // Starting and completing. Its target's accessors may call the engine, and so make it full in the middle of either.

  attach(clock: ClockCore, direction?: Direction): void {
    const isNew = direction === "forward" && this.#status === "idle" && !this.#full;
    if (isNew && takesLightTweens(clock) && isFree(clock.world, this.target))
      clock.world.run(LightTween.#start, this, clock);
    else this.fullCore().attach(clock, direction);
  }

  static #start(tween: LightTween, clock: ClockCore): void {
    const { world } = clock;
    const height = world.guard.enter(tween);
    tween.host = clock;
    tween.order = ++world.lastOrder;
    tween.#world = world;
    tween.#status = "playing";
    tween.#since = clock.units();
    readStarts(tween, world);
    if (!tween.#full && isFree(world, tween.target)) claimsOf(world).takeWhole(tween.target, tween);
    else tween.toFull().claim(true);
    tween.writeEnd(0, world);
    const full = tween.#full?.transport;
    if (full) {
      signal(full, "started");
      signal(full, "playing");
      full.reschedule();
    } else {
      world.entriesByTarget?.add(tween);
      if (clock.agenda.set(tween, tween.#since + tween.length, tween.order)) clock.reschedule();
      tween.#batch = TweenBatch.for(clock, world, tween);
      tween.recipe = tween.#batch.recipe;
      tween.#batch.set(tween, tween.#since, tween.length);
    }
    world.guard.leave(height);
  }

  fire(): void {
    const world = this.#world;
    const clock = this.host as ClockCore;
    // A snapshot can only bring back a full tween.
    if (world.journal?.isRecording()) {
      this.fullCore().fire();
      return;
    }
    const height = world.guard.enter(this);
    // Like a full tween, it counts as paused during its last write.
    this.#status = "paused";
    this.writeEnd(1, world);
    const full = this.#full?.transport;
    if (full) {
      emitUpdated(full);
      full.content.release();
      full.edit().status = "completed";
      signal(full, "paused");
      completeRun(full, EVENTS);
      full.reschedule();
    } else {
      this.#status = "completed";
      this.#batch?.delete(this);
      this.#batch = undefined;
      world.entriesByTarget?.delete(this);
      if (clock.agenda.delete(this)) clock.reschedule();
      claimsOf(world).dropWhole(this.target);
      if (this.onComplete) {
        world.post(this, "completed");
        world.post(this, "completedForward");
      }
    }
    world.guard.leave(height);
  }

  /** Writes its start values (0) or its end values (1). */
  writeEnd(progress: 0 | 1, world: World): void {
    const { target, values } = this;
    const { keys } = this.recipe;
    for (let index = 0; index < keys.length; index++) {
      cell[0] = between(values[index], values[keys.length + index], progress);
      try {
        if (!this.#full) store(target, keys[index], cell, 0);
        else if (this.#full.drives(index)) this.#full.put(index, cell);
      } catch (error) {
        world.report(error);
      }
    }
  }

  notify(name: string, a: unknown, b: unknown, c: unknown, dispatcher: Dispatcher): void {
    if (this.#full) this.#full.transport.notify(name, a, b, c, dispatcher);
    else if (name === "completed") dispatcher.call(this.onComplete as () => void);
  }

  holderOf(): Holder {
    return this.target;
  }

  isAdditive(): boolean {
    return false;
  }

  listTargets(targets: Set<object>): void {
    targets.add(this.target);
  }

  // Becoming full

  /** Makes the content and its transport, once. */
  toFull(): TweenContent {
    if (this.#full) return this.#full;
    const { host, target, onComplete } = this;
    const content = new TweenContent(onComplete ? { onComplete } : {}, this.length, target, [this.recipe, this.values]);
    this.#full = content;
    if (!host) return content;
    const { transport } = content;
    const world = this.#world;
    const status = this.#status;
    // Not by `edit`: this is no change, and every snapshot that is held has it in this very state.
    const state: Editable<Transport> = transport;
    (content as Editable<TweenContent>).captured = true;
    state.world = world;
    state.host = host;
    state.order = this.order;
    // Once it stands still, neither `since` nor the count of its runs has any effect.
    state.since = this.#since;
    state.status = status;
    state.anchor = status === "playing" ? 0 : this.length;
    state.speed = +(status === "playing");
    state.lastPosted = this.lastPosted;
    if (this.lastPosted) this.lastPosted.source = transport;
    claimsOf(world).replace(target, this, content);
    if (this.#batch) {
      transport.takePlaceOf(this);
      content.takeRowOf(this, this.#batch);
    }
    world.guard.replace(this, transport);
    // Its handle may hold it for long after the full tween has left this clock.
    this.host = this.#batch = this.lastPosted = undefined;
    this.#world = NO_CLOCK;
    return content;
  }

  fullCore(): Transport {
    return this.toFull().transport;
  }

  detach(clock: ClockCore): void {
    this.fullCore().detach(clock);
  }

  cancel(): void {
    this.fullCore().cancel();
  }

  cancelKeys(isTaken: KeyFilter): void {
    this.fullCore().cancelKeys(isTaken);
  }

  saveValues(values: SavedValue[], held: boolean): void {
    if (held) this.fullCore().saveValues(values, held);
  }
}

/** Whether it has batches, and nothing there needs to know of each new tween. */
function takesLightTweens(clock: ClockCore): boolean {
  const { world } = clock;
  if (world.exactReads || world.mediaClients || world.journal?.isRecording()) return false;
  return isWorthBatching(clock) && clock.originals.length === 0 && !clock.isDisposed();
}

/** Whether nothing else moves `target`. */
function isFree(world: World, target: object): boolean {
  return !world.stacks?.has(target) && !claimsOf(world).has(target);
}
