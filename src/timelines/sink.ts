import type { PoseBinding } from "../clips/binding.js";
import { cached } from "../clips/key-reader.js";
import type { Driver } from "../properties/driver.js";
import { type Holder, type Key, store } from "../properties/store.js";
import { type Bond, poseOf, sharedSourceOf, sourceOf } from "./bond.js";
import { EMPTY_LAYOUT, EMPTY_POSE_LAYOUT, type Feed, type Layout } from "./layout.js";
import { BOOLEAN, type Output, takePart } from "./output.js";

const cell = new Float64Array(1);

/**
 * Where the values of some bonds go: to objects, or to one `Pose`. For a pose, the layout is shared by all poses of
 * the rig, and names the joints and array of a template, in whose place the sink puts its own.
 */
export class Sink {
  readonly layout: Layout;
  readonly pose: PoseBinding | undefined;
  /** Whether its objects had offsets, at that `version` of the table of stacks. */
  hasOffsets = false;
  checkedAt = -1;

  constructor(readonly bonds: readonly Bond[]) {
    const pose = bonds.length > 0 ? poseOf(bonds[0]) : undefined;
    this.pose = bonds.every((bond) => poseOf(bond) === pose) ? pose : undefined;
    const empty = this.pose ? EMPTY_POSE_LAYOUT : EMPTY_LAYOUT;
    this.layout = bonds.reduce((layout, bond) => layout.with(this.#sourceOf(bond)), empty);
  }

  #sourceOf(bond: Bond) {
    return this.pose ? sharedSourceOf(bond) : sourceOf(bond);
  }

  feedOf(bond: Bond): Feed {
    return this.layout.feedOf(this.#sourceOf(bond));
  }

  isLike(other: Sink): boolean {
    return this.layout === other.layout && this.pose === other.pose;
  }

  // One property, by its index

  keys(): readonly Key[] {
    return this.layout.table().keys;
  }

  outputOf(index: number): Output {
    const { outputs, outputOf } = this.layout.table();
    return outputs[outputOf[index]];
  }

  holderOf(index: number): Holder {
    return this.pose ? (this.pose.values as unknown as Holder) : this.outputOf(index).holder;
  }

  ownerOf(index: number): object {
    const { node } = this.outputOf(index);
    return this.pose ? this.pose.ownJoint(node) : node;
  }

  /** What it takes of a buffer. */
  partOf(index: number, values: Float64Array): number {
    return values[this.layout.table().places[index]] * this.outputOf(index).factor;
  }

  /** With the `driver` whose sink it is, a property that has offsets gets the number as its base. */
  write(index: number, values: Float64Array, driver?: Driver): void {
    const { outputs, outputOf, firsts, starts, keys } = this.layout.table();
    const output = outputOf[index];
    takePart(outputs[output], index - firsts[output], values, starts[output], cell);
    if (outputs[output].form === BOOLEAN) this.holderOf(index)[keys[index]] = cell[0] !== 0;
    else if (driver?.transport.world.stacks) driver.put(index, cell);
    else store(this.holderOf(index), keys[index], cell, 0);
  }
}

/** How the properties of one sink carry over to the next. */
export interface Succession {
  /** How many come first in both, in the same order. */
  readonly kept: number;
  /** For each of the next one's, its index in the old one, or -1. */
  readonly formers: Int32Array;
  /** The old one's that the next one lacks. */
  readonly dropped: readonly number[];
}

export function successionOf(old: Sink, next: Sink): Succession {
  const [oldKeys, keys] = [old.keys(), next.keys()];
  const formers = new Int32Array(keys.length).fill(-1);
  let kept = 0;
  const common = old.pose === next.pose ? Math.min(oldKeys.length, keys.length) : 0;
  for (; kept < common && old.outputOf(kept) === next.outputOf(kept); kept++) formers[kept] = kept;

  // Only the holders of the other properties are looked up, which are few when a layer comes or goes.
  const indices = new Map<object, Map<Key, number>>();
  for (let index = kept; index < keys.length; index++) cached(indices, next.holderOf(index), () => new Map());
  for (let index = 0; indices.size > 0 && index < oldKeys.length; index++) {
    indices.get(old.holderOf(index))?.set(oldKeys[index], index);
  }
  const carried = new Set<number>();
  for (let index = kept; index < keys.length; index++) {
    formers[index] = indices.get(next.holderOf(index))?.get(keys[index]) ?? -1;
    carried.add(formers[index]);
  }
  const dropped: number[] = [];
  for (let index = kept; index < oldKeys.length; index++) if (!carried.has(index)) dropped.push(index);
  return { kept, formers, dropped };
}
