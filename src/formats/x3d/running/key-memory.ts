import type { MemoryBudget } from "../../memory-budget.js";
import type { NodeTemplate } from "../document.js";
import type { LiveNode } from "./live-node.js";

// A sampler holds up to four numbers for each that it is made from, and an output two: the old value and the new.
const SAMPLER_BYTES_PER_NUMBER = 32;
const OUTPUT_BYTES_PER_NUMBER = 16;

/**
 * Counts what interpolators and sequencers will take for their keys. The reader cannot: through IS, a thousand
 * instances of a prototype can each be given a long list that the file holds once.
 */
export class KeyMemory {
  readonly #budget: MemoryBudget;
  readonly #latest = new Map<NodeTemplate, readonly Float64Array[]>();

  constructor(budget: MemoryBudget) {
    this.#budget = budget;
  }

  countSequencer(node: LiveNode): void {
    this.#budget.spend((node.initial("key") as Float64Array).byteLength);
  }

  countInterpolator(node: LiveNode, valuesField: string, outputField: string): void {
    const { template } = node;
    const [key, values] = ["key", valuesField].map((field) => node.initial(field) as Float64Array);
    if (node.field(outputField).type.many && key.length > 0) {
      this.#budget.spend((values.length / key.length) * OUTPUT_BYTES_PER_NUMBER);
    }
    const latest = this.#latest.get(template);
    this.#latest.set(template, [key, values]);
    // The first copy is as large as the file's own text, and copies with the same keys share its sampler.
    if (!latest || (latest[0] === key && latest[1] === values)) return;
    // Coordinates are sampled where they lie.
    const copied = key.length + (template.type.name.startsWith("Coordinate") ? 0 : values.length);
    this.#budget.spend(copied * SAMPLER_BYTES_PER_NUMBER);
  }
}
