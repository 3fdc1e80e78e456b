// For work that is done once, when a rig is read or a clip is converted. These allocate.

export type Vector = readonly number[];

export const dot = (a: Vector, b: Vector): number => a.reduce((sum, part, at) => sum + part * b[at], 0);

export const lengthOf = (a: Vector): number => Math.sqrt(dot(a, a));

export const cross = ([ax, ay, az]: Vector, [bx, by, bz]: Vector): Vector => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];

/** Where a matrix of 16 numbers takes the x, y and z axes. */
export const axesOf = (matrix: Vector): Vector[] => [0, 4, 8].map((at) => matrix.slice(at, at + 3));

/** The volume that three axes span, which is negative for a mirror. */
export const volumeOf = ([x, y, z]: Vector[]): number => dot(cross(x, y), z);
