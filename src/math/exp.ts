import { powerOfTwo } from "./binary.js";
import { expKernel } from "./kernels.js";
import { wide } from "./wide.js";

// log(2) in two pieces. The first has 40 bits, so that its product with any exponent is exact.
export const LN2_HEAD = 0.6931471805592082;
export const LN2_TAIL = 7.371002565167799e-13;

/** e to the power x. Like `Math.exp`, with the same bits on every engine. */
export function exp(x: number): number {
  wide[0] = x;
  wide[1] = 0;
  wideExp();
  return wide[0];
}

/** Puts e to the power `wide` into `wide[0]`. */
export function wideExp(): void {
  const x = wide[0];
  if (!(Math.abs(x) < 750)) {
    wide[0] = x < 0 ? 0 : x * Infinity;
    return;
  }
  const doublings = Math.floor(x * Math.LOG2E + 0.5) | 0;
  wide[0] = x - doublings * LN2_HEAD;
  wide[1] -= doublings * LN2_TAIL;
  expKernel();
  // In two steps, since the whole power may be out of range where the result is not.
  const half = doublings >> 1;
  wide[0] = (wide[0] + wide[1]) * powerOfTwo(half) * powerOfTwo(doublings - half);
}

/** Replaces the x in `wide[0]` by exp(x) - 1, without the loss of digits near 0. */
export function wideExpm1(): void {
  wide[1] = 0;
  if (Math.abs(wide[0]) < Math.LN2 / 2) expKernel();
  else {
    wideExp();
    wide[1] = 0;
  }
  wide[0] = wide[0] - 1 + wide[1];
}
