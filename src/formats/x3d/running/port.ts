import type { ClockCore } from "../../../time/clock-core.js";
import type { State, StateOf } from "../../../time/state.js";
import { Stateful } from "../../../time/stateful.js";
import type { NodeTemplate, Tie } from "../document.js";
import type { Value } from "../field-types.js";
import { type FieldSpec, receives } from "../fields.js";
import type { Behaviour } from "./behaviour.js";
import type { Circuit } from "./circuit.js";

/** A node, as the routes that lead to and from its ports see it. */
export interface PortOwner {
  readonly clock: ClockCore;
  readonly template: NodeTemplate;
  /** The name by which users reach it. */
  readonly path: string;
  readonly behaviour: Behaviour | undefined;
  /** The timers that can affect it, if there are any. */
  circuit: Circuit | undefined;
  port(name: string): Port;
}

/**
 * One field of one node: its value, and an end for routes. Routes hear its event "sent" at once, inside the cascade.
 * Users hear "changed" once the scene is at rest again.
 */
export class Port extends Stateful {
  static override readonly state: State = {
    node: "fixed",
    spec: "fixed",
    written: "value",
    cameBy: "value",
    input: "derived",
    isRouted: "derived",
  } satisfies StateOf<Port, Stateful>;
  /** The last event's value, or `undefined` while the field still has the value from the file. */
  readonly written: Value | undefined;
  /** The IS that the last event came through, and must not go back through. */
  readonly cameBy: Tie | undefined;

  constructor(
    readonly node: PortOwner,
    readonly spec: FieldSpec,
  ) {
    super();
    this.enter(node.clock.world);
  }

  get isRouted(): boolean {
    return this.hears("sent");
  }

  /** What a route writes to. */
  set input(value: Value) {
    this.receive(value);
  }

  /** Takes an event, and has the node answer it. */
  receive(value: Value, tie?: Tie): void {
    const { node, spec } = this;
    if (node.behaviour?.accepts?.(spec.name, value) === false) return;
    this.send(value, tie);
    if (!receives(spec)) return;
    if (node.behaviour) node.behaviour.receive(spec.name, value);
    else this.#fieldBehind()?.store(value);
  }

  /** Stores a value, and sends it along the routes. A cascade must be under way. */
  send(value: Value, tie?: Tie): void {
    this.store(value);
    this.edit().cameBy = tie;
    this.notify("sent", value, undefined, undefined, this.world);
  }

  /** Stores a value that listeners hear of, and routes do not. */
  store(value: Value): void {
    this.edit().written = value;
    this.emit("changed", value);
  }

  /** Some standard fields can be changed only through an input of their own, as `spine` is through `set_spine`. */
  #fieldBehind(): Port | undefined {
    const { node, spec } = this;
    if (spec.access !== "inputOnly" || node.template.type.origin !== "standard") return undefined;
    const field = node.template.fields.get(spec.name.replace(/^set_/, ""));
    return field?.access === "initializeOnly" && field.type === spec.type ? node.port(field.name) : undefined;
  }
}
