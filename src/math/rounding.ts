// What rounding takes from a sum or a product is itself a double, and plain arithmetic can find it exactly.

/** The exact a + b, less the rounded one. */
export function sumError(a: number, b: number): number {
  const sum = a + b;
  const ofB = sum - a;
  return a - (sum - ofB) + (b - ofB);
}

/** The exact a × b, less the rounded one. Both must be under 1e300, and their product over 1e-290 or 0. */
export function productError(a: number, b: number): number {
  const highA = upperHalf(a);
  const highB = upperHalf(b);
  const lowA = a - highA;
  const lowB = b - highB;
  return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
}

/** The exact a / (b + tail), less the rounded a / b, to nearly all its digits. */
export function quotientError(a: number, b: number, tail: number): number {
  const quotient = a / b;
  return (a - quotient * b - productError(quotient, b) - quotient * tail) / b;
}

/** The first 26 bits of a number. The product of two such halves is exact. */
function upperHalf(x: number): number {
  const spread = x * 0x8000001;
  return spread - (spread - x);
}
