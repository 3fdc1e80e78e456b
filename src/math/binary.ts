const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Every power of two that a double can hold, from 2^-1074 up. Filled on first use. */
let powers: Float64Array | undefined;

/** 2 to a whole power from -1074 to 1023. */
export function powerOfTwo(exponent: number): number {
  return (powers ?? listPowers())[exponent + 1074];
}

function listPowers(): Float64Array {
  powers = new Float64Array(2098);
  for (let at = 0, power = Number.MIN_VALUE; at < powers.length; at++, power *= 2) powers[at] = power;
  return powers;
}

/** The exponent of the greatest power of two that is at most x, which is positive. Subnormal numbers give -1023. */
export function exponentOf(x: number): number {
  bits.setFloat64(0, x);
  return (bits.getUint16(0) >> 4) - 1023;
}
