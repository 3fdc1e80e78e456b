import { settlingTime } from "../curves/spring.js";
import type { State, StateOf } from "../time/state.js";
import type { PlayableOptions } from "../transport/timing.js";
import type { Reading } from "./recipe.js";
import { ShapedSpring, SpringCurve } from "./spring-curve.js";
import { TweenContent } from "./tween-content.js";
import { endsAsNumbers, startVelocity } from "./velocity.js";

/** What a spring plays: a tween with no easing, in which each property's blend is the spring's own curve. */
export class SpringContent extends TweenContent {
  static override readonly state: State = {
    ratio: "fixed",
    velocities: "fixed",
    startVelocities: "value",
  } satisfies StateOf<SpringContent, TweenContent>;
  /** By index, the change for each unit of its time, as it was when it captured its start values. */
  readonly startVelocities: readonly number[] = [];

  /** `ratio` is the damping ratio. `velocities` are by index and in units a second. A property without one inherits it. */
  constructor(
    options: PlayableOptions,
    length: number,
    target: object,
    reading: Reading,
    readonly ratio: number,
    readonly velocities: readonly (number | undefined)[],
  ) {
    super(options, length, target, reading);
  }

  override capture(): void {
    this.edit().startVelocities = this.velocities.map((velocity, index) => startVelocity(this, index, velocity));
    super.capture();
  }

  override readStarts(): void {
    this.replan(this.readAll());
  }

  override replan(starts?: readonly unknown[]): void {
    const { transport, ratio, startVelocities: velocities } = this;
    super.replan(starts);
    const span = settlingTime(ratio);
    velocities.forEach((velocity, index) => {
      const shape = this.recipe.blends?.[index];
      const kick = (velocity * transport.length) / span;
      const ends = shape
        ? kick !== 0 && endsAsNumbers(this, index, this)
        : [this.values[index], this.values[velocities.length + index]];
      // A colour or a turn has no single velocity, so the spring moves its progress.
      const curve = ends ? new SpringCurve(ratio, span, ends[0], ends[1], kick) : new SpringCurve(ratio, span, 0, 1, 0);
      this.setBlend(index, shape ? new ShapedSpring(curve, shape, !ends) : curve);
    });
  }
}
