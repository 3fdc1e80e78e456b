import { checkObject, checkOneOf, refuse, refuseType } from "../checks/arguments.js";
import { coreOf, Emitter } from "../events/emitter.js";
import { type Clock, checkClock } from "../time/clock.js";
import { Routes } from "./routes.js";

/** The names of `Destination`'s writable properties that can take the value of an event with those arguments. */
export type PropertyFor<Destination, Values extends unknown[]> = {
  [Name in keyof Destination]-?: Values extends [Destination[Name], ...unknown[]]
    ? // Only this comparison of two generic functions can tell a read-only property from a writable one.
      (<T>() => T extends Pick<Destination, Name> ? 1 : 2) extends <T>() => T extends Readonly<Pick<Destination, Name>>
        ? 1
        : 2
      ? never
      : Name
    : never;
}[keyof Destination];

export let routesOf: (router: Router) => Routes;

/** Carries the values of events to properties, breadth first. A route carries one event a timestamp, so loops end. */
export class Router {
  readonly #routes: Routes;

  static {
    routesOf = (router) => router.#routes;
  }

  /** Makes a router whose cascades take their ticks from `clock`. */
  constructor(clock: Clock) {
    this.#routes = new Routes(checkClock(clock));
  }

  /**
   * Writes each value of the source's `event` to the destination's `property`, and returns a function that disconnects
   * them. Connecting the same four things twice makes one route.
   */
  connect<Events extends Record<keyof Events, unknown[]>, Name extends keyof Events, Destination extends object>(
    source: Emitter<Events>,
    event: Name,
    destination: Destination,
    property: NoInfer<PropertyFor<Destination, Events[Name]>>,
  ): () => void {
    if (!(source instanceof Emitter)) refuseType("source", "a Field, a timer or another emitter", source);
    if (!isWritable(checkObject("destination", destination), property) || property === "__proto__") {
      refuse("property", "one that the destination has, and not read-only", property);
    }
    const name = checkOneOf("the event's name", event as string, coreOf(source).eventNames());
    this.#routes.shareWorldWith([coreOf(source), coreOf(destination)]);
    return this.#routes.connect(coreOf(source), name, destination, property);
  }
}

function isWritable(object: object | null, property: PropertyKey): boolean {
  if (object === null) return false;
  const found = Object.getOwnPropertyDescriptor(object, property);
  return found ? Boolean(found.writable || found.set) : isWritable(Object.getPrototypeOf(object), property);
}
