import type { Rig } from "../../rigs/rig.js";
import type { ClipFile } from "../clip-file.js";

/** What `readGltf` finds in a file. */
export interface GltfFile extends ClipFile {
  /** A rig for each of the file's skins, in its order. A skin that cannot be read gives undefined, and a warning. */
  readonly rigs: (Rig | undefined)[];
}
