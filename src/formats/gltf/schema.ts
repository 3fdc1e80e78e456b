import * as v from "valibot";
import { isObject } from "../../checks/arguments.js";
import { FormatError } from "../../checks/format-error.js";
import { checkShape } from "../json.js";

// These describe only what animation needs, and an item is checked only when it is used: a fault in a mesh is no
// reason to refuse the file.

const whole = (least: number) =>
  v.pipe(
    v.number(),
    v.check(
      (number) => Number.isSafeInteger(number) && number >= least,
      ({ input }) => `must be a whole number of ${least} or more, but is ${input}.`,
    ),
  );
const index = whole(0);
const count = whole(1);
const offset = v.nullish(index, 0);
const name = v.fallback(v.string(), "");
const list = v.nullish(v.custom<unknown[]>(Array.isArray, "must be an array."), []);

export const Asset = v.object({ asset: v.object({ version: v.union([v.string(), v.number()]) }) });
export const Root = v.object({
  animations: list,
  nodes: list,
  skins: v.optional(v.unknown()),
  accessors: list,
  bufferViews: list,
  buffers: list,
  extensionsRequired: v.pipe(
    list,
    v.transform((names) => new Set(names)),
  ),
});
export type Root = v.InferOutput<typeof Root>;

export const Animation = v.object({ name: v.optional(name, ""), channels: list, samplers: list });
export type Animation = v.InferOutput<typeof Animation>;

export const Channel = v.object({
  sampler: index,
  target: v.object({
    node: v.nullish(index),
    path: v.nullish(v.string()),
    extensions: v.nullish(v.object({ KHR_animation_pointer: v.nullish(v.object({ pointer: v.string() })) })),
  }),
});
export type Channel = v.InferOutput<typeof Channel>;

export const Sampler = v.object({
  input: index,
  output: index,
  interpolation: v.nullish(v.picklist(["LINEAR", "STEP", "CUBICSPLINE"]), "LINEAR"),
});
export type Sampler = v.InferOutput<typeof Sampler>;

export const Skin = v.object({ joints: v.array(index), inverseBindMatrices: v.nullish(index) });

const numbers = (length: number) =>
  v.nullish(
    v.pipe(
      v.array(v.number()),
      v.check(
        (list) => list.length === length,
        ({ input }) => `must have ${length} numbers, but has ${input.length}.`,
      ),
    ),
  );

export const Node = v.object({
  name: v.optional(name, ""),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  matrix: numbers(16),
});

export const Accessor = v.object({
  bufferView: v.nullish(index),
  byteOffset: offset,
  componentType: v.picklist([5120, 5121, 5122, 5123, 5125, 5126]),
  normalized: v.nullish(v.boolean(), false),
  count,
  type: v.picklist(["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]),
  sparse: v.nullish(
    v.object({
      count: index,
      indices: v.object({ bufferView: index, byteOffset: offset, componentType: v.picklist([5121, 5123, 5125]) }),
      values: v.object({ bufferView: index, byteOffset: offset }),
    }),
  ),
});
export type Accessor = v.InferOutput<typeof Accessor>;

const MESHOPT = /^(KHR|EXT)_meshopt_compression$/;

const range = { buffer: index, byteOffset: offset, byteLength: index };

const Meshopt = v.object({
  ...range,
  byteStride: count,
  count,
  mode: v.picklist(["ATTRIBUTES", "TRIANGLES", "INDICES"]),
  filter: v.nullish(v.picklist(["NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"]), "NONE"),
});
export type Meshopt = v.InferOutput<typeof Meshopt>;

export const BufferView = v.object({
  ...range,
  byteStride: offset,
  extensions: v.nullish(
    v.object({ KHR_meshopt_compression: v.nullish(Meshopt), EXT_meshopt_compression: v.nullish(Meshopt) }),
  ),
});
export type BufferView = v.InferOutput<typeof BufferView>;

export const BufferSource = v.object({ uri: v.nullish(v.string()), byteLength: index });

/** Refuses an index that lies outside `items`. `referrer` is the path of the index. */
export function checkIndex(items: readonly unknown[], listName: string, at: number, referrer: string): void {
  if (at >= items.length) throw new FormatError(`${referrer}: ${listName}[${at}] does not exist.`);
}

/** Follows an index into one of the file's lists, and checks the item that is there. */
export function follow<Schema extends v.GenericSchema>(
  root: Root,
  listName: "accessors" | "bufferViews" | "buffers",
  at: number,
  schema: Schema,
  referrer: string,
): v.InferOutput<Schema> {
  checkIndex(root[listName], listName, at, referrer);
  const where = `${listName}[${at}]`;
  checkExtensions(root, root[listName][at], where);
  return checkShape(schema, root[listName][at], where);
}

/** Refuses key data that needs an extension which we do not know, as it would be read as zeros or as noise. */
function checkExtensions({ extensionsRequired }: Root, item: unknown, where: string): void {
  if (!isObject(item) || !isObject(item.extensions)) return;
  const unknown = Object.keys(item.extensions).find((name) => !MESHOPT.test(name) && extensionsRequired.has(name));
  if (unknown !== undefined) {
    throw new FormatError(`${where}: it needs the extension ${JSON.stringify(unknown)}, which cannot be read.`);
  }
}
