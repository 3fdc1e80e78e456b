import { exponentOf, powerOfTwo } from "./binary.js";
import { productError, quotientError, sumError } from "./rounding.js";

// π/4 in two pieces. The first has 50 bits, so that its products with 0 to 4 are exact.
const EIGHTH_HEAD = 0.7853981633974483;
const EIGHTH_TAIL = 3.061616997868383e-17;

const cell = /* @__PURE__ */ new Float64Array(3);

/** The angle whose sine is x, from -π/2 to π/2. Like `Math.asin`, with the same bits on every engine. */
export function asin(x: number): number {
  const sine = Math.abs(x);
  if (sine < 1e-9) return x;
  const cosine = Math.sqrt((1 - x) * (1 + x));
  return Math.sign(x) * angleOf(sine, cosine, false, -sine * shortfall(sine, cosine));
}

/** The angle whose cosine is x, from 0 to π. Like `Math.acos`, with the same bits on every engine. */
export function acos(x: number): number {
  const sine = Math.sqrt((1 - x) * (1 + x));
  return angleOf(sine, Math.abs(x), x < 0, x * shortfall(x, sine));
}

/**
 * The angle from the positive x axis to the point (x, y), from -π to π. Like `Math.atan2`, with the same bits on every
 * engine. `atan2(y, 1)` is the arc tangent of y.
 */
export function atan2(y: number, x: number): number {
  cell[0] = y;
  cell[1] = x;
  atan2InPlace(cell);
  return cell[0];
}

/** Replaces `point[0]` by `atan2(point[0], point[1])`. Numbers that are passed in a typed array make no garbage. */
export function atan2InPlace(point: Float64Array): void {
  const y = point[0];
  const x = point[1];
  let rise = Math.abs(y);
  let run = Math.abs(x);
  const greater = Math.max(rise, run);
  if (greater === 0) run = 1;
  else if (greater === Infinity) {
    rise = rise === Infinity ? 1 : 0;
    run = run === Infinity ? 1 : 0;
  } else if (greater > 1e100 || greater < 1e-100) {
    const unit = powerOfTwo(exponentOf(greater));
    rise /= unit;
    run /= unit;
  }
  cell[0] = rise;
  cell[1] = run;
  cell[2] = 0;
  measureAngle(isNegative(x));
  point[0] = isNegative(y) ? -cell[0] : cell[0];
}

function isNegative(x: number): boolean {
  return x < 0 || Object.is(x, -0);
}

/** What `root`, a rounded √(1 - x²), lacks of the exact one. */
function shortfall(x: number, root: number): number {
  const rest = 1 - x * x;
  const errors = sumError(1, -x * x) - productError(x, x) - productError(root, root);
  return root && (rest - root * root + errors) / (2 * root);
}

/** The angle of a point above the x axis, `run` to the right or left. `correction` is added before the last rounding. */
function angleOf(rise: number, run: number, isLeft: boolean, correction: number): number {
  cell[0] = rise;
  cell[1] = run;
  cell[2] = correction;
  measureAngle(isLeft);
  return cell[0];
}

/** `angleOf`, with its numbers and its result in `cell`. */
function measureAngle(isLeft: boolean): void {
  const rise = cell[0];
  const run = cell[1];
  const correction = cell[2];
  // The angle is measured from the nearest axis or diagonal, which leaves a slope of at most 1/2.
  const eighths = 2 * rise <= run ? 0 : 2 * run <= rise ? 2 : 1;
  const above = eighths === 0 ? rise : eighths === 1 ? rise - run : -run;
  const along = eighths === 0 ? run : eighths === 1 ? rise + run : rise;
  const slope = above / along;
  const z = slope * slope;
  const slopeTail = z > 1e-100 ? quotientError(above, along, eighths === 1 ? sumError(rise, run) : 0) : 0;

  // scripts/coefficients.js derives the polynomial.
  const high =
    0.04628024868570153 + z * (-0.03806653672057366 + z * (0.025006503566489507 + z * -0.009215792047089858));
  const middle =
    0.07692294712540285 +
    z * (-0.06666435677235948 + z * (0.05879578429582425 + z * (-0.05240099507994713 + z * high)));
  const low =
    0.19999999999999488 +
    z * (-0.14285714285599188 + z * (0.11111111100917376 + z * (-0.09090908620322523 + z * middle)));
  const rest = slope * z * (-0.3333333333333333 + z * low) + slopeTail / (1 + z);

  const side = isLeft ? -1 : 1;
  const count = isLeft ? 4 - eighths : eighths;
  const whole = count * EIGHTH_HEAD;
  const head = whole + side * slope;
  cell[0] = head + (whole - head + side * slope + (count * EIGHTH_TAIL + correction) + side * rest);
}
