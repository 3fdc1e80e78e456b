import { type Cubic, sizeOf, velocityAt } from "../curves/cubic.js";
import { atan2InPlace } from "../math/arcs.js";

/** A step of the parameter, or a speed as a share of a cubic's size, below which rounding decides the direction. */
export const TINY = 1e-9;

/** A part of a cubic on which its direction stays within one quadrant of the xy plane. */
interface Stretch {
  readonly cubic: Cubic;
  readonly leastSpeed: number;
  readonly from: number;
  readonly to: number;
  /** The unwrapped heading in its middle. */
  heading: number;
}

/**
 * A path's direction in the xy plane, in turns, with no jump from half a turn to minus half. An angle alone does not
 * tell how often the path has wound round, so that is worked out once for each stretch of it.
 */
export class Headings {
  /** What one lap of a closed path adds. */
  readonly lap: number;
  readonly #stretches: readonly (readonly Stretch[])[];

  constructor(cubics: readonly Cubic[]) {
    this.#stretches = cubics.map(stretchesOf);
    const all = this.#stretches.flat();
    const cell = new Float64Array(2);
    const turnTo = (stretch: Stretch, t: number) => {
      cell[0] = t;
      return turn(stretch, cell);
    };
    // A path that begins straight up or down already heads the way that it will first go.
    const opening = all.find((stretch) => turnTo(stretch, stretch.from));
    const first = cell[1];
    for (const stretch of all) {
      turnTo(stretch, stretch.from);
      turnTo(stretch, (stretch.from + stretch.to) / 2);
      stretch.heading = cell[1];
      turnTo(stretch, stretch.to);
    }
    if (opening) turnTo(opening, opening.from);
    this.lap = Math.round(cell[1] - first);
  }

  /** Replaces the parameter in `cell[0]` by the heading there on one cubic. The cell has room for two numbers. */
  on(cubic: number, cell: Float64Array): void {
    const stretches = this.#stretches[cubic];
    let at = 0;
    while (at < stretches.length - 1 && cell[0] >= stretches[at].to) at++;
    cell[1] = stretches[at].heading;
    turn(stretches[at], cell);
    cell[0] = cell[1];
  }
}

const velocity = /* @__PURE__ */ new Float64Array(3);
const slope = /* @__PURE__ */ new Float64Array(2);

/**
 * Turns the heading in `cell[1]` the short way to the direction at the parameter in `cell[0]`. False if the path has
 * none there in the xy plane.
 */
function turn(stretch: Stretch, cell: Float64Array): boolean {
  // Where a cubic stands still, its direction is that of a point close by.
  for (let inwards = 0; inwards <= 1; inwards = inwards * 100 || 1e-8) {
    velocity[0] = cell[0] + ((stretch.from + stretch.to) / 2 - cell[0]) * inwards;
    velocityAt(stretch.cubic, velocity);
    if (Math.abs(velocity[0]) + Math.abs(velocity[1]) <= stretch.leastSpeed) continue;
    slope[0] = velocity[1];
    slope[1] = velocity[0];
    atan2InPlace(slope);
    const heading = slope[0] / (2 * Math.PI);
    // Half a turn goes the positive way, however it was rounded.
    cell[1] = heading + Math.floor(cell[1] - heading + 0.5 + TINY);
    return true;
  }
  return false;
}

function stretchesOf(cubic: Cubic): Stretch[] {
  const size = sizeOf(cubic);
  const ends = [0];
  for (const t of [...standstills(cubic, 0, size), ...standstills(cubic, 1, size)].sort((a, b) => a - b)) {
    // A double root comes out with half the digits.
    if (t > ends[ends.length - 1] + 1e-7 && t < 1 - 1e-7) ends.push(t);
  }
  return ends.map((from, at) => ({ cubic, leastSpeed: TINY * size, from, to: ends[at + 1] ?? 1, heading: 0 }));
}

/** The parameters at which a cubic does not move along one axis. */
function standstills({ start, leave, arrive, end }: Cubic, axis: number, size: number): number[] {
  const first = leave[axis] / size;
  const last = -arrive[axis] / size;
  const middle = (end[axis] - start[axis]) / size - first - last;
  const square = first - 2 * middle + last;
  const half = middle - first;
  const sum = -half - (half < 0 ? -1 : 1) * Math.sqrt(half * half - square * first);
  return [sum / square, first / sum].filter(Number.isFinite);
}
