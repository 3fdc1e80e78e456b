import { isStyled, tryOut } from "./computed-style.js";
import { reword } from "./inline-style.js";
import { Z } from "./pose.js";
import { blendQuantities } from "./quantity.js";
import { type Slot, type StyledElement, toText, toValue, type Value, type Way } from "./slot.js";
import type { Transform } from "./transform.js";

/** One part of a transform, as a property. Only the three shifts take text. */
export class PartSlot implements Slot {
  readonly output: Transform;
  readonly unit: string;
  readonly #element: StyledElement;
  readonly #part: number;

  constructor(element: StyledElement, transform: Transform, part: number) {
    this.output = transform;
    this.unit = part > Z ? "" : "px";
    this.#element = element;
    this.#part = part;
  }

  read(laidOut?: boolean): Value {
    if (!laidOut) return this.output.start(this.#part);
    const value = this.output.peek(this.#part);
    return this.output.found.includes(`${value}`) ? this.measure(value) : value;
  }

  take(value: Value): boolean {
    return this.output.take(this.#part, value);
  }

  accepts(value: Value): boolean {
    this.output.use(this.#part);
    return typeof value === "number" || !value || (this.#part <= Z && reword("transform", this.#alone(value)) !== "");
  }

  measure(given: Value): Value {
    const element = this.#element;
    const value = this.#filled(given);
    // A hidden element has no size to take a percentage of.
    if (typeof value === "number" || !isStyled(element) || !element.getClientRects().length) return value;
    const matrix = new DOMMatrix(tryOut(element, "transform", this.#alone(value)));
    return matrix.m41 + matrix.m42 + matrix.m43;
  }

  blend(from: Value, to: Value): Way<string> | undefined {
    // In calc(), a var() counts as a length.
    const [start, end] = [from, to].map((value) => `calc(${toText(this.#filled(value), this.unit)})`);
    return blendQuantities(start, end, this.#part <= Z);
  }

  keep(): () => void {
    return this.output.keep(this.#part);
  }

  #alone(shift: Value): string {
    return `translate${"XYZ"[this.#part]}(${shift})`;
  }

  /** A value, with what the style sheets say in place of "". */
  #filled(value: Value): Value {
    return value === "" ? this.output.inSheets(this.#part) : toValue(`${value}`, this.unit);
  }
}
