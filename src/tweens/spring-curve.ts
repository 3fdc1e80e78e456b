import { SOLUTION_SIZE, settlingTime, solveSprings, springResponse } from "../curves/spring.js";
import type { Blend, RowFormula } from "../properties/adapter.js";
import type { NumberMotion } from "./motion.js";

const response = new Float64Array(2);

/** One number on a spring. `span` is a whole cycle in the spring's scaled time, and `kick` the velocity in that time. */
export class SpringCurve implements Blend {
  constructor(
    readonly ratio: number,
    readonly span: number,
    readonly from: number,
    readonly to: number,
    readonly kick: number,
  ) {}

  at(cell: Float64Array): void {
    const progress = cell[0];
    response[0] = progress * this.span;
    springResponse(this.ratio, response);
    cell[0] = positionOf(this.from, this.to, this.kick, progress, response[0], response[1]);
  }

  formulaFor(blends: readonly Blend[], width: number): RowFormula | undefined {
    const isAlike = (other: Blend) =>
      other instanceof SpringCurve && other.ratio === this.ratio && other.span === this.span;
    return blends.filter(isAlike).length === width ? SPRING_ROWS : undefined;
  }
}

const positionOf = (from: number, to: number, kick: number, progress: number, left: number, pushed: number) =>
  progress === 0 ? from : progress === 1 ? to : to + (from - to) * left + kick * pushed;

let solutions = new Float64Array(0);

/** A row holds each key's start, then its value, its end and its kick in the same way, and last the ratio and the span. */
const SPRING_ROWS: RowFormula = {
  numbersOf(blends) {
    const curves = blends as SpringCurve[];
    const starts = curves.map(({ from }) => from);
    const [{ ratio, span }] = curves;
    return [...starts, ...starts, ...curves.map(({ to }) => to), ...curves.map(({ kick }) => kick), ratio, span];
  },

  apply(numbers, start, size, width, progress, count) {
    if (solutions.length < count * SOLUTION_SIZE) solutions = new Float64Array(count * SOLUTION_SIZE);
    const springs = solutions;
    for (let row = 0, at = start + 4 * width; row < count; row++, at += size) {
      springs[row * SOLUTION_SIZE] = numbers[at];
      springs[row * SOLUTION_SIZE + 1] = (progress[row] || 0) * numbers[at + 1];
    }
    solveSprings(springs, count);
    for (let row = 0; row < count; row++) {
      const reached = progress[row];
      const left = springs[row * SOLUTION_SIZE + 2];
      const pushed = springs[row * SOLUTION_SIZE + 3];
      for (let at = start + row * size, end = at + width; at < end; at++) {
        const to = numbers[at + 2 * width];
        numbers[at + width] = positionOf(numbers[at], to, numbers[at + 3 * width], reached, left, pushed);
      }
      if (!Number.isNaN(reached)) progress[row] = 1;
    }
  },
};

/**
 * A spring on a property that has a blend of its own. The curve gives either the progress of that blend, or the value
 * itself in the property's unit, as from "0px" to "50%" with a velocity. The two ends are always the blend's.
 */
export class ShapedSpring implements Blend {
  constructor(
    readonly curve: SpringCurve,
    readonly shape: Blend,
    readonly movesProgress: boolean,
  ) {}

  at(cell: Float64Array): unknown {
    if (cell[0] === 0 || cell[0] === 1) return this.shape.at(cell);
    this.curve.at(cell);
    return this.movesProgress ? this.shape.at(cell) : undefined;
  }
}

/** An additive spring's way to one offset. `velocity` is the change per cycle at the start. */
export class OffsetSpring implements NumberMotion {
  readonly type = "offsetSpring";

  constructor(
    readonly ratio: number,
    readonly velocity: number,
    readonly way: number | NumberMotion,
  ) {}

  plan(starts: readonly number[], index: number): Blend {
    const { ratio, way } = this;
    const span = settlingTime(ratio);
    const end = typeof way === "number" ? way : way.plan(starts, index);
    return typeof end === "number"
      ? new SpringCurve(ratio, span, starts[index], end, this.velocity / span)
      : new ShapedSpring(new SpringCurve(ratio, span, 0, 1, 0), end, true);
  }
}
