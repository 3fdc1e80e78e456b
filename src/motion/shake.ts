import { checkFinite, checkNotNegative, checkOptions, checkPositive } from "../checks/arguments.js";
import { LINEAR } from "../curves/easing.js";
import type { Blend } from "../properties/adapter.js";
import { lengthToUnits } from "../time/grid.js";
import { PlainPlayable, type Playable } from "../transport/playable.js";
import { PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import { AdditiveContent } from "../tweens/additive.js";
import type { NumberMotion } from "../tweens/motion.js";
import type { PropsOf, Shaped } from "../tweens/props.js";
import { readRecipe } from "../tweens/recipe.js";

/** The options of `shake`. */
export interface ShakeOptions extends PlayableOptions {
  /** Seconds until it has died away. 0.5 by default. */
  duration?: number;
  /** About how many times a second it swings to and fro. 20 by default. */
  frequency?: number;
  /** Any number. Shakes with the same seed move the same keys alike. 0 by default. */
  seed?: number;
}

const SHAKE_OPTIONS = ["duration", "frequency", "seed", ...PLAYABLE_OPTIONS];

/**
 * Shakes properties of `target`, each within its amplitude in `props`, on top of all else. The offset dies away,
 * and is exactly 0 at both ends. Aborted, it leaves nothing behind.
 */
export function shake<Target extends object, Shape = Target>(
  target: Target | Shaped<Shape>,
  props: NoInfer<PropsOf<Target | Shape, number>>,
  options?: ShakeOptions,
): Playable;
export function shake(target: object, props: unknown, options: ShakeOptions = {}): Playable {
  const { duration = 0.5, frequency = 20, seed = 0 } = checkOptions(options, SHAKE_OPTIONS);
  const length = lengthToUnits("duration", duration);
  const swings = checkFinite("frequency times duration", 2 * checkPositive("frequency", frequency) * duration);
  const [recipe, values] = readRecipe(target, props, undefined, LINEAR, true);
  checkFinite("seed", seed);
  const motions = recipe.keys.map((key, index) => {
    const amplitude = checkNotNegative(`the amplitude of ${key}`, recipe.motions?.[index] ?? values[index]);
    return new Tremor(amplitude, swings, hashText(`${seed} ${key}`));
  });
  return new PlainPlayable(
    new AdditiveContent(options, length, target, [{ ...recipe, motions }, values.fill(0)], true).transport,
  );
}

/** One property's offset. It eases from side to side, between peaks of random height. */
export class Tremor implements NumberMotion, Blend {
  readonly type = "shake";

  constructor(
    readonly amplitude: number,
    /** How often it changes sides in one cycle. */
    readonly swings: number,
    readonly seed: number,
  ) {}

  plan(): Blend {
    return this;
  }

  at(cell: Float64Array): void {
    const { swings, seed } = this;
    const progress = cell[0];
    // Each key has its own phase and pace, or x and y would move along one diagonal.
    const place = progress * swings * (0.9 + (seed & 255) / 1275) + ((seed >> 8) & 255) / 128;
    const peak = Math.floor(place);
    const share = place - peak;
    const from = 0.3 + 0.7 * (scramble(seed + (peak | 0)) / RANGE);
    const to = -0.3 - 0.7 * (scramble(seed + (peak | 0) + 1) / RANGE);
    const wave = (from + (to - from) * share * share * (3 - 2 * share)) * (peak & 1 ? -1 : 1);
    // It sets in over half a swing, and dies away with no speed left.
    const attack = Math.min(1, progress * Math.max(2 * swings, 8));
    cell[0] = this.amplitude * wave * attack * attack * (3 - 2 * attack) * (1 - progress) * (1 - progress);
  }
}

/** Hashes lie below this, which keeps them small integers on every engine. */
const RANGE = 0x1000000;

function scramble(number: number): number {
  let bits = number;
  for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x6b43a9b5) + 0x3d4d51cb;
  return bits >>> 8;
}

function hashText(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = scramble((hash << 8) + text.charCodeAt(at));
  return hash;
}
