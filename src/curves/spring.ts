// A damped spring in closed form. Its time is scaled by its natural frequency, so only the damping ratio is left.
import { expm1 } from "../math/exp.js";
import { cos, exp, log, sin } from "../math/index.js";

/** A spring has settled once no more than this fraction of its first displacement, or velocity, can be left. */
const SETTLED = 1e-4;

/** The scaled time by which a spring with that damping ratio has settled, however it began. */
export function settlingTime(ratio: number): number {
  const spread = Math.sqrt(Math.abs(1 - ratio * ratio));
  const decay = ratio < 1 ? ratio : 1 / (ratio + spread);
  let time = 0;
  // Near critical damping the envelope is (1 + t) e^-t, which this iteration inverts.
  for (let step = 0; step < 20; step++) time = log(Math.min(1 + time, Math.max(1, ratio) / spread) / SETTLED) / decay;
  return time;
}

/**
 * Replaces the scaled time in `numbers[0]` by what is left of a unit displacement, and puts into `numbers[1]` the
 * displacement that a unit velocity has caused. Any motion of the spring is a sum of these two.
 */
export function springResponse(ratio: number, numbers: Float64Array): void {
  const time = numbers[0];
  const spread = Math.sqrt(Math.abs(1 - ratio * ratio));
  let even: number;
  let odd: number;
  if (ratio < 1) {
    const envelope = exp(-ratio * time);
    even = envelope * cos(spread * time);
    odd = (envelope * sin(spread * time)) / spread;
  } else {
    // Written with the slow root and expm1, since cosh and sinh overflow when the damping is heavy.
    const slow = exp(-time / (ratio + spread));
    const fast = expm1(-2 * spread * time);
    even = slow * (1 + fast / 2);
    odd = spread > 0 ? (-slow * fast) / (2 * spread) : slow * time;
  }
  numbers[0] = even + ratio * odd;
  numbers[1] = odd;
}
