import { wideExp } from "./exp.js";
import { wideLog } from "./log.js";
import { productError } from "./rounding.js";
import { wide } from "./wide.js";

/**
 * `base` to the power `exponent`. Like `Math.pow` and `**`, with the same bits on every engine. A result that a
 * double can hold, such as `pow(10, 15)`, is exact.
 */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (exponent === 2) return base * base;
  const size = Math.abs(base);
  if (Number.isNaN(size) || Number.isNaN(exponent)) return Number.NaN;
  if (Math.abs(exponent) === Infinity) return size === 1 ? Number.NaN : limit(size, exponent);
  const sign = (base < 0 || Object.is(base, -0)) && Math.abs(exponent % 2) === 1 ? -1 : 1;
  if (size === 0 || size === Infinity) return sign * limit(size, exponent);
  if (base < 0 && !Number.isInteger(exponent)) return Number.NaN;
  if (size === 1) return sign;

  wide[0] = size;
  wideLog();
  wide[1] = productError(wide[0], exponent) + wide[1] * exponent;
  wide[0] *= exponent;
  wideExp();
  return sign * wide[0];
}

/** The power where the size or the exponent is as small or as great as can be. */
function limit(size: number, exponent: number): number {
  return size > 1 === exponent > 0 ? Infinity : 0;
}
