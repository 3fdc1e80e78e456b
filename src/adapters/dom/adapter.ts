import { checkType, refuse } from "../../checks/arguments.js";
import type { PropertyTarget } from "../../clips/binding.js";
import type { Adapter, Blend, PlanContext } from "../../properties/adapter.js";
import type { NumberMotion } from "../../tweens/motion.js";
import { planWay } from "./plan.js";
import { type Declarations, type Slot, toText, type Value } from "./slot.js";
import type { StyleBuffer } from "./style-buffer.js";

/** A motion with its own way from one text to another, which it has for certain properties. */
export interface TextMotion extends NumberMotion, Pick<Slot, "blend"> {
  readonly values: Value[];
  checkName(name: string): void;
}

/** Where a tween takes a property. `through` has `values` too, and only `by` has an `amount`. */
type End = Value | (NumberMotion & Partial<TextMotion> & { amount?: number });

/** The properties that take the components of a clip's vectors. */
const VECTORS: Record<string, string[] | undefined> = {
  position: ["x", "y", "z"],
  pivot: ["pivotX", "pivotY"],
  scale: ["scaleX", "scaleY"],
  orientation: ["turnX", "turnY", "turnZ", "turnW"],
};

/** What the engine asks of a `Style`. */
export class StyleAdapter implements Adapter {
  readonly #target: Record<string, unknown>;
  readonly #buffer: StyleBuffer;

  constructor(target: object, buffer: StyleBuffer) {
    this.#target = target as Record<string, unknown>;
    this.#buffer = buffer;
  }

  open(): boolean {
    return this.#buffer.open();
  }

  flush(): void {
    this.#buffer.flush();
  }

  accept(name: string, to: End, from: unknown): void {
    if (name === "visible") refuse("props.visible", "left out of a tween", to, "Use set() for it.");
    if (from !== undefined) this.#buffer.checked(`from.${name}`, name, from);
    if (isMotion(to)) to.checkName?.(name);
    for (const value of isMotion(to) ? (to.values ?? [1]) : [to]) this.check(name, value);
  }

  check(name: string, value: unknown): void {
    if (name !== "visible") this.#buffer.checked(`props.${name}`, name, value);
    else if (value !== "") checkType("props.visible", value, "boolean");
  }

  read(name: string): unknown {
    return this.#buffer.get(name, false) ?? this.#target[name];
  }

  plan(name: string, start: Value, to: End, context: PlanContext): number | Blend {
    let ends = (isMotion(to) ? to.values : [to]) as Value[] | undefined;
    if (!ends) {
      // A custom property's "40px" counts in its own unit.
      const number = name[0] === "-" ? Number.parseFloat(`${start || 0}`) : this.toNumber(name, start);
      if (!Number.isFinite(number)) refuse(`target.${name}`, "one number, for by()", start);
      const planned = (to as NumberMotion).plan([number as number], 0);
      if (typeof planned !== "number") return planned;
      ends = [planned];
    }
    const values = [start, ...ends];
    // A ratio blends by its logarithm.
    if (values.every(Number.isFinite) && name !== "aspectRatio") {
      return values.length > 2 ? (to as NumberMotion).plan(values as number[], 0) : (values[1] as number);
    }
    const blender = (to as TextMotion).blend ? (to as TextMotion) : this.#buffer.slot(name);
    const way = planWay(name, blender, values, () => this.#settle(context));
    return { at: (cell) => way(cell[0]) };
  }

  toNumber(name: string, value: Value, context?: PlanContext): number | undefined {
    const measured =
      typeof value === "number" ? value : this.#buffer.slot(name).measure(value, context && this.#settle(context));
    return typeof measured === "number" ? measured : undefined;
  }

  original(name: string): (() => void)[] {
    const names = name === "visible" ? ["visibility"] : name.startsWith("pivot") ? [name, "transformOrigin"] : [name];
    this.#buffer.writeChanged();
    return names.map((each) => this.#buffer.slot(each).keep());
  }

  revert(_: string, original: (() => void)[]): void {
    this.#buffer.writeChanged();
    for (const putBack of original) putBack();
  }

  locate({ property, width, nodeId }: Parameters<Adapter["locate"]>[0]): PropertyTarget[] {
    const isNumber = width === 1 && this.#buffer.find(property)?.accepts(1);
    const keys =
      isNumber || property === "visible" ? [property] : Object.hasOwn(VECTORS, property) ? VECTORS[property] : [];
    return (keys ?? []).map((key, component) => ({
      object: this.#target,
      keys: [...Array(component), key],
      // The z of a Lottie layer points away from the viewer, and that of CSS towards them.
      factor: nodeId?.startsWith("layers/") && /^(z|angle[XY])$/.test(key) ? -1 : 1,
    }));
  }

  /** Brings the page up to this instant, and gives the tween's end values as CSS. */
  #settle({ transport, recipe }: PlanContext): Declarations {
    if (transport.parent) transport.top().write(false);
    transport.world.flush();
    const texts = (recipe.motions as End[]).map((to, index) => {
      const name = recipe.keys[index] as string;
      const end = isMotion(to) ? (to.values?.at(-1) ?? (this.#target[name] as number) + (to.amount ?? 0)) : to;
      return [name, toText(end, this.#buffer.slot(name).unit)];
    });
    return Object.fromEntries(texts);
  }
}

function isMotion(to: End): to is Exclude<End, Value> {
  return typeof (to as NumberMotion | undefined)?.plan === "function";
}
