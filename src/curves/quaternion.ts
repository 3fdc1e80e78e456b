// Quaternions are four numbers, x, y, z and w, at an offset in an array. Any result may overwrite an operand.
import { acos, sin } from "../math/index.js";

type Numbers = Float64Array;

export function normalize(q: Numbers, at: number): void {
  const length = Math.sqrt(dot(q, at, q, at)) || 1;
  for (let index = at; index < at + 4; index++) q[index] /= length;
}

function dot(a: Numbers, i: number, b: Numbers, j: number): number {
  return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3];
}

/** Writes a times b: the rotation b, followed by a. */
export function multiply(a: Numbers, i: number, b: Numbers, j: number, out: Numbers, at: number): void {
  const x = a[i + 3] * b[j] + a[i] * b[j + 3] + a[i + 1] * b[j + 2] - a[i + 2] * b[j + 1];
  const y = a[i + 3] * b[j + 1] + a[i + 1] * b[j + 3] + a[i + 2] * b[j] - a[i] * b[j + 2];
  const z = a[i + 3] * b[j + 2] + a[i + 2] * b[j + 3] + a[i] * b[j + 1] - a[i + 1] * b[j];
  out[at + 3] = a[i + 3] * b[j + 3] - a[i] * b[j] - a[i + 1] * b[j + 1] - a[i + 2] * b[j + 2];
  out[at] = x;
  out[at + 1] = y;
  out[at + 2] = z;
}

/** The opposite rotation, at unit length. */
export function inverse(q: Numbers, at: number, result: Numbers = new Float64Array(4)): Numbers {
  for (let index = 0; index < 4; index++) result[index] = index < 3 ? -q[at + index] : q[at + index];
  normalize(result, 0);
  return result;
}

/** An arc is at most a quarter turn, where this series is right to 1e-13. It is quicker than the general `sin`. */
function sine(x: number): number {
  const s = x * x;
  if (s > 2.5) return sin(x);
  const high =
    1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 + s * (-1 / 1307674368000 + s * (1 / 355687428096000))));
  return x + x * s * (-1 / 6 + s * (1 / 120 - s * (1 / 5040)) + s * s * s * high);
}

/** How many numbers describe an arc: its angle, and the scales of the first and second end. */
export const ARC_SIZE = 3;

/** Works out the shorter arc from a to b, which is the costly part of a slerp and can be kept. */
export function measureArc(a: Numbers, i: number, b: Numbers, j: number, arcs: Numbers, arc: number): void {
  const cosine = dot(a, i, b, j) / (Math.sqrt(dot(a, i, a, i) * dot(b, j, b, j)) || 1);
  // An arc this small is a straight line, and a floor under its angle spares a branch for 0 / 0.
  const angle = Math.max(acos(Math.min(1, Math.abs(cosine))), 1e-9);
  const scale = 1 / sine(angle);
  arcs[arc] = angle;
  arcs[arc + 1] = scale;
  arcs[arc + 2] = cosine < 0 ? -scale : scale;
}

/** Writes the point on a measured arc whose fraction is in `out[at]`. `out` must not be a. */
export function followArc(
  a: Numbers,
  i: number,
  b: Numbers,
  j: number,
  arcs: Numbers,
  arc: number,
  out: Numbers,
  at: number,
): void {
  const angle = arcs[arc];
  const turned = out[at] * angle;
  const ofA = sine(angle - turned) * arcs[arc + 1];
  const ofB = sine(turned) * arcs[arc + 2];
  out[at] = a[i] * ofA + b[j] * ofB;
  out[at + 1] = a[i + 1] * ofA + b[j + 1] * ofB;
  out[at + 2] = a[i + 2] * ofA + b[j + 2] * ofB;
  out[at + 3] = a[i + 3] * ofA + b[j + 3] * ofB;
}

/** For the term i of the series in `turnTowards`: 1 / (i (2i + 1)). Half a turn needs nearly all of them. */
const SERIES = /* @__PURE__ */ Float64Array.from({ length: 36 }, (_, i) => 1 / (i * (2 * i + 1)));

/**
 * Turns the quaternion at `q[at]` the short way towards b, by the fraction in `fraction[0]`. For an arc that is used
 * once, sin(t angle) / sin(angle) as a series in (cosine - 1) is much quicker than measuring the angle.
 */
export function turnTowards(q: Numbers, at: number, b: Numbers, j: number, fraction: Numbers): void {
  const cosine = dot(q, at, b, j);
  const gap = Math.min(Math.abs(cosine) - 1, 0);
  const t = fraction[0];
  let ofA = 1 - t;
  let ofB = t;
  for (let i = 1, termA = ofA, termB = ofB; i < SERIES.length && Math.abs(termA) + Math.abs(termB) > 1e-10; i++) {
    const step = SERIES[i] * gap;
    termA *= ((1 - t) * (1 - t) - i * i) * step;
    termB *= (t * t - i * i) * step;
    ofA += termA;
    ofB += termB;
  }
  if (cosine < 0) ofB = -ofB;
  for (let index = 0; index < 4; index++) q[at + index] = q[at + index] * ofA + b[j + index] * ofB;
}
