import { cached } from "../../clips/key-reader.js";
import { ByteBudget } from "../bytes.js";
import { AccessorReader } from "./accessor.js";
import { View } from "./buffer-view.js";
import type { Buffers } from "./buffers.js";
import { Accessor, BufferView, follow, type Root } from "./schema.js";

/**
 * The binary data that a file's animations and skins refer to. It is first gathered and measured from the JSON alone, so that a
 * small file that claims gigabytes is refused before anything is fetched or allocated.
 */
export class KeyStore {
  readonly #root: Root;
  readonly #accessors = new Map<number, AccessorReader>();
  readonly #views = new Map<number, View>();
  readonly #viewsOf = new Map<AccessorReader, View[]>();
  readonly #loads = new Map<View, Promise<void>>();
  readonly #unpacked = new ByteBudget("the unpacked key data");

  constructor(root: Root) {
    this.#root = root;
  }

  /** Notes that the accessor at `index` is needed. `referrer` is the path of that index. */
  accessor(index: number, referrer: string): AccessorReader {
    return cached(this.#accessors, index, () => {
      const accessor = follow(this.#root, "accessors", index, Accessor, referrer);
      const views: View[] = [];
      const reader = new AccessorReader(accessor, `accessors[${index}]`, (view, where) => {
        views.push(this.#view(view, where));
        return views[views.length - 1];
      });
      this.#viewsOf.set(reader, views);
      return reader;
    });
  }

  /** Counts one more copy of an accessor's numbers against the limit. */
  reserve(accessor: AccessorReader): void {
    this.#unpacked.spend(accessor.length * Float64Array.BYTES_PER_ELEMENT);
  }

  /** Fetches and unpacks what one accessor needs, or else all that was asked for, after which it can be read. */
  async load(buffers: Buffers, accessor?: AccessorReader): Promise<void> {
    for (const view of (accessor && this.#viewsOf.get(accessor)) ?? this.#views.values()) {
      await cached(this.#loads, view, () => view.load(buffers));
    }
  }

  #view(index: number, referrer: string): View {
    return cached(this.#views, index, () => {
      const view = follow(this.#root, "bufferViews", index, BufferView, referrer);
      return new View(view, `bufferViews[${index}]`, this.#unpacked);
    });
  }
}
