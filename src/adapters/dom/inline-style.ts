import type { StyledElement } from "./slot.js";

let scratch: CSSStyleDeclaration;

/** Must come before any other call here. It takes a document, since under jsdom there may be no global one. */
export function prepareScratch({ implementation }: Document): void {
  // The page's own document may be in quirks mode, which takes a bare number for a length.
  scratch ??= implementation.createHTMLDocument("").body.style;
}

/** `text` as the browser words it for an inline style, or "" if the property cannot have it. */
export function reword(property: string, text: string): string {
  scratch.cssText = "";
  scratch.setProperty(property, text);
  return scratch.getPropertyValue(property);
}

/** Whether an element's inline style still has `text`. */
export function hasInline({ style }: StyledElement, property: string, text: string): boolean {
  return text !== "" && reword(property, text) === style.getPropertyValue(property);
}

/** Notes an element's inline declarations of a property, and gives a function that puts those back, and no others. */
export function keepInline(element: StyledElement, property: string): () => void {
  const { style } = element;
  const before = element.getAttribute("style") === null ? null : style.cssText;
  return () => {
    reword(property, "initial");
    const longhands = Array.from(scratch);
    scratch.cssText = before ?? "";
    for (const name of [property, ...longhands]) {
      const text = scratch.getPropertyValue(name);
      if (text || name === property) style.setProperty(name, text, scratch.getPropertyPriority(name));
    }
    // The longhands of "background: var(--x)" have no text of their own, and come back only with their shorthand.
    if (!style.getPropertyValue(property) && Array.from(scratch).includes(property))
      style.cssText = before + style.cssText;
    if (before === null && !element.getAttribute("style")) element.removeAttribute("style");
  };
}

/** What `read` gives while the element has `text` inline. */
export function withInline<Result>(element: StyledElement, property: string, text: string, read: () => Result): Result {
  const putBack = keepInline(element, property);
  element.style.setProperty(property, text, "important");
  const result = read();
  putBack();
  return result;
}

/** Sets an attribute, or with null removes it. */
export function putAttribute(element: Element, name: string, text: string | null): void {
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** Notes an attribute, and gives a function that puts it back. */
export function keepAttribute(element: Element, name: string): () => void {
  const text = element.getAttribute(name);
  return () => putAttribute(element, name, text);
}
