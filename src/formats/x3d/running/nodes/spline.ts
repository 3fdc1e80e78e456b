import { LINEAR } from "../../../../curves/easing.js";
import { KeyCurve } from "../../../../curves/key-curve.js";
import { hypot } from "../../../../math/index.js";

export interface SplineKeys {
  readonly times: Float64Array;
  readonly values: Float64Array;
  readonly velocities: Float64Array;
  readonly closed: boolean;
  readonly normalized: boolean;
}

/** The Hermite curve of X3D's spline interpolators. */
export function splineCurve(keys: SplineKeys): KeyCurve {
  const { times, values } = keys;
  const last = times.length - 1;
  const width = values.length / times.length;
  const closed = keys.closed && last > 0;
  const given = keys.velocities.length === values.length;
  const tangents = given ? givenTangents(keys, width) : derivedTangents(values, width, closed);
  const inTangents = new Float64Array(values.length);
  const outTangents = new Float64Array(values.length);
  for (let key = 0; key <= last; key++) {
    const before = key > 0 ? times[key] - times[key - 1] : times[last] - times[last - 1];
    const after = key < last ? times[key + 1] - times[key] : times[1] - times[0];
    // The standard scales a key's tangent by the lengths of the spans on both sides of it, and gives it as change per
    // span. `KeyCurve` takes change per unit of time.
    const isOpenEnd = !closed && (key === 0 || key === last);
    const leaving = isOpenEnd ? 1 : (2 * before) / (before + after);
    const arriving = isOpenEnd ? 1 : 2 - leaving;
    for (let at = key * width; at < (key + 1) * width; at++) {
      outTangents[at] = (tangents[at] * leaving) / after;
      inTangents[at] = (tangents[at] * arriving) / before;
    }
  }
  return new KeyCurve({ times, values, inTangents, outTangents, segments: [{ timings: [LINEAR], tangents: true }] });
}

function derivedTangents(values: Float64Array, width: number, closed: boolean): Float64Array {
  const lastKey = values.length - width;
  return values.map((_, at) => {
    if (at >= width && at < lastKey) return (values[at + width] - values[at - width]) / 2;
    const component = at % width;
    return closed ? (values[width + component] - values[lastKey - width + component]) / 2 : 0;
  });
}

function givenTangents({ values, velocities, normalized }: SplineKeys, width: number): Float64Array {
  if (!normalized) return velocities;
  const chords = values.subarray(width).map((value, at) => value - values[at]);
  const lengthAt = (vectors: Float64Array, at: number) => hypot(...vectors.subarray(at, at + width));
  let distance = 0;
  for (let at = 0; at < chords.length; at += width) distance += lengthAt(chords, at);
  return velocities.map((part, at) => (part * distance) / (lengthAt(velocities, at - (at % width)) || 1));
}
