import { checkOptions, checkType } from "../../checks/arguments.js";
import { openInput } from "../input.js";
import { readGltfDocument } from "./document.js";
import { openGltf } from "./glb.js";
import type { GltfOptions } from "./options.js";
import type { GltfFile } from "./skin-file.js";

export { FormatError } from "../../checks/format-error.js";
export type { ClipFile } from "../clip-file.js";
export type { GltfOptions } from "./options.js";
export type { GltfFile } from "./skin-file.js";

/**
 * Reads the animations of a .gltf or .glb file, one clip each, and its skins as rigs. Meshes and images are never read.
 * Rejects with a `FormatError` if the file is broken or past a limit.
 */
export async function readGltf(bytes: Uint8Array | ArrayBuffer, options: GltfOptions = {}): Promise<GltfFile> {
  const { readCompanion } = checkOptions(options, ["readCompanion"]);
  if (readCompanion !== undefined) checkType("readCompanion", readCompanion, "function");
  const input = openInput(bytes);
  const { json, binary } = openGltf(input);
  return readGltfDocument(json, { fileSize: input.bytes.length, binary, readCompanion });
}
