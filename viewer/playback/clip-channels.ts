import type { Clip, Track } from "escapement";
import { nodeNameOf } from "./clip-nodes.js";
import type { Channel, Playback } from "./playback.js";
import { outlineTimes, trackMoves } from "./track-motion.js";

/** A track of `clip` as a channel. `sample` gives its value at a time, with any retargeting. */
export function trackChannel(
  track: Track,
  clip: Clip,
  playback: Playback,
  sample: (time: number) => number[],
): Channel {
  let moves: boolean | undefined;
  return {
    node: nodeNameOf(track),
    property: track.property,
    value: () => sample(playback.time),
    trace() {
      const times = outlineTimes(track, clip);
      return { times, values: times.map(sample) };
    },
    moves: () => (moves ??= trackMoves(track, clip)),
  };
}
