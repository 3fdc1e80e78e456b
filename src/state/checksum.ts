import { Hash } from "./hash.js";
import type { Names } from "./names.js";
import { Writer } from "./writer.js";

/**
 * 16 hex digits for what `serialize` would save. Two runs with the same inputs give the same, whatever their frame
 * rates, rollbacks, saves and engines. It may differ between releases.
 */
export function checksum(value: unknown, names: Names = {}): string {
  const hash = new Hash();
  const writer = new Writer(hash, true, names);
  writer.write(value);
  writer.writeNames(hash);
  return hash.finish().reduce((digits, lane) => digits + lane.toString(16).padStart(8, "0"), "");
}
