import { checkPositive, checkType, refuse } from "../../../checks/arguments.js";
import { unlisten } from "../../../events/sender.js";
import { type Clock, checkClock } from "../../../time/clock.js";
import { checkUsable } from "../../../time/host.js";
import type { MemoryBudget } from "../../memory-budget.js";
import type { Document } from "../document.js";
import type { Value } from "../field-types.js";
import { findEvent, findField } from "../fields.js";
import { quote } from "../quote.js";
import { Expansion } from "./expansion.js";
import { listRoutedFields, listRoutes, listSensors, listTimers } from "./listings.js";
import type { LiveNode, LiveScope } from "./live-node.js";
import { TimeSensor } from "./nodes/time-sensor.js";
import { fromPlain, toPlain } from "./plain-value.js";
import type { Port } from "./port.js";
import { Runtime } from "./runtime.js";
import type { X3dRoute, X3dRoutedField, X3dSensor, X3dTimer, X3dValue } from "./scene-types.js";

/** The behaviour of an X3D or VRML97 file, running on a clock. `readX3d` and `loadScene` make one. */
export class X3dScene {
  /** What the file asks for and does not get, such as scripts and inlines, a sentence each. */
  readonly warnings: readonly string[];
  readonly #runtime: Runtime;
  readonly #expansion: Expansion;
  #timers: X3dTimer[] | undefined;
  #sensors: X3dSensor[] | undefined;
  #routes: X3dRoute[] | undefined;
  #routedFields: X3dRoutedField[] | undefined;

  /** @internal */
  constructor(document: Document, clock: Clock, budget: MemoryBudget) {
    this.warnings = document.warnings;
    this.#runtime = new Runtime(checkClock(clock));
    this.#expansion = new Expansion(document, this.#runtime, budget);
    this.#runtime.begin(this.#expansion.nodes);
  }

  /** Its TimeSensors, as the file sets them up. */
  get timers(): readonly X3dTimer[] {
    this.#timers ??= listTimers(this.#expansion);
    return this.#timers;
  }

  /** Its TouchSensors and the like, whose outputs `send` can stand in for. */
  get sensors(): readonly X3dSensor[] {
    this.#sensors ??= listSensors(this.#expansion);
    return this.#sensors;
  }

  /** Its routes, those in each prototype's instance too. */
  get routes(): readonly X3dRoute[] {
    this.#routes ??= listRoutes(this.#expansion);
    return this.#routes;
  }

  /** The fields that routes lead to, once each, other than those that hold nodes. */
  get routedFields(): readonly X3dRoutedField[] {
    this.#routedFields ??= listRoutedFields(this.#expansion);
    return this.#routedFields;
  }

  /** A field's value at the clock's present instant. An output holds the last value that it sent. */
  get(def: string, field: string): X3dValue {
    const { node, port } = this.#find(def, field, "source");
    this.#runtime.settle(node);
    return toPlain(node.value(port.spec.name));
  }

  /** Makes a node receive an input or emit an output now, as a click would. All that follows is done on return. */
  send(def: string, field: string, value: Readonly<X3dValue> | ArrayLike<number>): void {
    const { node, port } = this.#find(def, field, "target");
    const { spec } = port;
    if (spec.access === "initializeOnly") refuse("field", "an input or an output", field, "Only the file can set it.");
    const name = `the value of ${def}.${field}`;
    const checked = fromPlain(name, spec.type, value);
    if (node.behaviour instanceof TimeSensor && spec.name === "cycleInterval") checkPositive(name, value);
    checkUsable(this.#runtime.clock);
    this.#runtime.send(port, checked);
  }

  /** Calls `handler` with each value that a field sends or receives, at its instant. Returns a function that stops it. */
  on(def: string, field: string, handler: (value: X3dValue) => unknown): () => void {
    const { node, port } = this.#find(def, field, "source");
    checkType("handler", handler, "function");
    const listen = () => {
      const listener = port.listen("changed", (value: Value) => handler(toPlain(value)));
      return () => unlisten(listener);
    };
    const { behaviour } = node;
    return behaviour instanceof TimeSensor ? behaviour.addListener(listen) : listen();
  }

  #find(def: string, field: string, end: "source" | "target"): { node: LiveNode; port: Port } {
    const node = findNode(this.#expansion.root, checkType("def", def, "string"));
    if (!node) return refuse("def", "the name of a node in the scene", def);
    const { fields, type } = node.template;
    const spec = findField(fields, checkType("field", field, "string")) ?? findEvent(fields, field, end);
    if (!spec) return refuse("field", `a field of ${type.name} ${quote(def)}`, field);
    if (spec.type.element === "node") refuse("field", "one that holds values and not nodes", field);
    return { node, port: node.port(spec.name) };
  }
}

/** A DEF name may itself have a slash in it, so each one is tried as the end of an instance's name. */
function findNode({ scope, nodes }: LiveScope, path: string): LiveNode | undefined {
  const named = (label: string): LiveNode | undefined => nodes[scope.names.get(label)?.index ?? -1];
  let node = named(path);
  for (let slash = path.indexOf("/"); !node && slash >= 0; slash = path.indexOf("/", slash + 1)) {
    const body = named(path.slice(0, slash))?.body;
    node = body && findNode(body, path.slice(slash + 1));
  }
  return node;
}
