import { isObject, refuseType } from "../../checks/arguments.js";

/** Not by instanceof, which an element of another frame would fail. */
export function checkElement<Given>(name: string, element: Given): Given {
  if (isObject(element) && element.nodeType === 1) return element;
  return refuseType(name, "an element", element, typeof element === "string" ? "Use querySelector." : "");
}

/** The window that shows an element. Under jsdom it need not be the global object. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}

export function computedStyleOf(element: Element): CSSStyleDeclaration {
  return windowOf(element).getComputedStyle(element);
}

/** The elements in whose boxes it is laid out, from its parent up, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}
