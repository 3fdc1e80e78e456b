import { checkFinite, checkType, refuse } from "../../../checks/arguments.js";
import { toUnits } from "../../../time/grid.js";
import { describeType, type FieldType, fitsCount, type Value } from "../field-types.js";
import type { X3dValue } from "./scene-types.js";

/** A value as users get it: a copy that is theirs to keep or change. */
export function toPlain(value: Value): X3dValue {
  return typeof value === "object" ? (Array.from<unknown>(value) as X3dValue) : value;
}

/** Checks a user's value against a field's type, and copies it. `name` names it in an error. */
export function fromPlain(name: string, type: FieldType, value: unknown): Value {
  if (!type.many && type.width === 1) return checkElement(name, type, value);
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  if (!isList || !fitsCount(type, (value as unknown[]).length)) {
    refuse(name, `a flat array of ${describeType(type)} (${type.name})`, isList ? Array.from(value as []) : value);
  }
  const elements = Array.from(value as unknown[], (element, index) => checkElement(`${name}[${index}]`, type, element));
  return type.empty instanceof Float64Array ? Float64Array.from(elements as number[]) : (elements as Value);
}

function checkElement(name: string, type: FieldType, value: unknown): boolean | number | string {
  const { element } = type;
  if (element === "boolean" || element === "string") return checkType(name, value as boolean | string, element);
  if (element === "integer" && !Number.isInteger(value)) refuse(name, "an integer", value);
  if (type.name === "SFTime") toUnits(name, value);
  return checkFinite(name, value);
}
