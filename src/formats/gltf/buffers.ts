import { FormatError } from "../../checks/format-error.js";
import { cached } from "../../clips/key-reader.js";
import { ByteBudget, toBytes } from "../bytes.js";
import type { GltfOptions } from "./options.js";
import { BufferSource, follow, type Root } from "./schema.js";

/** Where the binary data of a file can come from. */
export interface BinarySources extends GltfOptions {
  /** The size of the file itself, which counts towards the limit together with its companions. */
  readonly fileSize: number;
  /** The binary chunk of a GLB file. */
  readonly binary?: Uint8Array;
}

/** A stretch of a buffer. */
export interface ByteRange {
  readonly buffer: number;
  readonly byteOffset: number;
  readonly byteLength: number;
}

/** Fetches a file's buffers when they are first needed, each once. */
export class Buffers {
  readonly #root: Root;
  readonly #sources: BinarySources;
  readonly #byUri = new Map<string, Promise<Uint8Array>>();
  readonly #budget = new ByteBudget("the file with its companions");

  constructor(root: Root, sources: BinarySources) {
    this.#root = root;
    this.#sources = sources;
    this.#budget.spend(sources.fileSize);
  }

  /** The bytes of the range at the path `where`, or undefined if its buffer is a placeholder without data. */
  async read({ buffer, byteOffset, byteLength }: ByteRange, where: string): Promise<Uint8Array | undefined> {
    const { uri, byteLength: size } = follow(this.#root, "buffers", buffer, BufferSource, `${where}.buffer`);
    const name = `buffers[${buffer}]`;
    const end = byteOffset + byteLength;
    if (end > size) throw new FormatError(`${where}: it ends at byte ${end}, past the ${size} bytes of ${name}.`);
    const chunk = buffer === 0 ? this.#sources.binary : undefined;
    const bytes = uri ? await cached(this.#byUri, uri, () => this.#fetch(uri, name)) : chunk;
    if (bytes && bytes.length < size) {
      const source = uri && !isDataUri(uri) ? JSON.stringify(pathOf(uri)) : "its data";
      throw new FormatError(`${name}: ${source} is cut off: it has ${bytes.length} of ${size} bytes.`);
    }
    return bytes?.subarray(byteOffset, end);
  }

  async #fetch(uri: string, where: string): Promise<Uint8Array> {
    if (isDataUri(uri)) return decodeDataUri(uri, where);
    const { readCompanion } = this.#sources;
    const path = pathOf(uri);
    if (!readCompanion) {
      throw new FormatError(`${where}: the keys are in ${JSON.stringify(path)}. Pass readCompanion to supply it.`);
    }
    let bytes: Uint8Array;
    try {
      bytes = toBytes(await readCompanion(path, uri), "the result of readCompanion");
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new FormatError(`${where}: cannot read ${JSON.stringify(path)}: ${reason}`, { cause });
    }
    this.#budget.spend(bytes.length);
    return bytes;
  }
}

export function isDataUri(uri: string): boolean {
  return /^data:/i.test(uri);
}

function decodeDataUri(uri: string, where: string): Uint8Array {
  const prefix = /^[^,]*;base64,/i.exec(uri)?.[0];
  if (prefix === undefined) throw new FormatError(`${where}.uri: a data URI must be in base64.`);
  let text: string;
  try {
    text = atob(uri.slice(prefix.length));
  } catch (cause) {
    throw new FormatError(`${where}.uri: the data URI is not valid base64.`, { cause });
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Some exporters write a plain path in place of a URI, with the backslashes of Windows or a bare "%". */
export function pathOf(uri: string): string {
  const path = uri.replaceAll("\\", "/");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
