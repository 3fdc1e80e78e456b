import { FormatError } from "../../checks/format-error.js";
import { type ByteBudget, dataViewOf } from "../bytes.js";
import type { Buffers } from "./buffers.js";
import { decodeMeshopt, measureMeshopt } from "./meshopt.js";
import type { BufferView, Meshopt } from "./schema.js";

/** A buffer view that holds keys. Its size is known, and counted against the limit, before any data is read. */
export class View {
  readonly name: string;
  readonly byteLength: number;
  /** Bytes from one element to the next, or 0 if they are tightly packed. */
  readonly byteStride: number;
  /** Empty until `load` is done. */
  data: DataView = dataViewOf(new Uint8Array());
  readonly #view: BufferView;
  readonly #meshopt: Meshopt | null | undefined;

  constructor(view: BufferView, name: string, unpacked: ByteBudget) {
    this.name = name;
    this.byteStride = view.byteStride;
    this.#view = view;
    this.#meshopt = view.extensions?.KHR_meshopt_compression ?? view.extensions?.EXT_meshopt_compression;
    this.byteLength = this.#meshopt ? measureMeshopt(this.#meshopt, name) : view.byteLength;
    if (this.#meshopt) unpacked.spend(this.byteLength);
  }

  async load(buffers: Buffers): Promise<void> {
    const meshopt = this.#meshopt;
    const bytes = meshopt ? await this.#unpack(meshopt, buffers) : await this.#stored(this.#view, buffers);
    this.data = dataViewOf(bytes);
  }

  async #stored(range: BufferView | Meshopt, buffers: Buffers): Promise<Uint8Array> {
    const bytes = await buffers.read(range, this.name);
    if (bytes) return bytes;
    throw new FormatError(`${this.name}: buffers[${range.buffer}] has no data: neither a uri nor a GLB chunk.`);
  }

  async #unpack(meshopt: Meshopt, buffers: Buffers): Promise<Uint8Array> {
    const decoded = await decodeMeshopt(await this.#stored(meshopt, buffers), meshopt, this.name);
    const bytes = decoded ?? (await buffers.read({ ...this.#view, byteLength: this.byteLength }, this.name));
    if (bytes) return bytes;
    throw new FormatError(`${this.name}: it is compressed with meshopt, whose decoder needs WebAssembly.`);
  }
}
