import { refuse } from "../checks/arguments.js";
import type { State, StateOf } from "../time/state.js";
import type { Transport } from "../transport/transport.js";

/** A child or a callback of a sequence, with its place in units. */
export interface Item {
  readonly begin: number;
  readonly end: number;
  /** How many items were put in before it. */
  readonly index: number;
  readonly child?: Transport;
  readonly callback?: (state: never, target: never, direction: never) => void;
  readonly state?: unknown;
}

export type ChildItem = Item & { readonly child: Transport };

/** The callbacks, and the children's beginnings and ends, in time order. In columns, as each object is a cache miss. */
export interface Marks {
  readonly times: readonly number[];
  readonly items: readonly Item[];
  readonly areEnds: readonly boolean[];
}

/** What has been put into a sequence, and where. Its holder is touched before any method that changes it. */
export class Layout {
  static readonly state: State = {
    items: "copied",
    labels: "copied",
    lastChild: "value",
    marks: "value",
  } satisfies StateOf<Layout>;
  items: Item[] = [];
  labels = new Map<string, number>();
  /** The index of the child that was put in last, with which `join` begins. */
  lastChild = -1;
  /** Set while it is closed to additions, from when the sequence begins until it is reset. */
  marks: Marks | undefined;

  put(begin: number, length: number, { child, callback, state }: Partial<Item>): void {
    if (child) this.lastChild = this.items.length;
    this.items.push({ begin, end: begin + length, index: this.items.length, child, callback, state });
  }

  /** Moves all that begins at or after `time` later. */
  shift(time: number, length: number): void {
    this.items = this.items.map((item) =>
      item.begin < time ? item : { ...item, begin: item.begin + length, end: item.end + length },
    );
    for (const [name, place] of this.labels) if (place >= time) this.labels.set(name, place + length);
  }

  timeOfLabel(label: string): number {
    return (
      this.labels.get(label) ??
      refuse("the label", `one of this sequence's (${[...this.labels.keys()].join(", ") || "it has none"})`, label)
    );
  }

  /** Freezing also spares each snapshot a copy of a long sequence. */
  close(): void {
    const marks: { time: number; item: Item; isEnd: boolean }[] = [];
    for (const item of this.items) {
      marks.push({ time: item.begin, item, isEnd: false });
      if (item.child) marks.push({ time: item.end, item, isEnd: true });
    }
    // The sort is stable, so things at one instant stay in the order in which they were put in.
    marks.sort((a, b) => a.time - b.time);
    this.marks = {
      times: marks.map(({ time }) => time),
      items: marks.map(({ item }) => item),
      areEnds: marks.map(({ isEnd }) => isEnd),
    };
    Object.freeze(this.items);
    Object.freeze(this.labels);
  }

  open(): void {
    this.marks = undefined;
    this.items = this.items.slice();
    this.labels = new Map(this.labels);
  }
}

/** Where an item belongs in a list that is sorted by beginning. */
function placeOf(list: readonly Item[], { begin, index }: Item): number {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((list[middle].begin - begin || list[middle].index - index) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function insertSorted(list: Item[], item: Item): void {
  const place = placeOf(list, item);
  if (place === list.length) list.push(item);
  else list.splice(place, 0, item);
}

export function removeSorted(list: Item[], item: Item): void {
  if (list[list.length - 1] === item) list.pop();
  else list.splice(placeOf(list, item), 1);
}
