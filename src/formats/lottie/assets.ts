import { cached } from "../../clips/key-reader.js";
import type { Zip } from "./zip.js";

/**
 * Finds an animation's images and sounds in its archive. Players go by the file's name alone, so the folder that an
 * asset states is often wrong, and here it only decides between files of one name.
 */
export class AssetFinder {
  readonly #zip: Zip;
  readonly #unpacked = new Map<string, Uint8Array>();
  #pathsByName: Map<string, string[]> | undefined;

  constructor(zip: Zip) {
    this.#zip = zip;
  }

  /** The bytes of the file `p` in the folder `u`, as the animation at `animationPath` names it. */
  read({ u, p }: { readonly u?: unknown; readonly p?: unknown }, animationPath: string): Uint8Array | undefined {
    if (typeof p !== "string" || /^data:/i.test(p)) return undefined;
    this.#pathsByName ??= groupByFileName(this.#zip.names);
    const paths = this.#pathsByName.get(fileNameOf(p)) ?? [];
    const home = animationPath.slice(0, animationPath.lastIndexOf("/") + 1);
    const stated = home + `${typeof u === "string" ? u : ""}${p}`.replace(/^\.?\//, "");
    const path = paths.find((each) => each === stated) ?? paths.find((each) => each.startsWith(home)) ?? paths[0];
    return path === undefined ? undefined : cached(this.#unpacked, path, () => this.#zip.open(path)());
  }
}

function groupByFileName(paths: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) cached(groups, fileNameOf(path), (): string[] => []).push(path);
  return groups;
}

/** The last part of a path, spelled so that names which macOS takes for one file are equal. */
function fileNameOf(path: string): string {
  const start = Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1;
  return path.slice(start).normalize().toLowerCase();
}
