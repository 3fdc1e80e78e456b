import { coreOf } from "../events/emitter.js";
import type { Key } from "./store.js";

/** The least and the greatest value that a property can take. An animation that overshoots them waits there. */
export type Bounds = readonly [min: number, max: number];

/** The engine's own rates and weights refuse negative numbers, and a typed array of whole numbers would wrap round. */
export function boundsOf(holder: object, key: Key): Bounds | undefined {
  const min = coreOf(holder)?.minimumOf(key);
  if (min !== undefined) return [min, Infinity];
  const [, sign, bits] =
    (ArrayBuffer.isView(holder) && /(Int|Uint)(\d+)A/.exec(Reflect.get(holder, Symbol.toStringTag))) || [];
  if (!bits) return undefined;
  const max = 0xffffffff >>> (32 - +bits);
  return sign === "Uint" ? [0, max] : [~(max >>> 1), max >>> 1];
}

export function keepWithin([min, max]: Bounds, cell: Float64Array): void {
  cell[0] = Math.min(Math.max(cell[0], min), max);
}
