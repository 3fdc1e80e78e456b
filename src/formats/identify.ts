import { isObject } from "../checks/arguments.js";
import type { Clock } from "../time/clock.js";
import { startsWith, toBytes } from "./bytes.js";
import type { ClipFile } from "./clip-file.js";
import type { ClipFormat } from "./clip-format.js";
import { readClipDocument } from "./clip-json/document.js";
import { FormatError } from "./format-error.js";
import { isGltfDocument, readGltfDocument } from "./gltf/document.js";
import { isGlb, openGlb } from "./gltf/glb.js";
import { type GltfOptions, readGltf } from "./gltf/index.js";
import { parseJson } from "./json.js";
import { readLottieDocument } from "./lottie/document.js";
import { readLottie } from "./lottie/index.js";
import { gunzip } from "./unpack.js";
import type { X3dScene } from "./x3d/index.js";
import { recognizeX3d } from "./x3d/reading/recognize.js";

type ReadClips = (options?: GltfOptions) => ClipFile | Promise<ClipFile>;

/** What a file turned out to be: clips that are ready to be read, or a scene that is ready to be run. */
export type Contents =
  | { readonly format: Exclude<ClipFormat, "gltf">; read: ReadClips }
  | { readonly format: "gltf"; read: ReadClips; open(): { json: unknown; binary?: Uint8Array } }
  | { readonly format: "x3d"; readonly bytes: Uint8Array; run(clock: Clock): Promise<X3dScene> };

/** Tells a file's format from its bytes, on any platform. What is unpacked or parsed to tell it is kept for reading. */
export function identify(input: Uint8Array | ArrayBuffer): Contents {
  const file = toBytes(input);
  const bytes = startsWith(file, "\x1f\x8b") ? gunzip(file) : file;
  if (isGlb(bytes)) return { format: "gltf", read: (options) => readGltf(bytes, options), open: () => partsOf(bytes) };
  if (startsWith(bytes, "PK")) return { format: "lottie", read: () => readLottie(bytes) };
  if (opensJsonObject(bytes)) return identifyJson(parseJson(bytes), bytes.length);
  if (recognizeX3d(bytes)) return { format: "x3d", bytes, run: (clock) => runScene(bytes, clock) };
  throw new FormatError(explainForeign(bytes));
}

// The X3D reader is the largest by far, so a program that meets no scene does not load it.
async function runScene(bytes: Uint8Array, clock: Clock): Promise<X3dScene> {
  const { readX3d } = await import("./x3d/index.js");
  return readX3d(bytes, clock);
}

function partsOf(glb: Uint8Array): { json: unknown; binary?: Uint8Array } {
  const { json, binary } = openGlb(glb);
  return { json: parseJson(json), binary };
}

function opensJsonObject(bytes: Uint8Array): boolean {
  const text = startsWith(bytes, "\xef\xbb\xbf") ? bytes.subarray(3) : bytes;
  return text.find((byte) => byte > " ".charCodeAt(0)) === "{".charCodeAt(0);
}

function identifyJson(json: unknown, fileSize: number): Contents {
  if (isGltfDocument(json)) {
    return {
      format: "gltf",
      read: (options) => readGltfDocument(json, { ...options, fileSize }),
      open: () => ({ json }),
    };
  }
  const has = (field: string) => isObject(json) && field in json;
  if (has("layers")) return { format: "lottie", read: () => readLottieDocument(json) };
  // A later version of the clip format promises no field but its number.
  if (has("clips") || (isObject(json) && Number.isInteger(json.version))) {
    return { format: "clip-json", read: () => readClipDocument(json) };
  }
  throw new FormatError('this JSON has no "asset" (glTF), "layers" (Lottie) or "clips" (clip JSON).');
}

function explainForeign(bytes: Uint8Array): string {
  if (bytes.length === 0) return "the file is empty.";
  if (startsWith(bytes, "\xff\xfe") || startsWith(bytes, "\xfe\xff")) return "the text is UTF-16. Save it as UTF-8.";
  if (startsWith(bytes, "version https://git-lfs")) return 'this is only a Git LFS pointer. Run "git lfs pull".';
  if (["//", "/*", "```"].some((opening) => startsWith(bytes, opening))) {
    return "line 1: the file begins with a comment or a code fence, which JSON does not allow.";
  }
  return "this is not a glTF, Lottie, clip JSON, X3D or VRML file.";
}
