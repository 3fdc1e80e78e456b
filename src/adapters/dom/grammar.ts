import { reword } from "./inline-style.js";

/** What the browser takes for one property. */
export interface Grammar {
  /** Its name in CSS. */
  readonly property: string;
  /** The unit of a bare number. */
  readonly unit: string;
  /** Whether it takes a negative number, and a fraction. If not it ignores one, but clamps or rounds it in calc(). */
  readonly signed: boolean;
  readonly fractional: boolean;
}

/** Where a bare number does not mean pixels, although they are allowed. The last three are so only in happy-dom. */
const UNITLESS = /^(--|lineH|flex$|tabS|columns|borderIm|zI|order)|pacity/;

const grammars = new Map<string, Grammar>();

/** Undefined for a name that this browser does not know. */
export function grammarOf(name: string): Grammar | undefined {
  if (!grammars.has(name)) {
    const isCustom = name.startsWith("--");
    const property = isCustom ? name : name.replace(/[A-Z]|^webkit/g, "-$&").toLowerCase();
    const takes = (text: string) => reword(property, text) !== "";
    // A second spelling would be a second property to the engine, which could then not tell who drives it.
    if (!isCustom && (/\W/.test(name) || !takes("initial"))) return undefined;
    const unit = (UNITLESS.test(name) ? [] : ["px", "deg", "s"]).find((each) => takes(`1${each}`)) ?? "";
    grammars.set(name, { property, unit, signed: takes(`-1${unit}`), fractional: takes(`1.5${unit}`) });
  }
  return grammars.get(name);
}
