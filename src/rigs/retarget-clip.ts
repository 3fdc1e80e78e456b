import { checkObject, checkOptions } from "../checks/arguments.js";
import { Clip, checkClip } from "../clips/clip.js";
import type { Track } from "../clips/track.js";
import type { TrackInit } from "../clips/track-init.js";
import { jointIndexOf } from "./joint-index.js";
import { pairJoints } from "./retarget-pairs.js";
import { retargetTravel } from "./retarget-travel.js";
import { retargetTurns } from "./retarget-turns.js";
import { lineOf, type Retargeting } from "./retargeting.js";
import { checkRig, type Rig } from "./rig.js";

/** The options of `retargetClip`. */
export interface RetargetClipOptions {
  /** The rig that the clip was made for. */
  readonly from: Rig;
  /** The rig that it should play on. */
  readonly to: Rig;
  /** For joints of `from` that have another name in `to`, that name. Other joints are paired by their own names. */
  readonly names?: Readonly<Record<string, string>> | ReadonlyMap<string, string>;
}

/**
 * Makes a clip for another rig. Each joint gets the same turn away from its rest pose, in the model's space, whatever
 * the rigs' bone axes. Only the topmost moving joint keeps its translation, scaled by the ratio of its two rest heights.
 * Other tracks are left out. The name, duration and markers stay.
 */
export function retargetClip(clip: Clip, options: RetargetClipOptions): Clip {
  checkClip(clip);
  const { from, to, names = {} } = checkOptions(options, ["from", "to", "names"]);
  const sources = pairJoints(checkRig("from", from), checkRig("to", to), checkObject("names", names));
  const { joints, places } = jointIndexOf(from).layoutOf(clip.tracks);
  if (clip.tracks.length > 0 && joints.every((joint) => joint < 0)) {
    throw new RangeError(
      `No track of the clip ${JSON.stringify(clip.name)} moves a joint of from. Is it the clip's rig?`,
    );
  }
  // Two files that share only a node such as "Armature" would otherwise give a clip in which nothing moves.
  const followed = new Set([...sources.values()].flatMap((source) => lineOf(from, source)));
  if (clip.tracks.length > 0 && !joints.some((joint) => followed.has(joint))) {
    const example = JSON.stringify(from.joints[joints.find((joint) => joint >= 0) as number].name);
    throw new RangeError(
      `No joint that the clip moves, such as ${example}, has a partner in to. Pair them with names.`,
    );
  }
  const tracksOf = (property: string) => {
    const tracks = clip.tracks.filter((track) => track.property === property && places[track.id] >= 0);
    return new Map<number, Track>(tracks.map((track) => [joints[track.id], track]));
  };
  const { name, duration, markers } = clip;
  const [turns, shifts] = [tracksOf("orientation"), tracksOf("position")];
  const job: Retargeting = { from, to, sources, turns, shifts, duration };
  const trackOf = (property: string, joint: number, keys: TrackInit["keys"]) => {
    const { name, nodeId } = to.joints[joint];
    return { name, nodeId, property, keys };
  };
  const tracks = [
    ...Array.from(retargetTravel(job), ([joint, keys]) => trackOf("position", joint, keys)),
    ...Array.from(retargetTurns(job), ([joint, keys]) => trackOf("orientation", joint, keys)),
  ];
  return new Clip({ name, duration, markers, tracks });
}
