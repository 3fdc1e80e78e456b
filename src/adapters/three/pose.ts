import type { Object3D, Skeleton, SkinnedMesh } from "three";
import { isObject, refuseType } from "../../checks/arguments.js";
import { POSE, type PoseBinding, poseBindingOf } from "../../clips/binding.js";
import type { Track } from "../../clips/track.js";
import { isTransform } from "../../rigs/joint-index.js";
import { type Joint, sharedNodesOf } from "../../rigs/joints.js";
import { Pose } from "../../rigs/pose.js";
import { counterpartsIn } from "./counterparts.js";
import type { LoadedGltf } from "./gltf-nodes.js";
import { Model } from "./model.js";
import { modelRigOf } from "./model-rig.js";
import { PosedBones } from "./posed-bones.js";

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
  const bones = new PosedBones(rig, joints.values, root, objects);
  const ownSkeletons = new Map<Skeleton, Skeleton>();
  root.traverse((object) => {
    const mesh = object as SkinnedMesh;
    if (!mesh.isSkinnedMesh || !mesh.skeleton) return;
    const own = mesh.skeleton.bones.map((bone) => counterpart(bone) ?? bone);
    if (!own.every((bone) => bones.jointOf(bone) !== undefined)) return;
    // `Object3D.clone` leaves a copy with the original's skeleton.
    if (own.some((bone, at) => bone !== mesh.skeleton.bones[at])) {
      const skeleton = ownSkeletons.get(mesh.skeleton) ?? Object.assign(mesh.skeleton.clone(), { bones: own });
      ownSkeletons.set(mesh.skeleton, skeleton);
      mesh.skeleton = skeleton;
    }
    bones.drive(mesh);
  });
  pose[POSE] = bindingOf(pose, joints, bones, new Model(gltf), root);
  return pose;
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
    locate: (node, track) => (objectOf(node) ? undefined : model.locate(node, track)),
    objectOf,
  };
}
