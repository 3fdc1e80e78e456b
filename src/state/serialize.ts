import { packFile, Tokens } from "./file.js";
import type { Names } from "./names.js";
import { Writer } from "./writer.js";

/**
 * Saves `value` and all that it leads to, with everything that is live on its clocks. What has one of `names` is saved
 * as that name. Anything that can travel neither way is refused, with the path to it. Call it between advances.
 */
export function serialize(value: unknown, names: Names = {}): Uint8Array {
  const body = new Tokens();
  const table = new Tokens();
  const writer = new Writer(body, false, names);
  writer.write(value);
  writer.writeNames(table);
  return packFile([table, body]);
}
