/** A pose holds this many numbers for each joint, in the order of the rig's joints. */
export const JOINT_SIZE = 10;
/** Where each of a joint's values begins among its numbers. */
export const POSITION = 0;
export const ORIENTATION = 3;
export const SCALE = 7;

/** A joint's matrix is kept as four columns of three numbers, since its last row is always 0, 0, 0, 1. */
export const MATRIX_SIZE = 12;

/** An array that numbers can be written into. */
export type NumberArray = { [index: number]: number; readonly length: number };

/** Joints to visit, each after its parent. */
export interface Route {
  /** For each: its index, its parent's or -1, and which of the skin's matrices it gives or `NO_SLOT`. */
  readonly steps: Int32Array;
  /** 16 numbers for each of the skin's matrices. */
  readonly inverseBinds: Float64Array;
}

export const STEP_SIZE = 3;
export const NO_SLOT = -1;

/**
 * Follows a route from `steps[first]`. Each joint's matrix goes to `m`, whose first is the one that roots hang from, and
 * its skin matrix goes to `out`. This is half of a crowd's frame, so it is one function without inner loops, in which
 * a matrix stays in registers. No index is as large as its mask, which only spares V8 a check for overflow on each sum.
 */
export function placeJoints(
  values: Float64Array,
  route: Route,
  first: number,
  m: Float64Array,
  out: NumberArray,
  offset: number,
): void {
  const { steps, inverseBinds } = route;
  for (let step = first; step < steps.length; step += STEP_SIZE) {
    const joint = steps[step] & 0x3ffffff;

    // The joint's own matrix, whose columns are a, b, c and d.
    const at = joint * JOINT_SIZE;
    const x = values[at + ORIENTATION];
    const y = values[at + ORIENTATION + 1];
    const z = values[at + ORIENTATION + 2];
    const w = values[at + ORIENTATION + 3];
    const x2 = x + x;
    const y2 = y + y;
    const z2 = z + z;
    const scaleX = values[at + SCALE];
    const ax = (1 - y * y2 - z * z2) * scaleX;
    const ay = (x * y2 + w * z2) * scaleX;
    const az = (x * z2 - w * y2) * scaleX;
    const scaleY = values[at + SCALE + 1];
    const bx = (x * y2 - w * z2) * scaleY;
    const by = (1 - x * x2 - z * z2) * scaleY;
    const bz = (y * z2 + w * x2) * scaleY;
    const scaleZ = values[at + SCALE + 2];
    const cx = (x * z2 + w * y2) * scaleZ;
    const cy = (y * z2 - w * x2) * scaleZ;
    const cz = (1 - x * x2 - y * y2) * scaleZ;
    const dx = values[at + POSITION];
    const dy = values[at + POSITION + 1];
    const dz = values[at + POSITION + 2];

    // Its parent's matrix times that, a row at a time.
    const from = ((steps[step + 1] + 1) & 0x3ffffff) * MATRIX_SIZE;
    const to = (joint + 1) * MATRIX_SIZE;
    let ofX = m[from];
    let ofY = m[from + 3];
    let ofZ = m[from + 6];
    const a0 = ofX * ax + ofY * ay + ofZ * az;
    const b0 = ofX * bx + ofY * by + ofZ * bz;
    const c0 = ofX * cx + ofY * cy + ofZ * cz;
    const d0 = ofX * dx + ofY * dy + ofZ * dz + m[from + 9];
    ofX = m[from + 1];
    ofY = m[from + 4];
    ofZ = m[from + 7];
    const a1 = ofX * ax + ofY * ay + ofZ * az;
    const b1 = ofX * bx + ofY * by + ofZ * bz;
    const c1 = ofX * cx + ofY * cy + ofZ * cz;
    const d1 = ofX * dx + ofY * dy + ofZ * dz + m[from + 10];
    ofX = m[from + 2];
    ofY = m[from + 5];
    ofZ = m[from + 8];
    const a2 = ofX * ax + ofY * ay + ofZ * az;
    const b2 = ofX * bx + ofY * by + ofZ * bz;
    const c2 = ofX * cx + ofY * cy + ofZ * cz;
    const d2 = ofX * dx + ofY * dy + ofZ * dz + m[from + 11];
    m[to] = a0;
    m[to + 1] = a1;
    m[to + 2] = a2;
    m[to + 3] = b0;
    m[to + 4] = b1;
    m[to + 5] = b2;
    m[to + 6] = c0;
    m[to + 7] = c1;
    m[to + 8] = c2;
    m[to + 9] = d0;
    m[to + 10] = d1;
    m[to + 11] = d2;

    // That times the inverse bind matrix, a column at a time.
    if (steps[step + 2] === NO_SLOT) continue;
    const bind = (steps[step + 2] & 0x3ffffff) * 16;
    const skin = (offset + bind) & 0x3fffffff;
    ofX = inverseBinds[bind];
    ofY = inverseBinds[bind + 1];
    ofZ = inverseBinds[bind + 2];
    let ofW = inverseBinds[bind + 3];
    out[skin] = a0 * ofX + b0 * ofY + c0 * ofZ + d0 * ofW;
    out[skin + 1] = a1 * ofX + b1 * ofY + c1 * ofZ + d1 * ofW;
    out[skin + 2] = a2 * ofX + b2 * ofY + c2 * ofZ + d2 * ofW;
    out[skin + 3] = ofW;
    ofX = inverseBinds[bind + 4];
    ofY = inverseBinds[bind + 5];
    ofZ = inverseBinds[bind + 6];
    ofW = inverseBinds[bind + 7];
    out[skin + 4] = a0 * ofX + b0 * ofY + c0 * ofZ + d0 * ofW;
    out[skin + 5] = a1 * ofX + b1 * ofY + c1 * ofZ + d1 * ofW;
    out[skin + 6] = a2 * ofX + b2 * ofY + c2 * ofZ + d2 * ofW;
    out[skin + 7] = ofW;
    ofX = inverseBinds[bind + 8];
    ofY = inverseBinds[bind + 9];
    ofZ = inverseBinds[bind + 10];
    ofW = inverseBinds[bind + 11];
    out[skin + 8] = a0 * ofX + b0 * ofY + c0 * ofZ + d0 * ofW;
    out[skin + 9] = a1 * ofX + b1 * ofY + c1 * ofZ + d1 * ofW;
    out[skin + 10] = a2 * ofX + b2 * ofY + c2 * ofZ + d2 * ofW;
    out[skin + 11] = ofW;
    ofX = inverseBinds[bind + 12];
    ofY = inverseBinds[bind + 13];
    ofZ = inverseBinds[bind + 14];
    ofW = inverseBinds[bind + 15];
    out[skin + 12] = a0 * ofX + b0 * ofY + c0 * ofZ + d0 * ofW;
    out[skin + 13] = a1 * ofX + b1 * ofY + c1 * ofZ + d1 * ofW;
    out[skin + 14] = a2 * ofX + b2 * ofY + c2 * ofZ + d2 * ofW;
    out[skin + 15] = ofW;
  }
}
