/** A cubic Bézier curve in any number of dimensions. With `leave` and `arrive` all 0, it is a straight line. */
export interface Cubic {
  readonly start: readonly number[];
  /** The first inner control point, from the start. */
  readonly leave: readonly number[];
  /** The second inner control point, from the end. */
  readonly arrive: readonly number[];
  readonly end: readonly number[];
}

export function isStraight({ leave, arrive }: Cubic): boolean {
  return leave.every((value, axis) => value === 0 && arrive[axis] === 0);
}

/** The greatest extent of its chord and handles on any axis. */
export function sizeOf({ start, leave, arrive, end }: Cubic): number {
  let size = 0;
  for (let axis = 0; axis < start.length; axis++) {
    size = Math.max(size, Math.abs(end[axis] - start[axis]), Math.abs(leave[axis]), Math.abs(arrive[axis]));
  }
  return size;
}

/** Replaces the parameter in `out[0]` by the curve's derivative there, a number for each axis. */
export function velocityAt({ start, leave, arrive, end }: Cubic, out: Float64Array): void {
  const t = out[0];
  for (let axis = 0; axis < start.length; axis++) {
    const middle = end[axis] - start[axis] + arrive[axis] - leave[axis];
    out[axis] = 3 * ((1 - t) * (1 - t) * leave[axis] + 2 * (1 - t) * t * middle - t * t * arrive[axis]);
  }
}
