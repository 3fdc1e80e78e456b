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

/** The part of a clip that a timeline plays, in units, with the markers that start within it in time order. */
export interface Excerpt {
  readonly markerName: string | undefined;
  readonly start: number;
  readonly length: number;
  readonly cues: readonly { readonly time: number; readonly marker: Marker }[];
}

export function excerptOf(clip: Clip, markerName: string | undefined, span: Span | undefined): Excerpt {
  checkClip(clip);
  if (markerName !== undefined && span !== undefined) refuse("span", "left out when a marker is given", span);
  const part =
    markerName === undefined ? (span ?? { start: 0, duration: clip.duration }) : markerNamed(clip, markerName);
  const start = toUnits("span.start", checkObject("span", part).start);
  const length = lengthToUnits("span.duration", part.duration);
  const cues = clip.markers
    .map((marker) => ({ time: toUnits("start", marker.start) - start, marker }))
    .filter(({ time }) => time >= 0 && time <= length)
    .sort((a, b) => a.time - b.time);
  return { markerName, start, length, cues };
}

export function markerNamed({ markers }: Clip, name: string): Marker {
  checkType("marker", name, "string");
  const names = () => markers.slice(0, 20).map((marker) => JSON.stringify(marker.name));
  return (
    markers.find((marker) => marker.name === name) ??
    refuse("marker", `one of the clip's (${names().join(", ") || "it has none"})`, name)
  );
}
