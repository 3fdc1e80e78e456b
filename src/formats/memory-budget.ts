import { FormatError } from "./format-error.js";

const MB = 2 ** 20;
const LEAST = 256 * MB;
const MOST = 2048 * MB;
const PER_BYTE_OF_FILE = 256;

/** A file would take too much memory. Unlike a fault in one part of an archive, this is never skipped. */
export class MemoryLimitError extends FormatError {}

/**
 * The memory that parsing one file may take. Running out of heap ends the process and cannot be caught, so parsers
 * spend an estimate here before they allocate. The limit grows with the file's size as it was saved: a large model is
 * read, and 100 kB of gzip that would fill gigabytes is not.
 */
export class MemoryBudget {
  readonly #fileSize: number;
  readonly #limit: number;
  #spent = 0;

  constructor(fileSize: number) {
    this.#fileSize = fileSize;
    this.#limit = Math.min(Math.max(LEAST, fileSize * PER_BYTE_OF_FILE), MOST);
  }

  /** A budget with the same limit, and nothing spent. */
  renewed(): MemoryBudget {
    return new MemoryBudget(this.#fileSize);
  }

  spend(byteCount: number): void {
    this.#spent += byteCount;
    if (this.#spent <= this.#limit) return;
    const limit = `the limit of ${Math.floor(this.#limit / MB)} MB`;
    throw new MemoryLimitError(`parsing it would take more memory than ${limit} for a file of this size.`);
  }

  /** Spends what these bytes can take as a string, which has up to two bytes for each character. */
  spendOnText(bytes: Uint8Array): void {
    this.spend(2 * bytes.length);
  }
}
