import {
  checkFinite,
  checkObject,
  checkOptions,
  checkPositive,
  isObject,
  refuse,
  refuseType,
} from "../checks/arguments.js";
import { LINEAR } from "../curves/easing.js";
import { adapterOf, type Blend } from "../properties/adapter.js";
import type { Holder } from "../properties/store.js";
import { lengthToUnits, UNITS_PER_SECOND } from "../time/grid.js";
import type { State, StateOf } from "../time/state.js";
import { PlainPlayable, type Playable } from "../transport/playable.js";
import { PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import { Motion, type NumberMotion } from "../tweens/motion.js";
import type { PropsOf, Shaped } from "../tweens/props.js";
import { type Reading, readRecipe } from "../tweens/recipe.js";
import { SpringCurve } from "../tweens/spring-curve.js";
import { TweenContent } from "../tweens/tween-content.js";
import { startVelocity } from "../tweens/velocity.js";

/** How one property glides. */
export interface Inertia {
  /** Its change per second at the start. By default, the velocity of what it takes over from, or 0. */
  velocity?: number;
  /** The least value at which it may come to rest. It can pass that on the way, and then comes back. */
  min?: number;
  /** The greatest such value. */
  max?: number;
  /** It rests on a multiple of this step, or on one of these values, unless `min` or `max` forbids that. */
  snap?: number | readonly number[];
}

/** What `glide` takes: an `Inertia` for each numeric property of `Target`, at any depth. */
export type GlideProps<Target> = PropsOf<Target, Inertia>;

/** The options of `glide`. */
export interface GlideOptions extends PlayableOptions {
  /** Seconds in which a free glide loses 63% of its velocity. The glide lasts 12 of them. 0.325 by default. */
  timeConstant?: number;
}

const GLIDE_OPTIONS = ["timeConstant", ...PLAYABLE_OPTIONS];

/** A glide's length in time constants. */
const SPAN = 12;

/**
 * Lets properties of `target` coast to rest, as after a throw. Each ends exactly at its start value plus `velocity`
 * times `timeConstant`, moved to the nearest `snap` and then kept between `min` and `max`.
 */
export function glide<Target extends object, Shape = Target>(
  target: Target | Shaped<Shape>,
  props: NoInfer<GlideProps<Target | Shape>>,
  options?: GlideOptions,
): Playable;
export function glide(target: object, props: object, options: GlideOptions = {}): Playable {
  const { timeConstant = 0.325 } = checkOptions(options, GLIDE_OPTIONS);
  const length = lengthToUnits("12 times timeConstant", SPAN * checkPositive("timeConstant", timeConstant));
  const reading = readRecipe(target, motionsOf(checkObject("target", target), props, "props"), undefined, LINEAR);
  for (const { velocity = 0 } of (reading[0].motions ?? []) as Coast[]) {
    checkFinite("velocity times timeConstant", velocity * timeConstant);
  }
  return new PlainPlayable(new GlideContent(options, length, target, reading, timeConstant).transport);
}

/** Turns each `Inertia` into a motion. Only the target can tell one from the props of an inner object. */
function motionsOf(holder: object, props: unknown, path: string): object {
  const entries = Object.entries(checkObject(path, props as object)).map(([name, value]) => {
    const inner = adapterOf(holder) ? undefined : (holder as Holder)[name];
    const where = `${path}.${name}`;
    return [name, isObject(inner) ? motionsOf(inner, value, where) : new Motion("number", readCoast(where, value))];
  });
  return Object.fromEntries(entries);
}

function readCoast(path: string, inertia: Inertia): Coast {
  if (!isObject(inertia as unknown)) refuseType(path, "an object such as { velocity: 100 }", inertia);
  const { velocity, min = -Infinity, max = Infinity, snap } = checkOptions(inertia, ["velocity", "min", "max", "snap"]);
  if (velocity !== undefined) checkFinite(`${path}.velocity`, velocity);
  if (min !== -Infinity) checkFinite(`${path}.min`, min);
  if (max !== Infinity && checkFinite(`${path}.max`, max) < min) refuse(`${path}.max`, `${min} or more`, max);
  if (!Array.isArray(snap)) {
    return new Coast(velocity, min, max, snap === undefined ? snap : checkPositive(`${path}.snap`, snap));
  }
  if (snap.length === 0) refuse(`${path}.snap`, "a step, or one value or more", snap);
  return new Coast(
    velocity,
    min,
    max,
    Array.from(snap, (value, index) => checkFinite(`${path}.snap[${index}]`, value)),
  );
}

export class Coast implements NumberMotion {
  readonly type = "glide";

  constructor(
    readonly velocity: number | undefined,
    readonly min: number,
    readonly max: number,
    readonly snap: number | readonly number[] | undefined,
  ) {}

  /** It stands still until the glide gives it a velocity. */
  plan(starts: readonly number[], index: number): Blend {
    return new SpringCurve(1, SPAN, starts[index], starts[index], 0);
  }

  /** Where it rests, if it would otherwise coast to `free`. */
  restFor(free: number): number {
    const { snap = [free] } = this;
    const snapped =
      typeof snap === "number"
        ? Math.round(free / snap) * snap + 0
        : snap.reduce((nearest, value) => (Math.abs(value - free) < Math.abs(nearest - free) ? value : nearest));
    return Math.min(Math.max(snapped, this.min), this.max);
  }
}

/** What a glide plays: a critically damped spring for each property, towards a rest that follows from its velocity. */
export class GlideContent extends TweenContent {
  static override readonly state: State = { timeConstant: "fixed", startVelocities: "value" } satisfies StateOf<
    GlideContent,
    TweenContent
  >;
  /** By index, the change per second, as it was when it captured its start values. */
  readonly startVelocities: readonly number[] = [];

  constructor(
    options: PlayableOptions,
    length: number,
    target: object,
    reading: Reading,
    readonly timeConstant: number,
  ) {
    super(options, length, target, reading);
  }

  override capture(): void {
    this.edit().startVelocities = this.#coasts().map(
      ({ velocity }, index) => velocity ?? startVelocity(this, index, undefined) * UNITS_PER_SECOND,
    );
    super.capture();
  }

  #coasts(): Coast[] {
    return (this.recipe.motions ?? []) as Coast[];
  }

  override replan(starts?: readonly unknown[]): void {
    super.replan(starts);
    this.#coasts().forEach((coast, index) => {
      const start = (this.recipe.blends?.[index] as SpringCurve | undefined)?.from;
      const reach = this.startVelocities[index] * this.timeConstant;
      if (start !== undefined)
        this.setBlend(index, new SpringCurve(1, SPAN, start, coast.restFor(start + reach), reach));
    });
  }
}
