import { checkType, refuse } from "../../checks/arguments.js";
import type { PropertyTarget } from "../../clips/binding.js";
import type { Adapter, Blend } from "../../properties/adapter.js";
import type { NumberMotion } from "../../tweens/motion.js";
import { AttributeSlot, attributeOf } from "./attribute-slot.js";
import { CssSlot, grammarOf } from "./css-slot.js";
import type { Slot, StyledElement, Value, Writable } from "./slot.js";
import { PARTS, PartSlot, Transform } from "./transform.js";

/** The properties that take the components of a clip's vectors. */
const VECTORS = new Map([
  ["position", ["x", "y", "z"]],
  ["pivot", ["pivotX", "pivotY"]],
  ["scale", ["scaleX", "scaleY"]],
  ["orientation", ["turnX", "turnY", "turnZ", "turnW"]],
]);

/** What stands behind a `Style`: it gathers a frame's values, and then writes each changed property once. */
export class StyleBuffer implements Adapter {
  readonly #target: object;
  readonly #element: StyledElement;
  readonly #slots = new Map<string, Slot>();
  /** Only the first `#changedCount` count. Emptying an array would free its storage in every frame. */
  readonly #changed: Writable[] = [];
  #changedCount = 0;
  readonly #transform: Transform;
  #opacity: Slot | undefined;
  #gathering = false;

  constructor(target: object, element: StyledElement) {
    this.#target = target;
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
    // In the order of the changes, so that a longhand can follow its shorthand.
    for (let index = 0; index < this.#changedCount; index++) {
      const output = this.#changed[index];
      output.pending = false;
      output.write();
    }
    this.#changedCount = 0;
  }

  get(name: string): Value | undefined {
    return this.#find(name)?.read();
  }

  set(name: string, value: Value): void {
    if (this.#gathering) {
      const slot = this.#slot(name);
      if (slot.take(value)) this.#enlist(slot.output);
      return;
    }
    const slot = this.#checked(name, name, value);
    // The other parts of the transform may have been changed from outside.
    if (slot.output === this.#transform) slot.read();
    slot.take(value);
    slot.output.write();
  }

  /** `set` for a part of the transform, without the search by name. */
  setPart(part: number, value: Value): void {
    if (!this.#gathering) this.set(PARTS[part], value);
    else if (this.#transform.take(part, value)) this.#enlist(this.#transform);
  }

  /** The same for opacity. */
  setOpacity(value: Value): void {
    this.#opacity ??= this.#slot("opacity");
    if (!this.#gathering) this.set("opacity", value);
    else if (this.#opacity.take(value)) this.#enlist(this.#opacity.output);
  }

  check(name: string, value: unknown): void {
    if (name === "visible") checkType("props.visible", value, "boolean");
    else this.#checked(`props.${name}`, name, value);
  }

  accept(name: string, to: unknown, from: unknown): void {
    if (name === "visible") refuse("props.visible", "left out of a tween", to, "Use set() for it.");
    if (from !== undefined) this.#checked(`from.${name}`, name, from);
    this.#checked(`props.${name}`, name, isMotion(to) ? 1 : to);
  }

  read(name: string): unknown {
    return Reflect.get(this.#target, name);
  }

  plan(name: string, start: Value, to: unknown): number | Blend {
    const slot = this.#slot(name);
    if (!isMotion(to))
      return typeof start === "number" && typeof to === "number" ? to : { at: slot.blend(start, to as Value) };
    const number = this.toNumber(name, start) ?? refuse(`target.${name}`, "one number, for by() or through()", start);
    const planned = to.plan([number], 0);
    return typeof planned === "number" && number !== start ? { at: slot.blend(start, planned) } : planned;
  }

  toNumber(name: string, value: Value): number | undefined {
    const number = typeof value === "number" ? value : this.#slot(name).compute(value);
    return typeof number === "number" ? number : undefined;
  }

  original(name: string): unknown {
    return this.read(name);
  }

  revert(name: string, original: unknown): void {
    Reflect.set(this.#target, name, original);
  }

  locate({ property, width }: { property: string; width: number }): PropertyTarget[] {
    const object = this.#target;
    const keys = property === "scale" && width === 1 ? undefined : VECTORS.get(property);
    if (keys) return [{ object, keys }];
    const fits = property === "visible" || (width === 1 && this.#find(property)?.accepts(1));
    return fits ? [{ object, keys: [property] }] : [];
  }

  #enlist(output: Writable): void {
    if (output.pending) return;
    output.pending = true;
    this.#changed[this.#changedCount++] = output;
  }

  #checked(label: string, name: string, value: unknown): Slot {
    const slot = this.#slot(name);
    const isValue = typeof value === "string" || Number.isFinite(value);
    return isValue && slot.accepts(value as Value) ? slot : refuse(label, `a value that ${name} can have`, value);
  }

  #slot(name: string): Slot {
    const slot = this.#find(name);
    if (slot) return slot;
    if (name === "transform") throw new TypeError("transform is animated by its parts: x, y, scale, angle and so on.");
    const known = 'a part of the transform, a CSS property in camel case, "--custom" or "@attribute"';
    return refuse("a property of style(element)", known, name);
  }

  #find(name: string): Slot | undefined {
    let slot = this.#slots.get(name);
    if (slot) return slot;
    slot = this.#make(name);
    if (slot) this.#slots.set(name, slot);
    return slot;
  }

  #make(name: string): Slot | undefined {
    if (PARTS.includes(name)) return new PartSlot(this.#transform, PARTS.indexOf(name));
    const attribute = attributeOf(this.#element, name);
    if (attribute) return new AttributeSlot(this.#element, attribute);
    const grammar = name === "transform" ? undefined : grammarOf(name);
    return grammar && new CssSlot(this.#element, name, grammar);
  }
}

function isMotion(value: unknown): value is NumberMotion {
  return typeof (value as NumberMotion | undefined)?.plan === "function";
}
