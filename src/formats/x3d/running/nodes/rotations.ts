import { inverse, multiply, normalize } from "../../../../curves/quaternion.js";
import { atan2, cos, hypot, sin } from "../../../../math/index.js";

/** Turns axes and angles into quaternions. `angleUnit` is the radians in one unit of angle. */
export function toQuaternions(rotations: Float64Array, angleUnit: number): Float64Array {
  const quaternions = new Float64Array(rotations.length);
  for (let at = 0; at < rotations.length; at += 4) {
    const [x, y, z, angle] = rotations.subarray(at, at + 4);
    const length = hypot(x, y, z);
    const half = (angle * angleUnit) / 2;
    const scale = sin(half) / length;
    quaternions.set(length > 0 ? [x * scale, y * scale, z * scale, cos(half)] : [0, 0, 0, 1], at);
  }
  return quaternions;
}

export function toAxisAngle([x, y, z, w]: Float64Array, angleUnit: number): Float64Array {
  const sine = hypot(x, y, z);
  if (sine === 0) return Float64Array.of(0, 0, 1, 0);
  return Float64Array.of(x / sine, y / sine, z / sine, (2 * atan2(sine, w)) / angleUnit);
}

/** The control point that makes a squad curve pass smoothly through the key at `at`, between those two neighbours. */
export function squadControl(keys: Float64Array, before: number, at: number, after: number): Float64Array {
  const back = logarithm(keys, at, before);
  const turn = logarithm(keys, at, after).map((part, axis) => -(part + back[axis]) / 4);
  const control = toQuaternions(Float64Array.of(...turn, 2 * hypot(...turn)), 1);
  multiply(keys, at, control, 0, control, 0);
  normalize(control, 0);
  return control;
}

/** The quaternion logarithm of the shorter turn from one key to another: its axis, scaled by half its angle. */
function logarithm(keys: Float64Array, from: number, to: number): Float64Array {
  const turn = inverse(keys, from);
  multiply(turn, 0, keys, to, turn, 0);
  const [x, y, z, angle] = toAxisAngle(turn[3] < 0 ? turn.map((part) => -part) : turn, 2);
  return Float64Array.of(x * angle, y * angle, z * angle);
}
