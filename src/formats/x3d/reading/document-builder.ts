import { MAX_DEPTH, MAX_ITEMS } from "../../limits.js";
import type { Document, NodeTemplate, NodeType, Scope } from "../document.js";
import { FIELD_TYPES, type FieldType } from "../field-types.js";
import { type FieldSpec, type Fields, findField } from "../fields.js";
import { quote } from "../quote.js";
import { addField, mayDeclareFields, type RouteNames, resolveRoute, resolveTie } from "./connections.js";
import { encodingWarning, nodeWarning, routeWarning } from "./omissions.js";
import { faultAt } from "./source.js";
import { standardFields } from "./standard-fields.js";

/** What a scope comes to once its prototype instances are expanded. */
interface Extent {
  nodes: number;
  connections: number;
  depth: number;
}

/** A scope that is still being read. */
interface OpenScope {
  readonly scope: Scope;
  readonly extent: Extent;
  readonly startDepth: number;
  readonly prototype?: { readonly name: string; readonly fields: Map<string, FieldSpec> };
  /** The types that it declares, and the names that it has used as types without a declaration. */
  readonly types: Map<string, NodeType>;
  readonly undeclared: Set<string>;
  /** A route that is given twice is one route. */
  readonly routeKeys: Set<string>;
  /** What waits for the scope's end, as a name may be used above its DEF. */
  readonly lateChecks: (() => void)[];
}

const NO_FIELDS: Fields = new Map();

/** Takes the statements of either encoding, resolves their names, and holds them to the limits. */
export class DocumentBuilder {
  readonly #text: string;
  readonly #open: OpenScope[] = [];
  readonly #builtInTypes = new Map<string, NodeType>();
  readonly #extents = new Map<NodeType, Extent>();
  readonly #warnings = new Set<string>();
  #angleUnit = 1;
  #depth = 0;
  #nodeCount = 0;

  constructor(text: string) {
    this.#text = text;
    this.#openScope();
    this.warn(encodingWarning(text));
  }

  fail(reason: string, at: number): never {
    throw faultAt(this.#text, at, reason);
  }

  warn(warning: string | undefined): void {
    if (warning) this.#warnings.add(warning);
  }

  /** Goes one level deeper into the file, until `leave`. */
  enter(at: number): void {
    if (++this.#depth > MAX_DEPTH) this.fail(TOO_DEEP, at);
  }

  leave(): void {
    this.#depth--;
  }

  /** Values stay in the file's units, so only the size of an angle matters, for turning along an arc. */
  unit(category: string, factor: number, at: number): void {
    if (!(factor > 0 && factor < Infinity)) this.fail("a unit's conversion factor must be a number above 0.", at);
    if (category === "angle") this.#angleUnit = factor;
  }

  fieldType(name: string, at: number): FieldType {
    return FIELD_TYPES.get(name) ?? this.fail(`${quote(name)} is not a field type.`, at);
  }

  /** The type that a name stands for here. With `mustBeDeclared`, that is a prototype. */
  nodeType(name: string, at: number, mustBeDeclared = false): NodeType {
    const declared = this.#open.findLast(({ types }) => types.has(name))?.types.get(name);
    if (declared) return declared;
    const type = this.#builtInType(name);
    if (type.origin === "standard") return type;
    if (this.#open.some(({ prototype }) => prototype?.name === name)) {
      this.fail(`the prototype ${quote(name)} contains itself.`, at);
    }
    if (mustBeDeclared) this.fail(usedTooSoon(name), at);
    this.#current.undeclared.add(name);
    return type;
  }

  beginNode(type: NodeType, name: string | undefined, at: number): NodeTemplate {
    this.enter(at);
    if (++this.#nodeCount > MAX_ITEMS) this.fail(TOO_MANY_NODES, at);
    const { nodes = 0, connections = 0, depth = 0 } = this.#extents.get(type) ?? {};
    this.#grow(nodes + 1, connections, depth, at);
    const node: NodeTemplate = { type, name, index: -1, label: "", fields: type.fields, values: new Map(), ties: [] };
    if (name !== undefined) this.#current.scope.names.set(name, node);
    return node;
  }

  endNode(node: NodeTemplate): void {
    this.leave();
    this.warn(nodeWarning(node));
    // Most of a large file is nameless geometry, which nothing can reach, and which is let go here.
    if (node.name !== undefined || node.ties.length > 0 || node.type.body) this.#current.scope.nodes.push(node);
  }

  /** The field that a node's body names. One that its type lacks is warned of. */
  fieldOf(node: NodeTemplate, name: string): FieldSpec | undefined {
    const field = findField(node.fields, name);
    if (!field && node.type.origin !== "unknown") {
      this.warn(`${quote(node.type.name)} has no field ${quote(name)}, so its value is ignored.`);
    }
    return field;
  }

  /** Declares a field of a node such as a Script, or else of the prototype that is being read. */
  declare(field: FieldSpec, node: NodeTemplate | undefined, at: number): void {
    if (node && !mayDeclareFields(node)) {
      this.fail(`this ${quote(node.type.name)} node cannot declare the field ${quote(field.name)}.`, at);
    }
    if (node) addField(node, field);
    else this.#current.prototype?.fields.set(field.name, field);
  }

  tie(node: NodeTemplate, innerName: string, outerName: string, at: number): void {
    const outerFields = this.#current.prototype?.fields;
    node.ties.push(resolveTie(node, innerName, outerName, outerFields, (reason) => this.fail(reason, at)));
    this.#grow(0, 1, 0, at);
  }

  use(name: string, at: number): void {
    const { scope, lateChecks } = this.#current;
    if (scope.names.has(name)) return;
    lateChecks.push(() => scope.names.has(name) || this.fail(`USE ${quote(name)}: no node has this name.`, at));
  }

  /** Names a node of an inlined file. Nothing is known of it, so it takes any route. */
  import(name: string, at: number): void {
    const node = this.beginNode({ name: "IMPORT", origin: "unknown", fields: NO_FIELDS }, name, at);
    this.leave();
    this.#current.scope.nodes.push(node);
    this.warn(`${quote(name)} is imported from a file that is not loaded, so it sends nothing.`);
  }

  route(names: RouteNames, at: number): void {
    const { scope, lateChecks, routeKeys } = this.#current;
    this.#grow(0, 1, 0, at);
    // A name that is given again later means, here, the node that has it now.
    const from = scope.names.get(names.fromNode);
    const to = scope.names.get(names.toNode);
    lateChecks.push(() => {
      const ends = [from ?? scope.names.get(names.fromNode), to ?? scope.names.get(names.toNode)] as const;
      const route = resolveRoute(names, ...ends, (reason) => this.fail(reason, at));
      const key = route && `${route.from.index} ${route.output.name} ${route.to.index} ${route.input.name}`;
      if (!key || routeKeys.has(key)) return;
      routeKeys.add(key);
      scope.routes.push(route);
      this.warn(routeWarning(route));
    });
  }

  /** Opens a PROTO or an EXTERNPROTO. Its fields and its body follow, and then `endPrototype`. */
  beginPrototype(name: string, at: number): void {
    this.enter(at);
    if (this.#current.undeclared.has(name)) this.fail(usedTooSoon(name), at);
    const metadata = this.#builtInType("WorldInfo").fields.get("metadata") as FieldSpec;
    this.#openScope({ name, fields: new Map([[metadata.name, metadata]]) });
  }

  endPrototype(origin: "prototype" | "external"): void {
    const { scope, extent, prototype, undeclared } = this.#closeScope();
    const { name, fields } = prototype as NonNullable<OpenScope["prototype"]>;
    const type: NodeType = { name, origin, fields, body: origin === "prototype" ? scope : undefined };
    this.leave();
    this.#current.types.set(name, type);
    for (const used of undeclared) this.#current.undeclared.add(used);
    this.#extents.set(type, extent);
    if (origin === "external")
      this.warn(`The external prototype ${quote(name)} is not loaded, so its nodes do nothing.`);
  }

  finish(): Document {
    return { root: this.#closeScope().scope, angleUnit: this.#angleUnit, warnings: [...this.#warnings] };
  }

  get #current(): OpenScope {
    return this.#open[this.#open.length - 1];
  }

  #openScope(prototype?: OpenScope["prototype"]): void {
    this.#open.push({
      scope: { nodes: [], names: new Map(), routes: [] },
      extent: { nodes: 0, connections: 0, depth: 0 },
      startDepth: this.#depth,
      prototype,
      types: new Map(),
      undeclared: new Set(),
      routeKeys: new Set(),
      lateChecks: [],
    });
  }

  #closeScope(): OpenScope {
    labelNodes(this.#current.scope);
    for (const check of this.#current.lateChecks) check();
    return this.#open.pop() as OpenScope;
  }

  #builtInType(name: string): NodeType {
    let type = this.#builtInTypes.get(name);
    if (!type) {
      const fields = standardFields(name);
      type = { name, origin: fields ? "standard" : "unknown", fields: fields ?? NO_FIELDS };
      this.#builtInTypes.set(name, type);
    }
    return type;
  }

  /** Counts what a statement will expand to. A prototype costs nothing until the outermost scope uses it. */
  #grow(nodes: number, connections: number, depth: number, at: number): void {
    const { extent, startDepth, prototype } = this.#current;
    extent.nodes += nodes;
    extent.connections += connections;
    extent.depth = Math.max(extent.depth, this.#depth - startDepth + depth);
    if (prototype) return;
    if (extent.depth > MAX_DEPTH) this.fail(TOO_DEEP, at);
    if (extent.nodes > MAX_ITEMS) this.fail(TOO_MANY_NODES, at);
    if (extent.connections > MAX_ITEMS) this.fail(tooMany("ROUTE and IS connections"), at);
  }
}

function labelNodes({ nodes, names }: Scope): void {
  const counts = new Map<string, number>();
  nodes.forEach((node, index) => {
    const stem = node.name ?? node.type.name;
    node.index = index;
    node.label = stem;
    if (names.get(stem) === node) return;
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    node.label = `${stem}#${counts.get(stem)}`;
    names.set(node.label, node);
  });
}

const tooMany = (things: string) => `the scene expands to more than the limit of ${MAX_ITEMS} ${things}.`;

export const TOO_MANY_NODES = tooMany("nodes");
export const TOO_DEEP = `the nesting is deeper than the limit of ${MAX_DEPTH}.`;

function usedTooSoon(name: string): string {
  return `the prototype ${quote(name)} must be declared before it is used, and no prototype may contain itself.`;
}
