import { dirname, sep } from "node:path";
import { FormatError } from "../checks/format-error.js";
import type { ClipFile } from "../formats/clip-file.js";
import { withFile } from "../formats/disk.js";
import type { LoadedFile } from "../formats/files.js";
import type { X3dScene } from "../formats/x3d/index.js";
import { Clock } from "../time/clock.js";
import { companionsOf } from "./view/companions.js";

/** A scene, on a clock of its own. */
export interface OpenedScene {
  readonly format: "x3d";
  readonly scene: X3dScene;
  readonly clock: Clock;
  readonly warnings: readonly string[];
}

export type Opened = Omit<LoadedFile, "rigs"> | OpenedScene;

/** Reads a file of any format. */
export function open(path: string): Promise<Opened> {
  return withFile<Opened>(path, async (contents, companions) => {
    if (contents.format !== "x3d") return { format: contents.format, ...(await contents.read(companions)) };
    const clock = new Clock();
    const scene = await contents.run(clock);
    return { format: "x3d", scene, clock, warnings: scene.warnings };
  });
}

/** The paths of the files that a command's input consists of. */
export interface InputFiles {
  readonly path: string;
  readonly companions: readonly string[];
}

/** Reads a file for a subcommand that writes a file, and has no use for a scene. */
export function openClips(path: string, subcommand: string): Promise<ClipFile & InputFiles> {
  return withFile(path, async (contents, options) => {
    if (contents.format === "x3d") {
      throw new FormatError(`this is a scene, and holds no clips to ${subcommand}. It works with info and play.`);
    }
    // `join` would drop "link/.." from a path, where the system follows the link first.
    const companions = Array.from(companionsOf(contents), (each) => dirname(path) + sep + each);
    return { ...(await contents.read(options)), path, companions };
  });
}
