// What all the engine's objects have: listeners, routes, and a public handle that the user may have extended.
import type { Job } from "../../events/dispatcher.js";
import { coreOf } from "../../events/emitter.js";
import { listenersOf, type Sender } from "../../events/sender.js";
import { Field, FieldCore } from "../../routes/field.js";
import { Router, routesOf } from "../../routes/router.js";
import { fanOf, Routes } from "../../routes/routes.js";
import type { Clock } from "../../time/clock.js";
import { ClockCore } from "../../time/clock-core.js";
import { blank, fields } from "../schema.js";
import type { Fields, Input, Kind } from "../stream.js";
import {
  callable,
  called,
  converted,
  flag,
  holder,
  instanceOf,
  key,
  list,
  optional,
  record,
  reference,
} from "../types.js";
import { value } from "../value.js";
import { ownFields, prototype } from "./data.js";

const routes = list(record({ destination: holder, property: key }));
const router = instanceOf("router", Routes);

/** By the event's name, and for one event in the order in which they are called. */
export const listeners: Fields<Sender> = called("listeners", {
  text: `list({ event: text, isRoutes: flag, then either { router: ${router.text}, routes: ${routes.text} } or { once: flag, handler: ${callable.text} } })`,
  write(sender, out) {
    const all = listenersOf(sender);
    out.sink.number(all.length);
    for (const { topic, handler, once } of all) {
      const fan = fanOf(handler as Job);
      out.label = `on("${topic.name}")`;
      out.sink.text(topic.name);
      out.sink.flag(fan !== undefined);
      if (fan) {
        router.write(fan.owner, out);
        routes.write([...fan.routes] as never, out);
      } else {
        flag.write(once, out);
        out.object(handler);
      }
    }
  },
  fill(sender, input) {
    for (let left = input.count(); left > 0; left--) {
      const event = input.text();
      if (!sender.eventNames().includes(event)) input.fail("a listener's event is unknown");
      if (input.flag()) connect(sender, event, input);
      else {
        const once = input.flag();
        sender.listen(event, callable.read(input)).once = once;
      }
    }
  },
});

function connect(sender: Sender, event: string, input: Input): void {
  const owner = router.read(input);
  for (const { destination, property } of routes.read(input)) {
    owner.connect(sender, event, destination, property);
    input.later("link", () => owner.shareWorldWith([sender, coreOf(destination)]));
  }
}

/** The head of an engine object that is made through its public class. */
export function madeBy(make: () => object): Kind["head"] {
  return blank((input) => {
    const handle = make();
    return input.keep(coreOf(handle), handle);
  });
}

const core = reference<object>("core", () => true);
export const subclassOf = optional(prototype);

/** `isEngines` tells the engine's own public classes from the user's subclasses. */
export function handleKind(isEngines: (prototype: object) => boolean): Kind<object> {
  return {
    name: "handle",
    head: {
      text: `{ core: ${core.text}, subclass: ${subclassOf.text} }`,
      write(handle, out) {
        const base = Object.getPrototypeOf(handle);
        out.object(handle instanceof Router ? routesOf(handle) : coreOf(handle));
        subclassOf.write(isEngines(base) ? undefined : base, out);
      },
      read: (input) => asSubclass(input.handleOf(core.read(input)) ?? input.fail("a handle has no core"), input),
    },
    body: ownFields,
  };
}

/** Reads the user's subclass, if there is one, and makes a new object of the engine's an instance of that. */
export function asSubclass<Made extends object>(made: Made, input: Input): Made {
  const base = subclassOf.read(input);
  if (!base) return made;
  if (!(base instanceof made.constructor)) input.fail(`a class that extends ${made.constructor.name} was expected`);
  return Object.setPrototypeOf(made, base);
}

export const field: Kind<FieldCore> = {
  name: "field",
  of: FieldCore,
  head: madeBy(() => new Field(undefined)),
  body: fields({ value, listeners }),
};

export const routerKind: Kind<Routes> = {
  name: "router",
  of: Routes,
  head: converted(
    instanceOf("clock", ClockCore),
    ({ clock }: Routes) => clock,
    (clock, input) => {
      const handle = new Router(input.handleOf(clock) as Clock);
      return input.keep(routesOf(handle), handle);
    },
  ),
};
