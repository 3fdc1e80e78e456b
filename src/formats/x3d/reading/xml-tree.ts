import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { FormatError } from "../../../checks/format-error.js";
import { MAX_DEPTH, MAX_ITEMS } from "../../limits.js";
import type { MemoryBudget } from "../../memory-budget.js";
import { TOO_DEEP, TOO_MANY_NODES } from "./extent.js";
import { faultAt } from "./source.js";

/** Parses XML within the limits, and gives its root. Entities are never expanded, and a DTD is never fetched. */
export function parseXmlTree(text: string, budget: MemoryBudget): XmlElement {
  budget.spend(measureTree(text));
  try {
    return parseXml(withEvenLines(text), { includeOffsets: true }).root as XmlElement;
  } catch (cause) {
    // Text that only looks like an end tag can hide depth from the count, and then the parser runs out of stack.
    if (cause instanceof RangeError) throw new FormatError(TOO_DEEP, { cause });
    if (!(cause instanceof XmlError)) throw cause;
    const reason = cause.message.slice(0, cause.message.indexOf(" (line ")).slice(0, 200);
    const at = indexOfCharacter(text, cause.pos);
    // Text that is copied from a web page has these, and an editor shows them as spaces.
    const hint = text[at] === "\u00a0" ? " There is a no-break space here, where XML needs a plain one." : "";
    throw faultAt(text, at, `invalid XML: ${reason}.${hint}`);
  }
}

const NOT_A_NODE = /X3D|Scene|ROUTE|IS\b|Proto[DB]|ProtoInterface|[a-z]/y;
// One level of nodes can take two of elements (ProtoInstance and fieldValue). X3D, Scene, IS and the like add a few.
const MAX_ELEMENT_DEPTH = 2 * MAX_DEPTH + 8;
const MAX_ELEMENTS = 4 * MAX_ITEMS;

// Estimates of the parser's memory, in bytes, for an element, for other markup with the text before it, and for each
// character of a text that has any beyond U+FFFF, which the parser indexes.
const BYTES_PER_ELEMENT = 400;
const BYTES_PER_OTHER_MARKUP = 80;
const BYTES_PER_INDEXED_CHARACTER = 12;

/** Estimates the bytes that the tree will take, and checks the limits. The parser recurses, and checks none. */
function measureTree(text: string): number {
  const markup = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\/|\/>|<[!?]?/gs;
  let depth = 0;
  let nodes = 0;
  let elements = 0;
  let bytes = /[\ud800-\udbff]/.test(text) ? text.length * BYTES_PER_INDEXED_CHARACTER : 0;
  for (const { 0: token, index } of text.matchAll(markup)) {
    if (token === "</" || token === "/>") depth--;
    if (token !== "/>") bytes += token === "<" ? BYTES_PER_ELEMENT : BYTES_PER_OTHER_MARKUP;
    if (token !== "<") continue;
    NOT_A_NODE.lastIndex = index + 1;
    if (++depth > MAX_ELEMENT_DEPTH) throw faultAt(text, index, TOO_DEEP);
    if (!NOT_A_NODE.test(text) && ++nodes > MAX_ITEMS) throw faultAt(text, index, TOO_MANY_NODES);
    if (++elements > MAX_ELEMENTS)
      throw faultAt(text, index, `there are more than the limit of ${MAX_ELEMENTS} elements.`);
  }
  return bytes;
}

/**
 * The same XML, in lines of about 64,000 characters. Only white space changes, so every position stays. The parser takes
 * tens of bytes for each character of a faulty line that it quotes, and for each tab or line end in an attribute.
 */
function withEvenLines(text: string): string {
  return text.replace(/.{1,65536}/gs, (piece) => piece.replace(/[\t\n]/g, " ").replace(" ", "\n"));
}

/** Turns the parser's position, in which a surrogate pair is one character, into an index of `text`. */
function indexOfCharacter(text: string, character: number): number {
  let index = 0;
  for (let count = 0; count < character; count++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return index;
}
