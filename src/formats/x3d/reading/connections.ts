import type { NodeTemplate, RouteTemplate, Tie } from "../document.js";
import type { FieldType } from "../field-types.js";
import { type FieldSpec, type Fields, findEvent, findField, plainName, receives, sends } from "../fields.js";
import { quote } from "../quote.js";

type Refuse = (reason: string) => never;

/** A ROUTE as the file writes it. */
export interface RouteNames {
  readonly fromNode: string;
  readonly fromField: string;
  readonly toNode: string;
  readonly toField: string;
}

/** A ROUTE as messages name it. */
export function describeRoute({ fromNode, fromField, toNode, toField }: RouteNames): string {
  return `ROUTE ${quote(`${fromNode}.${fromField}`)} TO ${quote(`${toNode}.${toField}`)}`;
}

/**
 * Finds the fields at the ends of a ROUTE, or says why they cannot be connected. If the type of neither field is known,
 * the route can carry nothing, and the result is empty.
 */
export function resolveRoute(
  { fromField, toField }: RouteNames,
  from: NodeTemplate,
  to: NodeTemplate,
): { route?: RouteTemplate; fault?: string } {
  const knownOutput = findEvent(from.fields, fromField, "source");
  const knownInput = findEvent(to.fields, toField, "target");
  if (!knownOutput && from.type.origin !== "unknown") return { fault: lacksField(from, fromField) };
  if (!knownInput && to.type.origin !== "unknown") return { fault: lacksField(to, toField) };
  const type = (knownOutput ?? knownInput)?.type;
  if (!type) return {};
  const output = knownOutput ?? assumeField(from, fromField, type);
  const input = knownInput ?? assumeField(to, toField, type);
  if (!sends(output)) return { fault: `${quote(fromField)} is ${output.access}, so it sends no events.` };
  if (!receives(input)) return { fault: `${quote(toField)} is ${input.access}, so it receives no events.` };
  if (output.type !== input.type) return { fault: `the types differ: ${output.type.name} and ${input.type.name}.` };
  return { route: { from, output, to, input } };
}

/** Checks an IS. The inner field's name picks the direction: `set_x` only takes events, and `x_changed` only gives. */
export function resolveTie(
  node: NodeTemplate,
  innerName: string,
  outerName: string,
  outerFields: Fields | undefined,
  fail: Refuse,
): Tie {
  const refuse: Refuse = (reason) => fail(`${quote(innerName)} IS ${quote(outerName)}: ${reason}`);
  if (!outerFields) return refuse("IS belongs in the body of a prototype.");
  const outer = findField(outerFields, outerName) ?? refuse(`the prototype has no field ${quote(outerName)}.`);
  const known = findField(node.fields, innerName);
  if (!known && isInstance(node)) refuse(lacksField(node, innerName));
  const inner = known ?? assumeField(node, innerName, outer.type);
  if (inner.type !== outer.type) refuse(`the types differ: ${inner.type.name} and ${outer.type.name}.`);
  const namesInput = innerName === `set_${inner.name}`;
  const namesOutput = innerName === `${inner.name}_changed`;
  const initializes = holdsValue(inner) && holdsValue(outer) && !namesInput && !namesOutput;
  const inward = receives(inner) && receives(outer) && !namesOutput;
  const outward = sends(inner) && sends(outer) && !namesInput;
  if (!initializes && !inward && !outward) refuse(`one is ${inner.access} and the other ${outer.access}.`);
  return { inner, outer, initializes, inward, outward };
}

/** Gives a node a field that its type does not have. */
export function addField(node: NodeTemplate, field: FieldSpec): FieldSpec {
  if (node.fields === node.type.fields) node.fields = new Map(node.fields);
  (node.fields as Map<string, FieldSpec>).set(field.name, field);
  return field;
}

const isInstance = ({ type }: NodeTemplate) => type.origin === "prototype" || type.origin === "external";

export function mayDeclareFields({ type }: NodeTemplate): boolean {
  const isProgram = /^(?:Script|ComposedShader|PackagedShader|ShaderProgram)$/.test(type.name);
  return type.origin === "unknown" || (type.origin === "standard" && isProgram);
}

export const holdsValue = ({ access }: Pick<FieldSpec, "access">) =>
  access === "initializeOnly" || access === "inputOutput";

function lacksField({ type }: NodeTemplate, name: string): string {
  return `${quote(type.name)} has no field ${quote(name)}.`;
}

function assumeField(node: NodeTemplate, name: string, type: FieldType): FieldSpec {
  const plain = node.fields.has(plainName(name)) ? name : plainName(name);
  return addField(node, { name: plain, access: "inputOutput", type, initial: type.empty });
}
