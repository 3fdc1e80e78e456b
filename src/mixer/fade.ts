import { applyEase, type ReadyEase } from "../curves/easing.js";

/** A stretch of the mixer's time over which something moves. `end` is before `start` if the mixer runs backwards. */
export interface Transition {
  readonly start: number;
  readonly end: number;
  readonly ease: ReadyEase;
}

/** A weight's way to its goal. */
export interface Fade extends Transition {
  readonly from: number;
}

/** Turns the mixer's time in `cell[0]` into how far a transition has come: exactly 0 before it, and exactly 1 after it. */
export function readProgress({ start, end, ease }: Transition, cell: Float64Array): void {
  cell[0] = (cell[0] - start) / (end - start);
  if (cell[0] >= 1) cell[0] = 1;
  else if (cell[0] <= 0) cell[0] = 0;
  else applyEase(ease, cell, 0);
}

export function isOver({ start, end }: Transition, mixerTime: number): boolean {
  return (mixerTime - end) * (end - start) >= 0;
}
