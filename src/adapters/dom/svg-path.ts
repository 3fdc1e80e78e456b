import type { Cubic } from "../../curves/cubic.js";
import { type MotionPath, pathOfCubics } from "../../motion/motion-path.js";
import { checkPathData, isLoop, readSubpaths, type Segment } from "./path-data.js";

/**
 * The way that a `<path>` element or its path data takes, for `along`. It is in the path's own coordinates, without any
 * transform, and is read once. It jumps from one subpath to the next, and is closed if it ends where it begins.
 */
export function svgPath(path: Element | string): MotionPath {
  const segments = readSubpaths(checkPathData("path", path)).flat();
  return pathOfCubics(segments.map(toCubic), isLoop(segments));
}

function toCubic(segment: Segment): Cubic {
  const [start, end] = [segment.slice(0, 2), segment.slice(-2)];
  const handle = (anchor: number[], at: number) =>
    anchor.map((value, axis) => (segment.length > 4 ? segment[at + axis] - value : 0));
  return { start, leave: handle(start, 2), arrive: handle(end, 4), end };
}
