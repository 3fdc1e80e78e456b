/** A number in its property's own unit, or else CSS text. "" stands for no value of the element's own. */
export type Value = number | string;

export type StyledElement = Element & ElementCSSInlineStyle;

/** The way from one value, at progress 0, to another, at 1. An easing may take the progress beyond either. */
export type Way<Result = Value> = (progress: number) => Result;

/** CSS text by the name of its property, in camel case. */
export type Declarations = Record<string, string>;

/** One thing that is written to an element: a CSS property, an attribute, or the whole transform. */
export interface Writable {
  /** Whether it has a value that the element has not been given yet. */
  pending: boolean;
  /** While it is pending, the one that changed after it. */
  next?: Writable;
  /** The text that it last gave the inline style, or "" if that has been found gone. An attribute has none. */
  readonly written?: string;
  write(): void;
}

/** One property of a `Style`. */
export interface Slot {
  /** What has to be written after a change. */
  readonly output: Writable;
  /** The unit of a bare number. */
  readonly unit: string;
  /**
   * The value given last, while the element still has that, and otherwise the element's own. That keeps its "auto" or
   * "50%", unless it is wanted `laidOut`.
   */
  read(laidOut?: boolean): Value;
  /** Takes a value without writing it, and tells whether it is a new one. */
  take(value: Value): boolean;
  accepts(value: Value): boolean;
  /** A value as the element would lay it out, along with `others`. It may cost a layout. */
  measure(value: Value, others?: Declarations): Value;
  /**
   * The way between two values, or undefined if there is none. `settle` must be called before the page is asked
   * anything. It writes what is still waiting, and gives the other end values of the same tween.
   */
  blend(from: Value, to: Value, settle: () => Declarations): Way<string> | undefined;
  /** Notes how the element stands for this property, and gives a function that puts it back so. */
  keep(): () => void;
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
  return Number(text.replace(unit, "")) === number ? number : text;
}
