import { round, type Way } from "./slot.js";

export const NUMBER = /[+-]?(?:\d*\.\d+|\d+)(?:e[+-]?\d+)?/.source;

/** A pair of brackets with all that is in them, up to eight deep. */
export const BRACKETS = `${"\\((?:[^()]|".repeat(8)}$${")*\\)".repeat(8)}`;

const QUANTITY = new RegExp(`^(${NUMBER}[a-z%]*|(calc|min|max|clamp)${BRACKETS}|)$`, "i");
const TERMS = new RegExp(`( [*/] |[^\\s()]|${BRACKETS})+`, "g");
const TERM = new RegExp(`^(${NUMBER})([a-z%]*| \\* calc\\(.*\\))$`, "i");

/**
 * A sum, as the amount of each unit: "50%" and "calc(10px + 2em)" are both one. What only the browser can work out, such
 * as "min(10px, 2em)", is a unit of its own. So units blend without being measured, and still follow the layout.
 */
function readSum(text: string): Record<string, number> {
  const amounts: Record<string, number> = {};
  const terms = text.replace(/^calc\((.*)\)$/is, "$1").match(TERMS) ?? [];
  for (let at = 0; at < terms.length; at += 2) {
    const [, amount = 1, unit = ` * calc(${terms[at]})`] = TERM.exec(terms[at]) ?? [];
    amounts[unit] = (amounts[unit] ?? 0) + (terms[at - 1] === "-" ? -amount : +amount);
  }
  return amounts;
}

/**
 * The way between two numbers, lengths or sums, where "" is 0. Undefined if either is something else, or if a bare
 * number meets a length. `isCss` is false where calc() means nothing, as in a path.
 */
export function blendQuantities(from: string, to: string, isCss: boolean): Way<string> | undefined {
  if (!QUANTITY.test(from) || !QUANTITY.test(to)) return undefined;
  const [starts, ends] = [from, to].map(readSum);
  const all = Object.keys({ ...ends, ...starts });
  const units = all.filter((unit) => starts[unit] || ends[unit]);
  const term = (unit: string, progress: number) =>
    round((starts[unit] ?? 0) * (1 - progress) + (ends[unit] ?? 0) * progress);
  if (units.length > 1 || units[0]?.[0] === " ") {
    if (!isCss || (units.includes("") && units.some((unit) => /^\S/.test(unit)))) return undefined;
    return (progress) => `calc(${units.map((unit) => term(unit, progress) + unit).join(" + ")})`;
  }
  const unit = units[0] ?? all.find(Boolean) ?? "";
  // An overshoot may pass below 0 where CSS allows no such thing. It would ignore the value, but clamps one in calc().
  const guarded = isCss && term(unit, 0) >= 0 && term(unit, 1) >= 0;
  return (progress) => {
    const amount = term(unit, progress);
    return !guarded || amount >= 0 ? amount + unit : unit === "fr" ? "0fr" : `calc(${amount}${unit})`;
  };
}
