import type { Track } from "../clips/track.js";
import type { Keys } from "../clips/track-init.js";
import { inverse, multiply, normalize } from "../curves/quaternion.js";
import { convertKeys, sampleKeys } from "./derived-keys.js";
import { carrierOf, lineOf, type Retargeting } from "./retargeting.js";
import type { Rig } from "./rig.js";

type Turn = Float64Array;

/** The orientation keys of each joint of `to` that turns. */
export function retargetTurns(job: Retargeting): Map<number, Keys> {
  const keysByJoint = new Map<number, Keys>();
  for (const [joint, source] of job.sources) {
    const keys = keysOf(job, joint, source);
    if (keys) keysByJoint.set(joint, keys);
  }
  return keysByJoint;
}

/**
 * In the model's space, a joint must turn from its rest as its source does. Its carrier has already done part of that,
 * so what is left is the way from the carrier to the source, put between two constant changes of axes.
 */
function keysOf(job: Retargeting, joint: number, source: number): Keys | undefined {
  const { from, to, turns, duration } = job;
  const [toCarrier, toSource] = [lineOf(from, carrierOf(job, joint)), lineOf(from, source)];
  const up = toCarrier.filter((each, depth) => toSource[depth] !== each);
  const down = toSource.filter((each, depth) => toCarrier[depth] !== each);
  const tracks = [...up, ...down].flatMap((each) => turns.get(each) ?? []);
  if (tracks.length === 0) return undefined;

  const before = product(inverse(turnOf(to, lineOf(to, to.joints[joint].parent)), 0), turnOf(from, toCarrier));
  const after = product(
    inverse(turnOf(from, toSource), 0),
    turnOf(to, lineOf(to, joint)),
    inverse(flipOf(to, joint), 0),
  );
  const convert = (read: (track: Track) => Turn) => {
    const moving = (each: number) => (turns.has(each) ? read(turns.get(each) as Track) : undefined);
    return product(before, inverse(turnOf(from, up, moving), 0), turnOf(from, down, moving), after);
  };
  const isLinear = tracks.length === 1 && !up.some((each) => turns.has(each));
  const converted = isLinear ? convertKeys(tracks[0], (value) => convert(() => value)) : undefined;
  const sample = (time: number) => convert((track) => track.sample(time, new Float64Array(4)));
  return converted ?? sampleKeys({ tracks, duration, size: 1, valueAt: (time) => unit(sample(time)) });
}

/** The turn along a line of joints, each of which is at rest unless `moving` gives its orientation. */
function turnOf(rig: Rig, line: number[], moving?: (joint: number) => Turn | undefined): Turn {
  const rest = (joint: number) => unit(Float64Array.from(rig.joints[joint].orientation));
  return product(...line.flatMap((joint) => [moving?.(joint) ?? rest(joint), flipOf(rig, joint)]));
}

/** Negative scales turn the axes too: one or two of them make half a turn about the odd axis out. */
function flipOf({ joints }: Rig, joint: number): Turn {
  const [x, y, z] = joints[joint].scale.map((factor) => factor < 0);
  return Float64Array.of(+(x !== y && y === z), +(y !== z && z === x), +(z !== x && x === y), +(x === y && y === z));
}

function product(...turns: Turn[]): Turn {
  const result = Float64Array.of(0, 0, 0, 1);
  for (const turn of turns) multiply(result, 0, turn, 0, result, 0);
  return result;
}

function unit(turn: Turn): Turn {
  normalize(turn, 0);
  return turn;
}
