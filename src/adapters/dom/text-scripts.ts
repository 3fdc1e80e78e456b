// A browser orders inline blocks as it does punctuation, and joins no letters across them. These functions make up for that.

export type TextDirection = "ltr" | "rtl";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The direction of a text's first letter, if it has one. */
export function directionOf(text: string): TextDirection | undefined {
  const letter = /\p{L}/u.exec(text)?.[0];
  return letter === undefined ? undefined : RIGHT_TO_LEFT.test(letter) ? "rtl" : "ltr";
}

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** An Arabic letter other than hamza, with its marks. */
const JOINS = /^(?![\u0621\u0674])(?=\p{L})[\u0620-\u06ff\u0750-\u077f]\p{M}*$/u;

/** The Arabic letters that join only the letter before them. */
const JOINS_BACK_ONLY =
  /^[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2\u06d3\u06d5\u06ee\u06ef]/;

/** Whether two neighbouring characters are drawn joined. */
export function areJoined(first = "", second = ""): boolean {
  return JOINS.test(first) && !JOINS_BACK_ONLY.test(first) && JOINS.test(second.replace(/\u200c$/, "").slice(0, 1));
}

/** Lam and alef are always drawn as one sign. */
export function areOneSign(first = "", second = ""): boolean {
  return /^\u0644\p{M}*$/u.test(first) && /^[\u0622\u0623\u0625\u0627]/.test(second);
}
