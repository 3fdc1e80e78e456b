import type { MemoryBudget } from "../../memory-budget.js";

const [LINE_FEED, RETURN, QUOTE, BACKSLASH, AMPERSAND] = Array.from('\n\r"\\&', (each) => each.charCodeAt(0));

// Estimates of the memory, in bytes, that each end of a string and each escape takes while its value is read.
const BYTES_PER_QUOTE = 24;
const BYTES_PER_ESCAPE = 100;

/** A scene's text. Every line ends in a line feed, so that a string of several lines is the same from any system. */
export function decodeScene(bytes: Uint8Array, budget: MemoryBudget): string {
  budget.spendOnText(bytes);
  budget.spend(count(bytes, QUOTE) * BYTES_PER_QUOTE);
  budget.spend((count(bytes, BACKSLASH) + count(bytes, AMPERSAND)) * BYTES_PER_ESCAPE);
  return new TextDecoder().decode(bytes.includes(RETURN) ? withLineFeeds(bytes) : bytes);
}

function count(bytes: Uint8Array, byte: number): number {
  let found = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === byte) found++;
  return found;
}

// This works on bytes because `replace` on the text takes many bytes of heap for each line.
function withLineFeeds(bytes: Uint8Array): Uint8Array {
  const changed = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== RETURN) changed[length++] = bytes[at];
    else if (bytes[at + 1] !== LINE_FEED) changed[length++] = LINE_FEED;
  }
  return changed.subarray(0, length);
}
