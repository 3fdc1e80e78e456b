import type { PoseBinding } from "../clips/binding.js";
import { cached } from "../clips/key-reader.js";
import type { Track } from "../clips/track.js";
import { views } from "../time/targets.js";
import { hierarchyOf } from "./hierarchy.js";
import { jointIndexOf } from "./joint-index.js";
import { JOINT_SIZE, ORIENTATION, POSITION, SCALE } from "./place.js";
import type { Rig } from "./rig.js";

/** One joint of a pose. Its arrays are live views: they show the pose as it is now, and writing to them changes it. */
export interface Joint {
  /** Its name in the rig. */
  readonly name: string;
  /** Its index in the rig's `joints`. */
  readonly index: number;
  /** x, y and z, relative to its parent. */
  readonly position: Float64Array;
  /** A unit quaternion, relative to its parent: x, y, z and w. */
  readonly orientation: Float64Array;
  /** x, y and z. */
  readonly scale: Float64Array;
}

/** The values of one pose. Joints and their views are made on demand, since they outweigh the values several times. */
export class Joints implements PoseBinding {
  readonly values: Float64Array;
  readonly rest: Float64Array;
  #made: (Joint | undefined)[] | undefined;
  #whole: { array: object; offset: number } | undefined;

  constructor(readonly rig: Rig) {
    this.rest = hierarchyOf(rig).rest;
    this.values = this.rest.slice();
  }

  at(index: number): Joint {
    this.#made ??= new Array(this.rig.joints.length);
    if (!this.#made[index]) {
      this.#made[index] = new LiveJoint(this, index);
      // This is how `clock.sync(joint)` finds what drives the pose.
      this.#whole ??= { array: this.values, offset: 0 };
      views.set(this.#made[index], this.#whole);
    }
    return this.#made[index];
  }

  writeRestMatrixOfParent(joint: number, out: Float64Array): void {
    const hierarchy = hierarchyOf(this.rig);
    hierarchy.writeMatrix(this.rest, hierarchy.parents[joint], out);
  }

  findNodes(tracks: readonly Track[]): (Joint | undefined)[] {
    return Array.from(jointIndexOf(this.rig).layoutOf(tracks).joints, (joint) =>
      joint < 0 ? undefined : this.at(joint),
    );
  }

  sharedNodesOf(tracks: readonly Track[]): SharedNodes {
    return sharedNodesOf(this.rig, tracks, jointIndexOf(this.rig).layoutOf(tracks).joints);
  }

  ownJoint(shared: object): Joint {
    return this.at((shared as Joint).index);
  }
}

type SharedNodes = readonly (Joint | undefined)[];

/** For each rig, a pose that is never written, and by clip the lists of its joints that have been asked for. */
const templates = /* @__PURE__ */ new WeakMap<Rig, { joints: Joints; lists: WeakMap<object, SharedNodes[]> }>();

/** The template's joints of those indices, as the same list for the same clip and indices. */
export function sharedNodesOf(rig: Rig, tracks: readonly Track[], indices: ArrayLike<number>): SharedNodes {
  const { joints, lists } = cached(templates, rig, () => ({ joints: new Joints(rig), lists: new WeakMap() }));
  const known: SharedNodes[] = cached(lists, tracks, () => []);
  const found = known.find((nodes) => nodes.every((node, id) => (node ? node.index : -1) === indices[id]));
  return found ?? known[known.push(Array.from(indices, (index) => (index < 0 ? undefined : joints.at(index)))) - 1];
}

/** Each view is made once, because playables tell by its identity that they animate the same thing. */
class LiveJoint implements Joint {
  readonly #owner: Joints;
  #views: { position?: Float64Array; orientation?: Float64Array; scale?: Float64Array } | undefined;

  constructor(
    owner: Joints,
    readonly index: number,
  ) {
    this.#owner = owner;
  }

  get name(): string {
    return this.#owner.rig.joints[this.index].name;
  }

  get position(): Float64Array {
    return this.#view("position", POSITION, ORIENTATION);
  }

  get orientation(): Float64Array {
    return this.#view("orientation", ORIENTATION, SCALE);
  }

  get scale(): Float64Array {
    return this.#view("scale", SCALE, JOINT_SIZE);
  }

  #view(part: "position" | "orientation" | "scale", start: number, end: number): Float64Array {
    const at = this.index * JOINT_SIZE;
    this.#views ??= {};
    if (!this.#views[part]) {
      const { values } = this.#owner;
      this.#views[part] = values.subarray(at + start, at + end);
      views.set(this.#views[part], { array: values, offset: at + start });
    }
    return this.#views[part];
  }
}
