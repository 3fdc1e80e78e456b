import { type BigIntStats, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { FormatError } from "../checks/format-error.js";
import { identify } from "../formats/identify.js";
import { MAX_BYTES } from "../formats/limits.js";
import type { InputFiles } from "./open.js";

/** What a command writes. */
export interface OutputFormat {
  readonly name: "clip JSON" | "SVG";
  readonly extension: ".json" | ".svg";
}

const KNOWN_EXTENSIONS = /^\.(gltf|glb|vrm|bin|json|lottie|tgs|zip|gz|x3d[vzbj]?|wrl|wrz|svg|png|jpe?g|csv)$/i;
const ANIMATION_FILES = { gltf: "a glTF file", lottie: "a Lottie file", x3d: "a scene", "clip-json": "clip JSON" };

/** Refuses a name that promises another format than is written, such as "walk.glb" for a picture. */
export function checkExtension(path: string, { name, extension }: OutputFormat, realPath = path): void {
  const found = extname(realPath).toLowerCase();
  if (found === extension || !KNOWN_EXTENSIONS.test(found)) return;
  throw new Error(`${path}: only ${name} can be written. Name a ${extension} file.`);
}

/**
 * Refuses to replace the regular file at `path` if that would lose the user's work: if it is a part of the input, or
 * is plainly no earlier result of this command. `convert *.json` in a folder of two animations is such a slip.
 */
export async function checkReplaceable(path: string, format: OutputFormat, input: InputFiles): Promise<void> {
  const old = statSync(path, { bigint: true });
  const refuse = (what: string): never => {
    throw new Error(`${path}: this is ${what}. Name another file to write.`);
  };
  if (isSameFile(input.path, old)) refuse("the input");
  if (input.companions.some((each) => isSameFile(each, old))) refuse(`a part of ${input.path}`);
  checkExtension(path, format, realpathSync.native(path));
  const kind = old.size > MAX_BYTES ? `larger than any ${format.name} that is written` : await kindOfFile(path);
  if (kind !== undefined && kind !== format.name) refuse(`${kind}, and is not replaced`);
}

// Paths cannot be compared: links, mounts and file systems that ignore case give one file many of them.
function isSameFile(path: string, { dev, ino }: BigIntStats): boolean {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.dev === dev && stats.ino === ino;
  } catch {
    // A model may name anything as its texture. What cannot be looked up is not the file that was.
    return false;
  }
}

/** Names an animation file or binary data. Any other text gives `undefined`. */
async function kindOfFile(path: string): Promise<string | undefined> {
  const bytes = await readFile(path);
  try {
    return ANIMATION_FILES[identify(bytes).format];
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return bytes.includes(0) ? "a binary file" : undefined;
  }
}
