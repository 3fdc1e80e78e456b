import { checkOptions, checkType, refuse } from "../checks/arguments.js";
import { type Ease, readyEase } from "../curves/easing.js";
import { lengthToUnits } from "../time/grid.js";
import { PlainPlayable, type Playable } from "../transport/playable.js";
import { PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import { AdditiveContent, asOffsets } from "./additive.js";
import { lightTween } from "./light-tween.js";
import type { NumberMotion } from "./motion.js";
import type { CustomTarget, EndValues, Holding, NumberProps, Shaped, TweenProps } from "./props.js";
import { type Recipe, readRecipe } from "./recipe.js";
import { TweenContent } from "./tween-content.js";

/** The options of `tweenValue`, and most of those of `tween`. */
export interface EaseOptions extends PlayableOptions {
  /** One cycle, in seconds. 0.3 by default. */
  duration?: number;
  /** "linear" by default. */
  ease?: Ease;
}

/** The options of `tween`. */
export interface TweenOptions<Target = unknown> extends EaseOptions {
  /** Start values for some or all of the properties. The others are read when the tween first begins to move. */
  from?: NumberProps<Target>;
  /** With `along`, and in place of `duration`: the distance covered in a second, on average if there is an ease. */
  speed?: number;
  /** Whether its values are offsets, which start at 0 or at `from` and add to whatever else moves the properties. */
  additive?: boolean;
}

export const EASE_OPTIONS = ["duration", "ease", ...PLAYABLE_OPTIONS];
const TWEEN_OPTIONS = ["from", "speed", "additive", ...EASE_OPTIONS];

/**
 * Moves properties of `target` to the values in `props`. Nested objects, arrays and typed arrays are written in place.
 * The tween is idle until it is played on a clock, or put into a sequence.
 */
export function tween<Target extends object>(
  target: Target,
  props: NoInfer<TweenProps<Target>>,
  options?: NoInfer<TweenOptions<Target>>,
): Playable;
/** The same, for a target whose type is generic, such as `this`. */
export function tween<Props extends EndValues>(
  target: NoInfer<Holding<Props>>,
  props: Props,
  options?: NoInfer<TweenOptions<Holding<Props>>>,
): Playable;
/** The same, for a target that says for itself what it takes, as `style(element)` does. */
export function tween<Props>(
  target: CustomTarget<Props>,
  props: NoInfer<Props>,
  options?: NoInfer<TweenOptions<CustomTarget<Props>>>,
): Playable;
/** The same for any target. Of four signatures the compiler explains only the last, so this one names a call's mistake. */
export function tween<Target extends object, Shape = Target>(
  target: Target | Shaped<Shape>,
  props: NoInfer<TweenProps<Target | Shape>>,
  options?: NoInfer<TweenOptions<Target | Shape>>,
): Playable;
export function tween(target: object, props: unknown, options: object = {}): Playable {
  const {
    duration,
    ease = "linear",
    from,
    speed,
    additive = false,
  } = checkOptions<TweenOptions<object>>(options, TWEEN_OPTIONS);
  const reading = readRecipe(target, props, from, readyEase("ease", ease), checkType("additive", additive, "boolean"));
  const seconds =
    speed !== undefined ? durationAt(speed, reading[0], duration) : duration === undefined ? 0.3 : duration;
  const length = lengthToUnits("duration", seconds);
  const light = !additive && lightTween(options, length, target, reading);
  if (light) return new PlainPlayable(light);
  const content = additive
    ? new AdditiveContent(options, length, target, asOffsets(reading))
    : new TweenContent(options, length, target, reading);
  return new PlainPlayable(content.transport);
}

function durationAt(speed: number, { motions = [] }: Recipe, duration: unknown): number {
  const path = (motions as (NumberMotion | undefined)[]).find((motion) => motion?.durationAt);
  return path?.durationAt?.(speed, motions, duration) ?? refuse("speed", "left out without along()", speed);
}
