import { type Cubic, sizeOf, velocityAt } from "../curves/cubic.js";
import { Spline } from "../curves/spline.js";
import { hypot } from "../math/index.js";
import { Headings, TINY } from "./heading.js";

/** The data behind a `MotionPath`. Each method takes a distance in `out[0]`, and `out` has room for three numbers. */
export class PathCore {
  readonly spline: Spline;
  #headings: Headings | undefined;

  constructor(
    cubics: readonly Cubic[],
    readonly closed: boolean,
  ) {
    this.spline = new Spline(cubics);
  }

  point(out: Float64Array): void {
    const { ruler } = this.spline;
    this.#wrap(out);
    ruler.pointOn(ruler.locate(out, 0), out, 0);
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
    const laps = this.#wrap(out);
    this.#headings.on(this.spline.ruler.locate(out, 0), out);
    out[0] += laps * this.#headings.lap;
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
