import { type Cubic, sizeOf, velocityAt } from "../curves/cubic.js";
import { Spline } from "../curves/spline.js";
import { hypot } from "../math/index.js";
import { Headings, TINY } from "./heading.js";

// What follows the three coordinates in `#place`.
const DISTANCE = 3;
const LAPS = 4;
const CUBIC = 5;
const PARAMETER = 6;

/** The data behind a `MotionPath`. Each method takes a distance in `out[0]`, and `out` has room for three numbers. */
export class PathCore {
  readonly spline: Spline;
  #headings: Headings | undefined;
  /** The last point that was found, since a tween asks for its coordinates and heading one by one. */
  readonly #place = new Float64Array(7).fill(Number.NaN);

  constructor(
    cubics: readonly Cubic[],
    readonly closed: boolean,
  ) {
    this.spline = new Spline(cubics);
  }

  point(out: Float64Array): void {
    const place = this.pointAt(out);
    for (let axis = 0; axis < this.spline.ruler.dimensions; axis++) out[axis] = place[axis];
  }

  /** The point at the distance in `cell[0]`, in an array that the next call reuses. */
  pointAt(cell: Float64Array): Float64Array {
    const place = this.#place;
    if (place[DISTANCE] === cell[0]) return place;
    const { ruler } = this.spline;
    place[0] = place[DISTANCE] = cell[0];
    place[LAPS] = this.#wrap(place);
    const cubic = ruler.locate(place, 0);
    place[CUBIC] = cubic;
    place[PARAMETER] = place[0];
    ruler.pointOn(cubic, place, 0);
    return place;
  }

  /** A unit vector. A path of no length points along x. */
  direction(out: Float64Array): void {
    const { ruler, cubics } = this.spline;
    this.#wrap(out);
    const cubic = cubics[ruler.locate(out, 0)];
    const t = out[0];
    out[2] = 0;
    // Where a cubic stands still, its direction is that of a point just ahead, or at its end just behind.
    for (let step = 0; step < 0.1; step = step * 100 || 1e-8) {
      out[0] = t + step <= 1 ? t + step : t - step;
      velocityAt(cubic, out);
      const speed = hypot(out[0], out[1], out[2]);
      if (speed <= TINY * sizeOf(cubic)) continue;
      for (let axis = 0; axis < 3; axis++) out[axis] = out[axis] / speed + 0;
      return;
    }
    out.fill(0)[0] = 1;
  }

  /** The unwrapped direction in the xy plane, in turns. */
  heading(out: Float64Array): void {
    this.#headings ??= new Headings(this.spline.cubics);
    const place = this.pointAt(out);
    out[0] = place[PARAMETER];
    this.#headings.on(place[CUBIC] | 0, out);
    out[0] += place[LAPS] * this.#headings.lap;
  }

  /** Takes whole laps of a closed path off a distance beyond its ends, and returns their number. */
  #wrap(out: Float64Array): number {
    const { length } = this.spline.ruler;
    if (!this.closed || (out[0] >= 0 && out[0] <= length) || length === 0) return 0;
    const laps = Math.floor(out[0] / length);
    out[0] -= laps * length;
    return laps;
  }
}
