import type { Blend } from "./slot.js";
import { type Slot, toText, toValue, type Value, type Writable } from "./slot.js";
import type { StyleName } from "./style-types.js";
import { blendTexts, withExactEnds } from "./text-blend.js";

/** The attributes that need no `@` on an SVG element. Its x and y do, since those words are the transform's. */
const SVG_ATTRIBUTES: readonly string[] = [
  "cx",
  "cy",
  "r",
  "rx",
  "ry",
  "fx",
  "fy",
  "x1",
  "y1",
  "x2",
  "y2",
  "dx",
  "dy",
  "width",
  "height",
  "d",
  "points",
  "viewBox",
  "offset",
  "startOffset",
  "stdDeviation",
] satisfies StyleName[];

export function isSvgAttribute(name: string): boolean {
  return SVG_ATTRIBUTES.includes(name);
}

/** The attribute that a property's name stands for on an element, if any. */
export function attributeOf(element: Element, name: string): string | undefined {
  if (/^@[a-z_][\w.:-]*$/i.test(name)) return name.slice(1);
  if (!("ownerSVGElement" in element) || !isSvgAttribute(name)) return undefined;
  // An <svg> in a page is a box like any other, which style sheets size.
  return element.localName === "svg" && !element.ownerSVGElement && name !== "viewBox" ? undefined : name;
}

export class AttributeSlot implements Slot, Writable {
  readonly output = this;
  pending = false;
  readonly #element: Element;
  readonly #name: string;
  #value: Value = "";

  constructor(element: Element, name: string) {
    this.#element = element;
    this.#name = name;
  }

  read(): Value {
    if (this.pending) return this.#value;
    const text = this.#element.getAttribute(this.#name) ?? "";
    if (text !== toText(this.#value, "")) this.#value = toValue(text, "");
    return this.#value;
  }

  take(value: Value): boolean {
    if (value === this.#value) return false;
    this.#value = value;
    return true;
  }

  write(): void {
    if (this.#value === "") this.#element.removeAttribute(this.#name);
    else this.#element.setAttribute(this.#name, toText(this.#value, ""));
  }

  accepts(): boolean {
    return true;
  }

  compute(value: Value): Value {
    return typeof value === "number" ? value : toValue(value || "0", "px");
  }

  blend(from: Value, to: Value): Blend {
    // An offset is a fraction, where a bare number is not in pixels, and calc() is not allowed.
    const text = (value: Value) =>
      this.#name === "offset" && `${value}`.endsWith("%")
        ? `${Number.parseFloat(`${value}`) / 100}`
        : toText(value, "");
    const between = blendTexts(text(from), text(to), this.#name === "d" ? "path" : "attribute");
    return withExactEnds(from, to, between && ((progress) => toValue(between(progress), "")));
  }
}
