import type { Track } from "../clips/track.js";
import type { Rig } from "./rig.js";

/** A clip that is being moved from one rig to another. */
export interface Retargeting {
  readonly from: Rig;
  readonly to: Rig;
  /** For joints of `to`, parents first, the joint of `from` that each follows. */
  readonly sources: ReadonlyMap<number, number>;
  /** The clip's orientation tracks, by joint of `from`. */
  readonly turns: ReadonlyMap<number, Track>;
  /** Its position tracks. */
  readonly shifts: ReadonlyMap<number, Track>;
  /** Its length in seconds. */
  readonly duration: number;
}

/** A joint and its ancestors, from the root down. It is empty for no joint. */
export function lineOf({ joints }: Rig, joint: number | undefined): number[] {
  const line: number[] = [];
  for (let at = joint; at !== undefined; at = joints[at].parent) line.push(at);
  return line.reverse();
}

/** The joint of `from` that a joint of `to` rides on: the one that its nearest paired ancestor follows. */
export function carrierOf({ to, sources }: Retargeting, joint: number): number | undefined {
  return sources.get(lineOf(to, to.joints[joint].parent).findLast((ancestor) => sources.has(ancestor)) ?? -1);
}
