import { Originals } from "../time/originals.js";
import type { Transport } from "./transport.js";

/** For each outermost playable, how the elements that it animates stood. They outlast `reset`, and a restore. */
const inlineOriginals = new WeakMap<Transport, Originals>();

export function inlineOriginalsOf(top: Transport): Originals {
  const originals = inlineOriginals.get(top) ?? new Originals();
  inlineOriginals.set(top, originals);
  return originals;
}

export function revertInline(transport: Transport): void {
  const { world } = transport;
  world.flush();
  inlineOriginals.get(transport)?.putBack((write) => world.call(write));
}
