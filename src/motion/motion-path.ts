import {
  checkArray,
  checkFinite,
  checkObject,
  checkOptions,
  checkType,
  refuse,
  refuseType,
} from "../checks/arguments.js";
import type { Cubic } from "../curves/cubic.js";
import { isList } from "../properties/store.js";
import { cubicsThrough } from "./catmull-rom.js";
import { PathCore } from "./path-core.js";

/** The options of a `MotionPath`. */
export interface MotionPathOptions {
  /** Whether it goes on from its last point to its first. False by default. */
  closed?: boolean;
  /** Whether it is a centripetal Catmull-Rom spline, or else straight lines. True by default. */
  smooth?: boolean;
}

/** The core of a path that was given as an argument. */
export let checkPath: (path: unknown) => PathCore;

const cell = /* @__PURE__ */ new Float64Array(3);

/**
 * A way through points in 2 or 3 dimensions, measured by distance. It is immutable, and any number of tweens can go
 * `along` it. A distance beyond either end stops there, or on a closed path goes round again.
 */
export class MotionPath {
  readonly #core: PathCore;

  static {
    checkPath = (path) =>
      path instanceof MotionPath ? path.#core : refuseType("path", "a MotionPath", path, "Use new MotionPath(points).");
  }

  /** Takes two points or more, each as [x, y] or each as [x, y, z]. They are copied. */
  constructor(points: readonly ArrayLike<number>[], options?: MotionPathOptions);
  /** @internal */
  constructor(core: PathCore);
  constructor(points: readonly ArrayLike<number>[] | PathCore, options: MotionPathOptions = {}) {
    this.#core = points instanceof PathCore ? points : readPath(points, options);
  }

  /** The whole way, in the units of its points. */
  get length(): number {
    return this.#core.spline.ruler.length;
  }

  /** The point at `distance` from the first, in `out` or else in a new array. */
  pointAt<Out extends { [index: number]: number } = number[]>(distance: number, out?: Out): Out {
    cell[0] = checkFinite("distance", distance);
    this.#core.point(cell);
    return this.#copyCell(out);
  }

  /** The unit vector of travel at `distance`, in `out` or else in a new array. At a corner, it is the way on. */
  directionAt<Out extends { [index: number]: number } = number[]>(distance: number, out?: Out): Out {
    cell[0] = checkFinite("distance", distance);
    this.#core.direction(cell);
    return this.#copyCell(out);
  }

  #copyCell<Out extends { [index: number]: number }>(out = [] as unknown as Out): Out {
    const { dimensions } = this.#core.spline.ruler;
    if (!isList(out)) refuseType("out", "an array or a typed array", out);
    if (!Array.isArray(out) && !(dimensions - 1 in out)) refuseType("out", `${dimensions} numbers long`, out);
    for (let axis = 0; axis < dimensions; axis++) out[axis] = cell[axis];
    return out;
  }
}

/** A path along one cubic or more, of finite numbers in 2 or 3 dimensions. Where two do not join, it jumps. */
export function pathOfCubics(cubics: readonly Cubic[], closed: boolean): MotionPath {
  return new MotionPath(measured(new PathCore(cubics, closed)));
}

function readPath(points: readonly ArrayLike<number>[], options: MotionPathOptions): PathCore {
  const { closed = false, smooth = true } = checkOptions(options, ["closed", "smooth"]);
  if (checkArray("points", points).length < 2) refuse("the number of points", "2 or more", points.length);
  const copies = Array.from(points, (point, index) => {
    const name = `points[${index}]`;
    const { length } = checkObject(name, point);
    if (length !== 2 && length !== 3) refuseType(name, "[x, y] or [x, y, z]", point);
    if (length !== points[0].length) refuseType(name, `${points[0].length} numbers, as points[0] is`, point);
    return Array.from(point, (value, axis) => checkFinite(`${name}[${axis}]`, value));
  });
  checkType("closed", closed, "boolean");
  return measured(new PathCore(cubicsThrough(copies, closed, checkType("smooth", smooth, "boolean")), closed));
}

function measured(core: PathCore): PathCore {
  checkFinite("the path's length", core.spline.ruler.length);
  return core;
}
