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

/** Most arcs between two keys are below this angle, where half the terms are as right. */
const SHORT_ARC = 0.25;

function shortSine(x: number): number {
  const s = x * x;
  return x + x * s * (-1 / 6 + s * (1 / 120) + s * s * (-1 / 5040 + s * (1 / 362880)));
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
  const isShort = angle < SHORT_ARC && turned >= 0 && turned <= angle;
  const ofA = (isShort ? shortSine(angle - turned) : sine(angle - turned)) * arcs[arc + 1];
  const ofB = (isShort ? shortSine(turned) : sine(turned)) * arcs[arc + 2];
  out[at] = a[i] * ofA + b[j] * ofB;
  out[at + 1] = a[i + 1] * ofA + b[j + 1] * ofB;
  out[at + 2] = a[i + 2] * ofA + b[j + 2] * ofB;
  out[at + 3] = a[i + 3] * ofA + b[j + 3] * ofB;
}

/** Enough terms of the series in `turnTowards` for an error below 1e-10 on the longest arc. */
const TERMS = 11;
/** Above this, which is for rotations up to 77 degrees apart, six terms are enough. */
const NEAR = -0.056;

/** Its coefficients for each end, at the fraction in `seriesFraction`. A whole pose usually turns by one fraction. */
const seriesA = /* @__PURE__ */ new Float64Array(TERMS);
const seriesB = /* @__PURE__ */ new Float64Array(TERMS);
const seriesFraction = /* @__PURE__ */ Float64Array.of(Number.NaN);

function prepareSeries(fractions: Numbers, index: number): void {
  const t = fractions[index];
  seriesFraction[0] = t;
  seriesA[0] = 1 - t;
  seriesB[0] = t;
  for (let i = 1; i < TERMS; i++) {
    const divisor = 1 / (i * (2 * i + 1));
    seriesA[i] = seriesA[i - 1] * ((4 * (1 - t) * (1 - t) - i * i) * divisor);
    seriesB[i] = seriesB[i - 1] * ((4 * t * t - i * i) * divisor);
  }
}

/**
 * Turns quaternions of `q` the short way towards those at the same places in b. For each of `indices`, `places` says
 * where one is, and `fractions` how far it goes. For an arc that is used once, sin(t angle) / sin(angle) as a series in
 * (cos(angle / 2) - 1) is much quicker than measuring the angle.
 */
export function turnTowards(q: Numbers, b: Numbers, indices: Int32Array, places: Int32Array, fractions: Numbers): void {
  const A = seriesA;
  const B = seriesB;
  for (let count = 0; count < indices.length; count++) {
    const index = indices[count];
    // The mask only spares V8 a check for overflow on each sum.
    const at = places[index] & 0x3fffffff;
    const t = fractions[index];
    if (!(t > 0 && t < 1)) {
      if (t !== 0) turnWholeWay(q, b, at, fractions, index);
      continue;
    }
    if (t !== seriesFraction[0]) prepareSeries(fractions, index);
    const x = q[at];
    const y = q[at + 1];
    const z = q[at + 2];
    const w = q[at + 3];
    const toX = b[at];
    const toY = b[at + 1];
    const toZ = b[at + 2];
    const toW = b[at + 3];
    const cosine = x * toX + y * toY + (z * toZ + w * toW);
    const size = Math.abs(cosine);
    const half = size < 1 ? Math.sqrt(0.5 + 0.5 * size) : 1;
    const g = half - 1;
    const g2 = g * g;
    const g4 = g2 * g2;
    let ofA = A[4] + A[5] * g;
    let ofB = B[4] + B[5] * g;
    if (g < NEAR) {
      ofA += (A[6] + A[7] * g) * g2 + (A[8] + A[9] * g + A[10] * g2) * g4;
      ofB += (B[6] + B[7] * g) * g2 + (B[8] + B[9] * g + B[10] * g2) * g4;
    }
    const scale = 1 / half;
    ofA = (A[0] + A[1] * g + (A[2] + A[3] * g) * g2 + ofA * g4) * scale;
    ofB = (B[0] + B[1] * g + (B[2] + B[3] * g) * g2 + ofB * g4) * (cosine < 0 ? -scale : scale);
    q[at] = x * ofA + toX * ofB;
    q[at + 1] = y * ofA + toY * ofB;
    q[at + 2] = z * ofA + toZ * ofB;
    q[at + 3] = w * ofA + toW * ofB;
  }
}

const farArc = /* @__PURE__ */ new Float64Array(ARC_SIZE);
const farEnd = /* @__PURE__ */ new Float64Array(4);

/** At 1 it copies b, whatever `q` held. Past that, as an additive weight may ask, the series would need more terms. */
function turnWholeWay(q: Numbers, b: Numbers, at: number, fractions: Numbers, index: number): void {
  const isCopy = fractions[index] === 1;
  if (!isCopy) {
    measureArc(q, at, b, at, farArc, 0);
    farEnd[0] = fractions[index];
    followArc(q, at, b, at, farArc, 0, farEnd, 0);
  }
  for (let part = 0; part < 4; part++) q[at + part] = isCopy ? b[at + part] : farEnd[part];
}
