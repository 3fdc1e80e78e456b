import { blendColors } from "./color.js";
import { BRACKETS, blendQuantities, NUMBER } from "./quantity.js";
import type { Way } from "./slot.js";

/** A number, a word, or a function whose arguments do not blend one by one. */
const TOKEN = new RegExp(
  `((?:calc|min|max|clamp|url|rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)${BRACKETS}|${NUMBER}[a-z%]*|[\\w#-]+)`,
  "i",
);

/** The tokens of a text, with the spaces and signs that lie between them. */
export function splitTokens(text: string): string[] {
  return text.split(TOKEN);
}

/** The way between two values of one number, length or colour each. */
export function blendTokens(from: string, to: string, isCss = true): Way<string> | undefined {
  return blendQuantities(from, to, isCss) ?? blendColors(from, to);
}

/**
 * The way between two texts that differ only in their numbers and colours, or in tokens that `blendOthers` knows.
 * It knows nothing of any property's grammar, so the texts should be in the browser's words.
 */
export function blendTexts(
  from: string,
  to: string,
  isCss: boolean,
  blendOthers?: (from: string, to: string) => Way<string> | undefined,
): Way<string> | undefined {
  const [starts, ends] = [from, to].map(splitTokens);
  if (starts.length !== ends.length) return undefined;
  const parts = starts.map((start, at) =>
    start.trim() === ends[at].trim()
      ? () => start
      : (blendTokens(start, ends[at], isCss) ?? blendOthers?.(start, ends[at])),
  );
  return parts.includes(undefined) ? undefined : (progress) => parts.map((part) => part?.(progress)).join("");
}
