// The steps in which travel is summed. They depend on the mixer's inputs alone, so no frame rate can change the sum, and
// reverse play meets the same steps again.
import { UNITS_PER_SECOND } from "../../time/grid.js";
import type { Transition } from "../fade.js";
import type { LayerContent } from "../layer-content.js";

export const STEP = UNITS_PER_SECOND / 120;

/** The start of the step that holds `time`. `origin` is the mixer's time at its last input. */
export function stepStart(layers: readonly LayerContent[], origin: number, time: number): number {
  const behind = nearestEdge(layers, origin, time, -1);
  const base = Number.isFinite(behind) ? behind : nearestEdge(layers, origin, time, 1);
  return base + Math.floor((time - base) / STEP) * STEP;
}

/** The end of the step that begins at `start`. */
export function stepEnd(layers: readonly LayerContent[], origin: number, start: number): number {
  return Math.min(start + STEP, nearestEdge(layers, origin, start + 1, 1));
}

/** Steps are counted afresh from each edge: the origin, or either end of a fade. This finds the nearest at `time` or that way. */
function nearestEdge(layers: readonly LayerContent[], origin: number, time: number, way: 1 | -1): number {
  let least = distanceTo(origin, time, way);
  for (let index = 0; index < layers.length; index++) {
    const { fade, exit, space } = layers[index];
    if (fade) least = Math.min(least, distanceToEnds(fade, time, way));
    if (exit) least = Math.min(least, distanceToEnds(exit, time, way));
    if (space?.move) least = Math.min(least, distanceToEnds(space.move, time, way));
  }
  return time + least * way;
}

function distanceToEnds({ start, end }: Transition, time: number, way: number): number {
  return Math.min(distanceTo(start, time, way), distanceTo(end, time, way));
}

function distanceTo(edge: number, time: number, way: number): number {
  return (edge - time) * way >= 0 ? (edge - time) * way : Infinity;
}
