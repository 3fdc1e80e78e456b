import { isObject, refuseType } from "../../checks/arguments.js";
import { ADAPTER } from "../../properties/adapter.js";
import { standIns } from "../../time/targets.js";
import { StyleAdapter } from "./adapter.js";
import { SVG_ATTRIBUTE } from "./attribute-slot.js";
import { grammarOf } from "./grammar.js";
import { prepareScratch } from "./inline-style.js";
import { PARTS } from "./pose.js";
import type { StyledElement, Value } from "./slot.js";
import { StyleBuffer } from "./style-buffer.js";
import type { Style } from "./style-types.js";

const BUFFER: unique symbol = Symbol();

/**
 * An HTML or SVG element as a target for `tween`, `spring` and `set`, and as a timeline's node. The same element always
 * gives the same object. Start values come from the computed style, and each property is written at most once a frame.
 */
export function style(element: Element): Style {
  // Not instanceof, which an element of another frame would fail.
  if (!isObject(element) || element.nodeType !== 1 || !("style" in element)) {
    refuseType("element", "an HTML or SVG element", element, typeof element === "string" ? "Use querySelector." : "");
  }
  prepareScratch(element.ownerDocument);
  if (!standIns.has(element)) standIns.set(element, new ElementStyle(element as Element as StyledElement));
  return standIns.get(element) as Style;
}

export function bufferOf(target: Style): StyleBuffer {
  return (target as unknown as ElementStyle)[BUFFER];
}

class ElementStyle {
  readonly [ADAPTER]: StyleAdapter;
  readonly [BUFFER]: StyleBuffer;

  constructor(element: StyledElement) {
    this[BUFFER] = new StyleBuffer(element);
    this[ADAPTER] = new StyleAdapter(this, this[BUFFER]);
  }

  get opacity(): Value {
    // Text that was written, such as "var(--dim)", is read as its number.
    return this[ADAPTER].toNumber("opacity", this[BUFFER].get("opacity", true) as Value) ?? 1;
  }

  set opacity(value: Value) {
    this[BUFFER].setOpacity(value);
  }

  get visible(): boolean {
    return !/hidden|collapse/.test(`${this[BUFFER].get("visibility", true)}`);
  }

  set visible(visible: boolean | "") {
    // "visible" would show it inside a hidden parent too.
    this[BUFFER].set("visibility", visible ? "inherit" : visible === "" ? "" : "hidden");
  }
}

PARTS.forEach((name, part) => {
  const isPivot = name.startsWith("pivot");
  Object.defineProperty(ElementStyle.prototype, name, {
    get(this: ElementStyle) {
      return this[BUFFER].get(name, true);
    },
    set(this: ElementStyle, value: Value) {
      const buffer = this[BUFFER];
      buffer.setPart(part, value);
      if (isPivot) buffer.set("transformOrigin", value === "" ? "" : "0 0");
    },
  });
});

// The other names have no end. Only they reach this proxy, so the common properties above do not pay for it.
const otherNames = new Proxy<object>(
  {},
  {
    has: (base, name) =>
      name in base ||
      (typeof name === "string" && (/^@|^drawn$/.test(name) || SVG_ATTRIBUTE.test(name) || !!grammarOf(name))),
    get: (base, name, target: ElementStyle) =>
      typeof name === "string" && !(name in base) ? target[BUFFER]?.get(name, true) : Reflect.get(base, name, target),
    set(_, name, value, target: ElementStyle) {
      target[BUFFER].set(String(name), value);
      return true;
    },
  },
);
Object.setPrototypeOf(ElementStyle.prototype, otherNames);
