// The pose that an additive layer is measured from, when that is another clip's first frame.
import { refuse } from "../checks/arguments.js";
import { type Clip, checkClip } from "../clips/clip.js";
import { cached } from "../clips/key-reader.js";
import type { Track } from "../clips/track.js";
import type { BoundClip } from "../timelines/bound-clip.js";
import type { Sink } from "../timelines/sink.js";

/** By track id: the first value of the reference's track for the same node and property, if it has one. */
type FirstFrame = readonly (Float64Array | undefined)[];

const firstFrames = new WeakMap<Clip, WeakMap<Clip, FirstFrame>>();

export function checkReference(reference: Clip, clip: Clip): void {
  checkClip(reference, "reference");
  if (clip.tracks.length > 0 && !firstFrameOf(reference, clip).some(Boolean)) {
    refuse("reference", "a clip with a track for one of the layer's nodes and properties", reference);
  }
}

/** Overwrites the values of a layer's tracks with the reference's. */
export function writeReference(reference: Clip, bound: BoundClip, sink: Sink, out: Float64Array): void {
  const frame = firstFrames.get(reference)?.get(bound.clip) ?? firstFrameOf(reference, bound.clip);
  const { ids, places } = bound.feedIn(sink);
  for (let index = 0; index < ids.length; index++) {
    const value = frame[ids[index]];
    if (value) for (let part = 0; part < value.length; part++) out[places[ids[index]] + part] = value[part];
  }
}

/** Tracks are paired by name. Where several have one name, the `nodeId` decides. */
function firstFrameOf(reference: Clip, clip: Clip): FirstFrame {
  const byClip = cached(firstFrames, reference, () => new WeakMap<Clip, FirstFrame>());
  return cached(byClip, clip, () => {
    const keyOf = ({ name, property }: Track, nodeId?: string) => JSON.stringify([name, property, nodeId]);
    const byName = new Map(reference.tracks.map((track) => [keyOf(track), track]));
    const byId = new Map(reference.tracks.map((track) => [keyOf(track, track.nodeId), track]));
    return clip.tracks.map((track) => {
      const partner = byId.get(keyOf(track, track.nodeId)) ?? byName.get(keyOf(track));
      return partner?.sample(0, new Float64Array(partner.width)).subarray(0, track.width);
    });
  });
}
