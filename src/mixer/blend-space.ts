import { readProgress, type Transition } from "./fade.js";

/** One number on a line, or two in a plane. */
export type Point = readonly number[];

/** Where a blend's members stand, and where its value is. */
export interface BlendSpace {
  /** By member. No two are the same. */
  readonly points: readonly Point[];
  /** The value once any move is over. */
  readonly value: Point;
  readonly move: (Transition & { readonly from: Point }) | undefined;
}

/** On a line, the value stays between the outermost points. */
export function clampTo({ points }: BlendSpace, value: Point): Point {
  if (value.length > 1) return value;
  const line = points.map(([x]) => x);
  return [Math.min(Math.max(value[0], Math.min(...line)), Math.max(...line))];
}

export function valueAt(space: BlendSpace, mixerTime: number): Point {
  place[0] = mixerTime;
  locate(space);
  return clampTo(space, [...place.subarray(0, space.value.length)]);
}

const place = new Float64Array(2);

/** Turns the mixer's time in `place[0]` into the blend's value then. */
function locate({ value, move }: BlendSpace): void {
  if (move) readProgress(move, place);
  const progress = move ? place[0] : 1;
  for (let axis = 0; axis < value.length; axis++) {
    place[axis] = move && progress !== 1 ? move.from[axis] + (value[axis] - move.from[axis]) * progress : value[axis];
  }
}

/** Writes each member's weight at the mixer's time in `time[0]`. They add up to 1. */
export function weigh(space: BlendSpace, time: Float64Array, weights: Float64Array): void {
  place[0] = time[0];
  locate(space);
  if (space.value.length === 1) weighOnLine(space.points, weights);
  else weighInPlane(space.points, weights);
}

function weighOnLine(points: readonly Point[], weights: Float64Array): void {
  let below = -1;
  let above = -1;
  for (let index = 0; index < points.length; index++) {
    const x = points[index][0];
    weights[index] = 0;
    if (x <= place[0]) below = below < 0 || x > points[below][0] ? index : below;
    else above = above < 0 || x < points[above][0] ? index : above;
  }
  if (below < 0 || above < 0) weights[Math.max(below, above)] = 1;
  else {
    weights[above] = (place[0] - points[below][0]) / (points[above][0] - points[below][0]);
    weights[below] = 1 - weights[above];
  }
}

/**
 * Gradient bands. Towards each other point, a point's influence falls in a straight line from 1 to 0, and the least of
 * those counts. The nearest point has at least a half, so the sum is never 0.
 */
function weighInPlane(points: readonly Point[], weights: Float64Array): void {
  let sum = 0;
  for (let index = 0; index < points.length; index++) {
    const x = points[index][0];
    const y = points[index][1];
    let influence = 1;
    for (let other = 0; other < points.length; other++) {
      if (other === index) continue;
      const dx = points[other][0] - x;
      const dy = points[other][1] - y;
      influence = Math.min(influence, 1 - ((place[0] - x) * dx + (place[1] - y) * dy) / (dx * dx + dy * dy));
    }
    weights[index] = Math.max(influence, 0);
    sum += weights[index];
  }
  for (let index = 0; index < points.length; index++) weights[index] /= sum;
}
