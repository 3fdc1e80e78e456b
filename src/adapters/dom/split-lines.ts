import { ancestorsOf, windowOf } from "./elements.js";
import { isText, type Paragraph, type Point, paragraphsIn } from "./line-starts.js";
import { makeSpan } from "./text-units.js";
import { whileUndisplaced } from "./undisplaced.js";

type Undo = () => void;

/** Keeps a span for each line in `parts`, also when a font loads or the width changes. Returns a function that undoes it. */
export function splitLines(element: Element, parts: HTMLElement[]): Undo {
  const document = element.ownerDocument;
  const view = windowOf(element);
  // An element that shrinks to fit its lines does not grow with its parent.
  const watched = [element, ...ancestorsOf(element).slice(0, 1)];
  const sizes = () => `${element.clientHeight} ${watched.map(({ clientWidth }) => clientWidth)}`;
  /** The nth line is always the same span, so what animates it goes on. */
  const spans: HTMLElement[] = [];
  const undos: Undo[] = [];
  let splitAt = "";
  let request: number | undefined;

  const join = () => {
    for (const undo of undos.splice(0).reverse()) undo();
  };
  const nextSpan = () => {
    spans[parts.length] ??= makeSpan(document, "display: block");
    return spans[parts.push(spans[parts.length]) - 1];
  };
  const split = () => {
    const focused = focusedIn(document);
    request = undefined;
    join();
    parts.length = 0;
    const paragraphs = whileUndisplaced([element, ...ancestorsOf(element)], () => paragraphsIn(element));
    for (const paragraph of paragraphs) wrapLines(paragraph, nextSpan, undos);
    if (focused !== focusedIn(document)) focused?.focus({ preventScroll: true });
    splitAt = sizes();
  };
  // Not in the observer's own callback, where a change of size is reported as an error.
  const splitSoon = () => {
    request ??= view.requestAnimationFrame(split);
  };

  split();
  const observer = view.ResizeObserver && new view.ResizeObserver(() => sizes() !== splitAt && splitSoon());
  for (const box of watched) observer?.observe(box);
  document.fonts?.addEventListener("loadingdone", splitSoon);
  return () => {
    observer?.disconnect();
    document.fonts?.removeEventListener("loadingdone", splitSoon);
    if (request !== undefined) view.cancelAnimationFrame(request);
    join();
  };
}

/** Where the focus is inside a shadow root, `activeElement` gives only the host. */
function focusedIn({ activeElement }: DocumentOrShadowRoot): HTMLElement | null {
  return (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ?? (activeElement as HTMLElement | null);
}

function wrapLines({ block, nodes, breaks, isJustified }: Paragraph, nextSpan: () => HTMLElement, undos: Undo[]): void {
  const end = nodes[nodes.length - 1].nextSibling;
  // From the last, so that each cut leaves the places of the earlier ones as they are.
  const starts = [
    nodes[0],
    ...breaks
      .toReversed()
      .map((point) => cutAt(point, block, undos))
      .reverse(),
  ];
  starts.forEach((start, index) => {
    const span = nextSpan();
    const next = starts[index + 1] ?? end;
    start.before(span);
    while (span.nextSibling && span.nextSibling !== next) span.append(span.nextSibling);
    // Each span is a block of its own, with a first and a last line.
    span.style.textIndent = index > 0 ? "0" : "";
    span.style.textAlignLast = isJustified && next !== end && !span.querySelector("br") ? "justify" : "";
    undos.push(() => {
      span.replaceWith(...span.childNodes);
      span.replaceChildren();
    });
  });
}

/** Cuts the text and the inline elements around a point in two, and gives the child of `block` that begins there. */
function cutAt([node, offset]: Point, block: Element, undos: Undo[]): ChildNode {
  let start = isText(node) && offset > 0 ? cutText(node, offset, undos) : node;
  for (let parent = start.parentElement; parent && parent !== block; parent = start.parentElement) {
    start = start.previousSibling ? cutElement(parent, start, undos) : parent;
  }
  return start;
}

function cutText(text: Text, offset: number, undos: Undo[]): ChildNode {
  const tail = text.splitText(offset);
  const head = text.data;
  undos.push(() => {
    // A framework may have given the node new text since.
    if (text.data === head) text.appendData(tail.data);
    tail.remove();
  });
  return tail;
}

/** The element itself keeps the first piece. A copy takes the rest, and hands its clicks to the element. */
function cutElement(element: Element, start: ChildNode, undos: Undo[]): ChildNode {
  const copy = element.cloneNode() as HTMLElement;
  copy.removeAttribute("id");
  if (copy.tabIndex >= 0) copy.tabIndex = -1;
  copy.addEventListener("click", (event) => {
    if (event.target !== copy) return;
    event.preventDefault();
    event.stopPropagation();
    element.dispatchEvent(new (windowOf(element).MouseEvent)("click", event));
  });
  const children = [...element.childNodes];
  copy.append(...children.slice(children.indexOf(start)));
  element.after(copy);
  undos.push(() => {
    element.append(...copy.childNodes);
    copy.remove();
  });
  return copy;
}
