import { startsWith, toBytes } from "./bytes.js";
import { MemoryBudget } from "./memory-budget.js";
import { gunzip } from "./unpack.js";

/** A file that is ready to be parsed. */
export interface Input {
  /** Its bytes, unpacked if it was gzipped. */
  readonly bytes: Uint8Array;
  readonly budget: MemoryBudget;
}

/** The first step of every reader. `file` is the reader's argument, not yet checked. */
export function openInput(file: Uint8Array | ArrayBuffer): Input {
  const saved = toBytes(file);
  return { bytes: startsWith(saved, "\x1f\x8b") ? gunzip(saved) : saved, budget: new MemoryBudget(saved.length) };
}
