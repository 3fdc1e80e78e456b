import { Cursor } from "../../../../curves/cursor.js";
import { KeyCurve } from "../../../../curves/key-curve.js";
import { ARC_SIZE, followArc, measureArc } from "../../../../curves/quaternion.js";
import { acos, hypot, sin } from "../../../../math/index.js";
import type { Value } from "../../field-types.js";
import type { InterpolatorName } from "../../node-kinds.js";
import { toHsv, toRgb } from "./hsv.js";
import { squadControl, toAxisAngle, toQuaternions } from "./rotations.js";
import { splineCurve } from "./spline.js";

/** An interpolator's output for a fraction, as a new array. */
export type Sampler = (fraction: number) => Float64Array;

/** One value of `width` numbers for each time, and the node's other fields. */
export interface Keys {
  readonly times: Float64Array;
  readonly values: Float64Array;
  readonly width: number;
  readonly field: (name: string) => Value;
  readonly angleUnit: number;
}

export interface Interpolation {
  /** The field that holds the keys' values, and the output. */
  readonly values: string;
  readonly output: string;
  readonly sampler: (keys: Keys) => Sampler;
}

const blending = (sampler: Interpolation["sampler"]) => ({ values: "keyValue", output: "value_changed", sampler });

export const INTERPOLATIONS: Record<InterpolatorName, Interpolation> = {
  ScalarInterpolator: blending(linear),
  PositionInterpolator: blending(linear),
  PositionInterpolator2D: blending(linear),
  CoordinateInterpolator: blending(linear),
  CoordinateInterpolator2D: blending(linear),
  ColorInterpolator: blending(color),
  NormalInterpolator: blending(normals),
  OrientationInterpolator: blending(orientation),
  SquadOrientationInterpolator: blending(squad),
  SplineScalarInterpolator: blending(spline),
  SplinePositionInterpolator: blending(spline),
  SplinePositionInterpolator2D: blending(spline),
  EaseInEaseOut: { values: "easeInEaseOut", output: "modifiedFraction_changed", sampler: easeInEaseOut },
};

/** Key times that never go back, as the sampler needs them. A key that does counts as the one before it. */
export function orderedTimes(key: Float64Array): Float64Array {
  let latest = -Infinity;
  return key.map((time) => {
    latest = Math.max(latest, time);
    return latest;
  });
}

function samplerOf(curve: KeyCurve, cursor = new Cursor()): Sampler {
  return (fraction) => {
    const out = new Float64Array(curve.width);
    curve.sample(cursor.moveTo(fraction), out, 0);
    return out;
  };
}

function linear({ times, values }: Keys): Sampler {
  return samplerOf(new KeyCurve({ times, values }));
}

function spline({ times, values, field }: Keys): Sampler {
  const velocities = field("keyVelocity") as Float64Array;
  const [closed, normalized] = [field("closed"), field("normalizeVelocity")] as boolean[];
  return samplerOf(splineCurve({ times, values, velocities, closed, normalized }));
}

function orientation({ times, values, angleUnit }: Keys): Sampler {
  const sample = samplerOf(new KeyCurve({ times, values: toQuaternions(values, angleUnit), rotation: true }));
  return (fraction) => toAxisAngle(sample(fraction), angleUnit);
}

function squad({ times, values, field, angleUnit }: Keys): Sampler {
  const keys = toQuaternions(values, angleUnit);
  const controls = keys.slice();
  const last = keys.length - 4;
  for (let at = 4; at < last; at += 4) controls.set(squadControl(keys, at - 4, at, at + 4), at);
  if (field("closed") && last > 0) {
    for (const at of [0, last]) controls.set(squadControl(keys, last - 4, at, 4), at);
  }
  const cursor = new Cursor();
  const sampleKeys = samplerOf(new KeyCurve({ times, values: keys, rotation: true }), cursor);
  const sampleControls = samplerOf(new KeyCurve({ times, values: controls, rotation: true }), cursor);
  const arc = new Float64Array(ARC_SIZE);
  return (fraction) => {
    const straight = sampleKeys(fraction);
    const bent = sampleControls(fraction);
    const progress = Math.max(0, cursor.fraction);
    const out = Float64Array.of(2 * progress * (1 - progress), 0, 0, 0);
    measureArc(straight, 0, bent, 0, arc, 0);
    followArc(straight, 0, bent, 0, arc, 0, out, 0);
    return toAxisAngle(out, angleUnit);
  };
}

/** A sampler for values that do not blend number by number. At a key, and outside the keys, the key's value stands. */
function bySpan(
  { times, values, width }: Keys,
  blend: (from: Float64Array, to: Float64Array, progress: number) => Float64Array,
): Sampler {
  const cursor = new Cursor();
  const valueAt = (key: number) => values.subarray(key * width, (key + 1) * width);
  return (fraction) => {
    cursor.moveTo(fraction).locate(times);
    const from = valueAt(cursor.key);
    return cursor.fraction > 0 ? blend(from, valueAt(cursor.key + 1), cursor.fraction) : from.slice();
  };
}

function color(keys: Keys): Sampler {
  return bySpan(keys, (fromRgb, toRgbColor, progress) => {
    const from = toHsv(fromRgb);
    const to = toHsv(toRgbColor);
    if (Number.isNaN(from[0])) from[0] = to[0] || 0;
    if (Number.isNaN(to[0])) to[0] = from[0];
    to[0] -= Math.round(to[0] - from[0]);
    return toRgb(Float64Array.from(from, (start, index) => start + (to[index] - start) * progress));
  });
}

// The slerp for quaternions cannot be used here: it takes q and -q for the same, and opposite normals differ.
function normals(keys: Keys): Sampler {
  return bySpan({ ...keys, values: unitVectors(keys.values) }, (from, to, progress) => {
    const out = new Float64Array(from.length);
    for (let at = 0; at < out.length; at += 3) {
      const cosine = from[at] * to[at] + from[at + 1] * to[at + 1] + from[at + 2] * to[at + 2];
      const angle = acos(Math.min(1, cosine));
      // Between equal normals there is no way to go, and between opposite ones no shortest way.
      const turns = sin(angle) > 1e-7;
      const ofFrom = turns ? sin(angle * (1 - progress)) / sin(angle) : 1;
      const ofTo = turns ? sin(angle * progress) / sin(angle) : 0;
      for (let index = at; index < at + 3; index++) out[index] = from[index] * ofFrom + to[index] * ofTo;
    }
    return out;
  });
}

function unitVectors(vectors: Float64Array): Float64Array {
  return vectors.map((part, index) => {
    const at = index - (index % 3);
    return part / (hypot(vectors[at], vectors[at + 1], vectors[at + 2]) || 1);
  });
}

function easeInEaseOut({ times, values }: Keys): Sampler {
  const cursor = new Cursor();
  return (fraction) => {
    cursor.moveTo(fraction).locate(times);
    if (cursor.fraction < 0) return Float64Array.of(cursor.key > 0 ? 1 : 0);
    return Float64Array.of(ease(cursor.fraction, values[cursor.key * 2 + 1], values[cursor.key * 2 + 2]));
  };
}

/** Speeds up evenly over the first `leaving` of a span, and slows down over its last `arriving`. */
function ease(progress: number, leaving: number, arriving: number): number {
  if (leaving + arriving < 0) return progress;
  const scale = Math.max(1, leaving + arriving);
  const speeding = leaving / scale;
  const slowing = arriving / scale;
  const slope = 1 / (2 - speeding - slowing);
  if (progress < speeding) return (slope * (progress * progress)) / speeding;
  if (progress > 1 - slowing) return 1 - (slope * ((1 - progress) * (1 - progress))) / slowing;
  return slope * (2 * progress - speeding);
}
