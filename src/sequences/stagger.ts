import { checkType, refuseType } from "../checks/arguments.js";
import { lengthToUnits, toSeconds } from "../time/grid.js";
import type { Playable } from "../transport/playable.js";
import { Sequence, type SequenceOptions } from "./sequence.js";

/** A sequence of one playable for each item, each beginning `secondsApart` after the one before. */
export function stagger<Item, Target = unknown>(
  items: Iterable<Item>,
  secondsApart: number,
  make: (item: Item, index: number) => Playable,
  options?: SequenceOptions<Target>,
): Sequence<Target> {
  if (typeof items?.[Symbol.iterator] !== "function") refuseType("items", "an array or another iterable", items);
  const apart = lengthToUnits("secondsApart", secondsApart);
  checkType("make", make, "function");
  const sequence = new Sequence(options);
  let index = 0;
  for (const item of items) sequence.insert(toSeconds(index * apart), make(item, index++));
  return sequence;
}
