import { blendAsBrowser } from "./browser-blend.js";
import { computedText, isStyled, laidOutText, styledOrHead, tryOut } from "./computed-style.js";
import { spellOutGradients } from "./gradient.js";
import type { Grammar } from "./grammar.js";
import { hasInline, keepInline, reword, withInline } from "./inline-style.js";
import {
  type Declarations,
  round,
  type Slot,
  type StyledElement,
  toText,
  toValue,
  type Value,
  type Way,
  type Writable,
} from "./slot.js";
import { blendTexts, blendTokens } from "./text-blend.js";

/** Keywords that stay in the computed style although they mean 0, each after its property. */
const ZERO_WORDS = /^(z-index auto|(rotate|translate) none|.*(gap|spacing) normal|.* )$/;

/** The keywords that are measured. CSS would switch them halfway. */
const MEASURED = /^(auto|\w+-content)$/;

/** What is blended although the browser would switch it: pixels that were measured, gradients and unlisted colours. */
const BEYOND_BROWSER = /^[-\d.epx ]+$|^rgb|gradient\(/;

const integers: Record<string, boolean> = {};

/** Whether a custom property is an `<integer>`. Only the page can tell, which is slow, so it is asked once a name. */
function isRegisteredInteger(element: StyledElement, property: string): boolean {
  integers[property] ??= property.startsWith("--") && tryOut(styledOrHead(element), property, "calc(1.4)") === "1";
  return integers[property];
}

/** A CSS property, or a custom one. */
export class CssSlot implements Slot, Writable {
  readonly output = this;
  readonly unit: string;
  pending = false;
  next: Writable | undefined;
  readonly #element: StyledElement;
  readonly #style: CSSStyleDeclaration;
  readonly #property: string;
  readonly #signed: boolean;
  readonly #fractional: boolean;
  #value: Value | undefined;
  #written: Value = "";

  constructor(element: StyledElement, grammar: Grammar) {
    this.#element = element;
    this.#style = element.style;
    this.#property = grammar.property;
    this.#signed = grammar.signed;
    this.#fractional = grammar.fractional && !isRegisteredInteger(element, grammar.property);
    this.unit = grammar.unit;
  }

  get written(): string {
    return `${this.#written}`;
  }

  read(laidOut?: boolean): Value {
    const property = this.#property;
    if (this.pending || hasInline(this.#element, property, this.written)) return this.#value as Value;
    const text = (laidOut ? laidOutText : computedText)(this.#element, property);
    // An element outside the document has no computed opacity.
    const value = !text && property === "opacity" ? 1 : toValue(text, this.unit);
    this.#written = "";
    this.#value = laidOut ? undefined : value;
    return value;
  }

  take(value: Value): boolean {
    const old = this.#value;
    this.#value = value;
    // A slow change often rounds to the text that is there already.
    if (typeof value !== "number" || typeof old !== "number" || this.#written === "") return value !== old;
    return round(value) !== round(old) || !this.#fractional;
  }

  write(): void {
    const property = this.#property;
    const value = this.#value as Value;
    if (property === "opacity") {
      // Chromium takes an opacity as a number three times as fast as it takes it as text.
      this.#written = typeof value === "number" ? round(value) : value;
      this.#style.opacity = this.#written as string;
    } else {
      this.#written = this.#textOf(value);
      this.#style.setProperty(property, this.#written);
    }
  }

  accepts(value: Value): boolean {
    return value === "" || reword(this.#property, this.#textOf(value)) !== "";
  }

  measure(value: Value, others?: Declarations): Value {
    const property = this.#property;
    const text = tryOut(this.#element, property, this.#filled(value), others);
    return ZERO_WORDS.test(`${property} ${text}`) ? 0 : toValue(text, this.unit);
  }

  blend(from: Value, to: Value, settle: () => Declarations): Way<string> | undefined {
    const property = this.#property;
    const [start, end] = [from, to].map((value, isEnd) => {
      const text = this.#filled(value);
      if (!MEASURED.test(text)) return text;
      const others = settle();
      return toText(this.measure(text, isEnd ? others : undefined), this.unit);
    });
    // What appears or disappears is shown for the whole way.
    if (/^display|visibility/.test(property)) {
      const shown = [start, end].filter((text) => !/none|hidden|collapse/.test(text));
      return shown.length === 1 ? (progress) => (progress < 0 ? start : progress > 1 ? end : shown[0]) : undefined;
    }
    const plain = property !== "aspect-ratio" && blendTokens(start, end);
    return plain && this.accepts(toValue(plain(0.5), this.unit)) ? plain : this.#blendOnPage(start, end, settle());
  }

  #blendOnPage(from: string, to: string, others: Declarations): Way<string> | undefined {
    const element = this.#element;
    const property = this.#property;
    const way = blendAsBrowser(element, property, from, to);
    if (way) return way;
    const [start, end] = [this.measure(from), this.measure(to, others)].map((value) => toText(value, this.unit));
    // Keyframes switch a custom property, and ignore a prefixed one.
    if (property[0] !== "-" && isStyled(element) && !BEYOND_BROWSER.test(end)) return undefined;
    const asColors = (...colors: [string, string]) =>
      colors.every((color) => reword("color", color)) ? blendAsBrowser(element, "color", ...colors) : undefined;
    return (
      blendTokens(start, end) ??
      blendTexts(start, end, true, asColors) ??
      blendTexts(spellOutGradients(start), spellOutGradients(end), true, asColors)
    );
  }

  keep(): () => void {
    const putBack = keepInline(this.#element, this.#property);
    const [value, written] = [this.#value, this.written];
    return () => {
      putBack();
      this.#value = written ? value : undefined;
      this.#written = written;
    };
  }

  /** A value as it is written. */
  #textOf(value: Value): string {
    if (typeof value === "string") return value;
    const text = toText(value, this.unit);
    // A font's weight may not pass 1000 either.
    const fits = this.#signed || (value >= 0 && (this.unit || value <= 1000));
    return fits && (this.#fractional || Number.isInteger(value)) ? text : `calc(${text})`;
  }

  /** The same, but with what the style sheets say in place of "". */
  #filled(value: Value): string {
    const property = this.#property;
    return this.#textOf(value) || withInline(this.#element, property, "", () => computedText(this.#element, property));
  }
}
