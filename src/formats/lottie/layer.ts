import { isObject } from "../../checks/arguments.js";
import type { TimeMap } from "../../clips/track-init.js";
import { checkShape } from "../json.js";
import { reportLeftOut } from "./left-out.js";
import type { Omissions, Report } from "./omissions.js";
import type { Channel, Motion, PropertyReader } from "./properties.js";
import { fieldsShape, layerShape } from "./shapes.js";

/** A layer as its composition lists it. Every use of that composition shares it. */
export interface Layer {
  readonly name: string;
  /** Its id within the composition, to which another layer's `parent` refers. */
  readonly ind: unknown;
  readonly parent: unknown;
  readonly tracks: readonly Motion[];
  /** How a precomp times the layers in it. */
  readonly timeMap: TimeMap | undefined;
  readonly report: Report;
}

const PIXELS = { neutral: [0, 0, 0], one: 1 };
const PLAIN = { neutral: [0], one: 1 };

/** The channels of a transform, by their fields in `ks`. */
const COMMON: Record<string, Channel> = {
  p: { property: "position", ...PIXELS },
  a: { property: "pivot", ...PIXELS },
  s: { property: "scale", neutral: [100, 100, 100], one: 100 },
  o: { property: "opacity", neutral: [100], one: 100 },
};
const FLAT = Object.entries({ ...COMMON, r: { property: "angle", ...PLAIN } });
const SPATIAL = Object.entries({
  ...COMMON,
  rz: { property: "angle", ...PLAIN },
  rx: { property: "angleX", ...PLAIN },
  ry: { property: "angleY", ...PLAIN },
});
const REMAP: Channel = { property: "time remap", ...PLAIN };

// Some exporters write a huge frame number for "never", which the clock's grid cannot hold.
const FOREVER = 1e6;

export function isPrecomp(layer: unknown): layer is Record<string, unknown> {
  return isObject(layer) && layer.ty === 0;
}

/** How many tracks `readLayer` gives: one for each channel, and `visible`. */
export function countTracks(layer: unknown): number {
  return channelsOf(isObject(layer) && layer.ks).length + 1;
}

/** Reads the layer at `where` in the file. Warnings name it by `nodeId`, the id of its first use. */
export function readLayer(
  where: string,
  source: unknown,
  nodeId: string,
  properties: PropertyReader,
  omissions: Omissions,
): Layer {
  const fields = checkShape(fieldsShape, source, where);
  const { nm, ind, parent, ip, op, st, sr, hd, td, ao, ks } = checkShape(layerShape, fields, where);
  const report = omissions.of(nodeId, nm);
  const channels = channelsOf(ks);
  const [from, to] = [ip, op].map((frame) => Math.max(-FOREVER, Math.min(FOREVER, properties.toSeconds(frame))));

  const tracks = channels.map(([field, channel]) =>
    properties.read(`${where}.ks.${field}`, ks[field], channel, report),
  );
  tracks.push({ property: "visible", keys: properties.visibleKeys(from, to) });

  let timeMap: TimeMap | undefined;
  if (isPrecomp(fields)) {
    // Players take a stretch of 0 as none.
    timeMap = fields.tm
      ? { keys: properties.keys(`${where}.tm`, fields.tm, REMAP, report), shown: [from, to] }
      : { start: properties.toSeconds(st), rate: 1 / (sr || 1), shown: [from, to] };
  }

  if (ao) report("Auto-orient is left out");
  if (hd) report("The hidden switch is left out, so visible follows the in and out points alone");
  if (td) report("Players do not draw a track matte, but its visible follows its in and out points");
  reportLeftOut(ks, ["r", ...channels.map(([field]) => field)], properties, report);
  reportLeftOut(fields, timeMap ? ["ks", "tm"] : ["ks"], properties, report);
  return { name: nm, ind, parent, tracks, timeMap, report };
}

function channelsOf(transform: unknown): [string, Channel][] {
  return isObject(transform) && transform.rx ? SPATIAL : FLAT;
}
