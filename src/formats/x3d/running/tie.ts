import type { Tie } from "../document.js";
import type { Value } from "../field-types.js";
import type { LiveNode } from "./live-node.js";
import type { Port } from "./port.js";
import type { Runtime } from "./runtime.js";

/** Connects a field of a node in an instance's body with the field of the instance that it IS. */
export function tie(runtime: Runtime, instance: LiveNode, node: LiveNode, template: Tie): void {
  const outer = () => instance.port(template.outer.name);
  const inner = () => node.port(template.inner.name);
  if (template.inward) cross(runtime, outer(), inner(), template);
  if (template.outward) cross(runtime, inner(), outer(), template);
}

// An IS makes two ports act as one field. So the port's latest value is passed on, and never back the way it came.
function cross(runtime: Runtime, from: Port, to: Port, template: Tie): void {
  runtime.connect(from, to, new Crossing(from, to, template));
}

class Crossing {
  constructor(
    readonly from: Port,
    readonly to: Port,
    readonly template: Tie,
  ) {}

  set input(_value: Value) {
    const { from, to, template } = this;
    if (from.cameBy !== template) to.receive(from.written as Value, template);
  }
}
