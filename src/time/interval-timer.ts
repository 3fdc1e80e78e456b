import { refuse } from "../checks/arguments.js";
import { coreOf, Emitter } from "../events/emitter.js";
import type { ClockCore } from "./clock-core.js";
import { lengthToUnits, toSeconds } from "./grid.js";
import type { Status } from "./startable.js";
import { TimerCore } from "./timer-core.js";

/** The events of an `IntervalTimer`. */
export interface TimerEvents {
  /** A whole interval has passed. */
  timeout: [];
}

export function checkInterval(name: string, seconds: number, repeating: boolean): number {
  const units = lengthToUnits(name, seconds);
  return repeating && units === 0 ? refuse(name, "above 0 for a repeating timer", seconds) : units;
}

/** Emits `timeout` once for each whole interval, and never drifts. `clock.after` and `clock.every` make one. */
export class IntervalTimer extends Emitter<TimerEvents> {
  /** Whether it fires at every interval, or only once. */
  readonly repeating: boolean;
  readonly #core: TimerCore;

  /** Only a clock makes one, or a `TimerComponent`. */
  protected constructor(interval: number, repeating: boolean) {
    const core = new TimerCore(checkInterval("interval", interval, repeating), repeating);
    super(core);
    this.#core = core;
    this.repeating = repeating;
  }

  /** Seconds between timeouts. Changing it keeps the time already elapsed, and the intervals that this covers fire now. */
  get interval(): number {
    return toSeconds(this.#core.interval);
  }

  set interval(seconds: number) {
    const core = this.#core;
    const interval = checkInterval("interval", seconds, core.repeating);
    core.change(() => {
      core.edit().interval = interval;
    });
  }

  /** Seconds that it has run since its last timeout or reset. */
  get elapsed(): number {
    this.#core.world.addTimeAsleep();
    return toSeconds(this.#core.units());
  }

  /** Seconds that it still has to run until its next timeout. It stands while paused, and is 0 once it has ended. */
  get remaining(): number {
    const core = this.#core;
    core.world.addTimeAsleep();
    return core.isLive() ? toSeconds(Math.max(core.interval - core.units(), 0)) : 0;
  }

  /** "playing" or "paused"; "completed" for a one-shot that has fired; or "aborted". */
  get status(): Status {
    return this.#core.status;
  }

  /** Holds it, keeping the time elapsed. */
  pause(): this {
    return this.#go("playing", "paused");
  }

  /** Goes on after `pause`. */
  resume(): this {
    return this.#go("paused", "playing");
  }

  /** Stops it. Only `reset` starts it again. */
  abort(): this {
    this.#core.change(() => this.#core.cancel());
    return this;
  }

  /** Drops the time elapsed, and arms it again if it has ended. A paused timer stays paused. */
  reset(): this {
    const core = this.#core;
    if (core.host === undefined) throw new Error("This timer was dropped by restore. Make a new one.");
    core.startOn(core.host as ClockCore);
    return this;
  }

  #go(from: Status, to: Status): this {
    const core = this.#core;
    if (core.status === from) core.change(() => core.setStatus(to));
    return this;
  }
}

export function startTimer(clock: ClockCore, seconds: number, repeating: boolean, handler?: () => void): IntervalTimer {
  checkInterval("seconds", seconds, repeating);
  const timer: IntervalTimer = Reflect.construct(IntervalTimer, [seconds, repeating]);
  const core = coreOf<TimerCore>(timer);
  if (handler !== undefined) core.listenFirst(handler);
  core.startOn(clock);
  return timer;
}
