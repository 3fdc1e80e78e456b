import type { MemoryBudget } from "../../memory-budget.js";
import type { Document, NodeTemplate, Scope } from "../document.js";
import { type EventUtilityName, type InterpolatorName, kindOf } from "../node-kinds.js";
import type { Behaviour } from "./behaviour.js";
import { KeyMemory } from "./key-memory.js";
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
  readonly #keyMemory: KeyMemory;
  readonly #angleUnit: number;
  readonly #samplers = new Map<NodeTemplate, Prepared>();

  constructor({ root, angleUnit }: Document, runtime: Runtime, budget: MemoryBudget) {
    this.#keyMemory = new KeyMemory(budget);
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
    const { body } = template.type;
    this.nodes.push(node);
    node.behaviour = this.#behaviourOf(node);
    if (body) node.body = this.#expand(body, node);
    if (instance) for (const each of template.ties) tie(this.#runtime, instance, node, each);
    return node;
  }

  #behaviourOf(node: LiveNode): Behaviour | undefined {
    const { type } = node.template;
    const { lookahead } = this.#runtime;
    switch (kindOf(type)) {
      case "timer":
        return new TimeSensor(node, lookahead);
      case "interpolator": {
        const interpolation = INTERPOLATIONS[type.name as InterpolatorName];
        const { values, output } = interpolation;
        this.#keyMemory.countInterpolator(node, values, output);
        if (node.field(output).type.name === "SFFloat") lookahead.addWay(node.port("set_fraction"), node.port(output));
        return new InterpolatorNode(node, interpolation, this.#samplers, this.#angleUnit);
      }
      case "sequencer":
        this.#keyMemory.countSequencer(node);
        lookahead.addSequencer(node.port("set_fraction"));
        return new Sequencer(node);
      case "event utility":
        return EVENT_UTILITIES[type.name as EventUtilityName](node);
      default:
        return undefined;
    }
  }
}
