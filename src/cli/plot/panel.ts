import type { Track } from "../../clips/track.js";
import { xmlText } from "../text.js";
import { Axis } from "./axis.js";
import { keyTimesOf } from "./key-times.js";
import { colourOf, drawLegend, labelOf } from "./legend.js";
import { element, pixels, shorten, text, textWidth, tooltip } from "./svg.js";
import { differ, drawnComponents, extentOf, type Samples, tracePath } from "./trace.js";

/** The room above a panel's curves, for its title and legend. */
export const HEADING_HEIGHT = 30;

const TITLE_Y = HEADING_HEIGHT - 8;
const DASH = 10;
/** Keys get dots only if they are this far apart on average. With a key for every frame, dots would hide the curve. */
const PIXELS_PER_KEY = 14;

/** One track with its own axes, title and legend. `backdrop` is drawn behind the curves. */
export function drawPanel(samples: Samples, time: Axis, height: number, backdrop: string): string {
  const { track } = samples;
  const value = valueAxis(samples, height);
  const legend = drawLegend(samples, time.end, TITLE_Y, (time.end - time.start) * 0.6);
  const curves = drawCurves(samples, time, value);
  const keys = drawnComponents(samples).map((index) => drawKeys(track, index, time, value));
  const title = drawTitle(track, time, legend.width);
  return [title, legend.markup, drawAxes(time, value), backdrop, ...curves, ...keys].join("");
}

export function drawTimeLabels(time: Axis, bottom: number): string {
  return time.ticks.map(({ at, label }) => text(`${label} s`, { class: "tick time", x: at, y: bottom + 15 })).join("");
}

export function nameOf({ id, name, nodeId }: Track): string {
  return name || nodeId || `track ${id}`;
}

function valueAxis(samples: Samples, height: number): Axis {
  const [low, high] = extentOf(drawnComponents(samples).flatMap((index) => extentOf(samples.components[index])));
  const margin = differ(low, high) ? (high - low) * 0.08 : Math.max(-low, high, 1) / 2;
  return new Axis(low - margin, high + margin, HEADING_HEIGHT + height, HEADING_HEIGHT, 20);
}

function drawCurves(samples: Samples, time: Axis, value: Axis): string[] {
  const { track, times, components } = samples;
  const drawn = drawnComponents(samples);
  const paths = drawn.map((index) => tracePath(times, components[index], time, value));
  return paths.map((d, place) => {
    // Components that coincide take turns, dash by dash, so that none is hidden.
    const twins = paths.flatMap((other, at) => (other === d ? [at] : []));
    const dashes = twins.length > 1 && {
      "stroke-dasharray": `${DASH} ${DASH * (twins.length - 1)}`,
      "stroke-dashoffset": -DASH * twins.indexOf(place),
    };
    const attributes = { class: "curve", stroke: colourOf(track, drawn[place]), ...dashes, d };
    return element("path", attributes, tooltip(labelOf(track, drawn[place])));
  });
}

/** A dot at each key: a line of no length, with round caps. */
function drawKeys(track: Track, index: number, time: Axis, value: Axis): string {
  const times = keyTimesOf(track.curve, index).filter((each) => each >= 0 && each <= time.high);
  if (times.length === 0 || times.length * PIXELS_PER_KEY > time.end - time.start) return "";
  const dot = (at: number) => `M${pixels(time.place(at))},${pixels(value.place(track.sample(at)[index]))}h0`;
  return element("path", { class: "keys", stroke: colourOf(track, index), d: Array.from(times, dot).join("") });
}

function drawAxes(time: Axis, value: Axis): string {
  const [left, right, bottom, top] = [time.start, time.end, value.start, value.end];
  const grid = [
    ...time.ticks.map(({ at }) => `M${Math.round(at)},${top}V${bottom}`),
    ...value.ticks.map(({ at }) => `M${left},${Math.round(at)}H${right}`),
  ];
  return [
    element("rect", { class: "area", x: left, y: top, width: right - left, height: bottom - top }),
    element("path", { class: "grid", d: grid.join("") }),
    element("path", { class: "axis", d: `M${left},${top}V${bottom}H${right}` }),
    drawTimeLabels(time, bottom),
    ...value.ticks.map(({ at, label }) => text(label, { class: "tick value", x: left - 6, y: at + 3.5 })),
  ].join("");
}

function drawTitle(track: Track, time: Axis, legendWidth: number): string {
  const { id, name, nodeId, property } = track;
  const room = time.end - time.start - legendWidth - 16;
  const node = nameOf(track);
  const shownProperty = shorten(property, Math.max(room / 2, room - textWidth(node, 13)), 12);
  const shownNode = shorten(node, room - textWidth(shownProperty, 12), 13);
  return element(
    "text",
    { x: time.start, y: TITLE_Y },
    tooltip(`track ${id}: ${name}.${property}${nodeId ? ` (${nodeId})` : ""}`),
    element("tspan", { class: "node" }, xmlText(shownNode)),
    element("tspan", { class: "muted", dx: 7 }, xmlText(shownProperty)),
  );
}
