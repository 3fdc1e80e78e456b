import { ancestorsOf } from "./elements.js";
import { keepInline, withInline } from "./inline-style.js";
import type { Declarations, StyledElement } from "./slot.js";

/** The properties for which `getComputedStyle` gives the outcome of layout: pixels for "auto" or "1fr", and a matrix. */
const LAID_OUT =
  /^(transform|perspective-|grid|width|height|margin|padding|inset|top|right|bottom|left|line-h|\w+-size)/;

/** Whether a browser styles the element: it is in a document, and not one of jsdom or happy-dom. */
export function isStyled(element: Element): boolean {
  return element.isConnected && "CSSAnimation" in (element.ownerDocument.defaultView ?? {});
}

/** Outside the document nothing is styled, so the browser is asked what a value means on the page's `<head>`. */
export function styledOrHead(element: StyledElement): StyledElement {
  return (!element.isConnected && element.ownerDocument.head) || element;
}

/** A property as `getComputedStyle` gives it. An element outside the document has only its inline style. */
export function laidOutText(element: StyledElement, property: string): string {
  return (
    element.ownerDocument.defaultView?.getComputedStyle(element).getPropertyValue(property) ||
    element.style.getPropertyValue(property)
  );
}

/** A property before layout, with its keywords, percentages and whole turns, whether or not the element is shown. */
export function computedText(element: StyledElement, property: string): string {
  const exact =
    LAID_OUT.test(property) &&
    isStyled(element) &&
    (element.computedStyleMap?.().get(property) ?? committedText(element, property));
  return exact ? `${exact}` : laidOutText(element, property);
}

/**
 * Firefox has no `computedStyleMap`, but an animation that has not yet moved can write the computed value inline. That
 * works only on a shown element, so for a transform whatever hides it is shown for the moment.
 */
function committedText(element: StyledElement, property: string): string {
  if (property !== "transform") return commit(element, property);
  if (laidOutText(element, property) === "none") return "none";
  const hidden = ([element, ...ancestorsOf(element)] as StyledElement[]).filter(
    (each) => laidOutText(each, "display") === "none",
  );
  const showAll = ([first, ...others]: StyledElement[]): string =>
    first ? withInline(first, "display", "block", () => showAll(others)) : commit(element, property);
  return showAll(hidden);
}

function commit(element: StyledElement, property: string): string {
  const putBack = keepInline(element, property);
  const text = withAnimation(element, { [keyframeName(property)]: ["initial"] }, 0, (animation) => {
    try {
      animation.commitStyles();
    } catch {
      // A hidden element has no layout, so `getComputedStyle` loses nothing.
      return "";
    }
    return element.style.getPropertyValue(property);
  });
  putBack();
  return text;
}

/**
 * What `read` gives while an animation with these keyframes stands at `progress`. That tries values out without
 * touching the inline style, and starts no CSS transition.
 */
export function withAnimation(
  element: StyledElement,
  keyframes: Record<string, string[]>,
  progress: number,
  read: (animation: Animation) => string,
): string {
  // Chromium would visit all the animations of a timeline at each read, even those that were cancelled in this frame.
  const options = { iterationStart: progress, duration: 1, timeline: null };
  const animation = element.animate(keyframes, options);
  animation.currentTime = 0;
  // Firefox applies an animation inside a hidden element only when one starts on a shown element too.
  const empty = element.ownerDocument.documentElement.animate(null, options);
  const text = read(animation);
  empty.cancel();
  animation.cancel();
  return text;
}

/** How the element would lay out a property, if it had `text` for it, and `others` as well. */
export function tryOut(element: StyledElement, property: string, text: string, others?: Declarations): string {
  const read = () => laidOutText(element, property);
  // Trying a value spoils the layout, so many elements that start from their own would cost one layout each.
  if (!others && text === computedText(element, property)) return read();
  // Keyframes ignore prefixed names.
  if (!isStyled(element) || /^-\w/.test(property)) return withInline(element, property, text, read);
  const declarations = Object.entries({ ...others, [property]: text });
  const keyframes = Object.fromEntries(declarations.map(([name, text]) => [keyframeName(name), [text, text]]));
  const animated = () => withAnimation(element, keyframes, 0, read);
  const resizes = property !== "transform" && LAID_OUT.test(property);
  const scrollBack = keepScroll(resizes ? [element, ...ancestorsOf(element)] : []);
  // Firefox ignores `display` in keyframes too.
  const found = others?.display ? withInline(element, "display", others.display, animated) : animated();
  scrollBack();
  return found;
}

/** A trial layout that leaves less to scroll moves the scrollers, for good. This gives a function that moves them back. */
export function keepScroll(boxes: Element[]): () => void {
  const places = boxes.map((box) => [box, box.scrollLeft, box.scrollTop] as const);
  return () => {
    for (const [box, left, top] of places) {
      if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo({ left, top, behavior: "instant" });
    }
  };
}

export function keyframeName(property: string): string {
  // In a keyframe, "offset" means its time.
  if (property === "offset") return "cssOffset";
  return property[0] === "-" ? property : property.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
