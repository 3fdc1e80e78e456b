import * as v from "valibot";

// What is read of a Lottie file. Exporters write null for what they lack, and flags as numbers or booleans.

export const number = v.pipe(v.number(), v.finite());
const id = v.nullish(v.union([v.string(), v.number()]));
const text = v.pipe(v.nullish(v.union([v.string(), v.number()]), ""), v.transform(String));
export const flag = v.nullish(v.union([v.boolean(), v.number()]));

/** A list whose items are checked when they are used, which saves copying a long one. */
const unreadList = v.custom<unknown[]>(Array.isArray, "this must be a list.");

export const fieldsShape = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "this must be an object.",
);

export const layerShape = v.object({
  nm: text,
  ind: id,
  parent: id,
  ip: v.nullish(number, -Number.MAX_VALUE),
  op: v.nullish(number, Number.MAX_VALUE),
  st: v.nullish(number, 0),
  sr: v.nullish(number, 1),
  hd: flag,
  td: v.optional(v.unknown()),
  ao: flag,
  ks: v.nullish(fieldsShape, {}),
});

export const animationShape = v.object({
  layers: unreadList,
  fr: v.pipe(number, v.gtValue(0, "the frame rate must be above 0.")),
  ip: number,
  op: number,
  nm: text,
  assets: v.nullish(unreadList, []),
  markers: v.nullish(v.array(v.object({ tm: number, dr: v.nullish(number, 0), cm: text })), []),
  slots: v.nullish(fieldsShape, {}),
});
export type Animation = v.InferOutput<typeof animationShape>;

export const manifestShape = v.object({ animations: v.array(v.object({ id: text })) });
