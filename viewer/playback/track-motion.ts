import type { Clip, Track } from "escapement";
import { evenTimes } from "../page/numbers.js";
import { keyTimes } from "./key-times.js";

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
