import { settlingTime, springResponse } from "../curves/spring.js";
import type { Blend } from "../properties/adapter.js";
import { velocityOf } from "../properties/velocity.js";
import { UNITS_PER_SECOND } from "../time/grid.js";
import type { State, StateOf } from "../time/state.js";
import type { PlayableOptions } from "../transport/timing.js";
import type { Reading } from "./recipe.js";
import { TweenContent } from "./tween-content.js";

/** What a spring plays: a tween with no easing, in which each property's blend is the spring's own curve. */
export class SpringContent extends TweenContent {
  static override readonly state: State = {
    ratio: "fixed",
    velocity: "fixed",
    velocities: "value",
  } satisfies StateOf<SpringContent, TweenContent>;
  /** By key, the velocity that it began with, for each unit of time. */
  readonly velocities: readonly number[] = [];

  /** `ratio` is the damping ratio. Without a `velocity`, in units a second, each property inherits its own. */
  constructor(
    options: PlayableOptions,
    length: number,
    target: object,
    reading: Reading,
    readonly ratio: number,
    readonly velocity: number | undefined,
  ) {
    super(options, length, target, reading);
  }

  override capture(): void {
    const { transport } = this;
    this.edit().velocities = this.keys().map((_, index) => {
      if (this.velocity !== undefined) return this.velocity / UNITS_PER_SECOND;
      const rival = this.rivalOf(index);
      return rival ? velocityOf(rival, transport) : 0;
    });
    super.capture();
    this.bendBlends();
  }

  /** Puts each property on the spring's curve, in place of the way that a tween would take. */
  bendBlends(): void {
    const { transport, ratio, velocities } = this;
    const span = settlingTime(ratio);
    velocities.forEach((velocity, index) => {
      const shape = this.recipe.blends?.[index];
      const kick = Number.isFinite(velocity) ? (velocity * transport.length) / span : 0;
      const ends = shape
        ? kick !== 0 && this.endsAsNumbers(index, this.planContext())
        : [this.values[index], this.values[velocities.length + index]];
      // A colour or a turn has no single velocity, so the spring moves its progress.
      const curve = ends ? new SpringCurve(ratio, span, ends[0], ends[1], kick) : new SpringCurve(ratio, span, 0, 1, 0);
      this.setBlend(index, shape ? new ShapedSpring(curve, shape, !ends) : curve);
    });
  }

  override valueAt(index: number, time: number): number {
    const blend = this.recipe.blends?.[index];
    const ends = blend instanceof ShapedSpring && this.endsAsNumbers(index);
    this.easeAt(time, cell);
    if (!ends) return this.evaluate(index, cell) === undefined ? cell[0] : 0;
    blend.curve.at(cell);
    return blend.movesProgress ? ends[0] + (ends[1] - ends[0]) * cell[0] : cell[0];
  }
}

const cell = new Float64Array(1);
const response = new Float64Array(2);

/** One number on a spring. `span` is a whole cycle in the spring's scaled time, and `kick` the velocity in that time. */
class SpringCurve implements Blend {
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
class ShapedSpring implements Blend {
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
