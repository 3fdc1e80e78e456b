import type { Clip } from "../../clips/clip.js";
import { checkLimit } from "../../formats/limits.js";
import { Clock } from "../../time/clock.js";
import { Timeline } from "../../timelines/timeline.js";
import { checkFrameSize, frameTimes, type Playback, type Row } from "./playback.js";

/** A track takes over a kilobyte while it is played and printed, and a small Lottie can expand to a million. */
const MAX_TRACKS = 500_000;

interface ClipRun {
  readonly fps: number;
  readonly marker?: string;
  readonly seconds?: number;
}

/** Plays a clip on stand-in nodes, a plain array for each track, and reports what is written to them. */
export function playClip(clip: Clip, { fps, marker, seconds = Infinity }: ClipRun): Playback {
  const { tracks } = clip;
  checkLimit("the clip has", tracks.length, MAX_TRACKS, "tracks that can be played");
  checkFrameSize(tracks.reduce((sum, { width }) => sum + width, 0));
  const nodes = tracks.map(({ width }) => new Array<number | boolean>(width).fill(0));
  const timeline = new Timeline(clip, {
    marker,
    resolve: ({ id }) => nodes[id],
    locate: (object, { id }) => [{ object, keys: [...nodes[id].keys()] }],
  });

  function* rows(): Generator<Row> {
    const clock = new Clock();
    const markerRows: Row[] = [];
    timeline.on("marker", ({ name }) => void markerRows.push({ time: clock.time, marker: name }));
    clock.play(timeline);
    for (const time of frameTimes(fps, Math.min(seconds, timeline.duration))) {
      clock.advanceTo(time);
      yield* markerRows.splice(0);
      for (const track of tracks) yield { time: clock.time, channel: track, value: nodes[track.id].map(Number) };
    }
  }

  return { channels: tracks, width: tracks.reduce((most, { width }) => Math.max(most, width), 1), rows: rows() };
}
