import type { Matrix4, Object3D, Skeleton } from "three";
import type { Route } from "../../rigs/place.js";
import type { PosedBones } from "./posed-bones.js";

/** Copies of a model share their skeletons' lists of inverse binds, and so they share the packed numbers too. */
const packedInverses = /* @__PURE__ */ new WeakMap<Matrix4[], Float64Array>();

/** The list's present numbers, in the same array for as long as they stay the same. */
function pack(inverses: Matrix4[]): Float64Array {
  const known = packedInverses.get(inverses);
  const isCurrent =
    known?.length === inverses.length * 16 &&
    known.every((value, at) => Object.is(value, inverses[at >> 4].elements[at & 15]));
  if (isCurrent) return known;
  const packed = Float64Array.from(inverses.flatMap(({ elements }) => elements));
  packedInverses.set(inverses, packed);
  return packed;
}

/** Has a skeleton take its skin matrices straight from the pose where it can, and otherwise from up-to-date bones. */
export class PosedSkeleton {
  readonly #skeleton: Skeleton;
  readonly #bones: PosedBones;
  /** Each bone's joint. Undefined if some bone is no joint. */
  readonly #joints: number[] | undefined;
  /** The objects of its joints' topmost ancestors. */
  readonly #tops: (Object3D | undefined)[];
  #inverses: Matrix4[];
  /** The first inverse bind when they were packed. Undefined once they have been handed out, and so may have changed. */
  #firstPacked: Matrix4 | undefined;
  #skin: Route | undefined;

  constructor(skeleton: Skeleton, bones: PosedBones) {
    const { parents } = bones.hierarchy;
    const topOf = (joint: number): number => (parents[joint] < 0 ? joint : topOf(parents[joint]));
    const joints = skeleton.bones.flatMap((bone) => bones.jointOf(bone) ?? []);
    this.#skeleton = skeleton;
    this.#bones = bones;
    this.#joints = joints.length === skeleton.bones.length ? joints : undefined;
    this.#tops = Array.from(new Set(joints.map(topOf)), (top) => bones.objects[top]);
    this.#inverses = skeleton.boneInverses;
    skeleton.update = () => this.#update();
    // Bounds, rays and `bind` all read this just before the bones' matrices, whichever mesh has the skeleton.
    Object.defineProperty(skeleton, "boneInverses", {
      get: () => {
        bones.complete();
        this.#firstPacked = undefined;
        return this.#inverses;
      },
      set: (inverses) => {
        this.#firstPacked = undefined;
        this.#inverses = inverses;
      },
    });
  }

  #update(): void {
    const skeleton = this.#skeleton;
    const { hierarchy, values, isLikeRig } = this.#bones;
    const base = isLikeRig && this.#base();
    if (!base || !this.#joints) {
      (Object.getPrototypeOf(skeleton) as Skeleton).update.call(skeleton);
      return;
    }
    const out = skeleton.boneMatrices as Float32Array;
    hierarchy.writeSkin(values, this.#routeOf(this.#joints), out, 0, base.matrixWorld.elements);
    if (skeleton.boneTexture) skeleton.boneTexture.needsUpdate = true;
  }

  /** The object that its top joints hang from now, if they all hang from the same. */
  #base(): Object3D | null | undefined {
    const tops = this.#tops;
    const base = tops[0]?.parent;
    for (let at = 1; at < tops.length; at++) if (tops[at]?.parent !== base) return undefined;
    return base;
  }

  #routeOf(joints: number[]): Route {
    // When another copy is bound again, the list that they share gets new matrices.
    if (this.#skin && this.#firstPacked === this.#inverses[0]) return this.#skin;
    const packed = pack(this.#inverses);
    if (this.#skin?.inverseBinds !== packed) this.#skin = this.#bones.hierarchy.routeOf(joints, packed);
    this.#firstPacked = this.#inverses[0];
    return this.#skin;
  }
}
