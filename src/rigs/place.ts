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
  /**
   * For each: its index; its parent's, or -1, or `JUST_PLACED`; which of the skin's matrices it gives, or `NO_SLOT`; and
   * 1 if its matrix has to be kept.
   */
  readonly steps: Int32Array;
  /** 16 numbers for each of the skin's matrices. */
  readonly inverseBinds: Float64Array;
  /** Whether the last row of each of those is 0, 0, 0, 1, as glTF demands. */
  readonly isAffine: boolean;
}

export const STEP_SIZE = 4;
export const NO_SLOT = -1;
/** Stands for a parent that is the joint of the step before, whose matrix is still at hand. */
export const JUST_PLACED = -2;

/**
 * Follows a route from `steps[first]`. Kept matrices go to `m`, whose first is the one that roots hang from, and skin
 * matrices go to `out`. This is half of a crowd's frame, and V8 checks the bounds of each access to an array. So it is
 * one function without inner loops, which hands a matrix down a limb in variables. No index is as large as its mask,
 * which only spares V8 a check for overflow on each sum.
 */
export function placeJoints(
  values: Float64Array,
  route: Route,
  first: number,
  m: Float64Array,
  out: NumberArray,
  offset: number,
): void {
  const { steps, inverseBinds, isAffine } = route;
  // The matrix of the joint that was last placed: columns a to d, and rows 0 to 2.
  let a0 = m[0];
  let a1 = m[1];
  let a2 = m[2];
  let b0 = m[3];
  let b1 = m[4];
  let b2 = m[5];
  let c0 = m[6];
  let c1 = m[7];
  let c2 = m[8];
  let d0 = m[9];
  let d1 = m[10];
  let d2 = m[11];
  for (let step = first; step < steps.length; step += STEP_SIZE) {
    const joint = steps[step] & 0x3ffffff;
    const parent = steps[step + 1];
    if (parent !== JUST_PLACED) {
      const from = ((parent + 1) & 0x3ffffff) * MATRIX_SIZE;
      a0 = m[from];
      a1 = m[from + 1];
      a2 = m[from + 2];
      b0 = m[from + 3];
      b1 = m[from + 4];
      b2 = m[from + 5];
      c0 = m[from + 6];
      c1 = m[from + 7];
      c2 = m[from + 8];
      d0 = m[from + 9];
      d1 = m[from + 10];
      d2 = m[from + 11];
    }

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
    let ofX = a0;
    let ofY = b0;
    let ofZ = c0;
    a0 = ofX * ax + ofY * ay + ofZ * az;
    b0 = ofX * bx + ofY * by + ofZ * bz;
    c0 = ofX * cx + ofY * cy + ofZ * cz;
    d0 += ofX * dx + ofY * dy + ofZ * dz;
    ofX = a1;
    ofY = b1;
    ofZ = c1;
    a1 = ofX * ax + ofY * ay + ofZ * az;
    b1 = ofX * bx + ofY * by + ofZ * bz;
    c1 = ofX * cx + ofY * cy + ofZ * cz;
    d1 += ofX * dx + ofY * dy + ofZ * dz;
    ofX = a2;
    ofY = b2;
    ofZ = c2;
    a2 = ofX * ax + ofY * ay + ofZ * az;
    b2 = ofX * bx + ofY * by + ofZ * bz;
    c2 = ofX * cx + ofY * cy + ofZ * cz;
    d2 += ofX * dx + ofY * dy + ofZ * dz;
    if (steps[step + 3] !== 0) {
      const to = (joint + 1) * MATRIX_SIZE;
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
    }

    // That times the inverse bind matrix, a column at a time.
    const slot = steps[step + 2];
    if (slot === NO_SLOT) continue;
    const bind = (slot & 0x3ffffff) * 16;
    const skin = (offset + bind) & 0x3fffffff;
    if (!isAffine) {
      projectJoint(m, (joint + 1) * MATRIX_SIZE, inverseBinds, bind, out, skin);
      continue;
    }
    ofX = inverseBinds[bind];
    ofY = inverseBinds[bind + 1];
    ofZ = inverseBinds[bind + 2];
    out[skin] = a0 * ofX + b0 * ofY + c0 * ofZ;
    out[skin + 1] = a1 * ofX + b1 * ofY + c1 * ofZ;
    out[skin + 2] = a2 * ofX + b2 * ofY + c2 * ofZ;
    out[skin + 3] = 0;
    ofX = inverseBinds[bind + 4];
    ofY = inverseBinds[bind + 5];
    ofZ = inverseBinds[bind + 6];
    out[skin + 4] = a0 * ofX + b0 * ofY + c0 * ofZ;
    out[skin + 5] = a1 * ofX + b1 * ofY + c1 * ofZ;
    out[skin + 6] = a2 * ofX + b2 * ofY + c2 * ofZ;
    out[skin + 7] = 0;
    ofX = inverseBinds[bind + 8];
    ofY = inverseBinds[bind + 9];
    ofZ = inverseBinds[bind + 10];
    out[skin + 8] = a0 * ofX + b0 * ofY + c0 * ofZ;
    out[skin + 9] = a1 * ofX + b1 * ofY + c1 * ofZ;
    out[skin + 10] = a2 * ofX + b2 * ofY + c2 * ofZ;
    out[skin + 11] = 0;
    ofX = inverseBinds[bind + 12];
    ofY = inverseBinds[bind + 13];
    ofZ = inverseBinds[bind + 14];
    out[skin + 12] = a0 * ofX + b0 * ofY + c0 * ofZ + d0;
    out[skin + 13] = a1 * ofX + b1 * ofY + c1 * ofZ + d1;
    out[skin + 14] = a2 * ofX + b2 * ofY + c2 * ofZ + d2;
    out[skin + 15] = 1;
  }
}

/** Writes the matrix at `m[from]` times an inverse bind matrix that may have any last row. */
function projectJoint(
  m: Float64Array,
  from: number,
  binds: Float64Array,
  bind: number,
  out: NumberArray,
  skin: number,
) {
  for (let column = 0; column < 16; column += 4) {
    for (let row = 0; row < 3; row++) {
      let sum = 0;
      for (let part = 0; part < 4; part++) sum += m[from + part * 3 + row] * binds[bind + column + part];
      out[skin + column + row] = sum;
    }
    out[skin + column + 3] = binds[bind + column + 3];
  }
}
