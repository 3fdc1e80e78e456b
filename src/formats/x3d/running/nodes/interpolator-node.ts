import { Cursor } from "../../../../curves/cursor.js";
import type { NodeTemplate } from "../../document.js";
import type { Value } from "../../field-types.js";
import type { Behaviour, Preview } from "../behaviour.js";
import type { LiveNode } from "../live-node.js";
import { type Interpolation, orderedTimes, type Sampler } from "./interpolators.js";

/** A sampler, and the values of the fields that it was made from. */
export interface Prepared {
  readonly inputs: readonly Value[];
  readonly times: Float64Array;
  readonly sample: Sampler | undefined;
}

// A spline may turn round inside a span, so its spans are looked at in pieces.
const SPLINE_PIECES = 16;

/** Any of the standard interpolators. It has no state but its fields. */
export class InterpolatorNode implements Behaviour {
  readonly #node: LiveNode;
  readonly #interpolation: Interpolation;
  readonly #inputs: string[];
  readonly #isScalar: boolean;
  /** The instances of a prototype mostly have the same keys, and then one sampler. */
  readonly #shared: Map<NodeTemplate, Prepared>;
  readonly #angleUnit: number;
  readonly #cursor = new Cursor();
  #prepared: Prepared | undefined;

  constructor(node: LiveNode, interpolation: Interpolation, shared: Map<NodeTemplate, Prepared>, angleUnit: number) {
    const { fields } = node.template;
    this.#node = node;
    this.#interpolation = interpolation;
    this.#inputs = ["key", interpolation.values, "keyVelocity", "closed", "normalizeVelocity"].filter((name) =>
      fields.has(name),
    );
    this.#isScalar = node.field(interpolation.output).type.name === "SFFloat";
    this.#shared = shared;
    this.#angleUnit = angleUnit;
  }

  receive(field: string, fraction: Value): void {
    const value = field === "set_fraction" ? this.#valueAt(fraction as number) : undefined;
    if (value !== undefined) this.#node.send(this.#interpolation.output, value);
  }

  restingValue(): Value | undefined {
    return this.#valueAt(-Infinity);
  }

  preview(fraction: number): Preview {
    const value = this.#valueAt(fraction);
    if (typeof value !== "number") return { stretch: 0 };
    const cursor = this.#cursor;
    cursor.moveTo(fraction).locate(this.#prepare().times);
    const pieces = this.#node.template.fields.has("keyVelocity") ? SPLINE_PIECES : 1;
    const stretch = cursor.key * (pieces + 1) + (cursor.fraction < 0 ? -1 : Math.floor(cursor.fraction * pieces));
    return { stretch, output: value };
  }

  #valueAt(fraction: number): Value | undefined {
    const value = this.#prepare().sample?.(fraction);
    return this.#isScalar ? value?.[0] : value;
  }

  #prepare(): Prepared {
    if (this.#isCurrent(this.#prepared)) return this.#prepared;
    const shared = this.#shared.get(this.#node.template);
    this.#prepared = this.#isCurrent(shared) ? shared : this.#build();
    this.#shared.set(this.#node.template, this.#prepared);
    return this.#prepared;
  }

  // A field's value is replaced and never changed in place, so comparing identity also notices `clock.restore()`.
  #isCurrent(prepared: Prepared | undefined): prepared is Prepared {
    return prepared?.inputs.every((value, index) => value === this.#node.value(this.#inputs[index])) ?? false;
  }

  #build(): Prepared {
    const node = this.#node;
    const field = (name: string) => node.value(name);
    const inputs = this.#inputs.map(field);
    const [key, given] = inputs as Float64Array[];
    const itemWidth = node.field(this.#interpolation.values).type.width;
    const isBlock = node.field(this.#interpolation.output).type.many;
    const width = itemWidth * (isBlock ? Math.floor(given.length / itemWidth / key.length) : 1);
    const times = orderedTimes(key.subarray(0, width > 0 ? Math.floor(given.length / width) : 0));
    if (times.length === 0) return { inputs, times, sample: undefined };
    const values = given.subarray(0, times.length * width);
    const sample = this.#interpolation.sampler({ times, values, width, field, angleUnit: this.#angleUnit });
    return { inputs, times, sample };
  }
}
