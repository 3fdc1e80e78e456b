// The bytes of a save: a signature, a version, tokens in MessagePack, and a hash of all that.
import { Decoder, encode } from "@msgpack/msgpack";
import { FormatError } from "../checks/format-error.js";
import { Hash } from "./hash.js";
import type { Sink } from "./stream.js";

const SIGNATURE = [0x45, 0x53, 0x43, 0x53];
const VERSION = 1;
const HEADER_SIZE = SIGNATURE.length + 1;
const HASH_SIZE = 8;

export const MAX_BYTES = 64 * 1024 * 1024;
export const MAX_OBJECTS = 1_000_000;

/** UTF-8 cannot hold half a surrogate pair, and its decoders drop a leading byte order mark. */
const NOT_FOR_UTF8 = /^\uFEFF|\p{Surrogate}/u;

/** Gathers the tokens of a file. */
export class Tokens implements Sink {
  readonly list: (number | boolean | string | Uint8Array | null)[] = [];

  number(value: number): void {
    // MessagePack would write -0 as 0.
    this.list.push(Object.is(value, -0) ? null : value);
  }

  flag(value: boolean): void {
    this.list.push(value);
  }

  text(value: string): void {
    if (!NOT_FOR_UTF8.test(value)) this.list.push(value);
    else {
      this.list.push(value.length);
      for (let at = 0; at < value.length; at++) this.list.push(value.charCodeAt(at));
    }
  }

  bytes(value: Uint8Array): void {
    this.list.push(value);
  }
}

export function packFile(sections: readonly Tokens[]): Uint8Array {
  // Tokens follow one another with no array around them, so the array's own header is cut off.
  const parts = sections.map(({ list }) => encode(list).subarray(list.length < 16 ? 1 : list.length < 0x10000 ? 3 : 5));
  const size = parts.reduce((sum, { length }) => sum + length, HEADER_SIZE + HASH_SIZE);
  if (size > MAX_BYTES) throw new RangeError(`A save holds at most ${MAX_BYTES} bytes, but this one needs ${size}.`);
  const file = new Uint8Array(size);
  let at = 0;
  for (const part of [[...SIGNATURE, VERSION], ...parts]) {
    file.set(part, at);
    at += part.length;
  }
  return seal(file);
}

/** Writes a file's hash into its last bytes. */
export function seal(file: Uint8Array): Uint8Array {
  file.set(hashOf(file), file.length - HASH_SIZE);
  return file;
}

function hashOf(file: Uint8Array): number[] {
  const hash = new Hash();
  hash.bytes(file.subarray(0, -HASH_SIZE));
  return hash.finish().flatMap((lane) => [0, 8, 16, 24].map((shift) => (lane >>> shift) & 255));
}

/** Checks a file, and gives its tokens one at a time. */
export function unpackFile(file: Uint8Array): Iterator<unknown> {
  if (file.length > MAX_BYTES)
    throw new FormatError(`The save has ${file.length} bytes, but the limit is ${MAX_BYTES}.`);
  if (SIGNATURE.some((byte, at) => file[at] !== byte))
    throw new FormatError("These bytes are not a save of Escapement's.");
  if (file[SIGNATURE.length] > VERSION) {
    throw new FormatError(
      `The save has version ${file[SIGNATURE.length]}, but this release reads up to ${VERSION}. It needs a newer one.`,
    );
  }
  const isWhole = file.length > HEADER_SIZE + HASH_SIZE && file[SIGNATURE.length] === VERSION;
  if (!isWhole || hashOf(file).some((byte, at) => file[file.length - HASH_SIZE + at] !== byte)) {
    throw new FormatError("The save is damaged or cut short: it does not match its hash.");
  }
  // With no containers, a few bytes cannot ask for a lot of memory.
  const decoder = new Decoder({ maxArrayLength: 0, maxMapLength: 0, maxExtLength: 0 });
  return decoder.decodeMulti(file.subarray(HEADER_SIZE, -HASH_SIZE));
}
