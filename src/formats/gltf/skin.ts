import { FormatError } from "../../checks/format-error.js";
import { cached } from "../../clips/key-reader.js";
import { Rig } from "../../rigs/rig.js";
import { checkShape } from "../json.js";
import type { AccessorReader, Numbers } from "./accessor.js";
import type { Buffers } from "./buffers.js";
import type { KeyStore } from "./key-store.js";
import { checkIndex, Node, type Root, Skin } from "./schema.js";
import { listJoints, type PlacedNode, parentsOf } from "./skin-joints.js";

/** In all of a file's rigs together. Each rig has its own copy of the ancestors, so a small file can ask for many. */
const MAX_JOINTS = 100_000;
const MAX_SKINS = 10_000;

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Reads a rig for each skin. The clips do not need the skins, so a fault in one is only a warning. */
export async function readRigs(root: Root, store: KeyStore, buffers: Buffers) {
  const rigs: (Rig | undefined)[] = [];
  const warnings: string[] = [];
  const { skins } = root;
  if (!Array.isArray(skins)) return { rigs, warnings: skins ? ["there are no rigs: skins must be an array."] : [] };
  const reader = new SkinReader(root, store, buffers);
  for (const [index, skin] of skins.slice(0, MAX_SKINS).entries()) {
    try {
      rigs.push(await reader.read(skin, `skins[${index}]`));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      rigs.push(undefined);
      warnings.push(`skins[${index}] has no rig: ${error.message}`);
    }
  }
  if (skins.length > MAX_SKINS) warnings.push(`skins past the limit of ${MAX_SKINS} have no rigs.`);
  return { rigs, warnings };
}

class SkinReader {
  readonly #root: Root;
  readonly #store: KeyStore;
  readonly #buffers: Buffers;
  readonly #parents: Map<number, number>;
  readonly #nodes = new Map<number, PlacedNode>();
  readonly #matrices = new Map<AccessorReader, Numbers>();
  #jointCount = 0;

  constructor(root: Root, store: KeyStore, buffers: Buffers) {
    this.#root = root;
    this.#store = store;
    this.#buffers = buffers;
    this.#parents = parentsOf(root.nodes);
  }

  async read(item: unknown, where: string): Promise<Rig> {
    const { joints, inverseBindMatrices } = checkShape(Skin, item, where);
    for (const [at, node] of joints.entries()) checkIndex(this.#root.nodes, "nodes", node, `${where}.joints[${at}]`);
    this.#countWithAncestors(joints);
    const matrices =
      typeof inverseBindMatrices === "number"
        ? await this.#readMatrices(inverseBindMatrices, joints.length, `${where}.inverseBindMatrices`)
        : undefined;
    const listed = joints.map((node, at) => ({
      node,
      inverseBind: matrices?.subarray(at * 16, at * 16 + 16) ?? IDENTITY,
    }));
    const nodeAt = (index: number) =>
      cached(this.#nodes, index, () => checkShape(Node, this.#root.nodes[index], `nodes[${index}]`));
    try {
      return new Rig(listJoints(listed, this.#parents, nodeAt));
    } catch (cause) {
      if (!(cause instanceof RangeError || cause instanceof TypeError)) throw cause;
      throw new FormatError(cause.message, { cause });
    }
  }

  #countWithAncestors(joints: readonly number[]): void {
    const seen = new Set<number | undefined>([undefined, ...joints]);
    this.#count(joints.length);
    for (const node of seen) {
      const parent = this.#parents.get(node as number);
      if (!seen.has(parent)) this.#count(1);
      seen.add(parent);
    }
  }

  #count(joints: number): void {
    this.#jointCount += joints;
    if (this.#jointCount > MAX_JOINTS) {
      throw new FormatError(`the file's rigs have more joints than the limit of ${MAX_JOINTS}.`);
    }
  }

  async #readMatrices(index: number, count: number, where: string): Promise<Numbers> {
    const accessor = this.#store.accessor(index, where);
    if (accessor.type !== "MAT4" || accessor.count < count) {
      const found = `${accessor.name} has ${accessor.count} of ${accessor.type}`;
      throw new FormatError(`${where}: ${count} joints need as many elements of MAT4, but ${found}.`);
    }
    if (!this.#matrices.has(accessor)) {
      this.#store.reserve(accessor);
      await this.#store.load(this.#buffers, accessor);
    }
    return cached(this.#matrices, accessor, () => accessor.read());
  }
}
