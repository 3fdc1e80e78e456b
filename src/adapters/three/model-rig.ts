import type { Matrix4, Object3D, SkinnedMesh } from "three";
import { listJoints, parentsOf, type SkinJoint } from "../../formats/gltf/skin-joints.js";
import { Rig } from "../../rigs/rig.js";
import { type GltfJson, type LoadedGltf, loadedNodes } from "./gltf-nodes.js";

/** One rig for all of a model's skins, and the object that the loader made for each of its joints. */
export interface ModelRig {
  readonly rig: Rig;
  readonly originals: readonly (Object3D | undefined)[];
}

const modelRigs = /* @__PURE__ */ new WeakMap<Object3D, ModelRig>();

/** Rest values come from the file, since the loaded objects may have been animated already. */
export function modelRigOf(gltf: LoadedGltf): ModelRig {
  const known = modelRigs.get(gltf.scene);
  if (known) return known;
  const { nodes = [], skins = [] } = gltf.parser.json as GltfJson;
  const objects = loadedNodes(gltf);
  const inverses = inverseBindsOf(gltf.scenes);
  const listed = new Map<number, SkinJoint>();
  for (const node of skins.flatMap(({ joints }) => joints)) {
    if (!listed.has(node)) listed.set(node, { node, inverseBind: inverses.get(objects.get(node))?.elements });
  }
  const rig = new Rig(listJoints([...listed.values()], parentsOf(nodes), (index) => nodes[index]));
  const made = { rig, originals: rig.joints.map(({ nodeId = "" }) => objects.get(Number(nodeId.split("/")[1]))) };
  modelRigs.set(gltf.scene, made);
  return made;
}

/** A bone of several skins gets the matrix of the first mesh that uses it. Meshes are drawn with their own. */
function inverseBindsOf(scenes: readonly Object3D[]): Map<Object3D | undefined, Matrix4> {
  const inverses = new Map<Object3D | undefined, Matrix4>();
  for (const scene of scenes) {
    scene.traverse((object) => {
      const { skeleton } = object as Partial<SkinnedMesh>;
      skeleton?.bones.forEach((bone, at) => {
        if (!inverses.has(bone)) inverses.set(bone, skeleton.boneInverses[at]);
      });
    });
  }
  return inverses;
}
