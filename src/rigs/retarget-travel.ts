import type { Track } from "../clips/track.js";
import type { Keys } from "../clips/track-init.js";
import { convertKeys, keyTimesOf, sampleKeys } from "./derived-keys.js";
import { Pose } from "./pose.js";
import { carrierOf, lineOf, type Retargeting } from "./retargeting.js";
import type { Rig } from "./rig.js";
import { axesOf, lengthOf, type Vector, volumeOf } from "./vectors.js";

/** Less than this share of a rig's size is noise, from an exporter that keys every joint in single precision. */
const NOISE = 1e-5;

/**
 * The position keys of the topmost joint of `to` that leaves its rest, if any does. One that only holds an offset, as an
 * armature may, does not take the travel away from the topmost joint below it that moves.
 */
export function retargetTravel(job: Retargeting): Map<number, Keys> {
  const size = extentOf(placesOf(job.from, job.sources.values()));
  const paired = [...job.sources.keys()];
  const displaced = sourcesAwayFrom(job, size, (_, rest) => rest);
  const top = topmostOf(job, paired, displaced);
  if (top === undefined) return new Map();
  const moving = sourcesAwayFrom(job, size, (track) => track.sample(0));
  const branch = paired.filter((joint) => lineOf(job.to, joint).includes(top));
  const joints = new Set([top, topmostOf(job, branch, moving) ?? top]);
  return new Map(Array.from(joints, (joint) => [joint, keysOf(job, joint, size)]));
}

function keysOf(job: Retargeting, joint: number, size: number): Keys {
  const { from, to, sources, turns, shifts, duration } = job;
  const source = sources.get(joint) as number;
  const ratio = heightRatio(job, joint);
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
  return converted || sampleKeys({ tracks, duration, size: localSize || 1, valueAt });
}

/** The joints of `from` whose movement a joint must make itself: its source, and those above that `to` lacks. */
function ownLineOf(job: Retargeting, joint: number): number[] {
  const carried = lineOf(job.from, carrierOf(job, joint));
  return lineOf(job.from, job.sources.get(joint)).filter((each, depth) => carried[depth] !== each);
}

/** The joints of `from` whose position tracks ever leave some place. */
function sourcesAwayFrom(job: Retargeting, size: number, placeOf: (track: Track, rest: Vector) => Vector): Set<number> {
  const { from, shifts, duration } = job;
  const pose = new Pose(from);
  const leaves = ([source, track]: [number, Track]) => {
    const { parent, position } = from.joints[source];
    const place = placeOf(track, position);
    const scale = parent === undefined ? 1 : lengthOf(pose.matrixOf(parent).slice(0, 3));
    // Tangents can carry a curve away between keys that are all in one place.
    const times = keyTimesOf([track], duration).flatMap((time, at, all) => [
      time,
      (2 * time + (all[at + 1] ?? time)) / 3,
    ]);
    return times.some((time) => distance(track.sample(time), place) * scale > NOISE * size);
  };
  return new Set([...shifts].filter(leaves).map(([source]) => source));
}

/** The topmost of `joints` that follows one of `sources`. At one depth, as of hips and free feet, the most below wins. */
function topmostOf(job: Retargeting, joints: number[], sources: Set<number>): number | undefined {
  const lines = job.to.joints.map((_, joint) => lineOf(job.to, joint));
  const below = (joint: number) => lines.filter((line) => line.includes(joint)).length;
  const candidates = joints.filter((joint) => ownLineOf(job, joint).some((each) => sources.has(each)));
  return candidates.sort((a, b) => lines[a].length - lines[b].length || below(b) - below(a))[0];
}

/** A root on the ground has no height to compare, so there the sizes of the two skeletons stand in. */
function heightRatio({ from, to, sources }: Retargeting, joint: number): number {
  const [[, height]] = placesOf(from, [sources.get(joint) as number]);
  const [[, otherHeight]] = placesOf(to, [joint]);
  // An armature or a group above the skin tells where a character stands, and not how large it is.
  const inSkins = [...sources].filter(
    ([each, source]) => to.joints[each].inverseBind && from.joints[source].inverseBind,
  );
  const pairs = inSkins.length > 1 ? new Map(inSkins) : sources;
  const [size, otherSize] = [spreadOf(placesOf(from, pairs.values())), spreadOf(placesOf(to, pairs.keys()))];
  const NEAR_GROUND = 0.02;
  if (height > size * NEAR_GROUND && otherHeight > otherSize * NEAR_GROUND) return otherHeight / height;
  return size > 0 && otherSize > 0 ? otherSize / size : 1;
}

/** Where some joints are at rest, in the model's space. */
function placesOf(rig: Rig, joints: Iterable<number>): Vector[] {
  const pose = new Pose(rig);
  return Array.from(joints, (joint) => pose.matrixOf(joint).slice(12, 15));
}

const distance = (a: Vector, b: Vector) => lengthOf(a.map((part, axis) => part - b[axis]));

/** How far the furthest of some places is from `centre`. */
function extentOf(places: Vector[], centre: Vector = [0, 0, 0]): number {
  return places.reduce((most, place) => Math.max(most, distance(place, centre)), 0);
}

/** The same from their own middle, so that it does not depend on where a character stands in its scene. */
function spreadOf(places: Vector[]): number {
  const middle = [0, 1, 2].map((axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length);
  const spread = extentOf(places, middle);
  return spread > NOISE * extentOf(places) ? spread : 0;
}

/** The direction that a matrix turns and scales into `vector`, by Cramer's rule. A flat matrix gives none. */
function solve(matrix: number[], vector: number[]): number[] {
  const columns = axesOf(matrix);
  const volume = volumeOf(columns);
  return columns.map((_, axis) => (volume === 0 ? 0 : volumeOf(columns.with(axis, vector)) / volume));
}
