import type { Marker } from "escapement";
import { byId, html, styled } from "../page/dom.js";
import { clamp } from "../page/numbers.js";
import { formatTime } from "../page/text.js";
import type { Playback } from "../playback/playback.js";
import { goTo } from "./transport.js";

const MOST_MARKERS = 200;
/** The room that a marker needs to be clicked. */
const LEAST_PIXELS = 12;

/** A marker, and the pixels along the ruler that it covers. */
interface Placed {
  readonly marker: Marker;
  readonly left: number;
  readonly right: number;
}

/** Shows spans and then instants under a ruler `width` pixels long, in as many rows as it takes for none to overlap. */
export function showMarkers(playback: Playback, width: number): void {
  const { markers, duration } = playback;
  const pixelAt = (time: number) => (clamp(time, 0, duration) / duration) * width || 0;
  const placed = markers
    .filter((marker) => marker.start + marker.duration >= 0 && marker.start <= duration)
    .sort((a, b) => a.start - b.start)
    .slice(0, MOST_MARKERS)
    .map((marker) => {
      const left = pixelAt(marker.start);
      return { marker, left, right: Math.max(left + LEAST_PIXELS, pixelAt(marker.start + marker.duration)) };
    });
  const rows = ["span", "instant"].flatMap((kind) => inRows(placed.filter(({ marker }) => kindOf(marker) === kind)));

  const buttons = rows.flatMap((items, row) =>
    items.map(({ marker, left, right }, index) => {
      // An instant's name has the room until the next of its row.
      const end = marker.duration > 0 ? right : Math.max(right, items[index + 1]?.left ?? width);
      return styled(markerButton(marker, playback), { row, left: `${left}px`, room: `${end - left}px` });
    }),
  );
  styled(byId("markers"), { rows: rows.length }).replaceChildren(...buttons);
}

const kindOf = (marker: Marker) => (marker.duration > 0 ? "span" : "instant");

/** Puts each into the first row that has room. Spans that only touch share a row, whatever their rounding. */
function inRows(items: readonly Placed[]): Placed[][] {
  const rows: Placed[][] = [];
  for (const item of items) {
    const row = rows.find((others) => others[others.length - 1].right < item.left + 0.5);
    if (row) row.push(item);
    else rows.push([item]);
  }
  return rows;
}

function markerButton(marker: Marker, playback: Playback): HTMLElement {
  const title = `${marker.name || "Marker"} at ${formatTime(marker.start)} s`;
  const button = html("button", { className: kindOf(marker), title, ariaLabel: title }, html("span", {}, marker.name));
  button.onclick = () => goTo(playback, marker.start);
  return button;
}
