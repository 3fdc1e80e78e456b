import { FormatError } from "../../checks/format-error.js";
import { dataViewOf, startsWith } from "../bytes.js";
import type { Input } from "../input.js";
import { parseJson } from "../json.js";

const HEADER_SIZE = 12;
const CHUNK_HEADER_SIZE = 8;

export function isGlb(bytes: Uint8Array): boolean {
  return startsWith(bytes, "glTF");
}

/** The parsed JSON of a .gltf or .glb file, and the binary chunk if it has one. */
export function openGltf({ bytes, budget }: Input): { json: unknown; binary?: Uint8Array } {
  const { json, binary } = isGlb(bytes) ? openGlb(bytes) : { json: bytes, binary: undefined };
  return { json: parseJson(json, budget), binary };
}

/** Finds the two chunks of a binary glTF file, without copying them. */
export function openGlb(bytes: Uint8Array): { json: Uint8Array; binary: Uint8Array | undefined } {
  const chunks = chunksOf(bytes.subarray(0, readHeader(bytes)));
  const first = chunks.next().value;
  if (first?.type !== "JSON") throw new FormatError("the first chunk of a GLB file must be JSON.");
  let binary: Uint8Array | undefined;
  for (const { type, data } of chunks) if (type === "BIN\0") binary ??= data;
  // JSON is to be padded with spaces, but some exporters use zeros.
  return { json: first.data.subarray(0, first.data.findLastIndex((byte) => byte !== 0) + 1), binary };
}

/** Returns the length that the file states. */
function readHeader(bytes: Uint8Array): number {
  if (bytes.length < HEADER_SIZE) throw new FormatError("the file is cut off in its GLB header.");
  const header = dataViewOf(bytes);
  const version = header.getUint32(4, true);
  const length = header.getUint32(8, true);
  if (version !== 2) throw new FormatError(`this is GLB version ${version}, and only version 2 can be read.`);
  if (length > bytes.length) throw new FormatError(`the file is cut off: it has ${bytes.length} of ${length} bytes.`);
  return length;
}

function* chunksOf(bytes: Uint8Array): Generator<{ type: string; data: Uint8Array }, undefined> {
  const file = dataViewOf(bytes);
  for (let at = HEADER_SIZE; at + CHUNK_HEADER_SIZE <= bytes.length; ) {
    const start = at + CHUNK_HEADER_SIZE;
    const end = start + file.getUint32(at, true);
    if (end > bytes.length) throw new FormatError(`the GLB chunk at byte ${at} runs past the end of the file.`);
    const type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    yield { type, data: bytes.subarray(start, end) };
    at = end;
  }
}
