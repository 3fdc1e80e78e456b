import { Routes } from "../../../routes/routes.js";
import type { ClockCore } from "../../../time/clock-core.js";
import type { Value } from "../field-types.js";
import { Circuit } from "./circuit.js";
import { Graph } from "./graph.js";
import { Lookahead } from "./lookahead.js";
import { TimeSensor } from "./nodes/time-sensor.js";
import type { Port, PortOwner } from "./port.js";

/** What the nodes of a running scene share: a clock, routes, and a map of which node leads to which. */
export class Runtime {
  readonly routes: Routes;
  readonly lookahead = new Lookahead();
  readonly #wiring = new Graph<PortOwner>();

  constructor(readonly clock: ClockCore) {
    this.routes = new Routes(clock);
  }

  /** Routes one port to another, by way of `carrier` if there is one. */
  connect(from: Port, to: Port, carrier: { input: Value } = to): void {
    this.routes.connect(from, "sent", carrier, "input");
    this.lookahead.addWay(from, to);
    this.#wiring.add(from.node, to.node);
  }

  /** Called once all is connected. What the file's timers do first is then due now. */
  begin(nodes: readonly PortOwner[]): void {
    const timers = nodes.filter(({ behaviour }) => behaviour instanceof TimeSensor);
    this.lookahead.finish();
    this.#traceCircuits(timers);
    this.clock.world.run(() => {
      for (const { behaviour } of timers) (behaviour as TimeSensor).begin();
    });
  }

  /** Brings all that can affect a node up to the present instant. */
  settle({ circuit }: PortOwner): void {
    if (circuit) this.clock.world.run(() => circuit.settle());
  }

  /** Gives a port an event from outside the scene, after everything else that is due at this instant. */
  send(port: Port, value: Value): void {
    const reached = this.#wiring.reach([port.node], (node) => node.circuit !== undefined);
    const circuits = new Set(Array.from(reached, (node) => node.circuit));
    this.clock.world.run(() => {
      for (const circuit of circuits) circuit?.settle();
      this.routes.cascade(() => port.receive(value));
      for (const circuit of circuits) circuit?.comeToRest(true);
    });
  }

  // A node that no timer leads to is in no circuit, so timers that share only a start button stay apart.
  #traceCircuits(timers: PortOwner[]): void {
    const bothWays = new Graph<PortOwner>();
    for (const [from, to] of this.#wiring.edgesFrom(timers)) {
      bothWays.add(from, to);
      bothWays.add(to, from);
    }
    for (const timer of timers) {
      if (timer.circuit) continue;
      const circuit = new Circuit(this.clock, this.routes);
      for (const node of bothWays.reach([timer])) node.circuit = circuit;
    }
  }
}
