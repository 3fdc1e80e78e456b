import { checkShape } from "../json.js";
import { fieldsShape, flag, number } from "./shapes.js";

// Keyframes are most of a large file, and a schema would copy each of them. These checks copy nothing.

/** An easing handle, with one coordinate for each axis or for all. `null` is how JSON writes "not a number". */
export interface Handle {
  readonly x: readonly (number | null)[];
  readonly y: readonly (number | null)[];
}

/** A keyframe as the file has it. */
export interface Keyframe {
  readonly t: number;
  readonly s: readonly number[] | undefined;
  readonly e: readonly number[] | undefined;
  readonly h: boolean;
  readonly o: Handle | undefined;
  readonly i: Handle | undefined;
  readonly to: readonly number[] | undefined;
  readonly ti: readonly number[] | undefined;
}

export function readKeyframe(where: string, source: unknown): Keyframe {
  const { t, s, e, h, o, i, to, ti } = checkShape(fieldsShape, source, where);
  return {
    t: Number.isFinite(t) ? (t as number) : checkShape(number, t, `${where}.t`),
    s: readNumbers(where, "s", s),
    e: readNumbers(where, "e", e),
    h: h !== undefined && Boolean(checkShape(flag, h, `${where}.h`)),
    o: readHandle(`${where}.o`, o),
    i: readHandle(`${where}.i`, i),
    to: readNumbers(where, "to", to),
    ti: readNumbers(where, "ti", ti),
  };
}

/** Reads a list of numbers. A bare number counts as a list of one. */
export function readNumbers(where: string, field: string, source: unknown): readonly number[] | undefined {
  return source == null ? undefined : readList(where, field, source);
}

function readHandle(where: string, source: unknown): Handle | undefined {
  if (source == null) return undefined;
  const { x, y } = checkShape(fieldsShape, source, where);
  return { x: readList(where, "x", x, true), y: readList(where, "y", y, true) };
}

function readList(where: string, field: string, source: unknown, takesNull = false): number[] {
  const list = Array.isArray(source) ? source : [source];
  for (let index = 0; index < list.length; index++) {
    if (Number.isFinite(list[index]) || (takesNull && list[index] === null)) continue;
    checkShape(number, list[index], `${where}.${field}${list === source ? `[${index}]` : ""}`);
  }
  return list;
}
