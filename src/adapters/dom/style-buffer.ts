import { refuse } from "../../checks/arguments.js";
import { attributeSlot } from "./attribute-slot.js";
import { CssSlot } from "./css-slot.js";
import { drawnSlot } from "./drawn.js";
import { grammarOf } from "./grammar.js";
import { PartSlot } from "./part-slot.js";
import { PARTS } from "./pose.js";
import type { Slot, StyledElement, Value, Writable } from "./slot.js";
import { Transform } from "./transform.js";

/** An element's properties by name. It gathers a frame's values, and then writes each changed property once. */
export class StyleBuffer {
  readonly slots = new Map<string, Slot>();
  readonly #element: StyledElement;
  /** The ends of the list of changed outputs. They link to each other, since an array is two more objects to fetch. */
  #first: Writable | undefined;
  #last!: Writable;
  readonly #transform: Transform;
  #opacity: Slot | undefined;
  #gathering = false;

  constructor(element: StyledElement) {
    this.#element = element;
    this.#transform = new Transform(element);
  }

  open(): boolean {
    if (this.#gathering) return false;
    this.#gathering = true;
    return true;
  }

  flush(): void {
    this.#gathering = false;
    this.writeChanged();
  }

  /** Writes what has been gathered so far, and goes on gathering. */
  writeChanged(): void {
    // In the order of the changes, so that a longhand can follow its shorthand.
    while (this.#first) {
      const output = this.#first;
      this.#first = output.next;
      output.pending = false;
      output.write();
    }
  }

  get(name: string, laidOut: boolean): Value | undefined {
    const slot = this.find(name);
    // What is waiting may change this property too, as a shorthand does.
    if (!slot?.output.pending) this.writeChanged();
    return slot?.read(laidOut);
  }

  set(name: string, value: Value): void {
    if (this.#gathering) {
      const slot = this.slot(name);
      if (slot.take(value)) this.#enlist(slot.output);
      return;
    }
    const slot = this.checked(name, name, value);
    // The other parts of the transform may have been changed from outside.
    if (slot.output === this.#transform) slot.read();
    slot.take(value);
    if (value !== "" || slot.output !== this.#transform) slot.output.write();
  }

  /** `set` for a part of the transform, without the search by name. */
  setPart(part: number, value: Value): void {
    if (!this.#gathering) this.set(PARTS[part], value);
    else if (this.#transform.take(part, value)) this.#enlist(this.#transform);
  }

  /** The same for opacity. */
  setOpacity(value: Value): void {
    this.#opacity ??= this.slot("opacity");
    if (!this.#gathering) this.set("opacity", value);
    else if (this.#opacity.take(value)) this.#enlist(this.#opacity.output);
  }

  /** The slot of a property that can have `value`. An error calls that `label`. */
  checked(label: string, name: string, value: unknown): Slot {
    const slot = this.slot(name);
    const isValue = typeof value === "string" || Number.isFinite(value);
    return isValue && slot.accepts(value as Value) ? slot : refuse(label, `a value that ${name} can have`, value);
  }

  slot(name: string): Slot {
    const slot = this.find(name);
    if (slot) return slot;
    if (name === "transform") throw new TypeError("transform is animated by its parts: x, y, scale, angle and so on.");
    const known = 'a part of the transform, a CSS property in camel case, "--custom" or "@attribute"';
    return refuse("a property of style(element)", known, name);
  }

  find(name: string): Slot | undefined {
    let slot = this.slots.get(name);
    if (slot || name === "transform") return slot;
    const grammar = grammarOf(name);
    const part = PARTS.indexOf(name);
    if (part >= 0) slot = new PartSlot(this.#element, this.#transform, part);
    else if (name === "drawn") slot = drawnSlot(this.#element);
    else slot = attributeSlot(this.#element, name) ?? (grammar && new CssSlot(this.#element, grammar));
    if (slot) this.slots.set(name, slot);
    return slot;
  }

  #enlist(output: Writable): void {
    if (output.pending) return;
    output.pending = true;
    output.next = undefined;
    if (this.#first) this.#last.next = output;
    else this.#first = output;
    this.#last = output;
  }
}
