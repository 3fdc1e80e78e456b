import type { Marker } from "../../clips/clip.js";
import { MAX_NAME_LENGTH } from "../limits.js";
import { quote } from "./omissions.js";
import type { Animation } from "./shapes.js";

/** An animation's markers, in seconds from its first frame. One with a negative duration becomes an instant. */
export function readMarkers({ markers: sources, fr, ip }: Animation): { markers: Marker[]; warnings: string[] } {
  const markers = sources.map(({ cm, tm, dr }) => ({
    name: markerName(cm),
    start: (tm - ip) / fr,
    duration: Math.max(dr, 0) / fr,
  }));
  const negative = markers.filter((_, index) => sources[index].dr < 0);
  if (negative.length === 0) return { markers, warnings: [] };
  const others = negative.length > 1 ? ` and ${negative.length - 1} more` : "";
  return {
    markers,
    warnings: [`A negative duration is read as an instant: marker ${quote(negative[0].name)}${others}.`],
  };
}

/** The name in a marker's comment, which may be a JSON object, `key:value` lines, or the name itself. */
function markerName(comment: string): string {
  // Parsing so long a comment could exhaust memory. It is refused as a name.
  if (comment.length > MAX_NAME_LENGTH) return comment;
  return nameInJson(comment) ?? nameInLines(comment) ?? comment;
}

function nameInJson(comment: string): string | undefined {
  if (!comment.trimStart().startsWith("{")) return undefined;
  try {
    const { name } = JSON.parse(comment);
    return typeof name === "string" ? name : undefined;
  } catch {
    return undefined;
  }
}

function nameInLines(comment: string): string | undefined {
  const line = comment.split("\r\n").findLast((each) => each.startsWith("name:"));
  return line?.slice("name:".length).trim();
}
