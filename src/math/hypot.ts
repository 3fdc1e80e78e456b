import { exponentOf, powerOfTwo } from "./binary.js";
import { productError, sumError } from "./rounding.js";

/**
 * The square root of the sum of the squares, without overflow or underflow on the way. Like `Math.hypot`, with the
 * same bits on every engine.
 */
export function hypot(...values: number[]): number {
  let greatest = 0;
  for (const value of values) {
    if (Math.abs(value) === Infinity) return Infinity;
    greatest = Math.max(greatest, Math.abs(value));
  }
  if (!(greatest > 0)) return greatest;

  const unit = powerOfTwo(exponentOf(greatest));
  let sum = 0;
  let tail = 0;
  for (const value of values) {
    const scaled = value / unit;
    tail += productError(scaled, scaled) + sumError(sum, scaled * scaled);
    sum += scaled * scaled;
  }
  // One step of Newton's method takes the tail into the root.
  const root = Math.sqrt(sum);
  return (root + (sum - root * root - productError(root, root) + tail) / (2 * root)) * unit;
}
