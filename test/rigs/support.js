import { Clip } from "escapement";
import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { expect } from "vitest";

export const turn = (x, y, z) => new Quaternion().setFromEuler(new Euler(x, y, z)).toArray();

/** A clip of one second, with a track for each `[name, property, values, nodeId]`, whose keys are evenly spaced. */
export function clipOf(...tracks) {
  const keysOf = (values) => values.map((value, at) => ({ time: at / Math.max(1, values.length - 1), value }));
  const inits = tracks.map(([name, property, values, nodeId]) => ({ name, property, nodeId, keys: keysOf(values) }));
  return new Clip({ duration: 1, tracks: inits });
}

/** A joint's matrix in the model's space, as three.js multiplies it. */
export function referenceMatrix(pose, index) {
  const { position, orientation, scale } = pose.joint(index);
  const local = new Matrix4().compose(new Vector3(...position), new Quaternion(...orientation), new Vector3(...scale));
  const { parent } = pose.rig.joints[index];
  return parent === undefined ? local : local.premultiply(referenceMatrix(pose, parent));
}

export function expectNumbers(actual, expected, tolerance = 1e-12) {
  expect(actual.length).toBe(expected.length);
  const error = Math.max(...Array.from(actual, (number, at) => Math.abs(number - expected[at])));
  expect(error).toBeLessThanOrEqual(tolerance);
}
