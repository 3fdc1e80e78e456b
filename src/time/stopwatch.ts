import { checkFinite } from "../checks/arguments.js";
import { UNITS_PER_SECOND } from "./grid.js";

/** Gives the units that have passed since it was last called, never fewer than 0. A frame passes its timestamp. */
export type Stopwatch = (timestamp?: number) => number;

const unitsOf = (seconds: number) => Math.round(seconds * UNITS_PER_SECOND);

/**
 * Measures real time. Animation frames go by their timestamps, which the work of other callbacks does not shift.
 * A timestamp may count from another start than `performance.now()`, as in jsdom. That costs only the first frame.
 */
export function realTime(): Stopwatch {
  let timer = performance;
  let reading = unitsOf(timer.now() / 1000);
  let lastStamp = Number.NaN;
  /** Whether the last frame was the first, and had begun before the measuring did. */
  let beganEarly = false;
  return (timestamp) => {
    const now = unitsOf(performance.now() / 1000);
    const stamp = unitsOf((timestamp as number) / 1000);
    // Fake timers bring a `performance` of their own, whose readings say nothing about the last one's.
    if (timer !== performance) [timer, reading, lastStamp] = [performance, now, Number.NaN];
    const end = timestamp === undefined ? now : Math.min(stamp, now);
    if (beganEarly && reading <= stamp && stamp <= now) lastStamp = reading;
    beganEarly = Number.isNaN(lastStamp) && stamp < reading;
    const passed = Math.max(0, stamp >= lastStamp ? stamp - lastStamp : end - reading);
    reading = Math.min(now, reading + passed);
    lastStamp = stamp;
    return passed;
  };
}

/** A source that is below its highest reading this many times in a row has been set back. A shorter dip is jitter. */
const READINGS_UNTIL_SET_BACK = 3;

/** Measures another clock, which gives seconds. It holds through a dip, and goes on from where a source was set back to. */
export function sourceTime(source: () => number): Stopwatch {
  const read = () => unitsOf(checkFinite("the source's time", source()));
  let highest = read();
  let dip: number[] = [];
  return () => {
    const now = read();
    if (now < highest && dip.push(now) < READINGS_UNTIL_SET_BACK) return 0;
    const passed = now - Math.min(highest, ...(now < highest ? dip : []));
    highest = now;
    dip = [];
    return passed;
  };
}
