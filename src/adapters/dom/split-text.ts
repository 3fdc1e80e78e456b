import { checkOneOf, checkOptions } from "../../checks/arguments.js";
import { checkElement } from "./elements.js";
import { splitLines } from "./split-lines.js";
import { splitWords } from "./split-words.js";

/** The options of `splitText`. */
export interface SplitTextOptions {
  /** What one part holds. A "char" is what a reader sees as one character, such as an emoji. "words" by default. */
  by?: "chars" | "words" | "lines";
}

/** What `splitText` gives. */
export interface SplitText {
  /** The elements to animate, in reading order. For lines, this array is kept up to date as the text wraps anew. */
  readonly parts: HTMLElement[];
  /** Puts the element's own nodes back, and stops watching its lines. */
  revert(): void;
}

const reverts = new WeakMap<Element, () => void>();

/**
 * Wraps each character, word or line of an element's text in a span that can be transformed. It keeps nested elements,
 * spaces, line breaks and what a screen reader says. Splitting an element again reverts the earlier split first.
 */
export function splitText(element: Element, options: SplitTextOptions = {}): SplitText {
  checkElement("element", element);
  const { by = "words" } = checkOptions(options, ["by"]);
  checkOneOf("by", by, ["chars", "words", "lines"]);
  reverts.get(element)?.();
  const parts: HTMLElement[] = [];
  const undo = by === "lines" ? splitLines(element, parts) : splitWords(element, parts, by === "chars");
  const revert = () => {
    if (reverts.get(element) !== revert) return;
    reverts.delete(element);
    undo();
  };
  reverts.set(element, revert);
  return { parts, revert };
}
