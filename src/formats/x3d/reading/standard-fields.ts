import { FIELD_TYPES, type FieldType } from "../field-types.js";
import type { Access, FieldSpec, Fields } from "../fields.js";
import { readValue } from "./read-value.js";
import { Scanner } from "./scanner.js";
import { STANDARD_NODES } from "./standard-nodes.js";

const TABLE_ACCESSES: Record<string, Access> = { in: "inputOnly", out: "outputOnly", init: "initializeOnly" };

/** The fields of a standard node type, or `undefined` if there is no such type. */
export function standardFields(typeName: string): Fields | undefined {
  if (!Object.hasOwn(STANDARD_NODES, typeName)) return undefined;
  const fields = `SFNode metadata; ${STANDARD_NODES[typeName]}`.split(";").flatMap(readDeclaration);
  return new Map(fields.map((field) => [field.name, field]));
}

function readDeclaration(declaration: string): FieldSpec[] {
  const [, access, typeName, list] = /(?:(in|out|init) )?(\w+) (.*)/s.exec(declaration) as string[];
  const type = FIELD_TYPES.get(typeName) as FieldType;
  return list.split(",").map((entry) => {
    const [name, text] = entry.trim().split("=");
    const initial = text === undefined ? type.empty : readValue(new Scanner(text, failInTable), type, name);
    return { name, access: TABLE_ACCESSES[access] ?? "inputOutput", type, initial };
  });
}

function failInTable(reason: string): never {
  throw new Error(`The table of standard nodes is wrong: ${reason}`);
}
