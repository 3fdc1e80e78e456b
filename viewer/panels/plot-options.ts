import type Plot from "uplot";

/** The axis lies outside the box, in the margin at its right. */
export const AXIS_PIXELS = 44;

/** The plot fills its box from side to side, so that its time lines up with the ruler's. */
export function plotOptions(hues: readonly string[]): Omit<Plot.Options, "width" | "height"> {
  const color = (variable: string) => () => getComputedStyle(document.body).getPropertyValue(variable);
  return {
    padding: [10, AXIS_PIXELS, 10, 0],
    pxAlign: false,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false },
      y: { range: (_, least, most) => rangeOf(least, most) },
    },
    axes: [
      { show: false },
      {
        side: 1,
        size: 0,
        gap: 6,
        space: 20,
        font: `10px ${getComputedStyle(document.body).fontFamily}`,
        stroke: color("--muted"),
        ticks: { show: false },
        grid: { stroke: color("--line-soft"), width: 1 },
        values: (_, splits) => splits.map((split) => formatTick(split)),
      },
    ],
    series: [{}, ...hues.map((hue) => ({ stroke: color(hue), width: 1.5, points: { show: false } }))],
  };
}

/** A range that is lost in the rounding of its ends is widened. uPlot would count its ticks for ever. */
function rangeOf(least: number, most: number): [number, number] {
  const size = Math.max(-least, most);
  const margin = most - least > size * 1e-9 ? 0 : Math.max(1, size * 1e-3);
  return [least - margin, most + margin];
}

function formatTick(value: number): string {
  const plain = `${Number(value.toPrecision(5))}`;
  return plain.length > 7 ? Number(plain).toExponential() : plain;
}
