import { FormatError } from "../../../checks/format-error.js";

/** The error for a fault at index `at` of a file's text. */
export function faultAt(text: string, at: number, reason: string): FormatError {
  return new FormatError(`${placeOf(text, at)}: ${reason}`);
}

/** Names the line and column of index `at`. */
export function placeOf(text: string, at: number): string {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return `line ${line}, column ${at - lineStart + 1}`;
}
