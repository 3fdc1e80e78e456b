import { JUST_PLACED, MATRIX_SIZE, NO_SLOT, type NumberArray, placeJoints, type Route, STEP_SIZE } from "./place.js";
import { parentsFirst, type Rig } from "./rig.js";

const IDENTITY = /* @__PURE__ */ Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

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
  /** The way to the skin matrices of the joints that have an inverse bind matrix. */
  readonly skin: Route;
  /** The matrix that the roots hang from, and then room for each joint's. */
  readonly #matrices: Float64Array;
  /** The way to one joint, which is written from its end. */
  readonly #chain: Route;

  constructor({ joints }: Rig) {
    this.rest = Float64Array.from(joints.flatMap((joint) => [...joint.position, ...joint.orientation, ...joint.scale]));
    this.parents = Int32Array.from(joints, ({ parent = -1 }) => parent);
    this.order = parentsFirst(joints);
    this.skin = this.routeOf(
      joints.flatMap(({ inverseBind }, index) => (inverseBind ? index : [])),
      Float64Array.from(joints.flatMap(({ inverseBind = [] }) => inverseBind)),
    );
    this.#matrices = new Float64Array((joints.length + 1) * MATRIX_SIZE);
    const steps = Int32Array.from(joints.flatMap((_, at) => [0, JUST_PLACED, NO_SLOT, +(at === joints.length - 1)]));
    this.#chain = { steps, inverseBinds: IDENTITY, isAffine: true };
  }

  /** The way to the skin matrices of `joints`, in that order. It passes only them and their ancestors. */
  routeOf(joints: readonly number[], inverseBinds: Float64Array): Route {
    const slotsOf: number[][] = [];
    joints.forEach((joint, slot) => {
      for (let at = joint; at >= 0 && !slotsOf[at]; at = this.parents[at]) slotsOf[at] = [];
      slotsOf[joint].push(slot);
    });
    const visits = [...this.order].flatMap((joint) => {
      const slots = slotsOf[joint]?.length === 0 ? [NO_SLOT] : (slotsOf[joint] ?? []);
      return slots.map((slot) => ({ joint, slot }));
    });
    const parents = visits.map(({ joint }, at) =>
      visits[at - 1]?.joint === this.parents[joint] ? JUST_PLACED : this.parents[joint],
    );
    const kept = new Set(parents);
    const isAffine = inverseBinds.every((value, at) => at % 4 < 3 || value === IDENTITY[at % 16]);
    const steps = visits.flatMap(({ joint, slot }, at) => [joint, parents[at], slot, +(kept.has(joint) || !isAffine)]);
    return { steps: Int32Array.from(steps), inverseBinds, isAffine };
  }

  /** Writes one joint's matrix in the model's space, for which it visits only its ancestors. -1 gives the identity. */
  writeMatrix(values: Float64Array, joint: number, out: NumberArray): void {
    let first = this.#chain.steps.length;
    for (let at = joint; at >= 0; at = this.parents[at]) first = this.#prepend(first, at);
    this.#followChain(values, first, joint, out);
  }

  /** Writes one joint's matrix relative to its parent. */
  writeLocalMatrix(values: Float64Array, joint: number, out: NumberArray): void {
    this.#followChain(values, this.#prepend(this.#chain.steps.length, joint), joint, out);
  }

  /** Writes a skin's matrices one after another. `base`, a matrix by columns, places the whole model. */
  writeSkin(values: Float64Array, skin: Route, out: NumberArray, offset: number, base: ArrayLike<number> = IDENTITY) {
    this.#setBase(base);
    placeJoints(values, skin, 0, this.#matrices, out, offset);
  }

  #prepend(first: number, joint: number): number {
    this.#chain.steps[first - STEP_SIZE] = joint;
    return first - STEP_SIZE;
  }

  #followChain(values: Float64Array, first: number, joint: number, out: NumberArray): void {
    this.#setBase(IDENTITY);
    placeJoints(values, this.#chain, first, this.#matrices, out, 0);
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
