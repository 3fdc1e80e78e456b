import type { PoseBinding } from "../../clips/binding.js";
import { axesOf, cross, lengthOf, volumeOf } from "../../rigs/vectors.js";

/** How the space of a node's tracks, which is its parent's, lies in the space in which it travels. */
export interface TravelSpace {
  /** From the parent's space into that of travel: 3 by 3, by columns. */
  readonly outward: Float64Array;
  /** The way back. */
  readonly inward: Float64Array;
  /** In the parent's space, the unit axis of a positive turn about y. */
  readonly up: Float64Array;
}

const IDENTITY = /* @__PURE__ */ Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1);

/** An object travels in its parent's space. */
export const PARENTS_SPACE: TravelSpace = {
  outward: IDENTITY,
  inward: IDENTITY,
  up: /* @__PURE__ */ Float64Array.of(0, 1, 0),
};

/** A joint travels in the model's space, with its ancestors at rest. */
export function modelSpaceOf(pose: PoseBinding, joint: number): TravelSpace {
  const matrix = new Float64Array(16);
  pose.writeRestMatrixOfParent(joint, matrix);
  const [x, y, z] = axesOf([...matrix]);
  const volume = volumeOf([x, y, z]);
  // A parent of scale 0 has no way back.
  if (volume === 0) return PARENTS_SPACE;
  const rows = [cross(y, z), cross(z, x), cross(x, y)];
  // Not divided by the volume, whose sign would undo the way in which a mirror reverses a turn.
  const up = rows.map((row) => row[1]);
  return {
    outward: Float64Array.of(...x, ...y, ...z),
    inward: Float64Array.from(IDENTITY, (_, at) => rows[at % 3][Math.floor(at / 3)] / volume),
    up: Float64Array.from(up, (part) => part / lengthOf(up)),
  };
}

/** Multiplies the first three numbers of `vector` by a matrix, in place. */
export function transform(matrix: Float64Array, vector: Float64Array): void {
  const x = vector[0];
  const y = vector[1];
  const z = vector[2];
  for (let row = 0; row < 3; row++) vector[row] = matrix[row] * x + matrix[row + 3] * y + matrix[row + 6] * z;
}
