/** Something that can put a property back as it was. */
export interface Reverter {
  revert(key: string, original: unknown): void;
}

export interface Original {
  readonly holder: object;
  readonly key: PropertyKey;
  /** The property's value, or what its reverter needs. */
  readonly value: unknown;
  readonly reverter?: Reverter;
}

/** How properties stood before they were first animated, for `revert`. */
export class Originals {
  readonly #byHolder = new Map<object, Map<PropertyKey, Original>>();
  readonly #inOrder: Original[] = [];

  find(holder: object, key: PropertyKey): Original | undefined {
    return this.#byHolder.get(holder)?.get(key);
  }

  list(): readonly Original[] {
    return this.#inOrder;
  }

  /** Only the first one of each property is kept. */
  add(original: Original): Original {
    const { holder, key } = original;
    if (this.find(holder, key)) return original;
    this.#byHolder.set(holder, (this.#byHolder.get(holder) ?? new Map()).set(key, original));
    this.#inOrder.push(original);
    return original;
  }

  /** Puts them back and forgets them. The last goes first, since two may overlap, as `margin` and `marginTop` do. */
  putBack(call: (write: () => void) => void): void {
    this.#byHolder.clear();
    for (const { holder, key, value, reverter } of this.#inOrder.splice(0).reverse()) {
      call(() => (reverter ? reverter.revert(key as string, value) : Reflect.set(holder, key, value)));
    }
  }
}
