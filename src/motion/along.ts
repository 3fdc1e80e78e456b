import { checkOptions, checkPositive, checkType, refuse, refuseType } from "../checks/arguments.js";
import type { Blend } from "../properties/adapter.js";
import { type Holder, isList } from "../properties/store.js";
import { Motion, type NumberMotion, type ObjectMotion } from "../tweens/motion.js";
import type { PathMotion } from "../tweens/props.js";
import { checkPath, type MotionPath } from "./motion-path.js";
import type { PathCore } from "./path-core.js";

/** The options of `along`. */
export interface AlongOptions<Heading extends string = string> {
  /** The property that gets the direction in the xy plane: 0 along x, a quarter turn along y. It never jumps by a turn. */
  heading?: Heading;
  /** A whole turn in the heading's unit. 360 by default. */
  fullTurn?: number;
}

/**
 * Moves `x`, `y` and on a 3D path `z` (or items 0 to 2 of an array) from the path's first point to its last. It goes by
 * distance, so a linear ease has constant speed. It stands for all of `props`, or for an inner object's.
 */
export function along<const Heading extends string = never>(
  path: MotionPath,
  options: AlongOptions<Heading> = {},
): PathMotion<Heading> {
  const core = checkPath(path);
  const { heading, fullTurn = 360 } = checkOptions(options, ["heading", "fullTurn"]);
  if (heading !== undefined) checkType("heading", heading, "string");
  return new Motion("path", new Along(core, heading, checkPositive("fullTurn", fullTurn))) as PathMotion<Heading>;
}

export class Along implements ObjectMotion {
  /** By axis, and then the heading. All its tweens share them, so a frame finds them in the processor's cache. */
  readonly #parts: readonly PathPart[];

  constructor(
    readonly path: PathCore,
    readonly heading: string | undefined,
    readonly fullTurn: number,
  ) {
    this.#parts = [0, 1, 2, HEADING].map((axis) => new PathPart(path, axis, axis === HEADING ? fullTurn : 0));
  }

  split(holder: Holder, from: Holder | undefined): ReturnType<ObjectMotion["split"]> {
    const { path, heading } = this;
    if (from) refuseType("from", "left out for along()", from, "It begins at the path's first point.");
    const keys = (isList(holder) ? ["0", "1", "2"] : ["x", "y", "z"]).slice(0, path.spline.ruler.dimensions);
    const parts = keys.map((key, axis) => [key, this.#parts[axis]]);
    if (heading !== undefined) {
      if (keys.includes(heading)) refuseType("heading", "a property that the path does not move", heading);
      parts.push([heading, this.#parts[3]]);
    }
    return [Object.fromEntries(parts), undefined];
  }
}

const HEADING = -1;
const point = /* @__PURE__ */ new Float64Array(3);

/** One coordinate along a path, or the heading. It needs no start value, so it is its own blend. */
export class PathPart implements NumberMotion, Blend {
  readonly type = "along";

  constructor(
    readonly path: PathCore,
    readonly axis: number,
    readonly fullTurn: number,
  ) {}

  plan(): Blend {
    return this;
  }

  at(cell: Float64Array): void {
    const { path, axis } = this;
    point[0] = cell[0] * path.spline.ruler.length;
    if (axis === HEADING) path.heading(point);
    cell[0] = axis === HEADING ? point[0] * this.fullTurn : path.pointAt(point)[axis];
  }

  durationAt(speed: number, motions: readonly unknown[], duration: unknown): number {
    if (duration !== undefined) refuse("duration", "left out when speed is given", duration);
    const { length } = this.path.spline.ruler;
    if (motions.some((other) => other instanceof PathPart && other.path.spline.ruler.length !== length)) {
      refuse("speed", "left out for paths of different lengths", speed, "Give each its own tween.");
    }
    return length / checkPositive("speed", speed);
  }
}
