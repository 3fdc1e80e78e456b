import { FormatError } from "../../checks/format-error.js";
import type { Meshopt } from "./schema.js";

/** The most that meshopt can compress: one control byte for 256 elements of 4 bytes. */
const BEST_RATIO = 1024;

const FILTER_STRIDES: Partial<Record<Meshopt["filter"], readonly number[]>> = {
  OCTAHEDRAL: [4, 8],
  QUATERNION: [8],
  COLOR: [4, 8],
};

/** Checks the layout, which the decoder does not, and returns the unpacked size in bytes. */
export function measureMeshopt({ mode, filter, count, byteStride, byteLength }: Meshopt, where: string): number {
  const suitsMode =
    mode === "ATTRIBUTES"
      ? byteStride % 4 === 0 && byteStride <= 256 && FILTER_STRIDES[filter]?.includes(byteStride) !== false
      : (byteStride === 2 || byteStride === 4) && filter === "NONE" && (mode === "INDICES" || count % 3 === 0);
  if (!suitsMode) {
    const layout = `${count} elements of ${byteStride} bytes`;
    throw new FormatError(`${where}: meshopt mode ${mode} with filter ${filter} cannot hold ${layout}.`);
  }
  const size = count * byteStride;
  if (size > byteLength * BEST_RATIO) {
    throw new FormatError(`${where}: ${byteLength} bytes of meshopt data cannot unpack to ${size}.`);
  }
  return size;
}

/** Unpacks a buffer view. Gives undefined where WebAssembly is missing, or forbidden by a content security policy. */
export async function decodeMeshopt(packed: Uint8Array, meshopt: Meshopt, where: string) {
  const { MeshoptDecoder: decoder } = await import("meshoptimizer/decoder");
  const [start] = await Promise.allSettled([decoder.ready]);
  if (!decoder.supported || start.status === "rejected") return undefined;
  const { count, byteStride, mode, filter } = meshopt;
  const bytes = new Uint8Array(count * byteStride);
  try {
    decoder.decodeGltfBuffer(bytes, count, byteStride, packed, mode, filter);
  } catch (cause) {
    throw new FormatError(`${where}: its meshopt data is damaged.`, { cause });
  }
  return bytes;
}
