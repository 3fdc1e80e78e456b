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

const cell = new Float64Array(1);

/** How far a transition has come, after its ease: exactly 0 before it, and exactly 1 after it. */
export function progressAt({ start, end, ease }: Transition, mixerTime: number): number {
  cell[0] = (mixerTime - start) / (end - start);
  if (cell[0] >= 1) return 1;
  if (cell[0] <= 0) return 0;
  applyEase(ease, cell, 0);
  return cell[0];
}

export function fadeAt(fade: Fade, goal: number, mixerTime: number): number {
  const progress = progressAt(fade, mixerTime);
  return progress === 1 ? goal : Math.max(0, fade.from + (goal - fade.from) * progress);
}

export function isOver({ start, end }: Transition, mixerTime: number): boolean {
  return (mixerTime - end) * (end - start) >= 0;
}
