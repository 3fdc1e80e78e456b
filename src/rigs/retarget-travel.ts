import type { Track } from "../clips/track.js";
import type { Keys } from "../clips/track-init.js";
import { convertKeys, keyTimesOf, sampleKeys } from "./derived-keys.js";
import { Pose } from "./pose.js";
import { carrierOf, lineOf, type Retargeting } from "./retargeting.js";
import type { Rig } from "./rig.js";
import { axesOf, lengthOf, volumeOf } from "./vectors.js";

/** Less than this share of a rig's size is noise, from an exporter that keys every joint in single precision. */
const NOISE = 1e-5;

/** The position keys of the topmost joint of `to` that moves, if any does. */
export function retargetTravel(job: Retargeting): Map<number, Keys> {
  const { from, to, sources, turns, shifts, duration } = job;
  const size = extentOf(from, sources.values());
  const joint = topmostMoving(job, size);
  if (joint === undefined) return new Map();

  const source = sources.get(joint) as number;
  const ratio = heightRatio(job, joint, size);
  const parent = to.joints[joint].parent;
  const intoParent = parent === undefined ? undefined : new Pose(to).matrixOf(parent);
  const pose = new Pose(from);
  const rest = pose.matrixOf(source).slice(12, 15);
  const line = ownLineOf(job, joint);
  const moved = [
    ...line.map((each) => [shifts.get(each), pose.joint(each).position] as const),
    ...line.slice(0, -1).map((each) => [turns.get(each), pose.joint(each).orientation] as const),
  ].filter((entry): entry is [Track, Float64Array] => entry[0] !== undefined);

  const convert = (write: (track: Track, out: Float64Array) => void) => {
    for (const [track, out] of moved) write(track, out);
    const matrix = pose.matrixOf(source);
    const shift = rest.map((part, axis) => (matrix[12 + axis] - part) * ratio);
    const local = intoParent ? solve(intoParent, shift) : shift;
    return Float64Array.from(local, (part, axis) => to.joints[joint].position[axis] + part);
  };
  const tracks = moved.map(([track]) => track);
  const converted = tracks.length === 1 && convertKeys(tracks[0], (value) => convert((_, out) => out.set(value)));
  const valueAt = (time: number) => convert((track, out) => track.sample(time, out));
  const localSize = lengthOf(intoParent ? solve(intoParent, [0, size * ratio, 0]) : [size * ratio]);
  return new Map([[joint, converted || sampleKeys({ tracks, duration, size: localSize || 1, valueAt })]]);
}

/** The joints of `from` whose movement a joint must make itself: its source, and those above that `to` lacks. */
function ownLineOf(job: Retargeting, joint: number): number[] {
  const carried = lineOf(job.from, carrierOf(job, joint));
  return lineOf(job.from, job.sources.get(joint)).filter((each, depth) => carried[depth] !== each);
}

/** Of moving joints at one depth, such as hips beside free feet, the one with the most below it wins. */
function topmostMoving(job: Retargeting, size: number): number | undefined {
  const { from, to, sources, shifts, duration } = job;
  const pose = new Pose(from);
  const leavesRest = ([source, track]: [number, Track]) => {
    const { parent, position } = from.joints[source];
    const scale = parent === undefined ? 1 : lengthOf(pose.matrixOf(parent).slice(0, 3));
    const distanceAt = (time: number) => lengthOf(track.sample(time).map((part, axis) => part - position[axis]));
    // Tangents can carry a curve away between keys that are all at rest.
    const times = keyTimesOf([track], duration).flatMap((time, at, all) => [
      time,
      (2 * time + (all[at + 1] ?? time)) / 3,
    ]);
    return times.some((time) => distanceAt(time) * scale > NOISE * size);
  };
  const moving = new Set([...shifts].filter(leavesRest).map(([source]) => source));
  const lines = to.joints.map((_, joint) => lineOf(to, joint));
  const below = (joint: number) => lines.filter((line) => line.includes(joint)).length;
  const candidates = [...sources.keys()].filter((joint) => ownLineOf(job, joint).some((each) => moving.has(each)));
  return candidates.sort((a, b) => lines[a].length - lines[b].length || below(b) - below(a))[0];
}

/** A root on the ground has no height to compare, so there the sizes of the two skeletons stand in. */
function heightRatio({ from, to, sources }: Retargeting, joint: number, size: number): number {
  const [height, otherHeight] = [
    new Pose(from).matrixOf(sources.get(joint) as number),
    new Pose(to).matrixOf(joint),
  ].map((matrix) => matrix[13]);
  const otherSize = extentOf(to, sources.keys());
  const NEAR_GROUND = 0.01;
  if (height > size * NEAR_GROUND && otherHeight > otherSize * NEAR_GROUND) return otherHeight / height;
  return size > 0 && otherSize > 0 ? otherSize / size : 1;
}

/** How far the furthest of some joints is from the model's origin, at rest. */
function extentOf(rig: Rig, joints: Iterable<number>): number {
  const pose = new Pose(rig);
  return [...joints].reduce((most, joint) => Math.max(most, lengthOf(pose.matrixOf(joint).slice(12, 15))), 0);
}

/** The direction that a matrix turns and scales into `vector`, by Cramer's rule. A flat matrix gives none. */
function solve(matrix: number[], vector: number[]): number[] {
  const columns = axesOf(matrix);
  const volume = volumeOf(columns);
  return columns.map((_, axis) => (volume === 0 ? 0 : volumeOf(columns.with(axis, vector)) / volume));
}
