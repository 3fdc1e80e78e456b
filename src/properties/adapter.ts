import type { WriteBuffer } from "../events/dispatcher.js";
import type { Reverter } from "../time/originals.js";
import type { Transport } from "../transport/transport.js";
import type { Key } from "./store.js";

/** A property's way from its start value to its end, where that is not a straight line between two numbers. */
export interface Blend {
  /**
   * Gives the value for the eased progress in `cell[0]`. A number may go back into the cell, which allocates nothing.
   * Any other value is returned.
   */
  at(cell: Float64Array): unknown;
  /** A quicker way to the values of all its tween's `blends`, if they are of a kind that has one. */
  formulaFor?(blends: readonly Blend[], width: number): RowFormula | undefined;
}

/** Works out the values of many tweens in a batch from numbers alone. `width` is how many keys each has. */
export interface RowFormula {
  /** A tween's row: a start for each key, then a place for each key's value, and then whatever else the formula needs. */
  numbersOf(blends: readonly Blend[]): number[];
  /**
   * Fills in the values of `count` rows, whose numbers begin at `start` and then every `size`. It replaces each row's
   * progress by 1, so that the batch writes those values as it does a straight line's end. It leaves NaN alone.
   */
  apply(numbers: Float64Array, start: number, size: number, width: number, progress: Float64Array, count: number): void;
}

/** The tween for which an adapter plans, which it may need to measure an end value such as "auto". */
export interface PlanContext {
  readonly transport: Transport;
  /** `motions` are its end values, by index. */
  readonly recipe: { readonly keys: readonly Key[]; readonly motions?: readonly unknown[] };
}

/** The key under which an object that is not plain numbers, such as an element's style, offers its `Adapter`. */
export const ADAPTER: unique symbol = Symbol();

/** How to animate such an object. Where a `to` is a `Motion`, the adapter gets its data, a `NumberMotion`. */
export interface Adapter extends WriteBuffer, Reverter {
  /** Throws unless a tween can take the property to `to`, from the explicit start value `from` if there is one. */
  accept(key: string, to: unknown, from: unknown): void;
  /** Throws unless `set` can assign that value. */
  check(key: string, value: unknown): void;
  /** The property's value as a tween should start from it, and as `reset` should put it back. */
  read(key: string): unknown;
  /** The way from `start` to `to`: a blend, or the end of a straight line if both are numbers. */
  plan(key: string, start: unknown, to: unknown, context: PlanContext): number | Blend;
  /** A value as one number in the property's own unit, for velocities. Undefined if it is none, like a colour. */
  toNumber(key: string, value: unknown, context?: PlanContext): number | undefined;
  /** What `revert` needs to put the property back as it stands now. */
  original(key: string): unknown;
  /** Where the components of a track's value go. */
  locate(track: {
    readonly property: string;
    readonly width: number;
    readonly nodeId?: string | undefined;
  }): readonly { readonly object: object; readonly keys: readonly (Key | undefined)[] }[];
}

export function adapterOf(object: object): Adapter | undefined {
  return (object as { [ADAPTER]?: Adapter })[ADAPTER];
}
