import { computedStyleOf } from "./elements.js";
import { areJoined, areOneSign, hasRightToLeft, orderChars, orderWords, type Word } from "./text-order.js";
import { BLOCK, graphemesOf, INLINE, makeSpan, OPAQUE, SPACES, wordsOf, wrap } from "./text-units.js";

const UNSEEN =
  "position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; user-select: none";

const LETTER_JOINER = "\u200d";
const WORD_JOINER = "\u2060";

/** Adds a span for each word, or each character, to `parts`. Returns a function that undoes it. */
export function splitWords(element: Element, parts: HTMLElement[], byChars: boolean): () => void {
  const nodes = leavesOf(element);
  const texts = nodes.filter(hasWords);
  const bases = texts.map((text) => computedStyleOf(text.parentElement ?? element).direction || "ltr");
  const boxes = new Map<Node, HTMLElement[]>();
  const wrappers = texts.map((text) => {
    const [wrapper, ...words] = boxWords(text, byChars);
    boxes.set(text, words);
    text.replaceWith(wrapper);
    return wrapper;
  });
  nodes.forEach((node, index) => {
    const next = nodes[index + 1];
    if (!hasWords(node) || !hasWords(next) || !areOneWord(node.data, next.data)) return;
    // A line may break beside any inline block, also within a word that is partly bold.
    surround(wrap(boxes.get(node)?.at(-1) as HTMLElement, "white-space: nowrap"), "", WORD_JOINER);
    surround(wrap(boxes.get(next)?.[0] as HTMLElement, "white-space: nowrap"), WORD_JOINER, "");
  });
  let words = texts.flatMap((text, index) => (boxes.get(text) ?? []).map((box) => ({ box, direction: bases[index] })));
  const isMixed = bases.includes("rtl") || hasRightToLeft(element.textContent);
  if (isMixed) words = orderWords(words);
  for (const word of words) parts.push(...(byChars ? splitChars(word, isMixed) : [word.box]));
  return () => {
    for (const [index, wrapper] of wrappers.entries()) wrapper.replaceWith(texts[index]);
  };
}

/** The text nodes in an element, and what stands between them. */
function leavesOf(parent: Element): ChildNode[] {
  return [...parent.childNodes].flatMap((node) => {
    if (node.nodeType === node.COMMENT_NODE) return [];
    return node.firstChild && !(node as Element).matches(OPAQUE) ? leavesOf(node as Element) : [node];
  });
}

function hasWords(node: Node | undefined): node is Text {
  return node !== undefined && node.nodeType === node.TEXT_NODE && (node as Text).data.trim() !== "";
}

function areOneWord(before: string, after: string): boolean {
  const seam = before.slice(-1) + after[0];
  return !SPACES.test(seam) && wordsOf(seam).length === 1;
}

/** Gives what is to stand for a text node, and then the box of each word in that. */
function boxWords({ data, ownerDocument: document }: Text, byChars: boolean): HTMLElement[] {
  const pieces = data.split(SPACES).flatMap((run, index): (string | HTMLElement)[] => {
    if (index % 2 === 1 || run === "") return [run];
    // Where words are not the parts, a line can still break after a hyphen or a dash.
    const words = wordsOf(run).flatMap((word) => (byChars ? word.split(/(?<=\p{L}[-‐–—])(?=\p{L})/u) : [word]));
    return words.map((word) => (word.trim() ? makeSpan(document, BLOCK, word) : word));
  });
  const seen = makeSpan(document, INLINE, ...pieces);
  seen.setAttribute("aria-hidden", "true");
  // A screen reader gets the text in one piece. In a shadow root, it does not count twice in `textContent`.
  const spoken = makeSpan(document, UNSEEN);
  spoken.attachShadow({ mode: "open" }).append(data);
  return [makeSpan(document, INLINE, spoken, seen), ...pieces.filter((piece) => typeof piece !== "string")];
}

function splitChars({ box, direction }: Word, isMixed: boolean): HTMLElement[] {
  const chars: string[] = [];
  for (const { segment } of graphemesOf(box.textContent)) {
    chars.push(areOneSign(chars.at(-1), segment) ? chars.pop() + segment : segment);
  }
  const pieces = chars.map((char, index) => {
    if (!char.trim()) return char;
    const part = makeSpan(box.ownerDocument, BLOCK, char);
    const before = areJoined(chars[index - 1], char) ? LETTER_JOINER : "";
    const after = areJoined(char, chars[index + 1]) ? LETTER_JOINER : "";
    if (before || after) surround(part, before, after);
    return part;
  });
  box.style.whiteSpace = "nowrap";
  box.replaceChildren(...pieces);
  const parts = pieces.filter((piece) => typeof piece !== "string");
  if (isMixed) orderChars(parts, direction);
  return parts;
}

/** Puts characters around a span's content that count for layout, and are no part of the page's text. */
function surround(span: HTMLElement, before: string, after: string): void {
  span.attachShadow({ mode: "open" }).append(before, span.ownerDocument.createElement("slot"), after);
}
