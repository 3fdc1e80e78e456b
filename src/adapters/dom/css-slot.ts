import { computedText, hasInline, tryOut } from "./inline-style.js";
import type { Blend } from "./slot.js";
import { round, type Slot, type StyledElement, toText, toValue, type Value, type Writable } from "./slot.js";
import { blendTexts, withExactEnds } from "./text-blend.js";

/** What the browser takes for one property. */
interface Grammar {
  /** Its name in CSS. */
  readonly property: string;
  /** The unit of a bare number. */
  readonly unit: string;
  /** Whether it takes a negative number, and a fraction. If not it ignores one, but clamps or rounds it in calc(). */
  readonly signed: boolean;
  readonly fractional: boolean;
}

/** Keywords that stay in the computed style although they mean 0. */
const ZERO_WORDS: Record<string, string> = {
  zIndex: "auto",
  letterSpacing: "normal",
  gap: "normal",
  rowGap: "normal",
  columnGap: "normal",
};

const SIDES = /^(margin|padding|inset|gap|border(Radius|Width|Color))/;

const grammars = new Map<string, Grammar>();

/** Undefined for a name that this browser does not know. */
export function grammarOf(name: string): Grammar | undefined {
  if (name.startsWith("--")) return { property: name, unit: "", signed: true, fractional: true };
  if (grammars.has(name)) return grammars.get(name);
  const property = name
    .replace(/[A-Z]/g, "-$&")
    .replace(/^webkit-/, "-$&")
    .toLowerCase();
  // A second spelling would be a second property to the engine, which could then not tell who drives it.
  if (name.includes("-") || !CSS.supports(property, "initial")) return undefined;
  const takes = (text: string) => CSS.supports(property, text);
  const unit = ["", "px", "deg", "s"].find((each) => takes(`1${each}`)) ?? "";
  const grammar = { property, unit, signed: takes(`-1${unit}`), fractional: takes(`1.5${unit}`) };
  grammars.set(name, grammar);
  return grammar;
}

/** A CSS property, or a custom one. */
export class CssSlot implements Slot, Writable {
  readonly output = this;
  pending = false;
  readonly #element: StyledElement;
  readonly #style: CSSStyleDeclaration;
  readonly #name: string;
  readonly #grammar: Grammar;
  #value: Value = "";
  #written = "";

  constructor(element: StyledElement, name: string, grammar: Grammar) {
    this.#element = element;
    this.#style = element.style;
    this.#name = name;
    this.#grammar = grammar;
  }

  read(): Value {
    const { property, unit } = this.#grammar;
    if (this.pending || (this.#written && hasInline(this.#element, property, this.#written))) return this.#value;
    this.#written = "";
    this.#value = toValue(computedText(this.#element, property), unit);
    return this.#value;
  }

  take(value: Value): boolean {
    const old = this.#value;
    this.#value = value;
    // A slow change often rounds to the text that is there already.
    if (typeof value !== "number" || typeof old !== "number" || !this.#written) return value !== old;
    return round(value) !== round(old) || !this.#grammar.fractional;
  }

  write(): void {
    this.#written = this.#textOf(this.#value);
    if (this.#name === "opacity") this.#style.opacity = this.#written;
    else this.#style.setProperty(this.#grammar.property, this.#written);
  }

  accepts(value: Value): boolean {
    return value === "" || CSS.supports(this.#grammar.property, this.#textOf(value));
  }

  compute(value: Value): Value {
    const computed = value === "" ? "" : tryOut(this.#element, this.#name, this.#grammar.property, this.#textOf(value));
    return computed === ZERO_WORDS[this.#name] || computed === "" ? 0 : toValue(computed, this.#grammar.unit);
  }

  blend(from: Value, to: Value): Blend {
    const { unit } = this.#grammar;
    const syntax = SIDES.test(this.#name) ? "sides" : "css";
    const computed = (value: Value) => toText(this.compute(value), unit);
    const between =
      blendTexts(toText(from, unit), toText(to, unit), syntax) ?? blendTexts(computed(from), computed(to), syntax);
    return withExactEnds(from, to, between && ((progress) => toValue(between(progress), unit)));
  }

  #textOf(value: Value): string {
    if (typeof value === "string") return value;
    const { unit, signed, fractional } = this.#grammar;
    const text = toText(value, unit);
    return (signed || value >= 0) && (fractional || Number.isInteger(value)) ? text : `calc(${text})`;
  }
}
