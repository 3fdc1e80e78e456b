import { checkFinite, checkOptions, checkPositive, checkType, isObject, refuse } from "../checks/arguments.js";
import { LINEAR } from "../curves/easing.js";
import { settlingTime } from "../curves/spring.js";
import { type Holder, keyIn, locateKey } from "../properties/store.js";
import { lengthToUnits, toSeconds } from "../time/grid.js";
import { PlainPlayable, type Playable } from "../transport/playable.js";
import { PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import { AdditiveContent, asOffsets } from "./additive.js";
import type { NumberMotion } from "./motion.js";
import type { CustomTarget, EndValues, Holding, NumberProps, PropsOf, Shaped, TweenProps } from "./props.js";
import { type Reading, type Recipe, readRecipe } from "./recipe.js";
import { SpringContent } from "./spring-content.js";
import { OffsetSpring } from "./spring-curve.js";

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
  /**
   * The change per second at the start: one number for all properties, or one for each of some. A property without one
   * has the velocity of what it takes over from, or 0.
   */
  velocity?: number | PropsOf<Target, number>;
  /** Whether its values are offsets, which start at 0 or at `from` and add to whatever else moves the properties. */
  additive?: boolean;
  /** Start values for some or all of the properties. The others are read when the spring first begins to move. */
  from?: NumberProps<Target>;
}

const SPRING_OPTIONS = [
  "stiffness",
  "damping",
  "mass",
  "duration",
  "bounce",
  "velocity",
  "from",
  "additive",
  ...PLAYABLE_OPTIONS,
];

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
/** The same, for a target that says for itself what it takes, as `style(element)` does. */
export function spring<Props>(
  target: CustomTarget<Props>,
  props: NoInfer<Props>,
  options?: NoInfer<SpringOptions<CustomTarget<Props>>>,
): Playable;
/** The same for any target. Of four signatures the compiler explains only the last, so this one names a call's mistake. */
export function spring<Target extends object, Shape = Target>(
  target: Target | Shaped<Shape>,
  props: NoInfer<TweenProps<Target | Shape>>,
  options?: NoInfer<SpringOptions<Target | Shape>>,
): Playable;
export function spring(target: object, props: unknown, options: object = {}): Playable {
  const { from, velocity, additive = false } = checkOptions<SpringOptions<object>>(options, SPRING_OPTIONS);
  const [ratio, duration] = readPhysics(options);
  const length = lengthToUnits("duration", duration);
  const reading = readRecipe(target, props, from, LINEAR, checkType("additive", additive, "boolean"));
  const velocities = readVelocities(target, reading[0], velocity);
  const content = additive
    ? new AdditiveContent(options, length, target, springOffsets(asOffsets(reading), ratio, length, velocities))
    : new SpringContent(options, length, target, reading, ratio, velocities);
  return new PlainPlayable(content.transport);
}

/** Each property's velocity, by index, from one number or from numbers laid out like `props`. */
function readVelocities(target: object, { keys, holders }: Recipe, given: unknown): (number | undefined)[] {
  if (given !== undefined && !isObject(given)) checkFinite("velocity", given);
  const velocities = keys.map(() => (isObject(given) ? undefined : (given as number | undefined)));
  const read = (object: unknown, values: object, path: string) => {
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined) continue;
      const [holder, key] = isObject(object) ? locateKey(object, keyIn(object, name)) : [];
      const index = keys.findIndex((each, at) => each === key && (holders?.[at] ?? target) === holder);
      if (index >= 0) velocities[index] = checkFinite(`${path}.${name}`, value);
      else if (isObject(value) && isObject(object)) read((object as Holder)[name], value, `${path}.${name}`);
      else refuse(`${path}.${name}`, "for a property of props", value);
    }
  };
  if (isObject(given)) read(target, given, "velocity");
  return velocities;
}

/** Puts each offset on a spring. It takes over from nothing, so it inherits no velocity. */
function springOffsets(reading: Reading, ratio: number, length: number, velocities: (number | undefined)[]): Reading {
  const [recipe, values] = reading;
  const motions = velocities.map((velocity = 0, index) => {
    const way = (recipe.motions?.[index] ?? values[velocities.length + index]) as number | NumberMotion;
    return new OffsetSpring(ratio, velocity * toSeconds(length), way);
  });
  return [{ ...recipe, motions }, values];
}

/** The damping ratio, and the duration in seconds. */
export function readPhysics(options: SpringOptions<object>): [ratio: number, duration: number] {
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
