import { checkObject, checkType, refuse } from "../checks/arguments.js";
import { type Clip, checkClip, type Marker } from "../clips/clip.js";
import { lengthToUnits, toUnits } from "../time/grid.js";

/** A part of a clip. */
export interface Span {
  /** Seconds from the clip's start. */
  readonly start: number;
  /** Its length in seconds. */
  readonly duration: number;
}

/** An instant at which a playhead meets a marker. */
export interface Cue {
  readonly time: number;
  /** The marker's index in the clip. */
  readonly marker: number;
  /** A span has a cue at each edge. The `marker` event belongs to "instant" and "start". */
  readonly edge: "instant" | "start" | "end";
}

/** The part of a clip that a timeline plays, in units, with the cues of the markers that start within it. */
export interface Excerpt {
  readonly markerName: string | undefined;
  readonly start: number;
  readonly length: number;
  /** Whether it is mirrored in time, as a blend's member may be. Its cues are mirrored too. */
  readonly isReversed: boolean;
  /** In time order. */
  readonly cues: readonly Cue[];
}

export function excerptOf(clip: Clip, markerName?: string, span?: Span, isReversed = false): Excerpt {
  checkClip(clip);
  if (markerName !== undefined && span !== undefined) refuse("span", "left out when a marker is given", span);
  const part =
    markerName === undefined ? (span ?? { start: 0, duration: clip.duration }) : markerNamed(clip, markerName);
  const start = toUnits("span.start", checkObject("span", part).start);
  const length = lengthToUnits("span.duration", part.duration);
  return { markerName, start, length, isReversed, cues: cuesOf(clip, start, length, isReversed) };
}

/** A span that outlasts the excerpt ends with it. At one instant, spans end before others begin. */
export function cuesOf({ markers }: Clip, start: number, length: number, isReversed: boolean): Cue[] {
  const ends: Cue[] = [];
  const others: Cue[] = [];
  markers.forEach((given, marker) => {
    const first = toUnits("start", given.start) - start;
    if (first < 0 || first > length) return;
    const last = Math.min(first + toUnits("duration", given.duration), length);
    const [from, to] = isReversed ? [length - last, length - first] : [first, last];
    others.push({ time: from, marker, edge: given.duration > 0 ? "start" : "instant" });
    if (given.duration > 0) (to > from ? ends : others).push({ time: to, marker, edge: "end" });
  });
  return [...ends, ...others].sort((a, b) => a.time - b.time);
}

export function markerNamed({ markers }: Clip, name: string): Marker {
  checkType("marker", name, "string");
  const names = () => markers.slice(0, 20).map((marker) => JSON.stringify(marker.name));
  return (
    markers.find((marker) => marker.name === name) ??
    refuse("marker", `one of the clip's (${names().join(", ") || "it has none"})`, name)
  );
}
