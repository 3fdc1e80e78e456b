import type { FieldType, Value } from "./field-types.js";

export type Access = "initializeOnly" | "inputOnly" | "outputOnly" | "inputOutput";

/** The words for each access, in X3D and in VRML97. */
export const ACCESSES: ReadonlyMap<string, Access> = new Map([
  ["initializeOnly", "initializeOnly"],
  ["inputOnly", "inputOnly"],
  ["outputOnly", "outputOnly"],
  ["inputOutput", "inputOutput"],
  ["field", "initializeOnly"],
  ["eventIn", "inputOnly"],
  ["eventOut", "outputOnly"],
  ["exposedField", "inputOutput"],
]);

export interface FieldSpec {
  readonly name: string;
  readonly access: Access;
  readonly type: FieldType;
  readonly initial: Value;
}

export type Fields = ReadonlyMap<string, FieldSpec>;

export const receives = ({ access }: FieldSpec) => access === "inputOnly" || access === "inputOutput";
export const sends = ({ access }: FieldSpec) => access === "outputOnly" || access === "inputOutput";

/** The name of a read-write field, from its name as a target (`set_x`) or as a source (`x_changed`). */
export function plainName(name: string): string {
  return name.replace(/^set_|_changed$/, "");
}

/** Finds a field by any of its names. */
export function findField(fields: Fields, name: string): FieldSpec | undefined {
  const exact = fields.get(name);
  if (exact) return exact;
  const stems = [name.replace(/^set_/, ""), name.replace(/_changed$/, "")];
  return stems.map((stem) => fields.get(stem)).find((field) => field?.access === "inputOutput");
}

/** Finds the field that a route's end names. VRML97 lets a route leave out `set_` and `_changed`. */
export function findEvent(fields: Fields, name: string, end: "source" | "target"): FieldSpec | undefined {
  const fits = end === "source" ? sends : receives;
  const named = findField(fields, name);
  if (named && fits(named)) return named;
  const implied = fields.get(end === "source" ? `${name}_changed` : `set_${name}`);
  return implied && fits(implied) ? implied : named;
}
