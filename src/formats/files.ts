import { fileURLToPath } from "node:url";
import { checkType } from "../checks/arguments.js";
import { FormatError } from "../checks/format-error.js";
import type { Rig } from "../rigs/rig.js";
import type { Clock } from "../time/clock.js";
import type { ClipFile } from "./clip-file.js";
import type { ClipFormat } from "./clip-format.js";
import { withFile } from "./disk.js";
import type { X3dScene } from "./x3d/index.js";

export { FormatError } from "../checks/format-error.js";
export type { ClipFile } from "./clip-file.js";
export type { ClipFormat } from "./clip-format.js";

/** What `load` finds in a file. */
export interface LoadedFile extends ClipFile {
  /** The format, as told by the file's content. */
  readonly format: ClipFormat;
  /** A rig for each skin of a glTF file, or undefined for one that cannot be read. Other formats have none. */
  readonly rigs: (Rig | undefined)[];
}

/**
 * Reads the clips of a glTF, Lottie or clip JSON file. Companions are read from its folder and below only.
 * Rejects with a `FormatError` if the file is broken, foreign or past a limit, and with an error that has the system's
 * `code` if it cannot be opened. Either message begins with the path.
 */
export async function load(path: string | URL): Promise<LoadedFile> {
  return withFile(toPath(path), async (contents, companions) => {
    if (contents.format === "x3d") throw new FormatError("this is a scene, and holds no clips. Use loadScene.");
    return { format: contents.format, rigs: [], ...(await contents.read(companions)) };
  });
}

/** Runs the behaviour of an X3D or VRML file on `clock`, with no rendering. It rejects as `load` does. */
export async function loadScene(path: string | URL, clock: Clock): Promise<X3dScene> {
  return withFile(toPath(path), async (contents) => {
    if (contents.format !== "x3d") throw new FormatError("this file holds clips, and no scene. Use load.");
    return contents.run(clock);
  });
}

function toPath(path: string | URL): string {
  return path instanceof URL ? fileURLToPath(path) : checkType("path", path, "string");
}
