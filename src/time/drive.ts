import { checkOptions, checkType, refuse } from "../checks/arguments.js";
import { type Clock, checkClock } from "./clock.js";
import type { ClockCore } from "./clock-core.js";
import { type FrameRequest, requestFrame } from "./frame-request.js";
import { toSeconds, UNITS_PER_SECOND } from "./grid.js";
import { checkInterval } from "./interval-timer.js";
import { renderPhases, updatePhases } from "./phases.js";
import { realTime, type Stopwatch, sourceTime } from "./stopwatch.js";
import type { Sleeper, World } from "./world.js";

/** The options of `drive`. */
export interface DriveOptions {
  /** Called once a frame. With `fixedStep` it receives the fraction of a step that is left over, and otherwise 0. */
  render?: (fraction: number) => void;
  /** The longest frame, in seconds, so that a hidden tab does not replay its absence. 0.25 by default. */
  maxDelta?: number;
  /** Advance only in whole steps of this many seconds, each with its update phases. None by default. */
  fixedStep?: number;
  /** Another clock to follow, in seconds, with no cap: a function, or an object such as an `AudioContext`. */
  source?: (() => number) | { readonly currentTime: number };
}

/**
 * Runs a root clock's frames from `requestAnimationFrame` (in Node, a timer), and returns a function that stops it.
 * It sleeps while nothing moves, unless there is a `render` or a listener to a phase. Time asleep counts in full.
 */
export function drive(clock: Clock, options: DriveOptions = {}): () => void {
  const core = checkClock(clock);
  core.checkRoot("drive");
  if (core.world.sleeper) throw new Error("This clock is driven already. Stop that drive first.");
  const { render, maxDelta, fixedStep, source } = checkOptions(options, ["render", "maxDelta", "fixedStep", "source"]);
  if (maxDelta !== undefined && !(typeof maxDelta === "number" && maxDelta > 0))
    refuse("maxDelta", "above 0", maxDelta);
  const loop = new FrameLoop(
    core,
    render === undefined ? render : checkType("render", render, "function"),
    maxDelta,
    fixedStep === undefined ? 0 : checkInterval("fixedStep", fixedStep, true),
    source === undefined ? source : sourceTime(typeof source === "function" ? source : () => source.currentTime),
  );
  return () => loop.stop();
}

/** Drives a root clock from when it is made. */
export class FrameLoop implements Sleeper {
  readonly #clock: ClockCore;
  readonly #world: World;
  readonly #render: DriveOptions["render"];
  readonly #maxDelta: number;
  /** In units, or 0 for steps of any length. */
  readonly #fixedStep: number;
  readonly #hasSource: boolean;
  readonly #stopwatch: Stopwatch;
  /** The units that have passed, and that the clock has not been given yet. */
  #owed = 0;
  #asleep = true;
  #inFrame = false;
  #request: FrameRequest | undefined;

  constructor(clock: ClockCore, render?: DriveOptions["render"], maxDelta = 0.25, fixedStep = 0, source?: Stopwatch) {
    this.#clock = clock;
    this.#world = clock.world;
    this.#render = render;
    this.#maxDelta = source ? Infinity : Math.round(maxDelta * UNITS_PER_SECOND);
    this.#fixedStep = fixedStep;
    this.#hasSource = source !== undefined;
    this.#stopwatch = source ?? realTime();
    clock.world.sleeper = this;
    this.replan();
  }

  #isRunning(): boolean {
    return this.#world.sleeper === this;
  }

  stop(): void {
    this.#request?.cancel();
    this.#request = undefined;
    if (this.#isRunning()) this.#world.sleeper = undefined;
  }

  /** It stops short of the next event, which belongs to a frame. */
  addTimeAsleep(): void {
    if (!this.#asleep || this.#needsFrames()) return;
    this.#owed += this.#stopwatch();
    const world = this.#world;
    let length = Math.max(0, Math.min(this.#owed, world.agenda.firstDue() - 1 - world.elapsed));
    if (this.#fixedStep) length -= length % this.#fixedStep;
    this.#owed -= length;
    world.setElapsed(world.elapsed + length);
  }

  /** Asks for the next frame, or sleeps until the next event. */
  replan(): void {
    if (this.#inFrame || !this.#isRunning()) return;
    const untilDue = this.#world.agenda.firstDue() - this.#world.elapsed;
    // Another clock's pace is unknown, so its time is polled.
    const awake = this.#needsFrames() || (this.#hasSource && untilDue < Infinity);
    const isOrphaned = this.#request?.isOrphaned();
    if (awake && !this.#asleep && this.#request && !isOrphaned) return;
    if (this.#asleep ? awake : this.#request) this.#owed += this.#measure();
    this.#asleep = !awake;
    this.#request?.cancel();
    this.#request = undefined;
    if (awake) this.#request = requestFrame(this.#frame);
    else if (untilDue < Infinity) {
      const step = this.#fixedStep;
      const wait = (step ? Math.max(1, Math.ceil(untilDue / step)) * step : untilDue) - this.#owed;
      this.#request = requestFrame(this.#frame, Math.max(0, Math.ceil(toSeconds(wait) * 1000)));
    }
  }

  #needsFrames(): boolean {
    const clock = this.#clock;
    return this.#world.movers.size > 0 || (!clock.disposed && (this.#render !== undefined || clock.hears()));
  }

  #measure(timestamp?: number): number {
    return Math.min(this.#stopwatch(timestamp), this.#asleep ? Infinity : this.#maxDelta);
  }

  readonly #frame = (timestamp?: number): void => {
    if (this.#inFrame || !this.#isRunning()) return;
    this.#request = undefined;
    this.#inFrame = true;
    try {
      this.#owed += this.#measure(timestamp);
      this.#asleep = false;
      this.#world.run(this.#runSteps);
    } finally {
      this.#inFrame = false;
      this.replan();
    }
  };

  readonly #runSteps = (): void => {
    const step = this.#fixedStep || this.#owed;
    let length = 0;
    for (let count = this.#fixedStep ? Math.floor(this.#owed / step) : 1; count > 0 && this.#isRunning(); count--) {
      this.#owed -= step;
      length += updatePhases(this.#clock, toSeconds(step));
    }
    renderPhases(this.#clock, length, this.#render, this.#fixedStep && this.#owed / step);
  };
}
