import type { Document, NodeTemplate, Scope } from "../document.js";
import type { Behaviour } from "./behaviour.js";
import { LiveNode, type LiveScope } from "./live-node.js";
import { EVENT_UTILITIES } from "./nodes/event-utilities.js";
import { InterpolatorNode, type Prepared } from "./nodes/interpolator-node.js";
import { INTERPOLATIONS } from "./nodes/interpolators.js";
import { Sequencer } from "./nodes/sequencer.js";
import { TimeSensor } from "./nodes/time-sensor.js";
import type { Port } from "./port.js";
import type { Runtime } from "./runtime.js";
import { tie } from "./tie.js";

/** A document made live: each instance with its own copy of its prototype's body, and every route connected. */
export class Expansion {
  readonly root: LiveScope;
  readonly nodes: LiveNode[] = [];
  readonly routes: [from: Port, to: Port][] = [];
  readonly #runtime: Runtime;
  readonly #angleUnit: number;
  readonly #samplers = new Map<NodeTemplate, Prepared>();

  constructor({ root, angleUnit }: Document, runtime: Runtime) {
    this.#runtime = runtime;
    this.#angleUnit = angleUnit;
    this.root = this.#expand(root, undefined);
  }

  #expand(scope: Scope, instance: LiveNode | undefined): LiveScope {
    const nodes = scope.nodes.map((template) => this.#makeNode(template, instance));
    for (const { from, output, to, input } of scope.routes) {
      const ends: [Port, Port] = [nodes[from.index].port(output.name), nodes[to.index].port(input.name)];
      this.routes.push(ends);
      this.#runtime.connect(...ends);
    }
    return { scope, nodes };
  }

  #makeNode(template: NodeTemplate, instance: LiveNode | undefined): LiveNode {
    const node = new LiveNode(this.#runtime.clock, template, instance);
    const { origin, body } = template.type;
    this.nodes.push(node);
    if (origin === "standard") node.behaviour = this.#behaviourOf(node);
    if (body) node.body = this.#expand(body, node);
    if (instance) for (const each of template.ties) tie(this.#runtime, instance, node, each);
    return node;
  }

  #behaviourOf(node: LiveNode): Behaviour | undefined {
    const { name } = node.template.type;
    const { lookahead } = this.#runtime;
    const interpolation = INTERPOLATIONS.get(name);
    if (interpolation) {
      const { output } = interpolation;
      if (node.field(output).type.name === "SFFloat") lookahead.addWay(node.port("set_fraction"), node.port(output));
      return new InterpolatorNode(node, interpolation, this.#samplers, this.#angleUnit);
    }
    if (name.endsWith("Sequencer")) {
      lookahead.addSequencer(node.port("set_fraction"));
      return new Sequencer(node);
    }
    return name === "TimeSensor" ? new TimeSensor(node, lookahead) : EVENT_UTILITIES.get(name)?.(node);
  }
}
