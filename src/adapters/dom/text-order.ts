// A browser orders inline blocks as it does punctuation, and joins no letters across them. This file makes up for that.
import { BLOCK, makeSpan, wrap } from "./text-units.js";

export interface Word {
  readonly box: HTMLElement;
  /** The CSS `direction` that its box has. */
  readonly direction: string;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** The direction of the first letter in a box. If it has none but has a digit, that is `ofNumbers`. */
function directionOf({ textContent }: Element, ofNumbers: string): string | undefined {
  const letter = /\p{L}/u.exec(textContent)?.[0];
  if (letter) return hasRightToLeft(letter) ? "rtl" : "ltr";
  return /\p{N}/u.test(textContent) ? ofNumbers : undefined;
}

/** Keeps the words of a phrase that runs against the text around it in their order. It may give more words. */
export function orderWords(words: Word[]): Word[] {
  let latest: string | undefined;
  const owns = words.map(({ box, direction }) => {
    // A number goes with the word before it.
    const own = directionOf(box, latest ?? direction);
    latest = own ?? latest;
    return own;
  });
  const lettered = owns.filter(Boolean);
  let place = -1;
  return words.flatMap((word, index) => {
    const { box } = word;
    const own = owns[index];
    if (!own) return [word];
    place++;
    const embedding = wrap(box, `unicode-bidi: embed; direction: ${own}`);
    const [opens, closes] = [lettered[place - 1] !== own, lettered[place + 1] !== own];
    if (own === word.direction || (opens && closes)) {
      box.style.direction = word.direction;
      return [word];
    }
    // The punctuation around such a phrase belongs to the sentence, so it is drawn at the phrase's other end.
    const before = opens ? detach(word, /^\p{P}+/u) : [];
    const after = closes ? detach(word, /(?!%)\p{P}+$/u) : [];
    embedding.before(...before.map(({ box }) => box));
    embedding.after(...after.map(({ box }) => box));
    return [...before, { box, direction: own }, ...after];
  });
}

function detach({ box, direction }: Word, pattern: RegExp): Word[] {
  const text = pattern.exec(box.textContent)?.[0];
  box.textContent = box.textContent.replace(pattern, "");
  return text ? [{ box: makeSpan(box.ownerDocument, BLOCK, text), direction }] : [];
}

/** The same for the characters of one word, such as the digits in a Hebrew one. */
export function orderChars(parts: HTMLElement[], direction: string): void {
  let run: HTMLElement | undefined;
  for (const part of parts) {
    const own = directionOf(part, "ltr");
    if (own === direction) run = undefined;
    else if (own) {
      run ??= wrap(part, `unicode-bidi: isolate; direction: ${own}`);
      while (run.nextSibling && part.parentNode !== run) run.append(run.nextSibling);
    }
  }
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
