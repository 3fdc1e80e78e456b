import { FormatError } from "../checks/format-error.js";

const MB = 1024 * 1024;
const LEAST = 512 * MB;
const MOST = 4096 * MB;
const PER_BYTE_OF_FILE = 512;

/** A file would take too much memory. Unlike a fault in one part of an archive, this is never skipped. */
export class MemoryLimitError extends FormatError {}

/**
 * The memory that reading one file may take. Running out of heap ends the process and cannot be caught, so readers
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
    throw new MemoryLimitError(`reading it would take more memory than ${limit} for a file of this size.`);
  }

  /** Spends what these bytes can take as text: two bytes a character, and as much again for the parts that are copied. */
  spendOnText(bytes: Uint8Array): void {
    this.spend(4 * bytes.length);
  }
}
