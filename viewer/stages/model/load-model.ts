import { threeBinding } from "escapement/three";
import { Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { isDataUri, pathOf } from "../../files/internals.js";
import type { Source } from "../../files/source.js";
import { messageOf } from "../../page/text.js";
import { markJointsIfBare } from "./joints.js";
import type { Model } from "./model.js";
import { simplify } from "./simplify.js";
import { standIns } from "./stand-ins.js";

export interface GltfParts {
  readonly json: unknown;
  readonly binary?: Uint8Array;
}

/**
 * Builds a glTF file's scene with three.js. What cannot be shown is told in `omissions`, and the rest still is. With
 * `needsBuffers`, a missing buffer is an error instead.
 */
export async function loadModel(
  file: GltfParts,
  source: Source,
  { needsBuffers }: { needsBuffers: boolean },
): Promise<{ model: Model; omissions: Set<string> }> {
  const json = simplify(file.json);
  const omissions = new Set<string>();
  const urls: string[] = [];
  const urlOf = (blob: Blob) => urls[urls.push(URL.createObjectURL(blob)) - 1];

  // Every URI is replaced by one for bytes that are already here, so that three.js has nothing to fetch.
  const relink = (entry: { uri?: string }, isNeeded: boolean) => {
    if (entry.uri === undefined || isDataUri(entry.uri)) return;
    const path = pathOf(entry.uri);
    try {
      entry.uri = urlOf(source.companion(path));
    } catch (error) {
      if (isNeeded) throw new Error(`cannot read ${JSON.stringify(path)}: ${messageOf(error)}`);
      omissions.add(`The model is shown without ${JSON.stringify(path)}: ${messageOf(error)}`);
      entry.uri = undefined;
    }
  };

  try {
    for (const buffer of json.buffers ?? []) relink(buffer, needsBuffers);
    for (const image of json.images ?? []) relink(image, false);
    if (file.binary && json.buffers?.[0])
      json.buffers[0].uri ??= urlOf(new Blob([file.binary as Uint8Array<ArrayBuffer>]));
    for (const buffer of json.buffers ?? []) buffer.uri ??= "data:,";

    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register((parser) => standIns(parser, omissions));
    const gltf = await loader.parseAsync(JSON.stringify(json), "");
    gltf.scene.traverse((node) => {
      node.visible = node.userData.gltfExtensions?.KHR_node_visibility?.visible !== false;
    });
    markJointsIfBare(gltf.scene);
    const model = { root: gltf.scene, binding: threeBinding(gltf), viewpoint: new Vector3(0.6, 0.36, 1) };
    return { model, omissions };
  } finally {
    for (const url of urls) URL.revokeObjectURL(url);
  }
}
