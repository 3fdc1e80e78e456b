import { checkArray, checkType, isObject, refuse, refuseType } from "../checks/arguments.js";
import { checkFields, readVector } from "../clips/key-reader.js";

/** What one joint of a rig is made from. Its rest values are relative to its parent. */
export interface JointInit {
  /** Its name, which need not be unique. */
  readonly name: string;
  /** What identifies its node in a file, such as "nodes/3". None by default. */
  readonly nodeId?: string;
  /** The index of its parent, which may come before or after it. Left out, or -1, for a joint that has none. */
  readonly parent?: number;
  /** Its position at rest. [0, 0, 0] by default. */
  readonly position?: ArrayLike<number>;
  /** Its orientation at rest, as a unit quaternion: x, y, z and w. [0, 0, 0, 1] by default. */
  readonly orientation?: ArrayLike<number>;
  /** Its scale at rest. [1, 1, 1] by default. */
  readonly scale?: ArrayLike<number>;
  /** The matrix from the mesh's space to the joint's: 16 numbers, by columns. Without one it has no skin matrix. */
  readonly inverseBind?: ArrayLike<number>;
}

/** One joint of a rig, with its defaults filled in. */
export interface RigJoint {
  /** Its name, which need not be unique. */
  readonly name: string;
  /** What identifies its node in a file, such as "nodes/3". */
  readonly nodeId: string | undefined;
  /** The index of its parent, if it has one. */
  readonly parent: number | undefined;
  /** Its position at rest, relative to its parent. */
  readonly position: readonly number[];
  /** Its orientation at rest, relative to its parent: x, y, z and w. */
  readonly orientation: readonly number[];
  /** Its scale at rest. */
  readonly scale: readonly number[];
  /** The matrix from the mesh's space to the joint's, by columns, if it has a skin matrix. */
  readonly inverseBind: readonly number[] | undefined;
}

/** An immutable skeleton, which any number of poses can share. */
export class Rig {
  /** Its joints, in the order given. */
  readonly joints: readonly RigJoint[];

  /** Checks and copies `joints`. It refuses a joint that is its own ancestor. */
  constructor(joints: readonly JointInit[]) {
    const { length } = checkArray("joints", joints);
    this.joints = Object.freeze(Array.from(joints, (joint, index) => readJoint(`joints[${index}]`, joint, length)));
    parentsFirst(this.joints);
    Object.freeze(this);
  }
}

export function checkRig(name: string, rig: Rig): Rig {
  if (rig instanceof Rig) return rig;
  const hint = "A file has a rig for each skin that could be read: see its warnings.";
  return refuseType(name, "a Rig", rig, rig === undefined ? hint : undefined);
}

/** The joints' indices, in an order that has each joint after its parent. */
export function parentsFirst(joints: readonly RigJoint[]): Int32Array {
  const order = new Set<number>();
  for (let first = 0; first < joints.length; first++) {
    const chain = new Set<number>();
    for (let at: number | undefined = first; at !== undefined && !order.has(at); at = joints[at].parent) {
      if (chain.has(at))
        throw new RangeError(`joints[${at}] (${JSON.stringify(joints[at].name)}) is its own ancestor.`);
      chain.add(at);
    }
    for (const at of [...chain].reverse()) order.add(at);
  }
  return Int32Array.from(order);
}

const FIELDS = ["name", "nodeId", "parent", "position", "orientation", "scale", "inverseBind"];

function readJoint(where: string, init: JointInit, count: number): RigJoint {
  const { name, nodeId, parent = -1, inverseBind } = checkFields(where, init, FIELDS);
  const { position = [0, 0, 0], orientation = [0, 0, 0, 1], scale = [1, 1, 1] } = init;
  if (!(Number.isInteger(parent) && parent >= -1 && parent < count)) {
    refuse(`${where}.parent`, `the index of a joint, from 0 to ${count - 1}`, parent, "Leave it out for a root.");
  }
  const joint = {
    name: checkType(`${where}.name`, name, "string"),
    nodeId: nodeId === undefined ? nodeId : checkType(`${where}.nodeId`, nodeId, "string"),
    parent: parent < 0 ? undefined : parent,
    position: readNumbers(`${where}.position`, position, 3),
    orientation: readNumbers(`${where}.orientation`, orientation, 4),
    scale: readNumbers(`${where}.scale`, scale, 3),
    inverseBind: inverseBind === undefined ? inverseBind : readNumbers(`${where}.inverseBind`, inverseBind, 16),
  };
  if (!joint.orientation.some(Boolean)) refuse(`${where}.orientation`, "a quaternion that is not 0", orientation);
  return Object.freeze(joint);
}

function readNumbers(name: string, numbers: ArrayLike<number>, count: number): readonly number[] {
  if (!isObject(numbers) || !("length" in numbers)) refuseType(name, `a list of ${count} numbers`, numbers);
  return Object.freeze(readVector(name, numbers, count));
}
