import { refuseType } from "../checks/arguments.js";
import { FormatError } from "../checks/format-error.js";
import { MAX_BYTES } from "./limits.js";

/** A reader's input as bytes, without a copy. Refuses anything else, and input past the size limit. */
export function toBytes(input: Uint8Array | ArrayBuffer, name = "bytes"): Uint8Array {
  if (typeof input?.byteLength !== "number") refuseType(name, "a Uint8Array or an ArrayBuffer", shortened(input));
  checkSize("the file", input.byteLength);
  return ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
}

/** Refuses `byteCount` past the size limit. `subject` begins the message, as in "the file". */
export function checkSize(subject: string, byteCount: number): void {
  if (byteCount > MAX_BYTES) throw new FormatError(`${subject} is larger than the limit of ${MAX_BYTES >> 20} MB.`);
}

/** Adds up sizes that count towards the size limit together, such as those of a file and its companions. */
export class ByteBudget {
  readonly #subject: string;
  #spent = 0;

  constructor(subject: string) {
    this.#subject = subject;
  }

  spend(byteCount: number): void {
    this.#spent += byteCount;
    checkSize(this.#subject, this.#spent);
  }
}

/** Whether the bytes begin with `signature`, which has one character for each byte. */
export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}

export function dataViewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

// The usual mistake is to pass a file's whole text, which must not end up in the message.
function shortened(input: unknown): unknown {
  return typeof input === "string" && input.length > 40 ? `${input.slice(0, 40)}…` : input;
}
