import { FormatError } from "../checks/format-error.js";

/** The most that is read or unpacked for one file, with its companions. */
export const MAX_BYTES = 512 * 1024 * 1024;

/** The deepest nesting of anything in a file. */
export const MAX_DEPTH = 256;

/** The most tracks, nodes or markers that a file may expand to, and the most numbers in one value of a track. */
export const MAX_ITEMS = 1_000_000;

/** The most characters in one name. */
export const MAX_NAME_LENGTH = 100_000;

/** The most characters in the names and ids of all that a file expands to, with each use of a name counted. */
export const MAX_NAME_CHARACTERS = 100_000_000;

/** Refuses a `count` above `limit`, with a message such as "the file has more than the limit of 1,000 markers." */
export function checkLimit(subject: string, count: number, limit: number, unit: string): void {
  if (count > limit) throw new FormatError(`${subject} more than the limit of ${limit.toLocaleString("en")} ${unit}.`);
}
