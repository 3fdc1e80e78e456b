import { type Sender, unlisten } from "../events/sender.js";
import type { ClockCore } from "../time/clock-core.js";
import { FieldCore } from "./field.js";

interface Route {
  readonly destination: Record<PropertyKey, unknown>;
  readonly property: PropertyKey;
  readonly disconnect: () => void;
  connected: boolean;
}

/** The routes from one event of one source, in the order of their connection. They share one listener. */
interface Fan {
  readonly owner: Routes;
  readonly routes: Set<Route>;
  readonly byDestination: Map<object, Map<PropertyKey, Route>>;
  readonly off: () => void;
}

const fansByHandler = new WeakMap<object, Fan>();

/** The routes that a listener's handler stands for, if it is not the user's. */
export function fanOf(handler: object): Fan | undefined {
  return fansByHandler.get(handler);
}

/** All that follows from one emission. It has one timestamp, and uses each route once. */
class Cascade {
  readonly used = new Set<Route>();
  readonly pending: [route: Route, value: unknown][] = [];
  flowing = false;
}

/** The core of a `Router`. X3D scenes use it directly, for their own ports. */
export class Routes {
  readonly #fans = new WeakMap<Sender, Map<string, Fan>>();

  constructor(readonly clock: ClockCore) {}

  /** From now on, the errors of these fields' handlers go where those of the clock's do. */
  shareWorldWith(ends: readonly unknown[]): void {
    for (const end of ends) if (end instanceof FieldCore) end.world = this.clock.world;
  }

  /** Returns a function that disconnects them. */
  connect(source: Sender, event: string, destination: object, property: PropertyKey): () => void {
    const fans = this.#fans.get(source) ?? new Map<string, Fan>();
    const fan = fans.get(event) ?? this.#listen(source, event);
    this.#fans.set(source, fans.set(event, fan));
    const byProperty = fan.byDestination.get(destination) ?? new Map<PropertyKey, Route>();
    const known = byProperty.get(property);
    if (known) return known.disconnect;
    const disconnect = (): void => {
      if (!route.connected) return;
      route.connected = false;
      fan.routes.delete(route);
      byProperty.delete(property);
      if (byProperty.size === 0) fan.byDestination.delete(destination);
      if (fan.routes.size > 0) return;
      fan.off();
      fans.delete(event);
    };
    const route: Route = { destination: destination as Route["destination"], property, disconnect, connected: true };
    fan.routes.add(route);
    fan.byDestination.set(destination, byProperty.set(property, route));
    return disconnect;
  }

  /** Makes one new cascade of all that `begin` sends. What it posts is left for the caller to deliver. */
  cascade(begin: () => void): void {
    this.#flow(new Cascade(), begin);
  }

  #listen(source: Sender, event: string): Fan {
    const routes = new Set<Route>();
    const handler = (value: unknown) => this.#carry(routes, value);
    const listener = source.listen(event, handler);
    const fan: Fan = { owner: this, routes, byDestination: new Map(), off: () => unlisten(listener) };
    fansByHandler.set(handler, fan);
    source.listenerAdded();
    return fan;
  }

  #carry(routes: Set<Route>, value: unknown): void {
    const { world } = this.clock;
    const outer = world.cause;
    const cascade = outer instanceof Cascade ? outer : new Cascade();
    for (const route of routes) {
      if (cascade.used.has(route)) continue;
      cascade.used.add(route);
      cascade.pending.push([route, value]);
    }
    // What a write emits joins the queue of the loop further out, so a long chain needs no stack.
    if (cascade.flowing) return;
    world.run(() => this.#flow(cascade));
  }

  #flow(cascade: Cascade, begin?: () => void): void {
    const { world } = this.clock;
    const outer = world.cause;
    if (cascade !== outer) this.clock.tick();
    cascade.flowing = true;
    world.cause = cascade;
    if (begin) world.call(begin);
    for (const [route, carried] of cascade.pending) world.call(write, route, carried);
    world.cause = outer;
    cascade.flowing = false;
    cascade.pending.length = 0;
  }
}

function write({ connected, destination, property }: Route, value: unknown): void {
  if (connected) destination[property] = value;
}
