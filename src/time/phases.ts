import { toSeconds } from "./grid.js";
import type { Playhead } from "./playhead.js";

/** What the handlers of a frame's phases receive. */
export interface FrameEvent {
  /** The clock's time at the frame's end, in seconds. */
  readonly time: number;
  /** The frame's length on the clock, in seconds. */
  readonly delta: number;
}

/** The phases of a root clock's `frame`. A handler that returns `false` stops the later ones of that phase. */
export interface ClockEvents {
  /** Before time advances. */
  preUpdate: [event: FrameEvent];
  /** After time has advanced and values are written. */
  postUpdate: [event: FrameEvent];
  /** Before `render`. */
  preRender: [event: FrameEvent];
  /** After `render`. */
  postRender: [event: FrameEvent];
}

export const PHASES = ["preUpdate", "postUpdate", "preRender", "postRender"];

/** Advances between the update phases, and returns the frame's length on the clock in units. */
export function updatePhases(clock: Playhead, seconds: number): number {
  const { world } = clock;
  const start = clock.units();
  const end = clock.unitsAt(world.elapsed + Math.round(world.exactStep(seconds)));
  emitPhase(clock, "preUpdate", end, end - start);
  world.stepBy(seconds);
  emitPhase(clock, "postUpdate", clock.units(), clock.units() - start);
  return clock.units() - start;
}

export function renderPhases(
  clock: Playhead,
  length: number,
  render?: (fraction: never) => void,
  fraction?: number,
): void {
  emitPhase(clock, "preRender", clock.units(), length);
  if (render) clock.world.call(render, fraction);
  emitPhase(clock, "postRender", clock.units(), length);
}

function emitPhase(clock: Playhead, name: string, end: number, length: number): void {
  if (!clock.hears(name)) return;
  clock.notify(name, { time: toSeconds(end), delta: toSeconds(length) }, undefined, undefined, clock.world, true);
}
