import { isObject } from "../checks/arguments.js";
import { FormatError } from "../checks/format-error.js";
import type { Clock } from "../time/clock.js";
import { startsWith } from "./bytes.js";
import type { ClipFile } from "./clip-file.js";
import { readClipDocument } from "./clip-json/document.js";
import { isGltfDocument, readGltfDocument } from "./gltf/document.js";
import { isGlb, openGltf } from "./gltf/glb.js";
import type { GltfOptions } from "./gltf/options.js";
import { type Input, openInput } from "./input.js";
import { parseJson } from "./json.js";
import { readLottieSource } from "./lottie/document.js";
import { type LottieSource, openLottie, sourceOfDocument } from "./lottie/source.js";
import type { X3dScene } from "./x3d/index.js";
import { recognizeX3d, refuseOtherX3dEncodings } from "./x3d/reading/recognize.js";

type ReadClips = (options?: GltfOptions) => ClipFile | Promise<ClipFile>;
type GltfParts = ReturnType<typeof openGltf>;

/** What a file turned out to be: clips that are ready to be read, or a scene that is ready to be run. */
export type Contents =
  | { readonly format: "clip-json"; read: ReadClips }
  | { readonly format: "lottie"; read: ReadClips; open(): LottieSource }
  | { readonly format: "gltf"; read: ReadClips; open(): GltfParts }
  | { readonly format: "x3d"; readonly bytes: Uint8Array; run(clock: Clock): Promise<X3dScene> };

/** Tells a file's format from its bytes, on any platform. What is unpacked or parsed to tell it is kept for reading. */
export function identify(file: Uint8Array | ArrayBuffer): Contents {
  const input = openInput(file);
  const { bytes } = input;
  if (isGlb(bytes)) return gltfContents(openGltf(input), bytes.length);
  if (startsWith(bytes, "PK")) return lottieContents(openLottie(input));
  refuseOtherX3dEncodings(bytes);
  if (opensJsonObject(bytes)) return identifyJson(input);
  if (recognizeX3d(bytes)) return { format: "x3d", bytes, run: (clock) => runScene(input, clock) };
  throw new FormatError(explainForeign(bytes));
}

function gltfContents(parts: GltfParts, fileSize: number): Contents {
  const { json, binary } = parts;
  return {
    format: "gltf",
    read: (options) => readGltfDocument(json, { ...options, fileSize, binary }),
    open: () => parts,
  };
}

function lottieContents(source: LottieSource): Contents {
  return { format: "lottie", read: () => readLottieSource(source), open: () => source };
}

// The X3D reader is the largest by far, so a program that meets no scene does not load it.
async function runScene({ bytes, budget }: Input, clock: Clock): Promise<X3dScene> {
  const { runX3d } = await import("./x3d/read.js");
  // A scene can be run again on another clock, and each run parses it anew.
  return runX3d({ bytes, budget: budget.renewed() }, clock);
}

function opensJsonObject(bytes: Uint8Array): boolean {
  const text = startsWith(bytes, "\xef\xbb\xbf") ? bytes.subarray(3) : bytes;
  return text.find((byte) => byte > " ".charCodeAt(0)) === "{".charCodeAt(0);
}

function identifyJson({ bytes, budget }: Input): Contents {
  const json = parseJson(bytes, budget);
  if (isGltfDocument(json)) return gltfContents({ json }, bytes.length);
  const has = (field: string) => isObject(json) && field in json;
  if (has("layers")) return lottieContents(sourceOfDocument(json, budget));
  // A later version of clip JSON may have no "clips". It is still taken for one, so that the error says to upgrade.
  if (has("clips") || (isObject(json) && Number.isInteger(json.version))) {
    return { format: "clip-json", read: () => readClipDocument(json, budget.renewed()) };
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
