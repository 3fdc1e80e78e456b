import { once } from "node:events";
import { printable } from "./text.js";

const CHUNK_LENGTH = 64 * 1024;
/** A message may quote a path or a field's name from the file, of any length. */
const MAX_MESSAGE_LENGTH = 10_000;

/** Writes lines to standard output, and takes them from `lines` only as fast as they are read. */
export async function print(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  try {
    for (const line of lines) {
      chunk += `${line}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      const hasRoom = process.stdout.write(chunk);
      chunk = "";
      if (!hasRoom) await once(process.stdout, "drain");
    }
  } finally {
    process.stdout.write(chunk);
  }
}

/** Writes text that is complete already to standard output, as fast as it is read. */
export async function printPieces(pieces: Iterable<string | Uint8Array>): Promise<void> {
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

/** Writes one line to standard error, which keeps it apart from the data. */
export function note(message: string): void {
  const half = MAX_MESSAGE_LENGTH / 2;
  const shown = message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, half)}…${message.slice(-half)}` : message;
  process.stderr.write(`escapement: ${printable(shown)}\n`);
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) note(`warning: ${warning}`);
}

/** Exits with status 0 when a reader such as `head` closes the pipe, and with 1 on any other error in writing. */
export function endQuietlyWhenUnread(): void {
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== "EPIPE") note(`cannot write the output: ${message}`);
    process.exit(code === "EPIPE" ? 0 : 1);
  });
  // An error on standard error itself cannot be reported anywhere.
  process.stderr.on("error", () => {});
}
