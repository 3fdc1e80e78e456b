import { exponentOf, powerOfTwo } from "./binary.js";
import { LN2_HEAD, LN2_TAIL } from "./exp.js";
import { productError, quotientError, sumError } from "./rounding.js";
import { wide } from "./wide.js";

/** The natural logarithm. Like `Math.log`, with the same bits on every engine. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : Number.NaN;
  wide[0] = x;
  wideLog();
  return wide[0];
}

/** Replaces `wide[0]`, which is positive and finite, by its logarithm to about 64 bits, as `pow` needs it. */
export function wideLog(): void {
  // The number is near × 2^exponent, with near between √½ and √2. A subnormal one is lifted first.
  const lift = wide[0] < 1e-300 ? 64 : 0;
  const lifted = wide[0] * powerOfTwo(lift);
  const shift = exponentOf(lifted * Math.SQRT1_2) + 1;
  const near = lifted * powerOfTwo(-shift);
  const exponent = shift - lift;

  // log(near) = 2 (s + s³/3 + s⁵/5 + …), where s = (near - 1) / (near + 1). The first two terms keep their tails.
  const s = (near - 1) / (near + 1);
  const sTail = quotientError(near - 1, near + 1, sumError(near, 1));
  const z = s * s;
  const cube = z * s;
  const third = cube / 3;
  const thirdTail = (cube - 2 * third - third + productError(z, s) + productError(s, s) * s) / 3;
  const high = 1 / 15 + z * (1 / 17 + z * (1 / 19 + z * (1 / 21 + z * (1 / 23 + z * (1 / 25)))));
  const rest = cube * z * (1 / 5 + z * (1 / 7 + z * (1 / 9 + z * (1 / 11 + z * (1 / 13 + z * high)))));
  const series = s + third;
  const seriesTail = s - series + third + thirdTail + sTail / (1 - z) + rest;

  const whole = exponent * LN2_HEAD;
  const head = whole + 2 * series;
  const tail = whole - head + 2 * series + exponent * LN2_TAIL + 2 * seriesTail;
  wide[0] = head + tail;
  wide[1] = head - wide[0] + tail;
}
