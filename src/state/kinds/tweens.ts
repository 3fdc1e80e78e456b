import { describeEase } from "../../curves/ease-description.js";
import { EASE_NAMES, type ReadyEase } from "../../curves/easing.js";
import { Emitter } from "../../events/emitter.js";
import { GlideContent } from "../../motion/glide.js";
import { boundsOf } from "../../properties/bounds.js";
import { PlainPlayable } from "../../transport/playable.js";
import { AdditiveContent } from "../../tweens/additive.js";
import type { Reading, Recipe } from "../../tweens/recipe.js";
import { Assignment, set } from "../../tweens/set.js";
import { SpringContent } from "../../tweens/spring-content.js";
import { TweenContent } from "../../tweens/tween-content.js";
import { tweenValue, ValueTween } from "../../tweens/tween-value.js";
import { assign, computed, type Schema, UNSAVED } from "../schema.js";
import type { Fields, Input, Type } from "../stream.js";
import {
  callable,
  called,
  flag,
  holder,
  key,
  list,
  number,
  numbers,
  oneOf,
  optional,
  record,
  sparse,
} from "../types.js";
import { value } from "../value.js";
import { numberMotion } from "./motions.js";
import { DRIVER, playableKind } from "./playables.js";
import { share } from "./stacks.js";

const easeNumber = oneOf([...EASE_NAMES.keys()]);

export const ease: Type<ReadyEase> = called("ease", {
  text: `variant by a flag (false: the index in ${EASE_NAMES.join(", ")}; true: ${callable.text})`,
  write(given, out) {
    out.sink.flag(typeof given === "function");
    // A game that is opened has copies of the engine's easings beside the originals. A checksum must not tell them apart.
    const description = out.isChecksum && typeof given === "function" && describeEase(given);
    if (description) out.sink.text(description);
    else if (typeof given === "function") out.object(given);
    else out.sink.number(given);
  },
  read: (input) => (input.flag() ? (callable.read(input) as ReadyEase) : easeNumber.read(input)),
});

type SavedRecipe = Pick<Recipe, "keys" | "ease" | "holders" | "motions" | "froms">;

const savedRecipe = record<SavedRecipe>({
  keys: list(key),
  ease,
  holders: optional(list(holder)),
  motions: optional(sparse(numberMotion)),
  froms: optional(sparse(number)),
} as never);

/** Its bounds follow from its holders, and its blends from its motions and start values. */
const recipe: Fields<TweenContent> = called("recipe", {
  text: savedRecipe.text,
  write({ recipe: given }, out) {
    if (given.adapter)
      out.refuse("animates an element's style, which belongs to the page", "Play it on another clock.");
    savedRecipe.write(given, out);
  },
  fill(content, input) {
    const read = savedRecipe.read(input);
    // A plain recipe keeps the shape that batches are fast with.
    const isPlain = !read.holders && !read.motions && !read.froms;
    assign(content, { recipe: isPlain ? { keys: read.keys, ease: read.ease } : read });
    input.later("link", () => plan(content, input));
  },
});

function plan(content: TweenContent, input: Input): void {
  const { recipe: read, values } = content;
  const { keys, holders = keys } = read;
  const { velocities = keys, offsets = keys, shares = keys } = content as TweenContent & Record<string, unknown[]>;
  const { length } = keys;
  const fit = holders.length === length && velocities.length === length && offsets.length === length;
  if (!fit || shares.length !== length || values.length !== 2 * (length || +(content instanceof ValueTween))) {
    input.fail("a tween's keys and values do not fit together");
  }
  for (let index = 0; index < length; index++) {
    const bounds = boundsOf(content.holderOf(index), keys[index]);
    if (bounds || content.holderOf(index) instanceof Emitter)
      read.bounds = Object.assign(read.bounds ?? [], { [index]: bounds });
    if (content.captured && !Number.isFinite(values[index])) input.fail("a tween starts from no number");
  }
  // With no motions, the saved values are the whole plan.
  if (!content.captured || (!read.motions && content.constructor === TweenContent)) return;
  const saved = values.slice();
  content.replan();
  // A property that could not be read has no planned end.
  assign(content, { values: saved });
}

const TWEEN: Schema<TweenContent> = { ...DRIVER, target: holder, recipe, values: numbers };

const NOTHING = {};
const reading = (): Reading => [{ keys: [], ease: 0 }, []];

export const tweenKind = playableKind(
  "tween",
  TweenContent,
  () => new PlainPlayable(new TweenContent(NOTHING, 0, NOTHING, reading()).transport),
  TWEEN,
);

export const valueTween = playableKind("tweenValue", ValueTween, () => tweenValue(0, 0, () => {}), {
  ...TWEEN,
  target: UNSAVED,
  setter: callable,
});

export const springKind = playableKind(
  "spring",
  SpringContent,
  () => new PlainPlayable(new SpringContent(NOTHING, 0, NOTHING, reading(), 1, []).transport),
  { ...TWEEN, ratio: number, velocities: list(optional(number)), startVelocities: numbers },
);

export const glideKind = playableKind(
  "glide",
  GlideContent,
  () => new PlainPlayable(new GlideContent(NOTHING, 0, NOTHING, reading(), 1).transport),
  { ...TWEEN, timeConstant: number, startVelocities: numbers },
);

export const additiveKind = playableKind(
  "additive",
  AdditiveContent,
  () => new PlainPlayable(new AdditiveContent(NOTHING, 0, NOTHING, reading()).transport),
  { ...TWEEN, leavesNothing: flag, offsets: numbers, shares: list(share) },
);

export const assignment = playableKind("set", Assignment, () => set({}, {}), {
  ...DRIVER,
  target: holder,
  holders: UNSAVED,
  names: UNSAVED,
  values: computed(
    list(record({ holder, key, value })),
    (content: Assignment) =>
      content.names.map((name, at) => ({ holder: content.holders[at], key: name, value: content.values[at] })),
    (content, read) =>
      assign(content, {
        holders: read.map((each) => each.holder),
        names: read.map((each) => each.key),
        values: read.map((each) => each.value),
      }),
  ),
});
