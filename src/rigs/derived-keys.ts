import { MappedCurve, SplitCurve } from "../clips/composite-curves.js";
import type { Track } from "../clips/track.js";
import type { Key, KeyEase } from "../clips/track-init.js";
import { Cursor } from "../curves/cursor.js";
import { EASE_NAMES, LINEAR } from "../curves/easing.js";
import { KeyCurve } from "../curves/key-curve.js";
import { snap, toSeconds } from "../time/grid.js";
import { lengthOf } from "./vectors.js";

type Value = Float64Array;

/**
 * The keys of a track whose values go through `convert`, which must be linear but for a constant. That gives exactly
 * the converted curve. It is undefined for curves that depend on their axes, such as one with an ease for each.
 */
export function convertKeys({ curve, width }: Track, convert: (value: Value) => Value): Key[] | undefined {
  if (!(curve instanceof KeyCurve)) return undefined;
  const { times, values, segments = [], inTangents, outTangents } = curve.data;
  if (segments.some((segment) => segment && (segment.path || segment.timings.length > 1))) return undefined;
  const origin = convert(new Float64Array(width));
  const segmentAt = (key: number) => segments[segments.length === 1 ? 0 : key];
  return Array.from(times, (time, key) => {
    const from = (column: Value) => convert(column.subarray(key * width, (key + 1) * width));
    const tangent = (column?: Value) => column && from(column).map((part, at) => part - origin[at]);
    const timing = segmentAt(key)?.timings[0] ?? LINEAR;
    return {
      time,
      value: from(values),
      ease: (typeof timing === "number" ? EASE_NAMES[timing] : timing) as KeyEase,
      inTangent: segmentAt(key - 1)?.tangents ? tangent(inTangents) : undefined,
      outTangent: segmentAt(key)?.tangents ? tangent(outTangents) : undefined,
    };
  });
}

/** A value that depends on several tracks. */
export interface Derived {
  readonly tracks: readonly Track[];
  /** The length of their clip in seconds. */
  readonly duration: number;
  /** What an error is measured against. */
  readonly size: number;
  valueAt(seconds: number): Value;
}

const TOLERANCE = 2e-5;
const MOST_HALVINGS = 10;

/** Straight keys that follow a derived value: one at each of its tracks' keys, and more wherever it curves. */
export function sampleKeys({ tracks, duration, size, valueAt }: Derived): Key[] {
  const keyAt = (time: number) => ({ time, value: valueAt(time) });
  type Sample = ReturnType<typeof keyAt>;
  const isRotation = valueAt(0).length === 4;
  const differ = (a: Value, b: Value) => {
    const distance = (sign: number) => lengthOf(Array.from(a, (part, at) => part - sign * b[at]));
    return Math.min(distance(1), distance(isRotation ? -1 : 1)) > TOLERANCE * size;
  };
  const keysUpTo = (start: Sample, end: Sample, halvings: number): Sample[] => {
    const times = Float64Array.of(start.time, end.time);
    const line = new KeyCurve({ times, values: Float64Array.of(...start.value, ...end.value), rotation: isRotation });
    const onLine = new Float64Array(line.width);
    // An S-shaped curve crosses the line in the middle, so one probe would not do.
    const probes = [0.25, 0.5, 0.75].map((share) => keyAt(snap(start.time + (end.time - start.time) * share)));
    const strays = ({ time, value }: Sample) => {
      line.sample(new Cursor().moveTo(time), onLine, 0);
      return differ(value, onLine);
    };
    if (halvings === MOST_HALVINGS || !probes.some(strays)) return [end];
    return [...keysUpTo(start, probes[1], halvings + 1), ...keysUpTo(probes[1], end, halvings + 1)];
  };
  return keyTimesOf(tracks, duration).flatMap((time, at, all) => {
    const [key, justBefore] = [keyAt(time), { time, value: valueAt(time - toSeconds(1)) }];
    // Two keys at one time keep a step sharp.
    const jumps = differ(justBefore.value, key.value);
    const arrival = jumps ? justBefore : key;
    return [...(at === 0 ? [arrival] : keysUpTo(keyAt(all[at - 1]), arrival, 0)), ...(jumps ? [key] : [])];
  });
}

/** A time map hides where its keys fall in the clip, so the clip is cut into this many parts. */
const MAPPED_PARTS = 64;

/** The times, in order, between which all of some tracks are smooth. */
export function keyTimesOf(tracks: readonly Track[], duration: number): number[] {
  const times = tracks.flatMap(({ curve }) => {
    if (curve instanceof MappedCurve) {
      return Array.from({ length: MAPPED_PARTS + 1 }, (_, part) => snap((duration * part) / MAPPED_PARTS));
    }
    return (curve instanceof SplitCurve ? curve.components : [curve]).flatMap(({ data }) => [...data.times]);
  });
  return [...new Set(times)].sort((a, b) => a - b);
}
