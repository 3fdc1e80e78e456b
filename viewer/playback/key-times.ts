import type { Track } from "escapement";
import { Cursor, keyTimesOf, MappedCurve, type ReadyTimeMap } from "../files/internals.js";

/** A time remap is searched for each key in each of its parts, so the two numbers multiplied must stay modest. */
const MOST_SEARCHES = 100_000;
const HALVINGS = 32;

/** When a track has keys, in the clip's seconds and in rising order. A key in a precomp counts each time it is passed. */
export function keyTimes({ curve }: Track): number[] {
  const isMapped = curve instanceof MappedCurve;
  const inner = isMapped ? curve.curve : curve;
  const lists = new Set(Array.from({ length: curve.width }, (_, component) => keyTimesOf(inner, component)));
  let times = [...lists].flatMap((list) => [...list]);
  for (let map = isMapped ? curve.map : undefined; map; map = map.outer) {
    // A layer is also switched on and off with each precomp around it.
    times = [...outerTimes(map, times), ...((isMapped && curve.hides && map.shown) || [])];
  }
  return [...new Set(times.filter(Number.isFinite))].sort((a, b) => a - b);
}

/** The times outside a precomp at which it shows those inside. */
function outerTimes({ curve, start, rate }: ReadyTimeMap, inner: number[]): number[] {
  if (!curve) return inner.map((time) => start + time / rate);
  const stops = [...curve.data.times];
  if (stops.length * inner.length > MOST_SEARCHES) return stops;
  const [cursor, value] = [new Cursor(), new Float64Array(1)];
  const innerAt = (time: number) => {
    curve.sample(cursor.moveTo(time), value, 0);
    return value[0];
  };
  const passes = stops.slice(1).flatMap((to, index) => inner.flatMap((key) => passOf(innerAt, key, stops[index], to)));
  return [...stops, ...passes];
}

/** When `valueAt` passes `level` between two times, found by halving. Empty if it ends on the side where it began. */
function passOf(valueAt: (time: number) => number, level: number, from: number, to: number): number[] {
  const beginsBelow = valueAt(from) < level;
  if (valueAt(to) < level === beginsBelow) return [];
  let [early, late] = [from, to];
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (early + late) / 2;
    if (valueAt(middle) < level === beginsBelow) early = middle;
    else late = middle;
  }
  return [late];
}
