import { checkOptions, checkType } from "../../checks/arguments.js";
import type { ClipFile } from "../clip-file.js";
import { openInput } from "../input.js";
import { readGltfDocument } from "./document.js";
import { openGltf } from "./glb.js";
import type { GltfOptions } from "./options.js";

export type { ClipFile } from "../clip-file.js";
export { FormatError } from "../format-error.js";
export type { GltfOptions } from "./options.js";

/**
 * Reads the animations of a .gltf or .glb file, one clip each. Meshes and images are never read.
 * Rejects with a `FormatError` if the file is broken or past a limit.
 */
export async function readGltf(bytes: Uint8Array | ArrayBuffer, options: GltfOptions = {}): Promise<ClipFile> {
  const { readCompanion } = checkOptions(options, ["readCompanion"]);
  if (readCompanion !== undefined) checkType("readCompanion", readCompanion, "function");
  const input = openInput(bytes);
  const { json, binary } = openGltf(input);
  return readGltfDocument(json, { fileSize: input.bytes.length, binary, readCompanion });
}
