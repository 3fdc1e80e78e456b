import { checkFinite, checkObject, isObject, refuse, refuseType } from "../checks/arguments.js";
import type { ReadyEase } from "../curves/easing.js";
import { Emitter } from "../events/emitter.js";
import { type Adapter, adapterOf, type Blend } from "../properties/adapter.js";
import { type Bounds, boundsOf } from "../properties/bounds.js";
import { type Holder, isList, type Key, keyIn, locateKey } from "../properties/store.js";
import { dataOf, Motion, type NumberMotion } from "./motion.js";

/** Which properties a tween moves, and how. Most have only keys and an ease, so alike tweens can share one recipe. */
export interface Recipe {
  readonly keys: Key[];
  readonly ease: ReadyEase;
  /** Each key's object, unless they are all on the target itself. */
  holders?: Holder[];
  /** By index, the properties that do not go straight to a number. For an adapter's, what the user gave. */
  motions?: unknown[];
  /** By index, the explicit start values. */
  froms?: unknown[];
  /** By index, the properties that an overshoot must not take too far. Set too if any holder is the engine's own. */
  bounds?: (Bounds | undefined)[];
  adapter?: Adapter;
  /** By index, the ways that are no straight line. They are worked out from the start values, in a copy of the recipe. */
  blends?: Blend[];
}

/** A recipe, with room for each key's start value followed by each key's end value. */
export type Reading = [recipe: Readonly<Recipe>, values: number[]];

/** Whether it takes numbers of the target itself straight from their present values to others. */
export function isFlat({ holders, motions, froms, bounds, blends }: Recipe): boolean {
  return !holders && !motions && !froms && !bounds && !blends;
}

const MAX_NESTING = 256;

/** Checks `props` against the target and flattens it. `additive` says that its values are offsets, which have no bounds. */
export function readRecipe(target: object, props: unknown, from: unknown, ease: ReadyEase, additive = false): Reading {
  const adapter = adapterOf(checkObject("target", target));
  checkObject("props", props);
  return (
    (from === undefined && !adapter && readFlat(target as Holder, props as Holder, ease)) ||
    readAny(
      target as Holder,
      props as object,
      from,
      adapter ? { keys: [], ease, adapter } : { keys: [], ease },
      additive,
    )
  );
}

/** For each named easing, the flat recipe that was read last. Tweens that are made in one place then share it. */
const recent: Recipe[] = [];

/** Most tweens move a few numbers of the target itself. Reading those takes one array of the right size, and no more. */
function readFlat(target: Holder, props: Holder, ease: ReadyEase): Reading | undefined {
  let recipe = typeof ease === "number" ? recent[ease] : undefined;
  if (!recipe || !hasKeys(props, recipe.keys)) {
    recipe = { keys: Object.keys(props), ease };
    if (typeof ease === "number") recent[ease] = recipe;
  }
  const width = recipe.keys.length;
  const values = new Array<number>(2 * width);
  let index = 0;
  // V8 reads a property faster in for...in than by a key from an array.
  for (const key in props) {
    const end = props[key];
    if (index === width || !Number.isFinite(end) || !Number.isFinite(target[key])) return undefined;
    values[index] = values[width + index++] = end as number;
  }
  return isList(target) || target instanceof Emitter ? undefined : [recipe, values];
}

function hasKeys(props: object, keys: readonly Key[]): boolean {
  let count = 0;
  for (const key in props) if (key !== keys[count++] || !Object.hasOwn(props, key)) return false;
  return count === keys.length;
}

function readAny(target: Holder, props: object, from: unknown, recipe: Recipe, additive: boolean): Reading {
  const ends: number[] = [];
  read(target, props, from, "", 0);
  return [recipe, ends.concat(ends)];

  function read(holder: Holder, values: object, given: unknown, path: string, depth: number): void {
    if (depth > MAX_NESTING) refuse("the depth of props", `at most ${MAX_NESTING}`, depth);
    const starts = given === undefined ? given : (checkObject(`from${path}`, given) as Holder);
    const whole = dataOf(values);
    if (whole) {
      if ("plan" in whole) refuse("props", "end values by name", values, "Write it as { x: by(1) }.");
      const [motions, froms] = whole.split(holder, starts);
      for (const name in motions) add(holder, keyIn(holder, name), motions[name], true, froms?.[name], path);
      return;
    }
    for (const name in starts) {
      if (!(name in values)) refuse(`from${path}.${name}`, "a property of props too", starts[name]);
    }
    for (const [name, to] of Object.entries(values)) {
      const key = keyIn(holder, name);
      const motion = dataOf(to);
      const isMotion = motion !== undefined && "plan" in motion;
      if (to instanceof Motion && to.kind === "text" && !recipe.adapter) {
        refuseType(`props${path}.${name}`, "a motion through numbers", "through text", "Text is for style(element).");
      }
      if (isMotion || !isObject(to) || recipe.adapter)
        add(holder, key, isMotion ? motion : to, isMotion, starts?.[key], path);
      else {
        const inner = checkObject(`target${path}.${name}`, name === "__proto__" ? undefined : holder[key]);
        read(inner as Holder, to, starts?.[key], `${path}.${name}`, depth + 1);
      }
    }
  }

  function add(given: Holder, name: Key, to: unknown, isMotion: boolean, start: unknown, path: string): void {
    const [holder, key] = locateKey(given, name);
    const bounds = additive ? undefined : boundsOf(holder, key);
    if (recipe.adapter) recipe.adapter.accept(key as string, additive ? 1 : to, additive ? undefined : start);
    else checkNumbers(given, name, isMotion ? undefined : [to], start, path, bounds);
    const index = recipe.keys.push(key) - 1;
    ends.push(typeof to === "number" ? to : 0);
    if (holder !== target) recipe.holders ??= recipe.keys.map(() => target);
    if (recipe.holders) recipe.holders[index] = holder;
    if (isMotion || recipe.adapter) note("motions", index, to as NumberMotion);
    if (start !== undefined) note("froms", index, start);
    if (bounds || holder instanceof Emitter) note("bounds", index, bounds);
  }

  function note(column: "motions" | "froms" | "bounds", index: number, value: unknown): void {
    recipe[column] ??= [];
    recipe[column][index] = value;
  }
}

/** `ends` is the end value in a list, or undefined for a motion. */
function checkNumbers(
  holder: Holder,
  key: Key,
  ends: [unknown] | undefined,
  start: unknown,
  path: string,
  bounds?: Bounds,
): void {
  const misplaced = (key === "duration" || key === "ease") && !(key in holder);
  if (misplaced) refuseType(`props.${key}`, "in the options", ends?.[0], "They are the third argument.");
  if (!(key in holder) && "nodeType" in holder) refuseType("target", 'style(element), from "escapement/dom"', holder);
  checkFinite(`target${path}.${key}`, holder[key]);
  if (start !== undefined) checkValue(`from${path}.${key}`, start);
  if (ends) checkValue(`props${path}.${key}`, ends[0]);

  function checkValue(name: string, value: unknown): void {
    const min = bounds && holder instanceof Emitter ? bounds[0] : -Infinity;
    if (checkFinite(name, value) < min) refuse(name, `${min} or more`, value);
  }
}
