import type { Clip, Track } from "escapement";
import { evenTimes } from "../page/numbers.js";
import { keyTimes } from "./key-times.js";
import { CURVE_STEPS } from "./playback.js";

/** Not a half, where a curve that swings out and back between two equal keys can be level with them. */
const BETWEEN_KEYS = 0.382;
/** Less than any frame, and more than an exporter's rounding of a layer's out point. */
const LAST_MOMENT_SECONDS = 0.001;

/** Rising times that miss nothing of a track, however brief: `steps` even ones, each key, and one between every two. */
export function tellingTimes(track: Track, duration: number, steps: number): number[] {
  const keys = [0, ...keyTimes(track).filter((time) => time > 0 && time < duration), duration];
  const between = keys.slice(1).map((time, index) => keys[index] + (time - keys[index]) * BETWEEN_KEYS);
  return [...new Set([...evenTimes(duration, steps), ...keys, ...between])].sort((a, b) => a - b);
}

const outlines = new WeakMap<Track, number[]>();

/** The times at which to draw a track. Where keys are denser than a curve's steps, only its extremes are among them. */
export function outlineTimes(track: Track, { duration }: Clip): number[] {
  // A clip with no length is still drawn across the page.
  const end = duration || 1;
  const times = outlines.get(track) ?? thinOut(track, tellingTimes(track, end, CURVE_STEPS), end / CURVE_STEPS);
  outlines.set(track, times);
  return times;
}

/** Keeps the first time of each `step`, and those at which a component is highest or lowest in it. */
function thinOut(track: Track, times: number[], step: number): number[] {
  const kept = new Set<number>();
  for (const group of Map.groupBy(times, (time) => Math.floor(time / step)).values()) {
    const values = group.map((time) => track.sample(time));
    kept.add(group[0]);
    for (let component = 0; component < track.width; component++) {
      let [lowest, highest] = [0, 0];
      for (const [at, value] of values.entries()) {
        if (value[component] < values[lowest][component]) lowest = at;
        if (value[component] > values[highest][component]) highest = at;
      }
      kept.add(group[lowest]).add(group[highest]);
    }
  }
  return times.filter((time, at) => kept.has(time) || at === times.length - 1);
}

/** Whether a clip came from Lottie, whose clips alone list their nodes. */
export const isFromLottie = (clip: Clip): boolean => clip.nodes.length > 0;

/** The last time at which a clip has its picture. A Lottie animation hides its layers at its very end. */
export const lastVisibleTime = (clip: Clip): number =>
  isFromLottie(clip) ? Math.max(0, clip.duration - LAST_MOMENT_SECONDS) : clip.duration;

export function trackMoves(track: Track, clip: Clip): boolean {
  const first = track.sample(0);
  const value = [...first];
  const end = track.property === "visible" ? lastVisibleTime(clip) : clip.duration;
  return tellingTimes(track, end, 1).some((time) => track.sample(time, value).some((each, at) => each !== first[at]));
}
