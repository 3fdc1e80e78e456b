/** What an agenda needs of its entries: somewhere to keep their index in `entries`. */
export interface Slotted {
  slot: number;
}

/** A heap of up to this many entries stays in the processor's cache, so a small agenda keeps all in it. */
const SMALL = 512;

/** The horizon is the earliest of this many entries. About one in this many then lies before it. */
const SAMPLES = 16;

/**
 * Entries by (due, order). Only those up to a horizon are sorted, in a heap with four children to a place. The others
 * cost nothing to add or remove, and when the heap is empty, one pass over their numbers finds the next few per cent.
 * What is live but never due, such as a paused tween, is due at Infinity.
 */
export class Agenda<Entry extends Slotted> {
  /** In no particular order. */
  readonly entries: Entry[] = [];
  /** For each slot: the due time, and the order. Sorting therefore never visits an entry. */
  #keys = new Float64Array(8);
  /** For each slot, its place in the heap, or -1 beyond the horizon. */
  #places = new Int32Array(4);
  /** The slot in each place. */
  readonly #heap: number[] = [];
  #horizonDue = Infinity;
  #horizonOrder = Infinity;
  /** The heap must grow this far before it is sorted out again, so that the pass is paid for. */
  #heapLimit = SMALL;
  /** Moves the samples on each time, since entries may come in a pattern. */
  #passes = 0;

  /** The entry that is due first. There must be one. */
  first(): Entry {
    return this.entries[this.#heap[0]];
  }

  firstDue(): number {
    return this.#heap.length > 0 ? this.#keys[2 * this.#heap[0]] : Infinity;
  }

  firstOrder(): number {
    return this.#heap.length > 0 ? this.#keys[2 * this.#heap[0] + 1] : 0;
  }

  /** Adds or moves an entry, and tells whether the head may have changed. */
  set(entry: Entry, due: number, order: number): boolean {
    if (entry.slot < 0) this.#append(entry);
    const { slot } = entry;
    const place = this.#places[slot];
    const heap = this.#heap;
    this.#keys[2 * slot] = due;
    this.#keys[2 * slot + 1] = order;
    if (!this.#isBeyond(slot)) this.#settle(slot, place < 0 ? heap.push(slot) - 1 : place);
    else if (place >= 0) this.#vacate(slot);
    if (heap.length === 0 || heap.length > this.#heapLimit) this.#moveHorizon();
    return place === 0 || heap[0] === slot;
  }

  /** Removes an entry, and tells whether it was the head. */
  delete(entry: Entry): boolean {
    const { entries } = this;
    const { slot } = entry;
    const places = this.#places;
    const place = places[slot];
    if (place >= 0) this.#vacate(slot);
    const last = entries.pop() as Entry;
    if (last !== entry) {
      entries[slot] = last;
      last.slot = slot;
      this.#keys[2 * slot] = this.#keys[2 * entries.length];
      this.#keys[2 * slot + 1] = this.#keys[2 * entries.length + 1];
      places[slot] = places[entries.length];
      if (places[slot] >= 0) this.#heap[places[slot]] = slot;
    }
    entry.slot = -1;
    if (this.#heap.length === 0) this.#moveHorizon();
    return place === 0;
  }

  #append(entry: Entry): void {
    const slot = this.entries.push(entry) - 1;
    if (slot === this.#places.length) {
      const [keys, places] = [this.#keys, this.#places];
      this.#places = new Int32Array(slot + (slot >> 2));
      this.#keys = new Float64Array(2 * this.#places.length);
      this.#keys.set(keys);
      this.#places.set(places);
    }
    entry.slot = slot;
    this.#places[slot] = -1;
  }

  #isBeyond(slot: number): boolean {
    const due = this.#keys[2 * slot];
    return due > this.#horizonDue || (due === this.#horizonDue && this.#keys[2 * slot + 1] > this.#horizonOrder);
  }

  /** Chooses a new horizon, and fills the heap afresh. */
  #moveHorizon(): void {
    const keys = this.#keys;
    const heap = this.#heap;
    const { length } = this.entries;
    const stride = Math.ceil(length / SAMPLES);
    let horizon = Math.floor(((this.#passes++ * Math.SQRT2) % 1) * stride);
    for (let slot = horizon; slot < length; slot += stride) if (precedes(keys, slot, horizon)) horizon = slot;
    this.#horizonDue = length > SMALL ? keys[2 * horizon] : Infinity;
    this.#horizonOrder = length > SMALL ? keys[2 * horizon + 1] : Infinity;
    while (heap.length > 0) this.#places[heap.pop() as number] = -1;
    for (let slot = 0; slot < length; slot++) if (!this.#isBeyond(slot)) this.#settle(slot, heap.push(slot) - 1);
    this.#heapLimit = Math.max(SMALL, 2 * heap.length, length >> 3);
  }

  /** Takes a slot out of the heap. */
  #vacate(slot: number): void {
    const last = this.#heap.pop() as number;
    if (last !== slot) this.#settle(last, this.#places[slot]);
    this.#places[slot] = -1;
  }

  /** Moves the hole in the place `hole` up or down to where `slot` belongs, and puts that there. */
  #settle(slot: number, hole: number): void {
    const keys = this.#keys;
    const heap = this.#heap;
    let place = hole;
    for (;;) {
      let next = (place - 1) >> 2;
      if (place > hole || place === 0 || !precedes(keys, slot, heap[next])) {
        const end = place < hole ? 0 : Math.min(4 * place + 5, heap.length);
        next = 4 * place + 1;
        for (let child = next + 1; child < end; child++) if (precedes(keys, heap[child], heap[next])) next = child;
        if (next >= end || !precedes(keys, heap[next], slot)) break;
      }
      heap[place] = heap[next];
      this.#places[heap[place]] = place;
      place = next;
    }
    heap[place] = slot;
    this.#places[slot] = place;
  }
}

function precedes(keys: Float64Array, slot: number, other: number): boolean {
  const lead = keys[2 * other];
  return keys[2 * slot] < lead || (keys[2 * slot] === lead && keys[2 * slot + 1] < keys[2 * other + 1]);
}
