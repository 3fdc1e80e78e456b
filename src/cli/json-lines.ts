import { isObject } from "../checks/arguments.js";
import { printable } from "./text.js";

/** The lines of `JSON.stringify(value, null, 2)`, one at a time, so that a long listing is never in memory whole. */
export function* jsonLines(value: unknown, indent = "", label = "", comma = ""): Generator<string> {
  const isList = Array.isArray(value);
  const keys = isObject(value) ? (isList ? [...value.keys()] : Object.keys(value)) : [];
  if (keys.length === 0) {
    yield indent + label + printable(JSON.stringify(value)) + comma;
    return;
  }
  yield indent + label + (isList ? "[" : "{");
  for (const key of keys) {
    const item = (value as Record<string | number, unknown>)[key];
    yield* jsonLines(item, `${indent}  `, isList ? "" : `"${key}": `, key === keys.at(-1) ? "" : ",");
  }
  yield indent + (isList ? "]" : "}") + comma;
}
