import { refuse, refuseType } from "../checks/arguments.js";
import { cached } from "../clips/key-reader.js";
import type { Track } from "../clips/track.js";
import { threeSpelling } from "./joint-names.js";
import { JOINT_SIZE, ORIENTATION, POSITION, SCALE } from "./place.js";
import type { Rig, RigJoint } from "./rig.js";

const PARTS = /* @__PURE__ */ new Map([
  ["position", { at: POSITION, width: 3 }],
  ["orientation", { at: ORIENTATION, width: 4 }],
  ["scale", { at: SCALE, width: 3 }],
]);

/** Whether a track animates a value that joints have. */
export const isTransform = ({ property }: Track): boolean => PARTS.has(property);

/** Which joint each track of a clip moves, and where its value goes in a pose. */
export interface JointLayout {
  /** By track id: its joint, or -1. */
  readonly joints: Int32Array;
  /** By track id: the index in the pose's array at which its whole value goes, or -1. */
  readonly places: Int32Array;
}

function layOut(tracks: readonly Track[], joints: Int32Array): JointLayout {
  const places = Int32Array.from(tracks, ({ id, property, width }) => {
    const part = PARTS.get(property);
    return joints[id] >= 0 && part?.width === width ? joints[id] * JOINT_SIZE + part.at : -1;
  });
  return { joints, places };
}

const indices = /* @__PURE__ */ new WeakMap<Rig, JointIndex>();

export function jointIndexOf(rig: Rig): JointIndex {
  if (!indices.has(rig)) indices.set(rig, new JointIndex(rig));
  return indices.get(rig) as JointIndex;
}

const NAMES_SHOWN = 8;

/** Finds a rig's joints for names and for tracks. Of joints with one name, the first wins. */
export class JointIndex {
  readonly #joints: readonly RigJoint[];
  readonly #byName = new Map<unknown, number>();
  readonly #byThreeSpelling = new Map<unknown, number>();
  readonly #byId = new Map<unknown, number>();
  readonly #layouts = new WeakMap<readonly Track[], JointLayout>();

  constructor({ joints }: Rig) {
    this.#joints = joints;
    joints.forEach(({ name, nodeId }, index) => {
      cached(this.#byName, name, () => index);
      cached(this.#byThreeSpelling, threeSpelling(name), () => index);
      if (nodeId !== undefined) cached(this.#byId, nodeId, () => index);
    });
  }

  /** The index of the joint that an argument names, which must exist. */
  find(argument: string, nameOrIndex: string | number): number {
    const count = this.#joints.length;
    if (typeof nameOrIndex !== "number")
      return this.#byName.get(nameOrIndex) ?? this.#refuseName(argument, nameOrIndex);
    if (Number.isInteger(nameOrIndex) && nameOrIndex >= 0 && nameOrIndex < count) return nameOrIndex;
    return refuse(argument, `the index of one of the rig's ${count} joints`, nameOrIndex);
  }

  /** Whether a track can lead to a joint. None does to the second of two namesakes, unless that has an id of its own. */
  canBeTracked(joint: number): boolean {
    const { name, nodeId } = this.#joints[joint];
    return this.#byId.get(nodeId) === joint || this.#byName.get(name) === joint;
  }

  layoutOf(tracks: readonly Track[]): JointLayout {
    if (!this.#layouts.has(tracks)) this.#layouts.set(tracks, layOut(tracks, this.#jointsOf(tracks)));
    return this.#layouts.get(tracks) as JointLayout;
  }

  /** Tracks go by id, or else by name. Ids count nodes within one file, so the clip as a whole says which to trust. */
  #jointsOf(tracks: readonly Track[]): Int32Array {
    const byId = ({ nodeId }: Track) => this.#byId.get(nodeId);
    const byName = ({ name, nodeId }: Track) => {
      if (name === "") return undefined;
      // A track with an id is from a file, and has the file's spelling.
      return this.#byName.get(name) ?? (nodeId === undefined ? this.#byThreeSpelling.get(name) : undefined);
    };
    const byBoth = (track: Track) => (this.#joints[byId(track) ?? -1]?.name === track.name ? byId(track) : undefined);
    const transforms = tracks.filter(isTransform);
    const known = transforms.filter((track) => byId(track) !== undefined);
    const knownNames = new Set(known.map(({ name }) => name));

    const isFromAnotherFile = known.some((track) => byBoth(track) === undefined && byName(track) !== undefined);
    // A file with two characters has two nodes called "Hips", and only one of them is this rig's.
    const isNamesake = (track: Track) => track.nodeId !== undefined && byId(track) === undefined;
    const hasNamesakes = transforms.some((track) => isNamesake(track) && track.name && knownNames.has(track.name));

    const jointOf = (track: Track) => {
      if (isFromAnotherFile) return track.name === "" ? undefined : (byBoth(track) ?? byName(track));
      return hasNamesakes && isNamesake(track) ? undefined : (byId(track) ?? byName(track));
    };
    return Int32Array.from(tracks, (track) => (isTransform(track) ? (jointOf(track) ?? -1) : -1));
  }

  #refuseName(argument: string, name: unknown): never {
    const names = this.#joints.slice(0, NAMES_SHOWN).map((joint) => JSON.stringify(joint.name));
    const more = this.#joints.length - names.length;
    const hint = `The rig has ${names.join(", ") || "no joints"}${more > 0 ? ` and ${more} more: see rig.joints` : ""}.`;
    return refuseType(argument, "a joint's name or index", name, hint);
  }
}
