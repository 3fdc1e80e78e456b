import { computedStyleOf } from "./elements.js";
import { areJoined, areOneSign, directionOf, hasRightToLeft, type TextDirection } from "./text-scripts.js";
import { graphemesOf, makeSpan, OPAQUE, SPACES, wordsOf } from "./text-units.js";

/** An underline does not reach into an inline block by itself, and an indent does. */
const INLINE = "text-decoration: inherit;";
const BLOCK = `${INLINE} display: inline-block; text-indent: 0;`;
const UNSEEN = `position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
  white-space: nowrap; user-select: none`;

const JOINER = "\u200d";

interface Word {
  readonly text: string;
  readonly box: HTMLElement;
  /** The direction of the element that it is in. */
  readonly base: TextDirection;
}

/** Adds a span for each word, or each character, to `parts`. Returns a function that undoes it. */
export function splitWords(element: Element, parts: HTMLElement[], byChars: boolean): () => void {
  const document = element.ownerDocument;
  const texts = textsIn(element);
  const bases = texts.map(
    (text) => (computedStyleOf(text.parentElement ?? element).direction || "ltr") as TextDirection,
  );
  const needsOrder = bases.includes("rtl") || hasRightToLeft(element.textContent ?? "");
  const words: Word[] = [];
  const wrappers = texts.map((text, index) => {
    const seen = makeSpan(document, INLINE);
    seen.setAttribute("aria-hidden", "true");
    text.data.split(SPACES).forEach((run, place) => {
      if (place % 2 === 1) seen.append(run);
      else if (run) {
        for (const word of wordsOf(run)) {
          const box = seen.appendChild(makeSpan(document, BLOCK, word));
          words.push({ text: word, box, base: bases[index] });
        }
      }
    });
    const wrapper = makeSpan(document, INLINE, spokenCopy(text), seen);
    text.replaceWith(wrapper);
    return wrapper;
  });
  if (needsOrder) keepOrder(words);
  for (const word of words) parts.push(...(byChars ? splitChars(word, needsOrder) : [word.box]));
  return () => {
    for (const [index, wrapper] of wrappers.entries()) wrapper.replaceWith(texts[index]);
  };
}

function textsIn(parent: Element): Text[] {
  return [...parent.childNodes].flatMap((node) => {
    if (node.nodeType === node.TEXT_NODE) return (node as Text).data.trim() ? [node as Text] : [];
    return node.nodeType === node.ELEMENT_NODE && !(node as Element).matches(OPAQUE) ? textsIn(node as Element) : [];
  });
}

/** The text in one piece, for screen readers. In a shadow root, it does not count twice in `textContent`. */
function spokenCopy(text: Text): HTMLElement {
  const copy = makeSpan(text.ownerDocument, UNSEEN);
  copy.attachShadow({ mode: "open" }).append(text.data);
  return copy;
}

/** Has the browser order a box as it would a letter of that direction. */
function orderAs(box: HTMLElement, direction: TextDirection): void {
  const embedding = makeSpan(box.ownerDocument, `${INLINE} unicode-bidi: embed; direction: ${direction}`);
  box.replaceWith(embedding);
  embedding.append(box);
}

function keepOrder(words: Word[]): void {
  const own = words.map(({ text }) => directionOf(text));
  let previous: TextDirection | undefined;
  words.forEach(({ text, box, base }, index) => {
    // A number goes with the word before it.
    const direction = own[index] ?? (/\p{N}/u.test(text) ? (previous ?? base) : undefined);
    if (!direction) return;
    previous = direction;
    orderAs(box, direction);
    // The full stop after the last word of a foreign phrase belongs to the sentence around it.
    const next = own.find((other, place) => place > index && other);
    if (next !== direction) box.style.direction = base;
  });
}

function splitChars({ text, box }: Word, needsOrder: boolean): HTMLElement[] {
  const document = box.ownerDocument;
  const chars: string[] = [];
  for (const { segment } of graphemesOf(text)) {
    chars.push(areOneSign(chars.at(-1), segment) ? chars.pop() + segment : segment);
  }
  box.style.whiteSpace = "nowrap";
  box.replaceChildren();
  return chars.flatMap((char, index) => {
    if (!char.trim()) {
      box.append(char);
      return [];
    }
    const part = box.appendChild(makeSpan(document, BLOCK, char));
    if (!needsOrder) return [part];
    const direction = /\p{N}/u.test(char) ? "ltr" : directionOf(char);
    if (direction) orderAs(part, direction);
    const before = areJoined(chars[index - 1], char) ? JOINER : "";
    const after = areJoined(char, chars[index + 1]) ? JOINER : "";
    if (before || after) part.attachShadow({ mode: "open" }).append(before, document.createElement("slot"), after);
    return [part];
  });
}
