import { isObject } from "../../checks/arguments.js";
import { FormatError } from "../../checks/format-error.js";
import type { Clip } from "../../clips/clip.js";
import type { TrackInit } from "../../clips/track-init.js";
import type { ClipFile } from "../clip-file.js";
import { ClipMaker } from "../clip-maker.js";
import { checkShape } from "../json.js";
import { checkLimit, MAX_ITEMS } from "../limits.js";
import type { MemoryBudget } from "../memory-budget.js";
import { PartReader } from "./part-reader.js";
import { clipShape, fileShape, trackShape, VERSION } from "./shapes.js";

/** Turns the parsed JSON of a clip file into its clips. */
export function readClipDocument(document: unknown, budget: MemoryBudget): ClipFile {
  // A later version may have any other fields, so this comes first.
  if (isObject(document) && typeof document.version === "number" && document.version > VERSION) {
    throw new FormatError(
      `the file is of version ${document.version}, but this release reads version ${VERSION}. Please upgrade escapement.`,
    );
  }
  const { clips } = checkShape(fileShape, document);
  checkLimit("the file has", clips.length, MAX_ITEMS, "clips");
  for (const list of ["tracks", "nodes"]) {
    const lengths = clips.map((clip) => (isObject(clip) && Array.isArray(clip[list]) ? clip[list].length : 0));
    const count = lengths.reduce((sum, length) => sum + length, 0);
    checkLimit("the clips have", count, MAX_ITEMS, list);
  }
  const maker = new ClipMaker();
  return { clips: clips.map((clip, index) => readClip(`clips[${index}]`, clip, maker, budget)), warnings: [] };
}

function readClip(where: string, source: unknown, maker: ClipMaker, budget: MemoryBudget): Clip {
  const { sharedKeys, timeMaps, tracks, ...rest } = checkShape(clipShape, source, where);
  const parts = new PartReader(where, sharedKeys, timeMaps, budget);
  const inits = tracks.map((track, index) => readTrack(`${where}.tracks[${index}]`, track, parts));
  return maker.make({ ...rest, tracks: inits }, where);
}

function readTrack(where: string, source: unknown, parts: PartReader): TrackInit {
  const { name, property, nodeId, keys, components, timeMap } = checkShape(trackShape, source, where);
  return {
    name,
    property,
    nodeId,
    keys: keys === undefined && components ? undefined : parts.keys(`${where}.keys`, keys),
    components: components?.map((each, index) => parts.keys(`${where}.components[${index}]`, each)),
    timeMap: timeMap === undefined ? undefined : parts.timeMap(`${where}.timeMap`, timeMap),
  };
}
