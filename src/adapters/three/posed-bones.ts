import type { Object3D } from "three";
import { type Hierarchy, hierarchyOf } from "../../rigs/hierarchy.js";
import type { Rig } from "../../rigs/rig.js";

/**
 * Makes one copy of a model follow a pose, by replacing a few methods on its own objects. three still decides when
 * things are brought up to date, so the renderer, `getWorldPosition` and a raycaster need no extra call.
 */
export class PosedBones {
  readonly hierarchy: Hierarchy;
  /** Whether each joint's object hangs from that of its parent in the rig. If not, three works out every matrix. */
  isLikeRig = true;
  readonly #jointOf = new Map<object | undefined, number>();
  /** By joint, how many children its object has when it carries nothing, or -1 if it is something to draw itself. */
  readonly #bareCounts: Int32Array;
  /** By joint, whether it or a joint below it carries something. */
  readonly #carries: Uint8Array;
  /** Whether every bone's world matrix has been worked out since three last updated the model. */
  #isComplete = false;
  #isUpdating = false;

  constructor(
    rig: Rig,
    readonly values: Float64Array,
    /** By joint, its object, if this copy has it. */
    readonly objects: readonly (Object3D | undefined)[],
  ) {
    this.hierarchy = hierarchyOf(rig);
    this.#carries = new Uint8Array(objects.length);
    objects.forEach((object, joint) => {
      if (object) this.#jointOf.set(object, joint);
    });
    this.#bareCounts = Int32Array.from(objects, (object) =>
      object && ["Bone", "Object3D", "Group"].includes(object.type)
        ? object.children.filter((child) => this.hierarchy.parents[this.#jointOf.get(child) ?? -1] >= 0).length
        : -1,
    );
    for (const [object, joint] of this.#jointOf) this.#takeOver(object as Object3D, joint);
    this.#survey();
  }

  jointOf(object: object | undefined): number | undefined {
    return this.#jointOf.get(object);
  }

  /** Works out the world matrices that three's last update passed over. */
  complete(): void {
    if (this.#isComplete || !this.isLikeRig) return;
    this.#isComplete = true;
    for (const joint of this.hierarchy.order) this.objects[joint]?.updateWorldMatrix(false, false);
  }

  #takeOver(object: Object3D, joint: number): void {
    const { updateMatrixWorld } = Object.getPrototypeOf(object) as Object3D;
    object.updateMatrix = () => {
      this.hierarchy.writeLocalMatrix(this.values, joint, object.matrix.elements);
      object.matrixWorldNeedsUpdate = true;
    };
    object.updateMatrixWorld = (force) => {
      const isNested = this.#isUpdating;
      if (!isNested) this.#survey();
      if (!this.#carries[joint]) return;
      this.#isUpdating = true;
      try {
        updateMatrixWorld.call(object, force);
      } finally {
        this.#isUpdating = isNested;
      }
    };
  }

  /** A sword can be put into a hand at any time, or a bone moved, and older versions of three have no event for that. */
  #survey(): void {
    const { order, parents } = this.hierarchy;
    const { objects } = this;
    const carries = this.#carries.fill(0);
    this.#isComplete = false;
    this.isLikeRig = true;
    for (let at = order.length - 1; at >= 0; at--) {
      const joint = order[at];
      const object = objects[joint];
      const parent = parents[joint];
      if (!object) continue;
      // Without it the skin would move, and leave its bounds and all that it carries behind.
      if (!object.matrixAutoUpdate) object.matrixAutoUpdate = true;
      if (parent >= 0 && object.parent !== objects[parent]) this.isLikeRig = false;
      if (!carries[joint] && object.children.length === this.#bareCounts[joint]) continue;
      carries[joint] = 1;
      if (parent >= 0) carries[parent] = 1;
    }
    if (!this.isLikeRig) carries.fill(1);
  }
}
