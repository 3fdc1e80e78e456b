/** What an agenda needs of its entries: somewhere to keep their index in `entries`. */
export interface Slotted {
  slot: number;
}

/**
 * A heap by (due, order). Each level costs a cache miss, so a place has four children, which halves the levels, and the
 * heap is only numbers, so sorting never visits an entry. What is live but never due, such as a paused tween, is due at
 * Infinity.
 */
export class Agenda<Entry extends Slotted> {
  /** In no particular order. */
  readonly entries: Entry[] = [];
  /** For each place in the heap: the due time, and the order. */
  #keys = new Float64Array(8);
  /** At `2 * place`, the slot of the entry in that place. At `2 * slot + 1`, the place of the entry with that slot. */
  #links = new Int32Array(8);

  /** The entry that is due first. There must be one. */
  first(): Entry {
    return this.entries[this.#links[0]];
  }

  firstDue(): number {
    return this.entries.length > 0 ? this.#keys[0] : Infinity;
  }

  firstOrder(): number {
    return this.#keys[1];
  }

  /** Adds or moves an entry, and tells whether the head may have changed. */
  set(entry: Entry, due: number, order: number): boolean {
    if (entry.slot < 0) this.#append(entry);
    const place = this.#links[2 * entry.slot + 1];
    this.#keys[2 * place] = due;
    this.#keys[2 * place + 1] = order;
    return this.#settle(place, place) === 0 || place === 0;
  }

  /** Removes an entry, and tells whether it was the head. */
  delete(entry: Entry): boolean {
    const { entries } = this;
    const links = this.#links;
    const { slot } = entry;
    const place = links[2 * slot + 1];
    const last = entries.pop() as Entry;
    if (last !== entry) {
      entries[slot] = last;
      last.slot = slot;
      this.#link(links[2 * entries.length + 1], slot);
    }
    entry.slot = -1;
    if (place < entries.length) this.#settle(entries.length, place);
    return place === 0;
  }

  #append(entry: Entry): void {
    const slot = this.entries.push(entry) - 1;
    if (2 * slot === this.#keys.length) {
      const [keys, links] = [this.#keys, this.#links];
      const length = 2 * (slot + (slot >> 2));
      this.#keys = new Float64Array(length);
      this.#links = new Int32Array(length);
      this.#keys.set(keys);
      this.#links.set(links);
    }
    entry.slot = slot;
    this.#link(slot, slot);
  }

  #link(place: number, slot: number): void {
    this.#links[2 * place] = slot;
    this.#links[2 * slot + 1] = place;
  }

  /** Moves the hole at `hole` up or down to where the entry in the place `from` belongs, and returns that place. */
  #settle(from: number, hole: number): number {
    const keys = this.#keys;
    const links = this.#links;
    const due = keys[2 * from];
    const order = keys[2 * from + 1];
    const slot = links[2 * from];
    const size = this.entries.length;
    let place = hole;
    for (;;) {
      let next = (place - 1) >> 2;
      if (place > hole || place === 0 || precedes(keys[2 * next], keys[2 * next + 1], due, order)) {
        next = place;
        let firstDue = due;
        let firstOrder = order;
        const end = place < hole ? 0 : Math.min(4 * place + 5, size);
        for (let child = 4 * place + 1; child < end; child++) {
          if (!precedes(keys[2 * child], keys[2 * child + 1], firstDue, firstOrder)) continue;
          next = child;
          firstDue = keys[2 * child];
          firstOrder = keys[2 * child + 1];
        }
        if (next === place) break;
      }
      this.#link(place, links[2 * next]);
      keys[2 * place] = keys[2 * next];
      keys[2 * place + 1] = keys[2 * next + 1];
      place = next;
    }
    this.#link(place, slot);
    keys[2 * place] = due;
    keys[2 * place + 1] = order;
    return place;
  }
}

function precedes(due: number, order: number, otherDue: number, otherOrder: number): boolean {
  return due < otherDue || (due === otherDue && order < otherOrder);
}
