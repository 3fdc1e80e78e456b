import type { ClockCore } from "../time/clock-core.js";
import { checkUsable } from "../time/host.js";
import { Playhead } from "../time/playhead.js";
import type { State, StateOf } from "../time/state.js";

/**
 * The mechanism of `MediaTimer` and of X3D's TimeSensor: a playhead that runs through a range, once or in cycles,
 * and is started and stopped by times on its clock. Subclasses say what those times mean, and what is emitted.
 */
export abstract class CycleTimer extends Playhead {
  static override readonly state: State = {
    active: "value",
    low: "value",
    high: "value",
    wrapped: "value",
  } satisfies StateOf<CycleTimer, Playhead>;
  /** Whether a run is under way. It may stand still, at speed 0. */
  readonly active: boolean = false;
  /** The range that a cycle covers, in units. */
  readonly low: number = 0;
  readonly high: number = 0;
  /** The playhead counts on from cycle to cycle, so that rounding never adds up. This much of it is past cycles. */
  readonly wrapped: number = 0;

  /** The clock's time of the next scheduled start, stop or the like; Infinity if there is none. */
  abstract nextAlarm(): number;

  /** That time has come. It must not be the next alarm any more afterwards. */
  abstract fireAlarm(): void;

  /** The playhead is at the end of a cycle. This must `wrap`, `halt`, or ask for an alarm now. */
  abstract endCycle(): void;

  /** Emits the outputs for the present position. */
  abstract report(): void;

  /**
   * Comes onto a clock. To be called last in the constructor, as restoring an earlier snapshot brings back the fields
   * as they are now, which must stand for "not running".
   */
  joinClock(clock: ClockCore): void {
    checkUsable(clock);
    clock.world.addTimeAsleep();
    this.enter(clock.world);
    this.edit().host = clock;
    this.renewOrder();
  }

  /** The position within the range, in units. */
  position(): number {
    return this.units() - this.wrapped;
  }

  /**
   * Begins a run that was at `from` at the clock's time `since`, which may be past. Cycles that are over
   * are skipped. If the run does not loop and would be over, nothing changes and the result is false.
   */
  launch(from: number, since: number, speed: number, loops: boolean): boolean {
    const now = this.hostTime();
    const reached = from + Math.round((now - since) * speed);
    const beyond = speed < 0 ? this.low - reached : reached - this.high;
    const over = beyond >= 0 && speed !== 0 && now > since;
    if (over && !loops) return false;
    const length = this.high - this.low;
    this.setAnchor(from, speed, since);
    this.edit().wrapped = over ? Math.sign(speed) * (Math.floor(beyond / length) + 1) * length : 0;
    this.edit().active = true;
    this.renewOrder();
    return true;
  }

  /** Goes to a position, at a speed. */
  moveTo(position: number, speed: number): void {
    this.setAnchor(position, speed);
    this.edit().wrapped = 0;
  }

  /** Goes from the end of a cycle to the beginning of the next. */
  wrap(): void {
    this.edit().wrapped = this.wrapped + Math.sign(this.speed) * (this.high - this.low);
  }

  /** Ends the run, holding the position. */
  halt(): void {
    this.moveTo(this.position(), 0);
    this.edit().active = false;
  }

  cycleEnd(): number {
    return this.wrapped + (this.speed < 0 ? this.low : this.high);
  }

  override nextStop(): number {
    return this.active && this.speed !== 0 ? this.cycleEnd() : Infinity;
  }

  override nextDue(): number {
    return Math.min(super.nextDue(), Math.max(this.nextAlarm(), this.hostTime()));
  }

  /** At one instant, a cycle's end comes before an alarm. */
  override fire(): void {
    if (super.nextDue() > this.hostTime()) this.fireAlarm();
    else {
      this.pinAt(this.nextStop());
      this.reachStop();
    }
    this.reschedule();
  }

  reachStop(): void {
    this.endCycle();
  }

  override write(isFrame: boolean): void {
    if (isFrame) this.report();
  }

  isLive(): boolean {
    return !this.host?.isDisposed() && (this.active || this.nextAlarm() < Infinity);
  }

  override isMoving(): boolean {
    return this.active;
  }
}
