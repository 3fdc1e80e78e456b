import type { Clip } from "../../clips/clip.js";
import type { ClipFile } from "../clip-file.js";
import { openInput } from "../input.js";
import { parseJson } from "../json.js";
import { readClipDocument } from "./document.js";
import { writeClipPages } from "./file-writer.js";

export { FormatError } from "../../checks/format-error.js";
export type { ClipFile } from "../clip-file.js";

/** Reads a clip JSON file, or its text. One that is broken, past a limit or of a later version is rejected with a `FormatError`. */
export async function readClips(bytes: Uint8Array | ArrayBuffer | string): Promise<ClipFile> {
  const input = openInput(typeof bytes === "string" ? new TextEncoder().encode(bytes) : bytes);
  return readClipDocument(parseJson(input.bytes, input.budget), input.budget);
}

/**
 * The text of a clip JSON file, from which `readClips` gives clips that sample exactly as these do.
 * A clip that is eased by a function of your own is refused.
 */
export function writeClips(clips: readonly Clip[]): string {
  const pages: string[] = [];
  writeClipPages(clips, (page) => pages.push(page));
  return pages.join("");
}
