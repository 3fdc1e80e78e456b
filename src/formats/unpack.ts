import { Gunzip, Inflate } from "fflate";
import { FormatError } from "../checks/format-error.js";
import { checkSize, dataViewOf } from "./bytes.js";

/** Hands the unpacked bytes to `take`, a piece at a time. It can be run more than once. */
export type Unpacker = (take: (piece: Uint8Array) => void) => void;

// Deflate expands at most 1032 times, so one slice gives at most 4 MB.
const SLICE = 4096;
// The most input that may give no output. fflate copies pending input again for each slice, so a crafted stream that
// never gives any would take quadratic time. Real streams stay far below this.
const MAX_INPUT_WITHOUT_OUTPUT = 256 * 1024;

/** Unpacks gzip data. Data that is cut off, damaged or past the limit is refused. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  const unpacker = streaming(Gunzip, bytes);
  const unpacked = collect(unpacker, measure(unpacker));
  if (bytes.length < 18) throw damaged();
  // Gzip files can be joined. The last eight bytes hold the checksum and the size of the last of them.
  const trailer = dataViewOf(bytes.subarray(-8));
  const start = unpacked.length - trailer.getUint32(4, true);
  if (start < 0) throw damaged();
  checkSum(unpacked.subarray(start), trailer.getUint32(0, true));
  return unpacked;
}

/** The unpacker of raw deflate data, as a zip holds it. */
export function inflater(bytes: Uint8Array): Unpacker {
  return streaming(Inflate, bytes);
}

/** Counts the unpacked bytes without keeping them, so that data past the limit is refused without taking memory. */
export function measure(unpacker: Unpacker, usedAlready = 0): number {
  let size = 0;
  unpacker((piece) => {
    size += piece.length;
    checkUnpackedSize(usedAlready + size);
  });
  return size;
}

export function checkUnpackedSize(size: number): void {
  checkSize("the unpacked data", size);
}

/** Unpacks data whose size has been measured. */
export function collect(unpacker: Unpacker, size: number): Uint8Array {
  const unpacked = new Uint8Array(size);
  let at = 0;
  unpacker((piece) => {
    unpacked.set(piece, at);
    at += piece.length;
  });
  return unpacked;
}

const CRC_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** Refuses bytes whose CRC-32 is not the expected one. fflate checks none, and damaged data often still unpacks. */
export function checkSum(bytes: Uint8Array, expected: number): void {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) crc = CRC_TABLE[(crc ^ bytes[index]) & 255] ^ (crc >>> 8);
  if (~crc >>> 0 !== expected) throw damaged();
}

function streaming(Stream: typeof Gunzip | typeof Inflate, bytes: Uint8Array): Unpacker {
  return (take) => {
    let sinceOutput = 0;
    const stream = new Stream((piece) => {
      if (piece.length > 0) sinceOutput = 0;
      take(piece);
    });
    try {
      for (let at = 0; at < bytes.length; at += SLICE) {
        sinceOutput += SLICE;
        if (sinceOutput > MAX_INPUT_WITHOUT_OUTPUT) throw damaged();
        stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
      }
    } catch (cause) {
      throw cause instanceof FormatError ? cause : damaged({ cause });
    }
  };
}

function damaged(options?: ErrorOptions): FormatError {
  return new FormatError("the compressed data is cut off or damaged.", options);
}
