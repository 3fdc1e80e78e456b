import type { Blend as BlendObject } from "../../properties/adapter.js";

export type Blend = BlendObject["at"];

/** A number in its property's own unit, or else CSS text. */
export type Value = number | string;

export type StyledElement = Element & ElementCSSInlineStyle;

/** One thing that is written to an element: a CSS property, an attribute, or the whole transform. */
export interface Writable {
  /** Whether it has a value that the element has not been given yet. */
  pending: boolean;
  write(): void;
}

/** One property of a `Style`. */
export interface Slot {
  /** What has to be written after a change. */
  readonly output: Writable;
  /** The value given last, while the element still has that, and otherwise the element's own. */
  read(): Value;
  /** Takes a value without writing it, and tells whether it is a new one. */
  take(value: Value): boolean;
  accepts(value: Value): boolean;
  /** What the browser makes of a value on this element. It may cost a layout. */
  compute(value: Value): Value;
  /** The way between two values that are not both numbers. */
  blend(from: Value, to: Value): Blend;
}

/** Four decimals are finer than a screen shows, and short text is quicker to make and to parse. */
export function round(number: number): number {
  return Math.round(number * 1e4) / 1e4;
}

export function toText(value: Value, unit: string): string {
  return typeof value === "number" ? `${round(value)}${unit}` : value;
}

/** A number, if the text is one number in `unit` or without a unit. */
export function toValue(text: string, unit: string): Value {
  const number = Number.parseFloat(text);
  return Number(unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text) === number ? number : text;
}
