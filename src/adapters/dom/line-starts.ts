import { computedStyleOf, isShown } from "./elements.js";
import { graphemesOf, OPAQUE } from "./text-units.js";

/** A place in a text node, or else the start of an element. */
export type Point = readonly [node: ChildNode, offset: number];

/** Neighbouring children of one block that flow as text, and where their second and later lines begin. */
export interface Paragraph {
  readonly block: Element;
  readonly nodes: ChildNode[];
  readonly breaks: Point[];
  readonly isJustified: boolean;
}

/** The paragraphs in an element, in order, as they are laid out now. It changes nothing. */
export function paragraphsIn(block: Element): Paragraph[] {
  const { writingMode, textAlign } = computedStyleOf(block);
  const paragraphs: Paragraph[] = [];
  let nodes: ChildNode[] = [];
  const endParagraph = () => {
    if (nodes.some((node) => (isText(node) || hasRunningText(node)) && node.textContent?.trim())) {
      const breaks = breaksIn(nodes, /^(vertical|sideways)/.test(writingMode));
      paragraphs.push({ block, nodes, breaks, isJustified: textAlign === "justify" });
    }
    nodes = [];
  };
  for (const node of block.childNodes) {
    if (isElement(node) && isBlock(node)) {
      endParagraph();
      if (hasRunningText(node)) paragraphs.push(...paragraphsIn(node));
    } else nodes.push(node);
  }
  endParagraph();
  return paragraphs;
}

export const isText = (node: Node): node is Text => node.nodeType === node.TEXT_NODE;

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

const hasRunningText = (node: Node): node is Element => isElement(node) && !node.matches(OPAQUE);

function isBlock(element: Element): boolean {
  return !/^(inline|ruby|none|contents|math|$)/.test(computedStyleOf(element).display) && !element.matches("br");
}

function breaksIn(nodes: ChildNode[], isVertical: boolean): Point[] {
  const [from, to] = isVertical ? (["left", "right"] as const) : (["top", "bottom"] as const);
  // By their middles, since the boxes of two lines overlap when the line height is small.
  const isBeside = (a: DOMRect, b: DOMRect) => a[from] + a[to] >= 2 * b[from] && a[from] + a[to] <= 2 * b[to];
  const breaks: Point[] = [];
  let last: DOMRect | undefined;
  for (const [point, rect] of signsIn(nodes)) {
    if (last && !isBeside(rect, last) && !isBeside(last, rect)) breaks.push(point);
    last = rect;
  }
  return breaks;
}

/** Each character and each box, such as an image, that shows. */
function* signsIn(nodes: Iterable<ChildNode>): Generator<[Point, DOMRect]> {
  for (const node of nodes) {
    if (isText(node)) {
      const range = node.ownerDocument.createRange();
      for (const { segment, index } of graphemesOf(node.data)) {
        if (/^[\s\u00ad\u200b]/.test(segment)) continue;
        range.setStart(node, index);
        range.setEnd(node, index + segment.length);
        // After a hyphen, the first rectangle may be that hyphen's. jsdom has none at all.
        const rect = Array.from(range.getClientRects?.() ?? []).findLast(({ width }) => width > 0);
        if (rect) yield [[node, index - indentBefore(node, index)], rect];
      }
    } else if (isElement(node) && !node.matches("br, wbr")) {
      const { display, position } = computedStyleOf(node);
      if (position === "absolute" || position === "fixed") continue;
      if (hasRunningText(node) && node.firstChild && /^(inline|contents)$/.test(display))
        yield* signsIn(node.childNodes);
      else if (isShown(node)) yield [[node, 0], node.getBoundingClientRect()];
    }
  }
}

/** How many spaces stand between a forced line break and a character, where the browser keeps them. */
function indentBefore({ data, previousSibling, parentElement }: Text, index: number): number {
  let start = index;
  while (data[start - 1] === " " || data[start - 1] === "\t") start--;
  const isIndent = start < index && (start > 0 ? data[start - 1] === "\n" : previousSibling?.nodeName === "BR");
  return isIndent && /^(pre|break)/.test(computedStyleOf(parentElement as Element).whiteSpace) ? index - start : 0;
}
