import type { Cubic } from "../curves/cubic.js";
import { hypot } from "../math/index.js";

type Point = readonly number[];

/**
 * The cubics through `points`: straight lines, or if `smooth` a centripetal Catmull-Rom spline, which makes no loop or
 * cusp between two points. An open spline leaves its ends straight towards their neighbours.
 */
export function cubicsThrough(points: readonly Point[], closed: boolean, smooth: boolean): Cubic[] {
  const stops = (closed ? [...points, points[0]] : points).filter(
    (point, index, all) => index === 0 || point.some((value, axis) => value !== all[index - 1][axis]),
  );
  const zero = points[0].map(() => 0);
  if (stops.length === 1) return [{ start: stops[0], leave: zero, arrive: zero, end: stops[0] }];
  const legs = stops.slice(1).map((end, index) => legOf(stops[index], end));
  return legs.map((leg, index) => {
    const { start, end } = leg;
    if (!smooth || legs.length === 1) return { start, leave: zero, arrive: zero, end };
    const before = legs[index - 1] ?? (closed ? legs[legs.length - 1] : leg);
    const after = legs[index + 1] ?? (closed ? legs[0] : leg);
    return { start, leave: handle(before, leg, leg.time / 3), arrive: handle(leg, after, -leg.time / 3), end };
  });
}

/** The way between two points. The spline spends `time` on it, the root of its length, at a mean `velocity`. */
interface Leg {
  readonly start: Point;
  readonly end: Point;
  readonly time: number;
  readonly velocity: Point;
}

function legOf(start: Point, end: Point): Leg {
  const chord = end.map((value, axis) => value - start[axis]);
  const time = Math.sqrt(hypot(...chord));
  return { start, end, time, velocity: chord.map((value) => value / time) };
}

/** How far the spline's velocity where two legs meet would carry it in `time`. */
function handle(before: Leg, after: Leg, time: number): number[] {
  const share = after.time / (before.time + after.time);
  return before.velocity.map((value, axis) => (value * share + after.velocity[axis] * (1 - share)) * time);
}
