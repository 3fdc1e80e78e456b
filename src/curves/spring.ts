// A damped spring in closed form. Its time is scaled by its natural frequency, so only the damping ratio is left.
import { wideExp, wideExpm1 } from "../math/exp.js";
import { log } from "../math/index.js";
import { sineAndCosine } from "../math/trigonometry.js";
import { wide } from "../math/wide.js";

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

/** How many numbers each spring takes in `solveSprings`. */
export const SOLUTION_SIZE = 4;

/** The last spring that was solved by itself. The properties of one spring all ask for the same. */
const last = /* @__PURE__ */ new Float64Array([Number.NaN, 0, 0, 0]);

/** Replaces the scaled time in `numbers[0]` by the first result of `solveSprings`, and puts the second after it. */
export function springResponse(ratio: number, numbers: Float64Array): void {
  if (last[0] !== ratio || last[1] !== numbers[0]) {
    last[0] = ratio;
    last[1] = numbers[0];
    solveSprings(last, 1);
  }
  numbers[0] = last[2];
  numbers[1] = last[3];
}

/**
 * Each spring has its damping ratio and its scaled time in `springs`, and then room for two results: what is left of a
 * unit displacement, and the displacement that a unit velocity has caused. Any motion of it is a sum of these two.
 */
export function solveSprings(springs: Float64Array, count: number): void {
  const end = count * SOLUTION_SIZE;
  // Two short loops, as the processor then works on several springs at once.
  for (let at = 0; at < end; at += SOLUTION_SIZE) {
    const ratio = springs[at];
    const time = springs[at + 1];
    const spread = Math.sqrt(Math.abs(1 - ratio * ratio));
    wide[0] = ratio < 1 ? -ratio * time : -time / (ratio + spread);
    wide[1] = 0;
    wideExp();
    springs[at + 2] = wide[0];
    springs[at + 3] = spread;
  }
  swing(springs, end);
}

/** Replaces each spring's envelope and spread by its two results. */
function swing(springs: Float64Array, end: number): void {
  for (let at = 0; at < end; at += SOLUTION_SIZE) {
    const ratio = springs[at];
    const time = springs[at + 1];
    const envelope = springs[at + 2];
    const spread = springs[at + 3];
    let even: number;
    let odd: number;
    if (ratio < 1) {
      wide[0] = spread * time;
      sineAndCosine();
      even = envelope * wide[1];
      odd = (envelope * wide[0]) / spread;
    } else {
      // Written with the slow root and exp(x) - 1, since cosh and sinh overflow when the damping is heavy.
      wide[0] = -2 * spread * time;
      wideExpm1();
      even = envelope * (1 + wide[0] / 2);
      odd = spread > 0 ? (-envelope * wide[0]) / (2 * spread) : envelope * time;
    }
    springs[at + 2] = even + ratio * odd;
    springs[at + 3] = odd;
  }
}
