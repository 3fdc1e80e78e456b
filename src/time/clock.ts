import { checkNotNegative, checkObject, checkOptions, checkType, refuse, refuseType } from "../checks/arguments.js";
import { coreOf, Emitter, presentCoreOf } from "../events/emitter.js";
import { entriesAnimating, type KeyOf, keyFilter } from "./abort-object.js";
import { ClockCore } from "./clock-core.js";
import { type ChildClockOptions, type ClockOptions, rootCore } from "./clock-options.js";
import { lengthToUnits, toSeconds, toUnits } from "./grid.js";
import { checkUsable, type Entry, type Host } from "./host.js";
import { type IntervalTimer, startTimer } from "./interval-timer.js";
import { Originals } from "./originals.js";
import { type ClockEvents, renderPhases, updatePhases } from "./phases.js";
import { type Snapshot, WorldSnapshot } from "./snapshot.js";
import type { Direction, Startable } from "./startable.js";
import { withContents } from "./targets.js";
import type { Timestamp } from "./timestamp.js";
import type { World } from "./world.js";

export const checkRate = (rate: unknown): number =>
  checkNotNegative("rate", rate, 'To play backwards, set a playable\'s direction = "reverse".');

/** An exact clock. It goes from one due event to the next, so the result does not depend on the size of its steps. */
export class Clock extends Emitter<ClockEvents> {
  readonly #core: ClockCore;

  /** Makes a root clock, by default at time 0. Nothing moves it but `advance`, `advanceTo`, `frame` or `drive`. */
  constructor(options?: ClockOptions);
  /** @internal */
  constructor(options: undefined, core: ClockCore);
  constructor(options: ClockOptions = {}, core = rootCore(options)) {
    super(core);
    this.#core = core;
  }

  /** Its time in seconds. In a handler, this is the event's own instant. */
  get time(): number {
    this.#core.world.addTimeAsleep();
    return toSeconds(this.#core.units());
  }

  /** Its time, with the ticks that order inputs and route cascades within one instant. */
  get now(): Timestamp {
    return { seconds: this.time, ticks: this.#core.ticksNow() };
  }

  /** Its seconds for each of its parent's; on a root clock, for each given to `advance`. 0 or more, and 1 by default. */
  get rate(): number {
    return this.#core.rate;
  }

  set rate(rate: number) {
    checkRate(rate);
    this.#core.change(() => this.#core.setRate(rate));
  }

  /** Whether `pause` holds this clock itself. */
  get paused(): boolean {
    return this.#core.paused;
  }

  /** Whether a playable with `disablesInput` is playing on this clock or one above it. */
  get inputBlocked(): boolean {
    for (const blocker of this.#core.world.blockers) {
      for (let clock: Host | undefined = this.#core; clock; clock = clock.host) if (blocker.blocks(clock)) return true;
    }
    return false;
  }

  /** Moves a root clock on by `seconds` times its rate, fires each event on the way at its instant, and writes values. */
  advance(seconds: number): void {
    const world = this.#checkStep(seconds);
    world.run(() => world.stepBy(seconds));
  }

  /** Moves a root clock on to `time`, in its own seconds, whatever its rate. A paused clock stays where it is. */
  advanceTo(time: number): void {
    const core = this.#core;
    const world = this.#checkStep(0);
    const length = toUnits("time", time) - core.units();
    if (length < 0) refuse("time", `${this.time} or later`, time, "To go back, restore a snapshot.");
    world.run(() => {
      core.applySpeed(true);
      world.remainder = 0;
      world.advanceTo(world.elapsed + length);
      core.applySpeed(false);
    });
  }

  /** One frame: `preUpdate`, `advance(seconds)`, `postUpdate`, `preRender`, `render` and `postRender`. */
  frame(seconds: number, render?: () => void): void {
    if (render !== undefined) checkType("render", render, "function");
    this.#checkStep(seconds).run(() => renderPhases(this.#core, updatePhases(this.#core, seconds), render));
  }

  /** Holds all that is on this clock and below it, with its values as at this instant. */
  pause(): this {
    this.#core.change(() => this.#core.setPaused(true));
    return this;
  }

  /** Goes on after `pause`. */
  resume(): this {
    this.#core.change(() => this.#core.setPaused(false));
    return this;
  }

  /** Makes a clock that starts at time 0 and follows this one, at a rate of its own. */
  child(options: ChildClockOptions = {}): Clock {
    const { revertible = false } = checkOptions(options, ["revertible"]);
    checkType("revertible", revertible, "boolean");
    checkUsable(this.#core);
    const child = new ClockCore().beginOn(this.#core, this.#core.world);
    if (revertible) {
      child.revertible = true;
      child.originals = [...this.#core.originals, new Originals()];
    }
    return new Clock(undefined, child);
  }

  /** Aborts all that is on this clock and below it, for good: the clock refuses anything new. */
  dispose(): void {
    this.#core.change(() => this.#core.dispose());
  }

  /** Disposes of a revertible clock, and puts back the first value found for each property that it has animated. */
  revert(): void {
    const originals = this.#core.revertible && this.#core.originals.at(-1);
    if (!originals) throw new Error("revert is for a clock that was made by clock.child({ revertible: true }).");
    const core = this.#core;
    core.change(() => {
      core.dispose();
      // Queued, so that it comes after the last writes of what was aborted, and after their handlers.
      core.world.post(core, () => originals.putBack((write) => core.world.call(write)));
    });
  }

  /** Puts a playable on this clock and starts it, forward by default. */
  play<P extends Startable>(playable: P, direction: Direction = "forward"): P {
    attachableOf(playable).attach(this.#core, direction);
    return playable;
  }

  /** Puts a playable on this clock without starting it. One that is playing on another clock is paused first. */
  add<P extends Startable>(playable: P): P {
    attachableOf(playable).attach(this.#core);
    return playable;
  }

  /** Pauses a playable that is on this clock, and takes it off. */
  remove<P extends Startable>(playable: P): P {
    attachableOf(playable).detach(this.#core);
    return playable;
  }

  /**
   * Aborts all that is playing, waiting or paused on this clock and below it, or only what animates `object`. With `keys`,
   * it takes just those properties from each until that is started again, and aborts what has no other.
   */
  abort<Target extends object>(object?: Target, keys?: readonly NoInfer<KeyOf<Target>>[]): void {
    if (object !== undefined || keys !== undefined) checkObject("object", object);
    const isTaken = keys !== undefined && keyFilter(object as object, keys);
    const core = this.#core;
    core.change(() => {
      for (const entry of object ? entriesAnimating(object, core, core.world) : [core as Entry]) {
        if (isTaken) entry.cancelKeys?.(isTaken);
        else entry.cancel();
      }
    });
  }

  /** In a handler, brings the animated values of `object`, and of the objects that it holds, up to this instant. */
  sync(object: object): void {
    const objects = withContents(checkObject("object", object));
    const { world } = this.#core;
    world.run(() => {
      // The world stands for what tweenValue setters write, which may be anything.
      world.mediaClients?.write([...objects, world]);
      world.claims?.write(objects);
    });
  }

  /** Calls `handler` once, `seconds` from now. */
  after(seconds: number, handler?: () => void): IntervalTimer {
    return startTimer(this.#core, seconds, false, handler);
  }

  /** Calls `handler` every `seconds`, which must be above 0. A long step fires every timeout that it covers. */
  every(seconds: number, handler?: () => void): IntervalTimer {
    return startTimer(this.#core, seconds, true, handler);
  }

  /** Runs `handler` one tick after all before it and returns true; or, while `inputBlocked`, returns false. */
  input(handler: () => void): boolean {
    checkType("handler", handler, "function");
    if (this.inputBlocked) return false;
    this.#core.change(() => {
      this.#core.tick();
      this.#core.world.call(handler);
    });
    return true;
  }

  /** Records a root clock and all that is on it and below it. Call it between advances. */
  snapshot(): Snapshot {
    return new WorldSnapshot(this.#checkRoot("snapshot", this.#core.world.advancing), this.time);
  }

  /** Puts back what a snapshot of this clock recorded, without emitting, and writes the values that are driven. */
  restore(snapshot: Snapshot): void {
    WorldSnapshot.restore(this.#checkRoot("restore", this.#core.world.advancing), snapshot);
  }

  #checkRoot(call: string, inHandler: boolean): World {
    this.#core.checkRoot(call);
    if (inHandler) throw new Error(`${call} cannot be called from inside a handler.`);
    return this.#core.world;
  }

  #checkStep(seconds: number): World {
    const world = this.#checkRoot("advance", this.#core.world.depth > 0);
    lengthToUnits("seconds", seconds);
    toUnits("the time after this step", this.time + seconds * this.#core.speed);
    return world;
  }
}

/** The core of a clock that was given as an argument. */
export function checkClock(clock: Clock): ClockCore {
  return clock instanceof Clock ? coreOf(clock) : refuseType("clock", "a Clock", clock);
}

/** What a clock needs of a playable's core. */
interface Attachable {
  /** Puts it on a clock, and starts it if given a direction. */
  attach(clock: ClockCore, direction?: Direction): void;
  detach(clock: ClockCore): void;
}

export function attachableOf(playable: Startable): Attachable {
  const core = presentCoreOf(playable) as Attachable | undefined;
  return core?.attach === undefined ? refuseType("playable", "a tween, sequence or other playable", playable) : core;
}
