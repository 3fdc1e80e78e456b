import type { Clip, Key } from "escapement";
import { readClips, writeClips } from "escapement/clip-json";
import { tellingTimes } from "../playback/track-motion.js";
import type { Retargeting } from "./retargeting.js";

/** How far a straight line between two keys may stray, as a fraction of the size of the whole motion. */
const TOLERANCE = 1e-4;
/** Nor is it held to less than the rounding of the values, as a fraction of their size, which no halving would cure. */
const ROUNDING = 1e-12;
const STEPS_A_SECOND = 30;
const MOST_STEPS = 10_000;
const SHORTEST_STEP_SECONDS = 1e-6;

interface Sample extends Key {
  readonly value: number[];
}

/** The clip as it plays now: retargeted tracks become sampled keys, and all others stay exactly as they are. */
export async function bake(retargeting: Retargeting): Promise<Clip> {
  const { clip, tracks } = retargeting;
  if (tracks.length === 0) return clip;
  // A track does not give out its keys, but clip JSON does.
  const file = JSON.parse(writeClips([clip]));
  for (const track of tracks) {
    const { id, name, nodeId, property } = track;
    const steps = Math.min(Math.ceil(clip.duration * STEPS_A_SECOND) || 1, MOST_STEPS);
    const keys = keysOf((time) => retargeting.sample(track, time), tellingTimes(track, clip.duration, steps));
    file.clips[0].tracks[id] = { name, nodeId, property, keys };
  }
  return (await readClips(new TextEncoder().encode(JSON.stringify(file)))).clips[0];
}

/** Samples at `times`, and then halves each step until it is straight, which also finds corners and jumps. */
function keysOf(sample: (time: number) => number[], times: number[]): Sample[] {
  const at = (time: number): Sample => ({ time, value: sample(time) });
  const first = times.map(at);
  const size = first.reduce((most, { value }) => Math.max(most, distance(value, first[0].value)), 0);
  const allowed = size * TOLERANCE + Math.hypot(...first[0].value) * ROUNDING;
  if (!Number.isFinite(allowed)) throw new RangeError("The retargeted motion is too large to be saved.");

  const keysAfter = (from: Sample, to: Sample): Sample[] => {
    if (to.time - from.time < SHORTEST_STEP_SECONDS) return [to];
    const middle = at((from.time + to.time) / 2);
    const straight = from.value.map((component, index) => component / 2 + to.value[index] / 2);
    if (distance(middle.value, straight) <= allowed) return [to];
    return [...keysAfter(from, middle), ...keysAfter(middle, to)];
  };
  const keys = first.flatMap((key, index) => (index === 0 ? key : keysAfter(first[index - 1], key)));
  const equals = (key: Sample, other?: Sample) => other !== undefined && distance(key.value, other.value) === 0;
  return keys.filter((key, index) => !(equals(key, keys[index - 1]) && equals(key, keys[index + 1])));
}

function distance(a: number[], b: number[]): number {
  return Math.hypot(...a.map((component, index) => component - b[index]));
}
