import { parentsFirst, type Rig } from "./rig.js";

/** A pose holds this many numbers for each joint, in the order of the rig's joints. */
export const JOINT_SIZE = 10;
/** Where each of a joint's values begins among its numbers. */
export const POSITION = 0;
export const ORIENTATION = 3;
export const SCALE = 7;

/** A joint's matrix is kept as four columns of three numbers, since its last row is always 0, 0, 0, 1. */
const MATRIX_SIZE = 12;

const IDENTITY = /* @__PURE__ */ Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

/** An array that numbers can be written into. */
export type NumberArray = { [index: number]: number; readonly length: number };

/** The joints that deform one mesh, in the order of its skin matrices, with 16 numbers of inverse bind for each. */
export interface Skin {
  readonly joints: Int32Array;
  readonly inverseBinds: Float64Array;
}

const hierarchies = /* @__PURE__ */ new WeakMap<Rig, Hierarchy>();

export function hierarchyOf(rig: Rig): Hierarchy {
  if (!hierarchies.has(rig)) hierarchies.set(rig, new Hierarchy(rig));
  return hierarchies.get(rig) as Hierarchy;
}

/**
 * A rig packed into typed arrays, which turns local values into matrices. All poses of the rig share it, so a pose
 * keeps no matrices: they could go stale, and a crowd's would not fit in the processor's cache.
 */
export class Hierarchy {
  /** The rest pose. */
  readonly rest: Float64Array;
  /** Each joint's parent, or -1. */
  readonly parents: Int32Array;
  /** The joints, each after its parent. */
  readonly order: Int32Array;
  /** The joints that have an inverse bind matrix. */
  readonly skin: Skin;
  /** The matrix that the roots hang from, and then each joint's, as last placed. */
  readonly #matrices: Float64Array;
  readonly #chain: Int32Array;
  readonly #noParents: Int32Array;

  constructor({ joints }: Rig) {
    this.rest = Float64Array.from(joints.flatMap((joint) => [...joint.position, ...joint.orientation, ...joint.scale]));
    this.parents = Int32Array.from(joints, ({ parent = -1 }) => parent);
    this.order = parentsFirst(joints);
    this.skin = {
      joints: Int32Array.from(joints.flatMap(({ inverseBind }, index) => (inverseBind ? index : []))),
      inverseBinds: Float64Array.from(joints.flatMap(({ inverseBind = [] }) => inverseBind)),
    };
    this.#matrices = new Float64Array((joints.length + 1) * MATRIX_SIZE);
    this.#chain = new Int32Array(joints.length);
    this.#noParents = new Int32Array(joints.length).fill(-1);
  }

  /** Writes one joint's matrix in the model's space, for which it visits only its ancestors. -1 gives the identity. */
  writeMatrix(values: Float64Array, joint: number, out: NumberArray): void {
    const chain = this.#chain;
    let first = chain.length;
    for (let at = joint; at >= 0; at = this.parents[at]) chain[--first] = at;
    this.#setBase(IDENTITY);
    place(values, chain, first, this.parents, this.#matrices);
    this.#copyOut(joint, out);
  }

  /** Writes one joint's matrix relative to its parent. */
  writeLocalMatrix(values: Float64Array, joint: number, out: NumberArray): void {
    const last = this.#chain.length - 1;
    this.#chain[last] = joint;
    this.#setBase(IDENTITY);
    place(values, this.#chain, last, this.#noParents, this.#matrices);
    this.#copyOut(joint, out);
  }

  /** Writes a skin's matrices one after another. `base`, a matrix by columns, places the whole model. */
  writeSkin(values: Float64Array, skin: Skin, out: NumberArray, offset: number, base: ArrayLike<number> = IDENTITY) {
    this.#setBase(base);
    place(values, this.order, 0, this.parents, this.#matrices);
    bind(this.#matrices, skin, out, offset);
  }

  #copyOut(joint: number, out: NumberArray): void {
    for (let column = 0, from = (joint + 1) * MATRIX_SIZE; column < 4; column++) {
      for (let row = 0; row < 3; row++) out[column * 4 + row] = this.#matrices[from++];
      out[column * 4 + 3] = column === 3 ? 1 : 0;
    }
  }

  #setBase(base: ArrayLike<number>): void {
    for (let column = 0; column < 4; column++) {
      for (let row = 0; row < 3; row++) this.#matrices[column * 3 + row] = base[column * 4 + row];
    }
  }
}

/** For each joint of `order` from `first` on, multiplies its parent's matrix by its own position, turn and scale. */
function place(values: Float64Array, order: Int32Array, first: number, parents: Int32Array, m: Float64Array): void {
  for (let index = first; index < order.length; index++) {
    const joint = order[index];
    const at = joint * JOINT_SIZE;
    const x = values[at + ORIENTATION];
    const y = values[at + ORIENTATION + 1];
    const z = values[at + ORIENTATION + 2];
    const w = values[at + ORIENTATION + 3];
    const x2 = x + x;
    const y2 = y + y;
    const z2 = z + z;

    // The columns of the local matrix are a, b, c and d.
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

    const from = (parents[joint] + 1) * MATRIX_SIZE;
    const to = (joint + 1) * MATRIX_SIZE;
    for (let row = 0; row < 3; row++) {
      const ofX = m[from + row];
      const ofY = m[from + row + 3];
      const ofZ = m[from + row + 6];
      m[to + row] = ofX * ax + ofY * ay + ofZ * az;
      m[to + row + 3] = ofX * bx + ofY * by + ofZ * bz;
      m[to + row + 6] = ofX * cx + ofY * cy + ofZ * cz;
      m[to + row + 9] = ofX * dx + ofY * dy + ofZ * dz + m[from + row + 9];
    }
  }
}

/** Multiplies each of a skin's joints' matrices by its inverse bind matrix. */
function bind(m: Float64Array, { joints, inverseBinds }: Skin, out: NumberArray, offset: number): void {
  for (let index = 0; index < joints.length; index++) {
    const from = (joints[index] + 1) * MATRIX_SIZE;
    const ax = m[from];
    const ay = m[from + 1];
    const az = m[from + 2];
    const bx = m[from + 3];
    const by = m[from + 4];
    const bz = m[from + 5];
    const cx = m[from + 6];
    const cy = m[from + 7];
    const cz = m[from + 8];
    const dx = m[from + 9];
    const dy = m[from + 10];
    const dz = m[from + 11];
    for (let column = index * 16, end = column + 16; column < end; column += 4) {
      const x = inverseBinds[column];
      const y = inverseBinds[column + 1];
      const z = inverseBinds[column + 2];
      const w = inverseBinds[column + 3];
      const to = offset + column;
      out[to] = ax * x + bx * y + cx * z + dx * w;
      out[to + 1] = ay * x + by * y + cy * z + dy * w;
      out[to + 2] = az * x + bz * y + cz * z + dz * w;
      out[to + 3] = w;
    }
  }
}
