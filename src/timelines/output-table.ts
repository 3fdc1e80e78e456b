import { type Adapter, adapterOf } from "../properties/adapter.js";
import type { Holder, Key } from "../properties/store.js";
import type { Output } from "./output.js";

/** A layout's outputs, and their keys one after another, which are a driver's properties. */
export interface OutputTable {
  readonly outputs: readonly Output[];
  readonly adapters: readonly Adapter[];
  /** Each quaternion that has a follower, and then that follower. */
  readonly pairs: readonly object[];
  // By output. A frame reads these columns, as the outputs themselves are scattered over the heap.
  readonly holders: readonly Holder[];
  readonly forms: Uint8Array;
  /** Where its value begins in a buffer. */
  readonly starts: Int32Array;
  /** The index of its first property. */
  readonly firsts: Int32Array;
  // By property.
  readonly keys: readonly Key[];
  /** The index of its output. */
  readonly outputOf: Int32Array;
  /** Where its number is in a buffer. */
  readonly places: Int32Array;
}

export function tableOf(
  slots: readonly { readonly outputs: readonly Output[] }[],
  slotStarts: Int32Array,
): OutputTable {
  const outputs: Output[] = [];
  const keys: Key[] = [];
  const [starts, firsts, outputOf, places]: number[][] = [[], [], [], []];
  const adapters = new Set<Adapter>();
  const pairs: object[] = [];
  slots.forEach((slot, index) => {
    for (const output of slot.outputs) {
      starts.push(slotStarts[index]);
      firsts.push(keys.length);
      for (let part = 0; part < output.keys.length; part++) {
        keys.push(output.keys[part]);
        outputOf.push(outputs.length);
        places.push(slotStarts[index] + output.components[part]);
      }
      outputs.push(output);
      if (output.follower) pairs.push(output.holder, output.follower);
      const adapter = adapterOf(output.node);
      if (adapter) adapters.add(adapter);
    }
  });
  return {
    outputs,
    adapters: [...adapters],
    pairs,
    holders: outputs.map(({ holder }) => holder),
    forms: new Uint8Array(outputs.map(({ form }) => form)),
    starts: new Int32Array(starts),
    firsts: new Int32Array(firsts),
    keys,
    outputOf: new Int32Array(outputOf),
    places: new Int32Array(places),
  };
}

/** What `prefetch` reads goes here, so that the reads are not optimised away. */
const fetched = new Float64Array(1);

/**
 * Brings quaternions and their followers into the processor's cache. A quaternion's `set` is too long for one bone's
 * misses to overlap the next one's, and this loop is not.
 */
export function prefetch(pairs: readonly object[]): void {
  for (let index = 0; index < pairs.length; index += 2) {
    const quaternion = pairs[index] as Record<string, number>;
    const follower = pairs[index + 1] as Record<string, number>;
    fetched[0] = quaternion.x + quaternion.w + follower.x + follower.z;
  }
}
