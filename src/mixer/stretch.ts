import { isMirrored, nextStep, runsBeforeZero, totalLength } from "../transport/course.js";
import type { Transport } from "../transport/transport.js";
import { type PhaseLock, readPhase } from "./phase-curve.js";

/**
 * The part of a layer's course from one marker or seam to the next. It gives what `timeBetweenSteps` gives, but remembers
 * the two ends, where that looks for them at each call and makes garbage. It is a cache that checks itself.
 */
export class Stretch {
  readonly #transport: Transport;
  // What it was measured for. A time starts as NaN so that V8 stores a double from the outset.
  #timing: object | undefined;
  #excerpt: object | undefined;
  #lock: PhaseLock | undefined;
  #cycle = 0;
  #mark = 0;
  #inGap = false;
  #since = Number.NaN;
  #anchor = Number.NaN;
  #speed = Number.NaN;
  // Its ends in the layer's time, and in the mixer's.
  #behind = Number.NaN;
  #ahead = Number.NaN;
  #dueBehind = Number.NaN;
  #dueAhead = Number.NaN;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Comes before any reading. */
  update(excerpt: object, lock: PhaseLock | undefined): void {
    const { cursor, timing, since, anchor, speed } = this.#transport;
    const isSameCourse = timing === this.#timing && excerpt === this.#excerpt && lock === this.#lock;
    const isSamePlace = cursor.cycle === this.#cycle && cursor.mark === this.#mark && cursor.inGap === this.#inGap;
    const isSameAnchor = since === this.#since && anchor === this.#anchor && speed === this.#speed;
    if (!(isSameCourse && isSamePlace && isSameAnchor)) this.#measure(excerpt, lock);
  }

  /** Puts the mixer's time at which the layer leaves it that way into `cell[0]`. */
  readEnd(backward: boolean, cell: Float64Array): void {
    cell[0] = backward ? this.#dueBehind : this.#dueAhead;
  }

  /** Takes the mixer's time from `cell[0]`, and writes the layer's content time and its time. Its delay must be over. */
  readTime(cell: Float64Array): void {
    const transport = this.#transport;
    const { length } = transport;
    const period = length + transport.timing.gap;
    const lock = this.#lock;
    const now = cell[0];
    if (lock) readPhase(lock.curve, cell);
    let time = lock
      ? Math.round((cell[0] + lock.cycles) * period)
      : this.#anchor + Math.round((now - this.#since) * this.#speed);
    if (now === this.#dueBehind) time = this.#behind;
    else time = now === this.#dueAhead ? this.#ahead : Math.min(Math.max(time, this.#behind), this.#ahead);
    const offset = Math.min(Math.max(time - this.#cycle * period, 0), length);
    cell[0] = isMirrored(transport) ? length - offset : offset;
    cell[1] = time;
  }

  #measure(excerpt: object, lock: PhaseLock | undefined): void {
    const transport = this.#transport;
    const { cursor } = transport;
    this.#timing = transport.timing;
    this.#excerpt = excerpt;
    this.#lock = lock;
    this.#cycle = cursor.cycle;
    this.#mark = cursor.mark;
    this.#inGap = cursor.inGap;
    this.#since = transport.since;
    this.#anchor = transport.anchor;
    this.#speed = transport.speed;
    if (transport.standsStill()) {
      this.#behind = this.#ahead = transport.anchor;
      return;
    }
    this.#behind = Math.max(nextStep(transport, true), runsBeforeZero(transport) ? -Infinity : 0);
    this.#ahead = Math.min(nextStep(transport, false), totalLength(transport));
    this.#dueBehind = transport.dueOf(this.#behind);
    this.#dueAhead = transport.dueOf(this.#ahead);
  }
}
