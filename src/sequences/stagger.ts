import { checkArray, checkOptions, checkType, refuse, refuseType } from "../checks/arguments.js";
import { applyEase, type Ease, LINEAR, readyEase } from "../curves/easing.js";
import { lengthToUnits, toSeconds } from "../time/grid.js";
import type { Playable } from "../transport/playable.js";
import { SEQUENCE_OPTIONS, Sequence, type SequenceOptions } from "./sequence.js";

/** The options of `stagger`: how its items are spread in time, and those of the sequence that it makes. */
export interface StaggerOptions<Target = unknown> extends SequenceOptions<Target> {
  /** Where it spreads from: the first item (the default), the last, the middle, or the item with this index. */
  origin?: "first" | "center" | "last" | number;
  /** The items fill this grid row by row, and distances are measured across it. By default they are one row. */
  grid?: readonly [columns: number, rows: number];
  /** Bends the start times between the first and the last, which stay. "linear" by default. */
  ease?: Ease;
}

const STAGGER_OPTIONS = ["origin", "grid", "ease", ...SEQUENCE_OPTIONS];

/** A sequence of one playable for each item. Each step away from the origin begins `secondsApart` later. */
export function stagger<Item, Target = unknown>(
  items: Iterable<Item>,
  secondsApart: number,
  make: (item: Item, index: number) => Playable,
  options: StaggerOptions<Target> = {},
): Sequence<Target> {
  if (typeof items?.[Symbol.iterator] !== "function") refuseType("items", "an array or another iterable", items);
  const apart = lengthToUnits("secondsApart", secondsApart);
  checkType("make", make, "function");
  const { origin = "first", grid, ease = "linear", ...rest } = checkOptions(options, STAGGER_OPTIONS);
  const sequence = new Sequence(rest);
  const list = [...items];
  const steps = bend(distancesFrom(origin, list.length, grid), ease);
  for (const [index, item] of list.entries()) sequence.insert(toSeconds(steps[index] * apart), make(item, index));
  return sequence;
}

/** Each item's distance from the origin, less the least of them. */
function distancesFrom(origin: string | number, count: number, grid: readonly number[] | undefined): Float64Array {
  const [columns, rows] = grid === undefined ? [count, 1] : checkGrid(grid, count);
  const index =
    origin === "first" || origin === "center" ? 0 : origin === "last" ? count - 1 : checkIndex(origin, count);
  const x = origin === "center" ? (columns - 1) / 2 : index % columns;
  const y = origin === "center" ? (rows - 1) / 2 : Math.floor(index / columns);
  const distances = Float64Array.from({ length: count }, (_, item) => {
    const across = (item % columns) - x;
    const down = Math.floor(item / columns) - y;
    return Math.sqrt(across * across + down * down);
  });
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return distances.map((distance) => distance - least);
}

function bend(distances: Float64Array, given: Ease): Float64Array {
  const ease = readyEase("ease", given);
  const greatest = distances.reduce((a, b) => Math.max(a, b), 0);
  if (ease === LINEAR || greatest === 0) return distances;
  const shares = distances.map((distance) => distance / greatest);
  for (let index = 0; index < shares.length; index++) applyEase(ease, shares, index);
  // An ease such as "backIn" dips below 0, and nothing can begin before the sequence does.
  return shares.map((share) => Math.max(share, 0) * greatest);
}

function checkGrid(grid: readonly number[], count: number): readonly number[] {
  if (checkArray("grid", grid).length !== 2) refuse("grid", "[columns, rows]", grid);
  for (const [at, size] of grid.entries()) {
    if (!Number.isInteger(size) || size < 1) refuse(`grid[${at}]`, "a whole number, 1 or more", size);
  }
  if (grid[0] * grid[1] < count) refuse("the number of cells in grid", `at least ${count}`, grid[0] * grid[1]);
  return grid;
}

function checkIndex(origin: unknown, count: number): number {
  const index = origin as number;
  if (Number.isInteger(index) && index >= 0 && (index < count || count === 0)) return index;
  return refuse("origin", `"first", "center", "last" or an index below ${count}`, origin);
}
