import { sineKernel } from "./kernels.js";
import { removeQuarterTurns } from "./quarter-turns.js";
import { quotientError, sumError } from "./rounding.js";
import { wide } from "./wide.js";

/** The sine of an angle in radians. Like `Math.sin`, with the same bits on every engine. */
export function sin(x: number): number {
  wide[0] = x;
  shiftedSine(0);
  return wide[0];
}

/** The cosine of an angle in radians. Like `Math.cos`, with the same bits on every engine. */
export function cos(x: number): number {
  wide[0] = x;
  shiftedSine(1);
  return wide[0];
}

/** Replaces the angle in `wide[0]` by the sine of that angle plus `quarters` quarter turns. */
function shiftedSine(quarters: number): void {
  // The sine of -0 is -0, which a sum would lose.
  if (wide[0] === 0 && quarters === 0) return;
  sineKernel(removeQuarterTurns() + quarters);
  wide[0] += wide[1];
}

const pair = /* @__PURE__ */ new Float64Array(2);

/** Replaces the angle in `wide[0]` by its sine, and puts its cosine into `wide[1]`. That is quicker than two calls. */
export function sineAndCosine(): void {
  const quarters = removeQuarterTurns();
  const head = wide[0];
  const tail = wide[1];
  sineKernel(0);
  pair[0] = wide[0] + wide[1];
  wide[0] = head;
  wide[1] = tail;
  sineKernel(1);
  pair[1] = wide[0] + wide[1];
  // Each quarter turn swaps the two, and changes a sign. A branch here could not be predicted.
  wide[0] = pair[quarters & 1] * (1 - (quarters & 2));
  wide[1] = pair[(quarters + 1) & 1] * (1 - ((quarters + 1) & 2));
}

/** The tangent of an angle in radians. Like `Math.tan`, with the same bits on every engine. */
export function tan(x: number): number {
  if (Math.abs(x) < 1e-9) return x;
  wide[0] = x;
  const quarters = removeQuarterTurns();
  const head = wide[0];
  const tail = wide[1];
  sineKernel(quarters);
  const sine = wide[0] + wide[1];
  const sineTail = sumError(wide[0], wide[1]);
  wide[0] = head;
  wide[1] = tail;
  sineKernel(quarters + 1);
  const cosine = wide[0] + wide[1];
  return sine / cosine + (quotientError(sine, cosine, sumError(wide[0], wide[1])) + sineTail / cosine);
}
