import type { Object3D, Skeleton, SkinnedMesh } from "three";
import { isObject, refuseType } from "../../checks/arguments.js";
import { POSE, type PoseBinding, type PropertyTarget, poseBindingOf } from "../../clips/binding.js";
import { cached } from "../../clips/key-reader.js";
import type { Track } from "../../clips/track.js";
import { isTransform } from "../../rigs/joint-index.js";
import { type Joint, sharedNodesOf } from "../../rigs/joints.js";
import { Pose } from "../../rigs/pose.js";
import { counterpartsIn } from "./counterparts.js";
import type { LoadedGltf } from "./gltf-nodes.js";
import { Model } from "./model.js";
import { modelRigOf } from "./model-rig.js";
import { PosedBones } from "./posed-bones.js";
import { PosedSkeleton } from "./posed-skeleton.js";

/**
 * Makes a pose that a loaded model's skinned meshes draw from, for the `root` of a `Timeline` or a `Mixer`. It covers
 * all the model's skins. `copy` is a clone of `gltf.scene` to draw in its place. three's bones are no longer read, and
 * only those that carry something keep their matrices up to date. Tracks that are no joint's go to three's objects.
 */
export function threePose(gltf: LoadedGltf, copy?: Object3D): Pose {
  if (!(isObject(gltf) && "parser" in gltf && gltf.scene?.isObject3D)) {
    refuseType("gltf", "GLTFLoader's result with a scene", gltf, "A clone of its scene goes in the second argument.");
  }
  if (copy !== undefined && !copy?.isObject3D) refuseType("copy", "a clone of gltf.scene", copy);
  const root = copy ?? gltf.scene;
  const { rig, originals } = modelRigOf(gltf);
  const counterpart = counterpartsIn(root, gltf.scene);
  const objects = originals.map((original) => original && counterpart(original));
  if (rig.joints.length > 0 && copy && !objects.some(Boolean)) {
    refuseType("copy", "a clone of gltf.scene", copy, "It has none of the model's bones.");
  }
  if (objects.includes(root)) refuseType("copy", "a clone of gltf.scene", copy, "It is a clone of only one node.");

  const pose = new Pose(rig);
  const joints = poseBindingOf(pose) as PoseBinding;
  const bones = new PosedBones(rig, joints.values, objects);
  const ownSkeletons = new Map<Skeleton, Skeleton>();
  root.traverse((object) => {
    const mesh = object as SkinnedMesh;
    const { skeleton } = mesh;
    if (!mesh.isSkinnedMesh || !skeleton) return;
    mesh.skeleton = cached(ownSkeletons, skeleton, () => {
      const own = skeleton.bones.map((bone) => counterpart(bone) ?? bone);
      // `Object3D.clone` leaves a copy with the original's skeleton.
      const isOwn = own.every((bone, at) => bone === skeleton.bones[at]);
      const posed = isOwn ? skeleton : Object.assign(skeleton.clone(), { bones: own });
      if (own.some((bone) => bones.jointOf(bone) !== undefined)) new PosedSkeleton(posed, bones);
      return posed;
    });
  });
  pose[POSE] = bindingOf(pose, joints, bones, new Model(gltf), root);
  return pose;
}

/** The properties of an object that make up its matrix. Those of a bone are no longer read. */
const PLACES_BONE = /^(position|scale|quaternion|rotation|angle[XY]?|matrix|pivot)(\/|$)/;

/** A joint has a place for a track such as "position/x", and none for Euler angles or a matrix. */
function componentTargets(joint: Joint, { property }: Track): PropertyTarget[] {
  const [, part, axis] = /^(position|scale)\/([xyz])$/.exec(property) ?? [];
  return part ? [{ object: joint[part as "position" | "scale"], keys: ["xyz".indexOf(axis)] }] : [];
}

/** Tracks find their objects as with `threeBinding`. Those that would move a bone move its joint. */
function bindingOf(pose: Pose, joints: PoseBinding, bones: PosedBones, model: Model, root: Object3D): PoseBinding {
  const jointOf = (node: object | undefined, track: Track) => (isTransform(track) ? bones.jointOf(node) : undefined);
  const objectsOf = (tracks: readonly Track[]) => tracks.map(model.index(root));
  const objectOf = (node: object) => {
    const { index } = node as Joint;
    return pose.rig.joints[index] && pose.joint(index) === node ? bones.objects[index] : undefined;
  };
  const shared = new WeakMap<readonly Track[], ReturnType<PoseBinding["sharedNodesOf"]>>();
  return {
    values: joints.values,
    rest: joints.rest,
    writeRestMatrixOfParent: (joint, out) => joints.writeRestMatrixOfParent(joint, out),
    sharedNodesOf(tracks) {
      if (!shared.has(tracks)) {
        const moved = objectsOf(tracks).map((object, id) => jointOf(object, tracks[id]) ?? -1);
        // Any other track is looked for afresh each time, since objects can be added to the model.
        shared.set(tracks, moved.includes(-1) ? undefined : sharedNodesOf(pose.rig, tracks, moved));
      }
      return shared.get(tracks);
    },
    ownJoint: (joint) => joints.ownJoint(joint),
    findNodes: (tracks) =>
      objectsOf(tracks).map((object, id) => {
        const joint = jointOf(object, tracks[id]);
        return joint === undefined ? object : pose.joint(joint);
      }),
    locate(node, track) {
      if (objectOf(node)) return undefined;
      const joint = bones.jointOf(node);
      return joint !== undefined && PLACES_BONE.test(track.property)
        ? componentTargets(pose.joint(joint), track)
        : model.locate(node, track);
    },
    objectOf,
  };
}
