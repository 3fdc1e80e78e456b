import { MappedCurve, type ReadyTimeMap, SplitCurve, type TrackCurve } from "../../clips/composite-curves.js";

/**
 * The times of one component's keys, in the clip's seconds. The list is empty under a time remap, which may reach a key
 * many times or never.
 */
export function keyTimesOf(curve: TrackCurve, component: number): Float64Array {
  if (curve instanceof SplitCurve) return curve.components[component].data.times;
  if (!(curve instanceof MappedCurve)) return curve.data.times;
  let times = keyTimesOf(curve.curve, component);
  for (let map: ReadyTimeMap | undefined = curve.map; map; map = map.outer) {
    const { start, rate } = map;
    if (map.curve || rate === 0) return new Float64Array();
    times = times.map((inner) => start + inner / rate);
  }
  return times;
}

/** Whether each component of a curve has key times of its own. */
export function hasSplitKeys(curve: TrackCurve): boolean {
  return (curve instanceof MappedCurve ? curve.curve : curve) instanceof SplitCurve;
}
