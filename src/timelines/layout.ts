import { cached } from "../clips/key-reader.js";
import type { Track } from "../clips/track.js";
import type { Key } from "../properties/store.js";
import type { Source } from "./bond.js";
import { BOOLEAN, type Output, RUN } from "./output.js";
import { type OutputTable, tableOf } from "./output-table.js";

// The kinds of value, which blend in different ways.
export const NUMBERS = 0;
export const ROTATION = 1;
export const SWITCH = 2;

/** One value that is written, which any number of tracks may feed. The widest of them shapes it. */
export interface Slot {
  readonly property: string;
  readonly width: number;
  readonly kind: number;
  readonly outputs: readonly Output[];
}

/** Where the tracks of one source go in a layout's buffer. */
export interface Feed {
  /** By track id: where its value begins, or -1 if it is skipped. */
  readonly places: Int32Array;
  /** The ids of the tracks that have a place, and the slot of each. */
  readonly ids: Int32Array;
  readonly slots: Int32Array;
  /** Whether it feeds every slot. */
  readonly isWhole: boolean;
  /** Whether a track has fewer components than its slot. */
  readonly isNarrow: boolean;
  /** Whether a narrow track overwrites part of an earlier one, so that they must be sampled in order. */
  readonly overlaps: boolean;
}

/**
 * The values that a timeline or mixer writes, and their places in a buffer. A layout is immutable, and grows at its
 * end: one more source keeps every slot's index, and usually keeps the whole layout. Poses of one rig share theirs.
 */
export class Layout {
  /** By slot, where it begins and ends in a buffer. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly kinds: Uint8Array;
  /** The slots of that kind, and all others. */
  readonly rotations: Int32Array;
  readonly others: Int32Array;
  readonly size: number;
  /** Whether its places are those of a pose's own array, which can then serve as the buffer. Otherwise they are packed. */
  readonly isLikePose: boolean;
  readonly #isForPose: boolean;
  readonly #index: SlotIndex;
  readonly #successors = new WeakMap<Source, Layout>();
  readonly #feeds = new WeakMap<Source, Feed>();
  #table: OutputTable | undefined;

  constructor(
    readonly slots: readonly Slot[],
    isForPose: boolean,
    index = new SlotIndex(slots),
  ) {
    this.isLikePose = isForPose && slots.length > 0 && slots.every(isOneRun);
    this.starts = new Int32Array(slots.length);
    this.ends = new Int32Array(slots.length);
    this.kinds = new Uint8Array(slots.length);
    let packed = 0;
    slots.forEach(({ width, kind, outputs }, slot) => {
      this.starts[slot] = this.isLikePose ? (outputs[0].keys[0] as number) : packed;
      this.ends[slot] = this.starts[slot] + width;
      this.kinds[slot] = kind;
      packed += width;
    });
    const all = Int32Array.from(slots.keys());
    this.rotations = all.filter((slot) => this.kinds[slot] === ROTATION);
    this.others = all.filter((slot) => this.kinds[slot] !== ROTATION);
    this.size = this.isLikePose ? (slots[0].outputs[0].holder.length as number) : packed;
    this.#isForPose = isForPose;
    this.#index = index;
  }

  table(): OutputTable {
    this.#table ??= tableOf(this.slots, this.starts);
    return this.#table;
  }

  /** A layout that also has room for the source's tracks. */
  with(source: Source): Layout {
    return cached(this.#successors, source, () => {
      const missing = source.tracks.filter((track) => !this.#holds(track, source.outputs[track.id]));
      if (missing.length === 0) return this;
      const slots = [...this.slots];
      const index = new SlotIndex(slots);
      for (const track of missing) index.put(slotOf(track, source.outputs[track.id]));
      return new Layout(slots, this.#isForPose, index);
    });
  }

  /** A slot's own outputs, if they are the same as these of a track. */
  outputsLike(track: Track, outputs: readonly Output[]): readonly Output[] | undefined {
    const slot = this.slots[this.#index.find(track, outputs)];
    const isSame = slot?.width === track.width && slot.property === track.property;
    return isSame && slot.outputs[0].node === outputs[0].node ? slot.outputs : undefined;
  }

  /** Whether a track with these outputs needs no more room. */
  #holds(track: Track, outputs: readonly Output[]): boolean {
    if (outputs.length === 0) return true;
    const slot = this.#index.find(track, outputs);
    return slot >= 0 && this.slots[slot].width >= track.width;
  }

  /** Of a source's tracks that share a slot, the last one counts. */
  feedOf(source: Source): Feed {
    return cached(this.#feeds, source, () => {
      const { tracks, outputs } = source;
      const places = new Int32Array(tracks.length).fill(-1);
      /** By slot, the greatest width among the later tracks. */
      const covered = new Int32Array(this.slots.length);
      const ids: number[] = [];
      const slots: number[] = [];
      let [isNarrow, overlaps] = [false, false];
      for (let id = tracks.length - 1; id >= 0; id--) {
        const { width } = tracks[id];
        const slot = outputs[id].length > 0 ? this.#index.find(tracks[id], outputs[id]) : -1;
        if (slot < 0 || covered[slot] >= width) continue;
        overlaps ||= covered[slot] > 0;
        isNarrow ||= width < this.slots[slot].width;
        covered[slot] = width;
        places[id] = this.starts[slot];
        ids.push(id);
        slots.push(slot);
      }
      const isWhole = !covered.includes(0);
      return {
        places,
        ids: new Int32Array(ids).reverse(),
        slots: new Int32Array(slots).reverse(),
        isWhole,
        isNarrow,
        overlaps,
      };
    });
  }
}

function isOneRun({ outputs, width }: Slot): boolean {
  return outputs.length === 1 && outputs[0].form === RUN && outputs[0].keys.length === width;
}

function slotOf({ property, width }: Track, outputs: readonly Output[]): Slot {
  const kind = property === "orientation" ? ROTATION : outputs.some(({ form }) => form === BOOLEAN) ? SWITCH : NUMBERS;
  return { property, width, kind, outputs };
}

type Shape = Pick<Slot, "property" | "width">;

/** Finds slots by where they are written. Their node would not do, as `locate` may send two of its tracks apart. */
class SlotIndex {
  readonly #slots: readonly Slot[];
  /** By the first key and holder of a slot. */
  readonly #byKey = new Map<Key, Map<object, number[]>>();

  constructor(slots: readonly Slot[]) {
    this.#slots = slots;
    for (let slot = 0; slot < slots.length; slot++) this.#file(slot);
  }

  find(shape: Shape, outputs: readonly Output[]): number {
    const candidates = this.#byKey.get(outputs[0].keys[0])?.get(outputs[0].holder);
    if (candidates) for (const slot of candidates) if (isSameValue(this.#slots[slot], shape, outputs)) return slot;
    return -1;
  }

  /** Adds a slot to the list of a layout that is being made, or widens one. */
  put(slot: Slot): void {
    const slots = this.#slots as Slot[];
    const known = this.find(slot, slot.outputs);
    if (known < 0) this.#file(slots.push(slot) - 1);
    else if (slots[known].width < slot.width) slots[known] = slot;
  }

  #file(slot: number): void {
    const [{ keys, holder }] = this.#slots[slot].outputs;
    const byHolder = cached(this.#byKey, keys[0], () => new Map<object, number[]>());
    byHolder.set(holder, [...(byHolder.get(holder) ?? []), slot]);
  }
}

/** Tracks of one property may differ in width. Tracks of two properties are one value only if all else is alike. */
function isSameValue(slot: Slot, { property, width }: Shape, outputs: readonly Output[]): boolean {
  if (slot.outputs === outputs) return true;
  if (slot.outputs.length !== outputs.length) return false;
  if (slot.property !== property && (slot.width !== width || slot.kind === ROTATION || property === "orientation")) {
    return false;
  }
  return outputs.every(({ holder, factor, keys, components }, index) => {
    const other = slot.outputs[index];
    if (holder !== other.holder || factor !== other.factor) return false;
    if (slot.width === width && keys.length !== other.keys.length) return false;
    return keys.every(
      (key, part) =>
        part >= other.keys.length || (key === other.keys[part] && components[part] === other.components[part]),
    );
  });
}

export const EMPTY_LAYOUT = /* @__PURE__ */ new Layout([], false);
export const EMPTY_POSE_LAYOUT = /* @__PURE__ */ new Layout([], true);
