import { MAX_DEPTH, MAX_ITEMS, MAX_NAME_LENGTH } from "../../limits.js";
import type { MemoryBudget } from "../../memory-budget.js";
import type { Document, NodeTemplate, NodeType, RouteTemplate, Scope } from "../document.js";
import { FIELD_TYPES, type FieldType } from "../field-types.js";
import { type FieldSpec, type Fields, findField } from "../fields.js";
import { isRun } from "../node-kinds.js";
import { quote } from "../quote.js";
import { addField, describeRoute, mayDeclareFields, type RouteNames, resolveRoute, resolveTie } from "./connections.js";
import {
  BYTES_TO_READ,
  bytesOfValue,
  connectionExtentOf,
  type Extent,
  limitPassedBy,
  NO_EXTENT,
  runningExtentOf,
  TOO_DEEP,
  TOO_MANY_NODES,
} from "./extent.js";
import { encodingWarning, nodeWarning, routeWarning } from "./omissions.js";
import { faultAt } from "./source.js";
import { standardFields } from "./standard-fields.js";

/** A scope that is still being read. */
interface OpenScope {
  readonly scope: Scope;
  readonly extent: Extent;
  readonly startDepth: number;
  readonly prototype?: { readonly name: string; readonly fields: Map<string, FieldSpec> };
  /** The types that it declares, and the names that it has used as types without a declaration. */
  readonly types: Map<string, NodeType>;
  readonly undeclared: Set<string>;
  /** The names after USE, and the routes. Both are checked at the scope's end, as a name may be used above its DEF. */
  readonly used: Set<string>;
  readonly pendingRoutes: PendingRoute[];
}

/** A ROUTE, with those of its nodes that were defined above it. */
interface PendingRoute {
  readonly names: RouteNames;
  readonly at: number;
  readonly from: NodeTemplate | undefined;
  readonly to: NodeTemplate | undefined;
}

const NO_FIELDS: Fields = new Map();

/** Takes the statements of either encoding, resolves their names, and holds them to the limits. */
export class DocumentBuilder {
  readonly #text: string;
  readonly #budget: MemoryBudget;
  readonly #open: OpenScope[] = [];
  readonly #builtInTypes = new Map<string, NodeType>();
  readonly #extents = new Map<NodeType, Extent>();
  readonly #warnings = new Set<string>();
  #angleUnit = 1;
  #depth = 0;
  #nodeCount = 0;

  constructor(text: string, budget: MemoryBudget) {
    this.#text = text;
    this.#budget = budget;
    this.#openScope();
    this.warn(encodingWarning(text));
  }

  fail(reason: string, at: number): never {
    throw faultAt(this.#text, at, reason);
  }

  warn(warning: string | undefined): void {
    if (warning) this.#warnings.add(warning);
  }

  checkName({ length }: string, at: number): void {
    if (length > MAX_NAME_LENGTH) this.fail(`a name has more than the limit of ${MAX_NAME_LENGTH} characters.`, at);
  }

  /** Goes one level deeper into the file, until `leave`. */
  enter(at: number): void {
    if (++this.#depth > MAX_DEPTH) this.fail(TOO_DEEP, at);
  }

  leave(): void {
    this.#depth--;
  }

  /** Takes a UNIT statement. Values are never converted, but interpolating rotations needs the unit of angle. */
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
    this.checkName(name ?? type.name, at);
    const body = this.#extents.get(type) ?? NO_EXTENT;
    this.#grow({ ...body, nodes: body.nodes + 1 }, at);
    const node: NodeTemplate = { type, name, index: -1, label: "", fields: type.fields, values: new Map(), ties: [] };
    if (name !== undefined) this.#current.scope.names.set(name, node);
    return node;
  }

  endNode(node: NodeTemplate, at: number): void {
    this.leave();
    this.warn(nodeWarning(node));
    // Most of a large file is nameless geometry, which no route can reach. Such nodes are not kept.
    if (node.name !== undefined || node.ties.length > 0 || node.type.body) this.#keep(node, at);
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
    this.#budget.spend(BYTES_TO_READ.declaration + bytesOfValue(field.initial));
    if (node) addField(node, field);
    else this.#current.prototype?.fields.set(field.name, field);
  }

  tie(node: NodeTemplate, innerName: string, outerName: string, at: number): void {
    const outerFields = this.#current.prototype?.fields;
    node.ties.push(resolveTie(node, innerName, outerName, outerFields, (reason) => this.fail(reason, at)));
    this.#countConnection([innerName, outerName], at);
  }

  use(name: string): void {
    this.#current.used.add(name);
  }

  /** Names a node of an inlined file. Nothing is known of it, so it takes any route. */
  import(name: string, at: number): void {
    const node = this.beginNode({ name: "IMPORT", origin: "unknown", fields: NO_FIELDS }, name, at);
    this.leave();
    this.#keep(node, at);
    this.warn(`${quote(name)} is imported from a file that is not loaded, so it sends nothing.`);
  }

  route(names: RouteNames, at: number): void {
    const { scope, pendingRoutes } = this.#current;
    this.#countConnection(Object.values(names), at);
    // If a later DEF takes over one of these names, the route still means the node that has the name here.
    pendingRoutes.push({ names, at, from: scope.names.get(names.fromNode), to: scope.names.get(names.toNode) });
  }

  /** Opens a PROTO or an EXTERNPROTO. Its fields and its body follow, and then `endPrototype`. */
  beginPrototype(name: string, at: number): void {
    this.enter(at);
    this.#budget.spend(BYTES_TO_READ.prototype);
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
    this.#budget.spend(this.#current.extent.bytes);
    return { root: this.#closeScope().scope, angleUnit: this.#angleUnit, warnings: [...this.#warnings] };
  }

  get #current(): OpenScope {
    return this.#open[this.#open.length - 1];
  }

  #openScope(prototype?: OpenScope["prototype"]): void {
    this.#open.push({
      scope: { nodes: [], names: new Map(), routes: [] },
      extent: { ...NO_EXTENT },
      startDepth: this.#depth,
      prototype,
      types: new Map(),
      undeclared: new Set(),
      used: new Set(),
      pendingRoutes: [],
    });
  }

  #closeScope(): OpenScope {
    const { scope, used, pendingRoutes } = this.#current;
    labelNodes(scope);
    for (const name of used) {
      if (!scope.names.has(name)) this.warn(`USE ${quote(name)} is skipped: no node has this name.`);
    }
    // A route that is given twice is one route.
    const routes = new Map<string, RouteTemplate>();
    for (const pending of pendingRoutes) {
      const route = this.#resolve(pending);
      if (!route) continue;
      routes.set(`${route.from.index} ${route.output.name} ${route.to.index} ${route.input.name}`, route);
      this.warn(routeWarning(route));
    }
    for (const route of routes.values()) scope.routes.push(route);
    return this.#open.pop() as OpenScope;
  }

  /**
   * A bad route between two nodes that are run is a fault of the file. With any other node at one end it is skipped:
   * that node may have the field in a browser that extends the standard, or in a later version of it.
   */
  #resolve({ names, at, ...early }: PendingRoute): RouteTemplate | undefined {
    const { scope, used } = this.#current;
    const from = early.from ?? scope.names.get(names.fromNode);
    const to = early.to ?? scope.names.get(names.toNode);
    const reject = (reason: string, isFatal: boolean): undefined => {
      if (isFatal) this.fail(`${describeRoute(names)}: ${reason}`, at);
      this.warn(`${describeRoute(names)} is skipped: ${reason}`);
    };
    if (!from || !to) {
      const missing = from ? names.toNode : names.fromNode;
      // Where a USE of the name is skipped, the routes of that node go with it.
      return reject(`no node is named ${quote(missing)}.`, !used.has(missing));
    }
    const { route, fault } = resolveRoute(names, from, to);
    return fault === undefined ? route : reject(fault, isRun(from.type) && isRun(to.type));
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
  #grow({ nodes = 0, connections = 0, depth = 0, mentions = 0, bytes = 0 }: Partial<Extent>, at: number): void {
    const { extent, startDepth, prototype } = this.#current;
    extent.nodes += nodes;
    extent.connections += connections;
    extent.depth = Math.max(extent.depth, this.#depth - startDepth + depth);
    extent.mentions += mentions;
    extent.bytes += bytes;
    const passed = prototype ? undefined : limitPassedBy(extent);
    if (passed) this.fail(passed, at);
  }

  #countConnection(names: readonly string[], at: number): void {
    for (const name of names) this.checkName(name, at);
    this.#grow(connectionExtentOf(names), at);
    this.#budget.spend(BYTES_TO_READ.connection);
  }

  /** Adds a node to those that events can reach. */
  #keep(node: NodeTemplate, at: number): void {
    this.#current.scope.nodes.push(node);
    this.#grow(runningExtentOf(node, this.#extents.get(node.type) ?? NO_EXTENT), at);
    this.#budget.spend(BYTES_TO_READ.node);
    for (const value of node.values.values()) this.#budget.spend(bytesOfValue(value));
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

function usedTooSoon(name: string): string {
  return `the prototype ${quote(name)} must be declared before it is used, and no prototype may contain itself.`;
}
