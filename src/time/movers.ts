/** Something whose values change as time passes. */
export interface Mover {
  readonly order: number;
  /** Writes its values for the present instant. At a frame's end, it also emits its per-frame events. */
  write(isFrame: boolean): void;
}

/** What a frame has to visit, in start order, so that per-frame events come in the same order after a restore. */
export class Movers {
  /** The movers that stand for many tweens each, filed under their first key. */
  batches: Map<PropertyKey, Mover[]> | undefined;
  #members: Set<Mover> | undefined;
  #ordered: Mover[] | undefined;

  get size(): number {
    return this.#members?.size ?? 0;
  }

  /** Adds or removes a mover, and tells whether that made the set empty, or no longer empty. */
  toggle(mover: Mover, moving: boolean): boolean {
    if (moving === (this.size > 0 && this.#members?.has(mover))) return false;
    this.#members ??= new Set();
    if (moving) this.#members.add(mover);
    else this.#members.delete(mover);
    this.reorder();
    return this.size === +moving;
  }

  reorder(): void {
    this.#ordered = undefined;
  }

  write(isFrame: boolean): void {
    this.#ordered ??= [...(this.#members ?? [])].sort((a, b) => a.order - b.order);
    const ordered = this.#ordered;
    for (let index = 0; index < ordered.length; index++) {
      // A property's setter may have stopped something meanwhile.
      if (ordered === this.#ordered || this.#members?.has(ordered[index])) ordered[index].write(isFrame);
    }
  }
}
