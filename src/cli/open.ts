import type { ClipFile } from "../formats/clip-file.js";
import { withFile } from "../formats/disk.js";
import type { LoadedFile } from "../formats/files.js";
import { FormatError } from "../formats/format-error.js";
import type { X3dScene } from "../formats/x3d/index.js";
import { Clock } from "../time/clock.js";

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

/** Reads a file for a subcommand that has no use for a scene. */
export function openClips(path: string, subcommand: string): Promise<ClipFile> {
  return withFile(path, async (contents, companions) => {
    if (contents.format !== "x3d") return contents.read(companions);
    throw new FormatError(`this is a scene, and holds no clips to ${subcommand}. It works with info and play.`);
  });
}
