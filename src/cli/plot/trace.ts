import type { Track } from "../../clips/track.js";
import type { Axis } from "./axis.js";
import { hasSplitKeys, keyTimesOf } from "./key-times.js";
import { pixels } from "./svg.js";

/** About two for each pixel of the widest panel. */
const STEPS = 1600;
/** The most numbers that are sampled for one plot. */
export const MAX_SAMPLED_NUMBERS = 50_000_000;
const MAX_COMPONENTS = 64;
const TOLERANCE_PIXELS = 0.1;

/** A track's first components, sampled from time 0 to an end. */
export interface Samples {
  readonly track: Track;
  readonly times: Float64Array;
  readonly components: Float64Array[];
  /** The indices of the components that change. */
  readonly moving: readonly number[];
}

export function sampleTrack(track: Track, end: number): Samples {
  const componentCount = Math.min(track.width, MAX_COMPONENTS);
  const times = sampleTimes(track, end);
  const components = Array.from({ length: componentCount }, () => new Float64Array(times.length));
  const value = new Float64Array(track.width);
  times.forEach((seconds, at) => {
    track.sample(seconds, value);
    for (let index = 0; index < componentCount; index++) components[index][at] = value[index];
  });
  const moving = components.flatMap((values, index) => (differ(...extentOf(values)) ? [index] : []));
  return { track, times, components, moving };
}

/** About how many numbers `sampleTrack` works out, which is what its time and memory depend on. */
export function countSampledNumbers(track: Track): number {
  return track.width * keyListsOf(track).reduce((count, { length }) => count + length, stepsFor(track));
}

// Each sample works out all of a track's components, so one with tens of thousands gets fewer.
function stepsFor({ width }: Track): number {
  return Math.min(STEPS, Math.ceil(MAX_SAMPLED_NUMBERS / width));
}

/** Even steps, and the times of the keys too, so that a spike between two pixels is not lost. */
function sampleTimes(track: Track, end: number): Float64Array {
  const steps = stepsFor(track);
  const even = Float64Array.from({ length: steps + 1 }, (_, step) => (end * step) / steps);
  const lists = [even, ...keyListsOf(track).map((keys) => keys.filter((time) => time >= 0 && time <= end))];
  const times = new Float64Array(lists.reduce((count, { length }) => count + length, 0));
  let filled = 0;
  for (const list of lists) {
    times.set(list, filled);
    filled += list.length;
  }
  return times.sort().filter((time, at) => time !== times[at - 1]);
}

/** The key times of the components that are drawn: one list for all, unless each has keys of its own. */
function keyListsOf({ curve, width }: Track): Float64Array[] {
  const length = hasSplitKeys(curve) ? Math.min(width, MAX_COMPONENTS) : 1;
  return Array.from({ length }, (_, component) => keyTimesOf(curve, component));
}

/** A component that stands still beside one that moves is left to the legend, so that the motion fills the panel. */
export function drawnComponents({ components, moving }: Samples): readonly number[] {
  return moving.length > 0 ? moving : [...components.keys()];
}

export function extentOf(values: Iterable<number>): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  return [low, high];
}

/** Whether two values differ by more than an exporter's rounding, which must not be magnified into motion. */
export function differ(low: number, high: number): boolean {
  return high - low > Math.max(-low, high, 1) * 1e-5;
}

export function isConstant({ track, components, moving }: Samples): boolean {
  return components.length === track.width && moving.length === 0;
}

/** The path data of one component, without the points that a straight line passes anyway. */
export function tracePath(times: Float64Array, values: Float64Array, time: Axis, value: Axis): string {
  const shown = outlineOf(times, values, time);
  const pointAt = (at: number) => [time.place(times[shown[at]]), value.place(values[shown[at]])];
  let corner = pointAt(0);
  const corners = [corner];
  // The range of slopes for which a line from the last corner stays within the tolerance of every point after it.
  let [least, most] = [-Infinity, Infinity];
  for (let at = 1; at < shown.length; at++) {
    const [x, y] = pointAt(at);
    const slope = (offset: number) => (y + offset - corner[1]) / Math.max(x - corner[0], Number.EPSILON);
    if (slope(0) < least || slope(0) > most) {
      corner = pointAt(at - 1);
      corners.push(corner);
      [least, most] = [-Infinity, Infinity];
    }
    least = Math.max(least, slope(-TOLERANCE_PIXELS));
    most = Math.min(most, slope(TOLERANCE_PIXELS));
  }
  return `M${[...corners, pointAt(shown.length - 1)].map((point) => point.map(pixels).join(",")).join(" ")}`;
}

/** The indices of the samples that can be seen: in each column of pixels the first, lowest, highest and last. */
function outlineOf(times: Float64Array, values: Float64Array, time: Axis): number[] {
  const columnOf = (at: number) => Math.floor(time.place(times[at]));
  const shown: number[] = [];
  let [first, lowest, highest] = [0, 0, 0];
  for (let at = 0; at < times.length; at++) {
    if (values[at] < values[lowest]) lowest = at;
    if (values[at] > values[highest]) highest = at;
    if (columnOf(at + 1) === columnOf(at)) continue;
    shown.push(...new Set([first, Math.min(lowest, highest), Math.max(lowest, highest), at]));
    first = lowest = highest = at + 1;
  }
  return shown;
}
