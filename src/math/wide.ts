/**
 * A number with more digits than a double: the sum of a head, `wide[0]`, and a much smaller tail, `wide[1]`. The
 * functions of this folder take and leave their working number here, because a call that the compiler does not inline
 * allocates for every fraction that it takes or returns.
 */
export const wide = /* @__PURE__ */ new Float64Array(2);
