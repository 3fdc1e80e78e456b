// Polynomials that hold for small arguments, to which all others are reduced. scripts/coefficients.js derives them.
import { wide } from "./wide.js";

/** Replaces `wide`, an angle within π/4 of 0, by the sine of that angle plus a whole number of quarter turns. */
export function sineKernel(quarters: number): void {
  const x = wide[0];
  const z = x * x;
  let head = x;
  let tail: number;
  if (quarters & 1) {
    const high = -2.7557317271729793e-7 + z * (2.08761462684032e-9 + z * -1.1382632425521717e-11);
    const rest = 0.041666666666666664 + z * (-0.0013888888888887398 + z * 0.00002480158729876569) + z * z * z * high;
    head = 1 - z / 2;
    tail = 1 - head - z / 2 + (z * z * rest - x * wide[1]);
  } else {
    const high = -2.5052106232447578e-8 + z * (1.6058531618986147e-10 + z * -7.586697117706918e-13);
    const rest = 0.008333333333333331 + z * (-0.00019841269841265065 + z * 0.0000027557319219339167) + z * z * z * high;
    tail = x * z * (-0.16666666666666666 + z * rest) + wide[1] * (1 - z / 2);
  }
  const sign = 1 - (quarters & 2);
  wide[0] = sign * head;
  wide[1] = sign * tail;
}

/** Replaces `wide`, a number within log(2) / 2 of 0, by e to that power. */
export function expKernel(): void {
  const head = wide[0];
  const x = head + wide[1];
  const z = x * x;
  // Odd and even terms are summed apart, so that the processor can work on both at once.
  const even =
    0.04166666666666667 +
    z * (0.0013888888888883744 + z * (0.00002480158732555591 + z * (2.755727363717164e-7 + z * 2.0914688335010105e-9)));
  const odd =
    0.1666666666666667 +
    z *
      (0.008333333333326141 +
        z * (0.00019841269874800788 + z * (0.0000027557255425368912 + z * 2.5105206531112285e-8)));
  wide[0] = 1 + head;
  wide[1] += 1 - wide[0] + head + z * (0.5 + (x * odd + z * even));
}
