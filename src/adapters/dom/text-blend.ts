import { blendPaints, type Paint, readPaint, TRANSPARENT } from "./color.js";
import { blendQuantities, NUMBER, type Quantity, readQuantity } from "./quantity.js";
import type { Blend, Value } from "./slot.js";

/** "sides" is CSS for the sides of a box. In a path, a letter after a number is the next command, and not a unit. */
export type Syntax = "css" | "sides" | "attribute" | "path";

/** A word or a sign, which both ends must share, or something that blends. */
type Token = string | Quantity | Paint;

const CSS_TOKEN = new RegExp(`"[^"]*"|'[^']*'|${NUMBER}[a-z%]*|[\\w#-]+\\(?|\\S`, "gi");
const PATH_TOKEN = new RegExp(`${NUMBER}|[a-z]`, "gi");
const STARTS_WITH_NUMBER = new RegExp(`^${NUMBER}`);
const MATH = /^(calc|min|max|clamp)\(/i;

/** Functions that are taken whole, since their arguments do not blend one by one. */
const WHOLE = /^(calc|min|max|clamp|var|env|url|rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark)\($/i;

/** Functions that change nothing when given 1. The others do so when given 0. */
const MULTIPLYING = /^(brightness|contrast|opacity|saturate|scale)\($/;

/**
 * The way between two values that have the same shape, such as two colours, two lengths or two shadows, or undefined
 * if they have not. "none" has any shape.
 */
export function blendTexts(from: string, to: string, syntax: Syntax): ((progress: number) => string) | undefined {
  let starts = tokensOf(from, syntax);
  let ends = tokensOf(to, syntax);
  if (/^(none)?$/.test(from)) starts = neutral(ends);
  else if (/^(none)?$/.test(to)) ends = neutral(starts);
  if (syntax === "sides" && Math.max(starts.length, ends.length) <= 4) {
    [starts, ends] = [withSides(starts, ends.length), withSides(ends, starts.length)];
  }
  if (starts.length !== ends.length || ends.every((token) => typeof token === "string")) return undefined;
  const parts: ((progress: number) => string)[] = [];
  for (const [index, end] of ends.entries()) {
    const part = blendTokens(starts[index], end, syntax);
    if (!part) return undefined;
    parts.push(part);
  }
  return parts.length === 1 ? parts[0] : (progress) => parts.map((part) => part(progress)).join(" ");
}

/** The two ends are written as they were given. With no way `between` them, it switches halfway, as CSS does. */
export function withExactEnds(from: Value, to: Value, between: ((progress: number) => Value) | undefined): Blend {
  return (cell) => {
    const progress = cell[0];
    return between && progress !== 0 && progress !== 1 ? between(progress) : progress < 0.5 ? from : to;
  };
}

function blendTokens(start: Token, end: Token, syntax: Syntax) {
  if (typeof start === "string" || typeof end === "string") return start === end ? () => end as string : undefined;
  if (start instanceof Map) return end instanceof Map ? blendQuantities(start, end, isCss(syntax)) : undefined;
  return end instanceof Map ? undefined : blendPaints(start, end);
}

function tokensOf(text: string, syntax: Syntax): Token[] {
  const pattern = syntax === "path" ? PATH_TOKEN : CSS_TOKEN;
  const tokens: Token[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (WHOLE.test(match[0])) pattern.lastIndex = endOfCall(text, pattern.lastIndex);
    const word = text.slice(match.index, pattern.lastIndex);
    if (STARTS_WITH_NUMBER.test(word) || MATH.test(word)) tokens.push(readQuantity(word));
    // In an attribute's list of numbers, a comma is as good as a space.
    else if (isCss(syntax) || word !== ",") tokens.push(readPaint(word) ?? word);
  }
  return tokens;
}

function endOfCall(text: string, start: number): number {
  let at = start;
  for (let depth = 1; depth > 0 && at < text.length; at++) depth += text[at] === "(" ? 1 : text[at] === ")" ? -1 : 0;
  return at;
}

function isCss(syntax: Syntax): boolean {
  return syntax === "css" || syntax === "sides";
}

/** Fills in the sides that a shorthand leaves out: each is like the one opposite, or else the first. */
function withSides(given: Token[], count: number): Token[] {
  const sides = [...given];
  while (sides.length < count) sides.push(sides[Math.max(0, sides.length - 2)]);
  return sides;
}

function neutral(tokens: Token[]): Token[] {
  return tokens.map((token, index) => {
    if (typeof token === "string") return token;
    if (!(token instanceof Map)) return TRANSPARENT;
    if (!MULTIPLYING.test(`${tokens[index - 1]}`)) return new Map();
    return readQuantity(token.has("%") ? "100%" : "1");
  });
}
