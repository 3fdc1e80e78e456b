import type { MemoryBudget } from "../../memory-budget.js";

const [LINE_FEED, RETURN, QUOTE, BACKSLASH, AMPERSAND] = Array.from('\n\r"\\&', (each) => each.charCodeAt(0));

// Estimates of the memory, in bytes, that each end of a string and each escape takes while its value is read.
const BYTES_PER_QUOTE = 24;
const BYTES_PER_ESCAPE = 100;

/** A scene's text. Every line ends in a line feed, so that a string of several lines is the same from any system. */
export function decodeScene(bytes: Uint8Array, budget: MemoryBudget): string {
  budget.spendOnText(bytes);
  const counts = new Uint32Array(256);
  for (let at = 0; at < bytes.length; at++) counts[bytes[at]]++;
  budget.spend(counts[QUOTE] * BYTES_PER_QUOTE + (counts[BACKSLASH] + counts[AMPERSAND]) * BYTES_PER_ESCAPE);
  return new TextDecoder().decode(counts[RETURN] > 0 ? withLineFeeds(bytes) : bytes);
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
