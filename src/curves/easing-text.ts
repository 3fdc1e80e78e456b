import type { Easing } from "./easing.js";

/** The CSS text of each easing that the engine made, so that clips and state which use one can be saved. */
const texts = /* @__PURE__ */ new WeakMap<object, string>();

export function withText(css: string, easing: Easing): Easing {
  texts.set(easing, css);
  return easing;
}

/** The text from which `cssEasing` makes this easing again, unless it is the user's own function. */
export function textOf(easing: object): string | undefined {
  return texts.get(easing);
}
