import { checkFinite, checkOptions, checkPositive, refuse } from "../checks/arguments.js";
import { LINEAR } from "../curves/easing.js";
import { settlingTime } from "../curves/spring.js";
import { lengthToUnits } from "../time/grid.js";
import { PlainPlayable, type Playable } from "../transport/playable.js";
import { PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import type { EndValues, Holding, NumberProps, TweenProps } from "./props.js";
import { readRecipe } from "./recipe.js";
import { SpringContent } from "./spring-content.js";

/** The options of `spring`: either `stiffness`, `damping` and `mass`, or else `duration` and `bounce`. */
export interface SpringOptions<Target = unknown> extends PlayableOptions {
  /** Above 0, and 170 by default. */
  stiffness?: number;
  /** Above 0, and 26 by default. */
  damping?: number;
  /** Above 0, and 1 by default. */
  mass?: number;
  /** Seconds until it has settled. 0.8 by default, when only `bounce` is given. */
  duration?: number;
  /** Between -1 and 1: above 0 it overshoots, and below 0 it creeps. 0 by default. */
  bounce?: number;
  /** Each property's change per second at the start. By default, the velocity of what it takes over from, or 0. */
  velocity?: number;
  /** Start values for some or all of the properties. The others are read when the spring first begins to move. */
  from?: NumberProps<Target>;
}

const SPRING_OPTIONS = ["stiffness", "damping", "mass", "duration", "bounce", "velocity", "from", ...PLAYABLE_OPTIONS];

/**
 * Moves properties of `target` to the values in `props` on a damped spring. Its duration lasts until a ten-thousandth
 * of the motion is left, whatever the distance, and then the end values are written exactly.
 */
export function spring<Target extends object>(
  target: Target,
  props: NoInfer<TweenProps<Target>>,
  options?: NoInfer<SpringOptions<Target>>,
): Playable;
/** The same, for a target whose type is generic, such as `this`. */
export function spring<Props extends EndValues>(
  target: NoInfer<Holding<Props>>,
  props: Props,
  options?: NoInfer<SpringOptions<Holding<Props>>>,
): Playable;
export function spring(target: object, props: unknown, options: object = {}): Playable {
  const { from, velocity } = checkOptions<SpringOptions<object>>(options, SPRING_OPTIONS);
  const [ratio, duration] = readPhysics(options);
  const length = lengthToUnits("duration", duration);
  const reading = readRecipe(target, props, from, LINEAR);
  if (velocity !== undefined) checkFinite("velocity", velocity);
  return new PlainPlayable(new SpringContent(options, length, target, reading, ratio, velocity).transport);
}

/** The damping ratio, and the duration in seconds. */
function readPhysics(options: SpringOptions<object>): [ratio: number, duration: number] {
  if (options.duration === undefined && options.bounce === undefined) {
    const { stiffness = 170, damping = 26, mass = 1 } = options;
    const frequency = Math.sqrt(checkPositive("stiffness", stiffness) / checkPositive("mass", mass));
    const ratio = checkPositive("damping", damping) / (2 * Math.sqrt(stiffness * mass));
    return [ratio, settlingTime(ratio) / frequency];
  }
  for (const name of ["stiffness", "damping", "mass"] as const) {
    if (options[name] !== undefined) refuse(name, "left out when duration or bounce is given", options[name]);
  }
  const { duration = 0.8, bounce = 0 } = options;
  if (Math.abs(checkFinite("bounce", bounce)) >= 1) refuse("bounce", "above -1 and below 1", bounce);
  return [bounce >= 0 ? 1 - bounce : 1 / (1 + bounce), duration];
}
