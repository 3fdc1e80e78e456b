export type Pair = readonly [x: number, y: number];

/** A linear map of the plane, as the first four numbers of CSS's `matrix()`. */
export type Linear = readonly [a: number, b: number, c: number, d: number];

/** A pair from what `of` gives for axis 0 and for axis 1. */
export const byAxis = (of: (axis: number) => number): Pair => [of(0), of(1)];

export const mapped = ([a, b, c, d]: Linear, [x, y]: Pair): Pair => [a * x + c * y, b * x + d * y];

export const IDENTITY: Linear = [1, 0, 0, 1];

/** The map that applies `inner`, and then `outer`. */
export function composed(outer: Linear, [a, b, c, d]: Linear): Linear {
  return [...mapped(outer, [a, b]), ...mapped(outer, [c, d])];
}

/** Where the map squashes the plane flat, nothing leads back, and the result maps everything to 0. */
export function inverted([a, b, c, d]: Linear): Linear {
  const determinant = a * d - b * c;
  return determinant ? [d / determinant, -b / determinant, -c / determinant, a / determinant] : [0, 0, 0, 0];
}
