import type { Matrix4, Object3D, Skeleton, SkinnedMesh } from "three";
import { type Hierarchy, hierarchyOf } from "../../rigs/hierarchy.js";
import type { Route } from "../../rigs/place.js";
import type { Rig } from "../../rigs/rig.js";

/** Copies of a model share their skeletons' lists of inverse binds, and so they share the packed numbers too. */
const packedInverses = /* @__PURE__ */ new WeakMap<Matrix4[], Float64Array>();

/**
 * Makes one copy of a model follow a pose, by replacing a few methods on its own objects. three still decides when
 * things are brought up to date, so the renderer, `getWorldPosition` and a raycaster need no extra call.
 */
export class PosedBones {
  readonly #hierarchy: Hierarchy;
  readonly #values: Float64Array;
  /** The object that the top joints hang from. */
  readonly #base: Object3D;
  readonly #jointOf = new Map<object | undefined, number>();
  /** By joint, how many children its object has when it carries nothing, or -1 if it is something to draw itself. */
  readonly #bareCounts: Int32Array;
  /** By joint, whether it or a joint below it carries something. */
  readonly #carries: Uint8Array;
  /** Whether every bone's world matrix has been worked out since three last updated the model. */
  #isComplete = false;

  constructor(
    rig: Rig,
    values: Float64Array,
    root: Object3D,
    /** By joint, its object, if this copy has it. */
    readonly objects: readonly (Object3D | undefined)[],
  ) {
    this.#hierarchy = hierarchyOf(rig);
    this.#values = values;
    this.#base = objects.find((object, joint) => object && this.#hierarchy.parents[joint] < 0)?.parent ?? root;
    this.#carries = new Uint8Array(objects.length).fill(1);
    objects.forEach((object, joint) => {
      if (object) this.#jointOf.set(object, joint);
    });
    this.#bareCounts = Int32Array.from(objects, (object) =>
      object && ["Bone", "Object3D", "Group"].includes(object.type)
        ? object.children.filter((child) => this.#jointOf.has(child)).length
        : -1,
    );
    for (const [object, joint] of this.#jointOf) this.#takeOver(object as Object3D, joint);
  }

  jointOf(object: object | undefined): number | undefined {
    return this.#jointOf.get(object);
  }

  /** Has a mesh, whose bones are all joints, take its skin matrices straight from the pose. */
  drive(mesh: SkinnedMesh): void {
    const { skeleton } = mesh;
    const skin = this.#skinOf(skeleton);
    skeleton.update = () => {
      const out = skeleton.boneMatrices as Float32Array;
      this.#hierarchy.writeSkin(this.#values, skin, out, 0, this.#base.matrixWorld.elements);
      if (skeleton.boneTexture) skeleton.boneTexture.needsUpdate = true;
    };
    // Bounds and rays are worked out from the bones, and with a wrong bounding sphere the mesh would be culled.
    const { applyBoneTransform } = Object.getPrototypeOf(mesh) as SkinnedMesh;
    mesh.applyBoneTransform = ((index: number, target: never) => {
      this.#completeBones();
      return applyBoneTransform.call(mesh, index, target);
    }) as SkinnedMesh["applyBoneTransform"];
  }

  #skinOf({ bones, boneInverses }: Skeleton): Route {
    const inverseBinds =
      packedInverses.get(boneInverses) ?? Float64Array.from(boneInverses.flatMap(({ elements }) => elements));
    packedInverses.set(boneInverses, inverseBinds);
    return this.#hierarchy.routeOf(
      bones.map((bone) => this.#jointOf.get(bone) as number),
      inverseBinds,
    );
  }

  #takeOver(object: Object3D, joint: number): void {
    const { updateMatrixWorld } = Object.getPrototypeOf(object) as Object3D;
    const isTop = this.#hierarchy.parents[joint] < 0 || !this.#jointOf.has(object.parent ?? undefined);
    object.updateMatrix = () => {
      this.#hierarchy.writeLocalMatrix(this.#values, joint, object.matrix.elements);
      object.matrixWorldNeedsUpdate = true;
    };
    object.updateMatrixWorld = (force) => {
      this.#isComplete = false;
      if (isTop) this.#findCarriers();
      if (this.#carries[joint] || object.children.length !== this.#bareCounts[joint]) {
        updateMatrixWorld.call(object, force);
      }
    };
  }

  /** A sword can be put into a hand at any time, and older versions of three have no event for that. */
  #findCarriers(): void {
    const { order, parents } = this.#hierarchy;
    const carries = this.#carries.fill(0);
    for (let at = order.length - 1; at >= 0; at--) {
      const joint = order[at];
      const object = this.objects[joint];
      if (!carries[joint] && (!object || object.children.length === this.#bareCounts[joint])) continue;
      carries[joint] = 1;
      if (parents[joint] >= 0) carries[parents[joint]] = 1;
    }
  }

  #completeBones(): void {
    if (this.#isComplete) return;
    this.#isComplete = true;
    for (const joint of this.#hierarchy.order) this.objects[joint]?.updateWorldMatrix(false, false);
  }
}
