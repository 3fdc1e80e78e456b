import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { FormatError } from "../../format-error.js";
import { MAX_DEPTH, MAX_ITEMS } from "../../limits.js";
import { TOO_DEEP, TOO_MANY_NODES } from "./document-builder.js";
import { faultAt } from "./source.js";

/** Parses XML within the limits, and gives its root. Entities are never expanded, and a DTD is never fetched. */
export function parseXmlTree(text: string): XmlElement {
  checkLimits(text);
  try {
    return parseXml(withShortLines(text), { includeOffsets: true }).root as XmlElement;
  } catch (cause) {
    // Text that only looks like an end tag can hide depth from the count, and then the parser runs out of stack.
    if (cause instanceof RangeError) throw new FormatError(TOO_DEEP, { cause });
    if (!(cause instanceof XmlError)) throw cause;
    const reason = cause.message.slice(0, cause.message.indexOf(" (line ")).slice(0, 200);
    throw faultAt(text, indexOfCharacter(text, cause.pos), `invalid XML: ${reason}.`);
  }
}

const NOT_A_NODE = /X3D|Scene|ROUTE|IS\b|Proto[DB]|ProtoInterface|[a-z]/y;
// A level of nodes takes up to two of elements, and a few more lie around and inside them all.
const MAX_ELEMENT_DEPTH = 2 * MAX_DEPTH + 8;
const MAX_ELEMENTS = 4 * MAX_ITEMS;

// This comes before parsing, which recurses, and builds the whole tree.
function checkLimits(text: string): void {
  const markup = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\/|\/>|<(?![!?])/gs;
  let depth = 0;
  let nodes = 0;
  let elements = 0;
  for (const { 0: token, index } of text.matchAll(markup)) {
    if (token === "</" || token === "/>") depth--;
    if (token !== "<") continue;
    NOT_A_NODE.lastIndex = index + 1;
    if (++depth > MAX_ELEMENT_DEPTH) throw faultAt(text, index, TOO_DEEP);
    if (!NOT_A_NODE.test(text) && ++nodes > MAX_ITEMS) throw faultAt(text, index, TOO_MANY_NODES);
    if (++elements > MAX_ELEMENTS)
      throw faultAt(text, index, `there are more than the limit of ${MAX_ELEMENTS} elements.`);
  }
}

// The parser takes 32 bytes a character to quote a faulty line. A line end in place of a space moves nothing.
function withShortLines(text: string): string {
  return text.replace(/.{1,65536}/gs, (piece) => piece.replace(" ", "\n"));
}

/** The parser counts a surrogate pair as one character. */
function indexOfCharacter(text: string, character: number): number {
  let index = 0;
  for (let count = 0; count < character; count++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return index;
}
