import type { Value } from "../field-types.js";

/** What a node does beyond holding its fields. */
export interface Behaviour {
  /** Whether a value that arrives is stored and sent on. By default, it is. */
  accepts?(field: string, value: Value): boolean;
  /** Answers a value that has been stored. */
  receive(field: string, value: Value): void;
  /** What an output holds before it has sent anything, if not its type's default. */
  restingValue?(field: string): Value | undefined;
  /** For a node with keys: what the input `set_fraction` would lead to, without any effect. */
  preview?(fraction: number): Preview;
}

export interface Preview {
  /**
   * Identifies the range of fractions that this one is in. Within one range a sequencer keeps its value, and an
   * interpolator only rises or only falls.
   */
  readonly stretch: number;
  /** The fraction that it would pass on. */
  readonly output?: number;
}
