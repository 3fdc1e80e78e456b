import { settlingTime, springResponse } from "../curves/spring.js";
import type { Blend } from "../properties/adapter.js";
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
    const { from, to } = this;
    const progress = cell[0];
    response[0] = progress * this.span;
    springResponse(this.ratio, response);
    cell[0] = progress === 0 ? from : progress === 1 ? to : to + (from - to) * response[0] + this.kick * response[1];
  }
}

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
