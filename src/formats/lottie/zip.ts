import { FormatError } from "../../checks/format-error.js";
import { checkSum, checkUnpackedSize, collect, inflater, measure, type Unpacker } from "../unpack.js";

const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_RECORD = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

/** The files of a zip archive. fflate's own reader believes the sizes in the headers, so it cannot keep a limit. */
export class Zip {
  readonly #bytes: Uint8Array;
  /** Where each file's record is in the directory. */
  readonly #records = new Map<string, number>();
  #packedSize = 0;
  #unpackedSize = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    const decoder = new TextDecoder();
    for (let at = this.#findDirectory(); this.#number(at, 4) === DIRECTORY_RECORD; ) {
      const nameEnd = at + 46 + this.#number(at + 28, 2);
      // Some Windows tools separate folders with backslashes.
      this.#records.set(decoder.decode(bytes.subarray(at + 46, nameEnd)).replaceAll("\\", "/"), at);
      at = nameEnd + this.#number(at + 30, 2) + this.#number(at + 32, 2);
    }
  }

  /** The paths of its files, in its order, without folders and the metadata that macOS adds. */
  get names(): string[] {
    return [...this.#records.keys()].filter((name) => !/(?:^|\/)(?:__MACOSX\/|\._|$)/.test(name));
  }

  has(name: string): boolean {
    return this.#records.has(name);
  }

  /** Counts a file towards the limit on unpacked bytes, and returns the function that unpacks it. */
  open(name: string): () => Uint8Array {
    const record = this.#records.get(name) as number;
    const method = this.#number(record + 10, 2);
    if (this.#number(record + 8, 2) & 1) throw new FormatError("it is encrypted.");
    if (method !== STORED && method !== DEFLATED) {
      throw new FormatError(`its compression method is ${method}, but only deflate can be read.`);
    }
    const [claimedSize, packedSize, header] = this.#sizesAndPlace(record);
    checkUnpackedSize(this.#unpackedSize + claimedSize);

    const start = header + 30 + this.#number(header + 26, 2) + this.#number(header + 28, 2);
    const packed = this.#bytes.subarray(start, start + packedSize);
    // A crafted zip can point many entries at the same data. Real entries never add up to more than the archive.
    this.#packedSize += packed.length;
    if (this.#packedSize > this.#bytes.length) throw damaged();
    const unpacker: Unpacker = method === STORED ? (take) => take(packed) : inflater(packed);
    const size = measure(unpacker, this.#unpackedSize);
    this.#unpackedSize += size;
    return () => {
      const unpacked = collect(unpacker, size);
      checkSum(unpacked, this.#number(record + 16, 4));
      return unpacked;
    };
  }

  #findDirectory(): number {
    const { length } = this.#bytes;
    // The end record is followed by a comment of up to 64 KB.
    for (let end = length - 22; end >= Math.max(0, length - 22 - 0xffff); end--) {
      if (this.#number(end, 4) !== END_RECORD || end + 22 + this.#number(end + 20, 2) > length) continue;
      const zip64 = end >= 20 && this.#number(end - 20, 4) === ZIP64_LOCATOR;
      return zip64 ? this.#number(this.#number(end - 12, 8) + 48, 8) : this.#number(end + 16, 4);
    }
    throw damaged();
  }

  /**
   * An entry's unpacked size, packed size and the offset of its header. Those that do not fit in 32 bits are in its
   * zip64 extra field, in this order.
   */
  #sizesAndPlace(record: number): number[] {
    let extra = record + 46 + this.#number(record + 28, 2);
    const end = extra + this.#number(record + 30, 2);
    while (extra < end && this.#number(extra, 2) !== 1) extra += 4 + this.#number(extra + 2, 2);
    let taken = 0;
    return [24, 20, 42].map((offset) => {
      const number = this.#number(record + offset, 4);
      return number === SEE_ZIP64 && extra < end ? this.#number(extra + 4 + 8 * taken++, 8) : number;
    });
  }

  #number(at: number, size: number): number {
    if (at + size > this.#bytes.length) throw damaged();
    return this.#bytes.subarray(at, at + size).reduceRight((number, byte) => number * 256 + byte, 0);
  }
}

function damaged(): FormatError {
  return new FormatError("the zip archive is cut off or damaged.");
}
