// A damped spring in closed form. Its time is scaled by its natural frequency, so only the damping ratio is left.
import { wideExp, wideExpm1 } from "../math/exp.js";
import { log } from "../math/index.js";
import { shiftedSine } from "../math/trigonometry.js";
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

/** The last ratio and time, and their two results. The properties of one spring all ask for the same. */
const last = /* @__PURE__ */ new Float64Array([Number.NaN, 0, 0, 0]);

/**
 * Replaces the scaled time in `numbers[0]` by what is left of a unit displacement, and puts into `numbers[1]` the
 * displacement that a unit velocity has caused. Any motion of the spring is a sum of these two.
 */
export function springResponse(ratio: number, numbers: Float64Array): void {
  if (last[0] !== ratio || last[1] !== numbers[0]) {
    last[0] = ratio;
    last[1] = numbers[0];
    solve();
  }
  numbers[0] = last[2];
  numbers[1] = last[3];
}

function solve(): void {
  const ratio = last[0];
  const time = last[1];
  const spread = Math.sqrt(Math.abs(1 - ratio * ratio));
  wide[0] = ratio < 1 ? -ratio * time : -time / (ratio + spread);
  wide[1] = 0;
  wideExp();
  const envelope = wide[0];
  let even: number;
  let odd: number;
  if (ratio < 1) {
    wide[0] = spread * time;
    shiftedSine(1);
    even = envelope * wide[0];
    wide[0] = spread * time;
    shiftedSine(0);
    odd = (envelope * wide[0]) / spread;
  } else {
    // Written with the slow root and exp(x) - 1, since cosh and sinh overflow when the damping is heavy.
    wide[0] = -2 * spread * time;
    wideExpm1();
    even = envelope * (1 + wide[0] / 2);
    odd = spread > 0 ? (-envelope * wide[0]) / (2 * spread) : envelope * time;
  }
  last[2] = even + ratio * odd;
  last[3] = odd;
}
