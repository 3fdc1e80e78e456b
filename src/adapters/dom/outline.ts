import { hypot } from "../../math/index.js";
import type { Segment } from "./path-data.js";

/** The x and y of a cubic Bézier curve's four points. */
export type Curve = number[];

/** One subpath, as curves. */
export type Outline = Curve[];

/** A line's inner points lie at its thirds, so that its parameter runs evenly. */
export function toCurve(segment: Segment): Curve {
  if (segment.length > 4) return segment;
  const [x, y, endX, endY] = segment;
  const [stepX, stepY] = [(endX - x) / 3, (endY - y) / 3];
  return [x, y, x + stepX, y + stepY, endX - stepX, endY - stepY, endX, endY];
}

/** De Casteljau's construction on one axis, with a parameter of its own for each of its three rounds. */
function blossom(curve: Curve, axis: number, r: number, s: number, t: number): number {
  const first = mix(curve[axis], curve[axis + 2], r);
  const second = mix(curve[axis + 2], curve[axis + 4], r);
  const third = mix(curve[axis + 4], curve[axis + 6], r);
  return mix(mix(first, second, s), mix(second, third, s), t);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** A curve's x (axis 0) or y (axis 1) at a parameter from 0 to 1. */
export function coordinateAt(curve: Curve, axis: number, t: number): number {
  return blossom(curve, axis, t, t, t);
}

/** The part of a curve between two parameters. */
export function partOf(curve: Curve, from: number, to: number): Curve {
  return curve.map((_, at) => blossom(curve, at % 2, at < 2 ? from : to, at < 4 ? from : to, at < 6 ? from : to));
}

/** A close estimate: the mean of the chord and of the way through the four points. */
export function lengthOf(curve: Curve): number {
  const between = (from: number, to: number) => hypot(curve[to] - curve[from], curve[to + 1] - curve[from + 1]);
  return (between(0, 2) + between(2, 4) + between(4, 6) + between(0, 6)) / 2;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The x and y of the middle of an outline's bounds, and then half their width and height. */
export function boxOf(outline: Outline): number[] {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = outline.flatMap((curve) => [0, 0.5, 1].map((t) => coordinateAt(curve, axis, t)));
    return [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  });
  return [(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2];
}

export function reverse(outline: Outline): Outline {
  return outline.map(([a, b, c, d, e, f, g, h]) => [g, h, e, f, c, d, a, b]).reverse();
}

/** The same shape, with each curve that is more than `share` of the whole cut into equal parts that are not. */
export function refine(outline: Outline, share: number): Outline {
  const longest = sum(outline.map(lengthOf)) * share;
  return outline.flatMap((curve) => {
    const count = Math.ceil(lengthOf(curve) / longest - 1e-6) || 1;
    return Array.from({ length: count }, (_, part) => partOf(curve, part / count, (part + 1) / count));
  });
}
