import { cssEasing } from "./css-easing.js";
import { EASE_NAMES, type ReadyEase } from "./easing.js";
import { textOf } from "./easing-text.js";

/** An ease as text that can be stored: its name, or its CSS. Any function that the engine did not make has none. */
export function describeEase(ease: number | object): string | undefined {
  return typeof ease === "number" ? EASE_NAMES[ease] : textOf(ease);
}

/** The ease that `describeEase` gave this text for, with the same results bit for bit. Other text is a RangeError. */
export function easeFromDescription(text: string): ReadyEase {
  const number = EASE_NAMES.indexOf(text);
  return number >= 0 ? number : cssEasing(text);
}
