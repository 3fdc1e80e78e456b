/** Elements whose content is not the page's running text. */
export const OPAQUE = "script, style, noscript, template, svg, math, textarea, select, canvas, video, audio, iframe";

/** The spaces at which a line may break. */
export const SPACES = /([^\S\u00a0\u2007\u202f\ufeff]+)/;

/** The start of a word in a script that is written without spaces, or an opening bracket of those scripts. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}「『（【《〈]/u;

/** An underline does not reach into an inline block by itself, and an indent does. */
export const INLINE = "text-decoration: inherit;";
export const BLOCK = `${INLINE} display: inline-block; text-indent: 0;`;

let graphemes: Intl.Segmenter | undefined;
let words: Intl.Segmenter | undefined;

export function graphemesOf(text: string): Intl.SegmentData[] {
  graphemes ??= new Intl.Segmenter();
  return [...graphemes.segment(text)];
}

/** The words of a text that has no spaces, each with its punctuation. In most scripts there is only one. */
export function wordsOf(text: string): string[] {
  words ??= new Intl.Segmenter(undefined, { granularity: "word" });
  const found = [""];
  for (const { segment } of words.segment(text)) {
    if (UNSPACED.test(segment) && /[^\p{Ps}\p{Pi}]$/u.test(found[found.length - 1])) found.push(segment);
    else found[found.length - 1] += segment;
  }
  return found;
}

/** A span with those declarations, which are set in a way that a Content Security Policy allows. */
export function makeSpan(document: Document, css: string, ...children: (Node | string)[]): HTMLElement {
  const span = document.createElement("span");
  span.style.cssText = css;
  span.append(...children);
  return span;
}

/** Puts an inline span with those declarations around an element, and returns it. */
export function wrap(element: Element, css: string): HTMLElement {
  const span = makeSpan(element.ownerDocument, INLINE + css);
  element.replaceWith(span);
  span.append(element);
  return span;
}
