import type { State, StateOf } from "../time/state.js";

/** The time of a field that has never been given one. */
export const NEVER = -Infinity;

/** When a media timer is to start, play on and stop, in units on its clock. Its timer is touched before any change. */
export class Schedule {
  static readonly state: State = {
    startsAt: "value",
    playsAt: "value",
    stopsAt: "value",
    willStart: "value",
    willPlay: "value",
    willStop: "value",
    loops: "value",
  } satisfies StateOf<Schedule>;
  startsAt = NEVER;
  playsAt = NEVER;
  stopsAt = NEVER;
  /** Whether each of those three has yet to take effect. */
  willStart = true;
  willPlay = false;
  willStop = false;
  loops = false;

  /** One that was never given a start counts as started long ago, which only matters if it loops. */
  nextStart(): number {
    return this.willStart && (this.loops || this.startsAt !== NEVER) ? this.startsAt : Infinity;
  }

  nextPlay(): number {
    return this.willPlay ? this.playsAt : Infinity;
  }

  nextStop(isActive: boolean): number {
    return isActive && this.willStop ? this.stopsAt : Infinity;
  }

  /** Whether a run that was to begin at `time` has been stopped again by `now`. */
  isOver(time: number, now: number, isStart: boolean): boolean {
    return this.stopsAt > time && this.stopsAt <= now && (isStart || this.willStop);
  }

  clear(): void {
    this.willStart = this.willPlay = this.willStop = false;
  }
}
