import { refuse, refuseType } from "../checks/arguments.js";
import { POSE, type PoseBinding } from "../clips/binding.js";
import { standIns } from "../time/targets.js";
import { type Hierarchy, hierarchyOf } from "./hierarchy.js";
import { type JointIndex, jointIndexOf } from "./joint-index.js";
import { type Joint, Joints } from "./joints.js";
import type { NumberArray } from "./place.js";
import { checkRig, type Rig } from "./rig.js";

/** Each pose, by its array of values. This is how a save knows the parts of one. */
export const posesByValues = /* @__PURE__ */ new WeakMap<object, Pose>();

/** The local values of a rig's joints, in one array of doubles. Give it as `root` to a `Timeline` or a `Mixer`. */
export class Pose {
  /** The skeleton that it poses. */
  readonly rig: Rig;
  /** @internal */
  [POSE]: PoseBinding;
  readonly #joints: Joints;
  readonly #hierarchy: Hierarchy;
  readonly #index: JointIndex;

  /** Makes a pose that holds the rig's rest values. */
  constructor(rig: Rig) {
    this.rig = checkRig("rig", rig);
    this[POSE] = this.#joints = new Joints(rig);
    standIns.set(this, this.#joints.values);
    posesByValues.set(this.#joints.values, this);
    this.#hierarchy = hierarchyOf(rig);
    this.#index = jointIndexOf(rig);
  }

  /** A joint's local values, as the same object at each call. Of joints with one name, it gives the first. */
  joint(nameOrIndex: string | number): Joint {
    return this.#joints.at(this.#index.find("joint", nameOrIndex));
  }

  /** A joint's matrix in the model's space, as it is now: 16 numbers, by columns. Those at 12 to 14 are its position. */
  matrixOf(nameOrIndex: string | number): number[];
  /** The same, written into `out`, which is returned. It allocates nothing. */
  matrixOf<Out extends { [index: number]: number; readonly length: number }>(
    nameOrIndex: string | number,
    out: Out,
  ): Out;
  matrixOf(nameOrIndex: string | number, out: NumberArray = []): NumberArray {
    const joint = this.#index.find("joint", nameOrIndex);
    this.#hierarchy.writeMatrix(this.#joints.values, joint, checkRoom(out, 16));
    return out;
  }

  /**
   * For each joint that has an inverse bind matrix, in the rig's order, writes its matrix times that one: 16 numbers,
   * by columns. The first goes to `out[offset]`, which is `out[0]` by default. It returns `out`, and allocates nothing.
   */
  writeSkin<Out extends { [index: number]: number; readonly length: number }>(out: Out, offset = 0): Out {
    if (!(Number.isInteger(offset) && offset >= 0)) refuse("offset", "a whole number of 0 or more", offset);
    const { skin } = this.#hierarchy;
    this.#hierarchy.writeSkin(this.#joints.values, skin, checkRoom(out, offset + skin.inverseBinds.length), offset);
    return out;
  }
}

/** A plain array grows, but a typed one would drop in silence what does not fit. */
function checkRoom(out: NumberArray, length: number): NumberArray {
  if (out instanceof Float32Array || out instanceof Float64Array) {
    return out.length >= length ? out : refuse("out.length", `${length} or more`, out.length);
  }
  return Array.isArray(out) ? out : refuseType("out", "a Float32Array, a Float64Array or an array", out);
}
