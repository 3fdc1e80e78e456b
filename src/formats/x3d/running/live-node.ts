import type { ClockCore } from "../../../time/clock-core.js";
import type { NodeTemplate, Scope } from "../document.js";
import type { Value } from "../field-types.js";
import type { FieldSpec } from "../fields.js";
import type { Behaviour } from "./behaviour.js";
import type { Circuit } from "./circuit.js";
import { Port, type PortOwner } from "./port.js";

/** One copy of a scope. Its nodes are in the order of their templates. */
export interface LiveScope {
  readonly scope: Scope;
  readonly nodes: readonly LiveNode[];
}

/** A node of a running scene. It makes a port only for a field that something uses. */
export class LiveNode implements PortOwner {
  behaviour: Behaviour | undefined;
  /** The timers that can affect it, if there are any. */
  circuit: Circuit | undefined;
  /** For a prototype's instance, its copy of the body. */
  body: LiveScope | undefined;
  readonly #instance: LiveNode | undefined;
  #inherited: Map<string, Value> | undefined;
  #ports: Map<string, Port> | undefined;

  /** `instance` is the prototype's instance whose body it is in. */
  constructor(
    readonly clock: ClockCore,
    readonly template: NodeTemplate,
    instance: LiveNode | undefined,
  ) {
    this.#instance = instance;
    for (const { inner, outer, initializes } of template.ties) {
      if (!initializes || !instance) continue;
      this.#inherited ??= new Map();
      this.#inherited.set(inner.name, instance.initial(outer.name));
    }
  }

  /** The name by which users reach it. */
  get path(): string {
    return this.#instance ? `${this.#instance.path}/${this.template.label}` : this.template.label;
  }

  field(name: string): FieldSpec {
    return this.template.fields.get(name) as FieldSpec;
  }

  /** The value that the file gives a field. */
  initial(name: string): Value {
    return this.#inherited?.get(name) ?? this.template.values.get(name) ?? this.field(name).initial;
  }

  value(name: string): Value {
    const written = this.existingPort(name)?.written;
    if (written !== undefined) return written;
    const resting = this.field(name).access === "outputOnly" ? this.behaviour?.restingValue?.(name) : undefined;
    return resting ?? this.initial(name);
  }

  /** Stores a value, and sends it along the field's routes. */
  send(name: string, value: Value): void {
    this.port(name).send(value);
  }

  existingPort(name: string): Port | undefined {
    return this.#ports?.get(name);
  }

  port(name: string): Port {
    this.#ports ??= new Map();
    const port = this.#ports.get(name) ?? new Port(this, this.field(name));
    this.#ports.set(name, port);
    return port;
  }
}
