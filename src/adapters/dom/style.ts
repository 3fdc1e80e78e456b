import { isObject, refuseType } from "../../checks/arguments.js";
import { ADAPTER } from "../../properties/adapter.js";
import { isSvgAttribute } from "./attribute-slot.js";
import { grammarOf } from "./css-slot.js";
import type { StyledElement, Value } from "./slot.js";
import { StyleBuffer } from "./style-buffer.js";
import type { Style } from "./style-types.js";
import { PARTS } from "./transform.js";

const styles = new WeakMap<Element, ElementStyle>();

/**
 * An HTML or SVG element as a target for `tween`, `spring` and `set`, and as a timeline's node. The same element always
 * gives the same object. Start values come from the computed style, and each property is written at most once a frame.
 */
export function style(element: Element): Style {
  // Not instanceof, which an element of another frame would fail.
  if (!isObject(element) || element.nodeType !== 1 || !("style" in element)) {
    refuseType("element", "an HTML or SVG element", element, typeof element === "string" ? "Use querySelector." : "");
  }
  if (!styles.has(element)) styles.set(element, new ElementStyle(element as Element as StyledElement));
  return styles.get(element) as unknown as Style;
}

class ElementStyle {
  readonly [ADAPTER]: StyleBuffer;

  constructor(element: StyledElement) {
    this[ADAPTER] = new StyleBuffer(this, element);
  }

  get opacity(): Value {
    // An element outside the document has no computed opacity.
    const opacity = this[ADAPTER].get("opacity") as Value;
    return opacity === "" ? 1 : opacity;
  }

  set opacity(value: Value) {
    this[ADAPTER].setOpacity(value);
  }

  get visible(): boolean {
    return this[ADAPTER].get("visibility") !== "hidden";
  }

  set visible(visible: boolean) {
    // "visible" would show it inside a hidden parent too.
    this[ADAPTER].set("visibility", visible ? "inherit" : "hidden");
  }
}

PARTS.forEach((name, part) => {
  Object.defineProperty(ElementStyle.prototype, name, {
    get(this: ElementStyle) {
      return this[ADAPTER].get(name);
    },
    set(this: ElementStyle, value: Value) {
      this[ADAPTER].setPart(part, value);
    },
  });
});

// The other names have no end. Only they reach this proxy, so the common properties above do not pay for it.
const otherNames = new Proxy<object>(
  {},
  {
    has: (base, name) =>
      name in base || (typeof name === "string" && (name[0] === "@" || isSvgAttribute(name) || !!grammarOf(name))),
    get: (base, name, target: ElementStyle) =>
      typeof name === "string" && !(name in base) ? target[ADAPTER]?.get(name) : Reflect.get(base, name, target),
    set(_, name, value, target: ElementStyle) {
      target[ADAPTER].set(String(name), value);
      return true;
    },
  },
);
Object.setPrototypeOf(ElementStyle.prototype, otherNames);
