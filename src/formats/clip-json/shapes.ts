import * as v from "valibot";
import { isObject } from "../../checks/arguments.js";

// The fields of version 1, as schema/clip.schema.json also states them. `Clip` checks that they fit together.

export const VERSION = 1;

/** A union that picks its alternative by the value, so that an error names the faulty field and not just "no match". */
const either = (isFirst: (value: unknown) => boolean, first: v.GenericSchema, second: v.GenericSchema) =>
  v.lazy((value) => (isFirst(value) ? first : second));

const anyObject = v.custom<Record<string, unknown>>(
  (value) => isObject(value) && !Array.isArray(value),
  "this must be an object.",
);
// On its own, valibot would take a list for an object.
const fields = <Entries extends v.ObjectEntries>(entries: Entries) => v.pipe(anyObject, v.strictObject(entries));

const numbers = v.array(v.number());
const vector = either(Array.isArray, numbers, v.number());
const oneEase = either(Array.isArray, numbers, v.string());
const isEaseList = (value: unknown) => Array.isArray(value) && typeof value[0] !== "number";

const key = fields({
  time: v.number(),
  value: either(Array.isArray, numbers, v.union([v.number(), v.boolean()])),
  ease: v.optional(either(isEaseList, v.array(oneEase), oneEase)),
  path: v.optional(fields({ leave: numbers, arrive: numbers })),
  inTangent: v.optional(vector),
  outTangent: v.optional(vector),
});

const columns = fields({
  times: numbers,
  values: numbers,
  ease: v.optional(oneEase),
  inTangents: v.optional(numbers),
  outTangents: v.optional(numbers),
});

export const keysShape = either((value) => isObject(value) && !Array.isArray(value), columns, v.array(key));

export const timeMapShape = fields({
  outer: v.optional(v.unknown()),
  start: v.optional(v.number()),
  rate: v.optional(v.number()),
  keys: v.optional(v.unknown()),
  shown: v.optional(v.strictTuple([v.number(), v.number()])),
});

export const trackShape = fields({
  name: v.string(),
  property: v.string(),
  nodeId: v.optional(v.string()),
  keys: v.optional(v.unknown()),
  components: v.optional(v.array(v.unknown())),
  timeMap: v.optional(v.unknown()),
});

const marker = fields({ name: v.string(), start: v.number(), duration: v.optional(v.number()) });

const node = fields({
  id: v.string(),
  name: v.string(),
  parentId: v.optional(v.string()),
  groupId: v.optional(v.string()),
});

export const clipShape = fields({
  name: v.optional(v.string()),
  duration: v.optional(v.number()),
  markers: v.optional(v.array(marker)),
  nodes: v.optional(v.array(node)),
  sharedKeys: v.optional(anyObject, {}),
  timeMaps: v.optional(anyObject, {}),
  tracks: v.array(v.unknown()),
});

export const fileShape = fields({
  $schema: v.optional(v.string()),
  version: v.literal(VERSION),
  clips: v.array(v.unknown()),
});
