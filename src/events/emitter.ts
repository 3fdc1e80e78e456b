import { checkOneOf } from "../checks/arguments.js";
import type { Job } from "./dispatcher.js";
import { Sender, unlisten } from "./sender.js";

/** Stands in for a core that is made only when something needs it. */
export interface LightCore {
  fullCore(): Sender;
}

/** The core behind a public object, or undefined for any other value. */
export let coreOf: <Core extends Sender = Sender>(handle: unknown) => Core;

/** The same, except that a `LightCore` stays light. */
export let presentCoreOf: (handle: unknown) => Sender | LightCore | undefined;

/** Anything that emits events. `Events` maps each event's name to its handler's arguments. */
export abstract class Emitter<Events extends Record<keyof Events, unknown[]>> {
  /** For the type checker only, which infers the events of a subclass from it. */
  declare protected readonly eventTypes?: Events;
  // A public object is only a handle. The engine works on its core, so no name that a user chooses can collide.
  #core: Sender | LightCore;

  static {
    presentCoreOf = (handle) => (handle instanceof Emitter ? handle.#core : undefined);
    coreOf = (handle) => {
      const core = presentCoreOf(handle);
      if (!core || core instanceof Sender) return core as never;
      const full = core.fullCore();
      (handle as Emitter<object>).#core = full;
      return full as never;
    };
  }

  /** @internal */
  constructor(core: Sender | LightCore) {
    this.#core = core;
  }

  /** Calls `handler` at each `name` event, from the next one on. Returns a function that removes it. */
  on<Name extends keyof Events>(name: Name, handler: (...values: Events[Name]) => unknown): () => void {
    return this.#listen(name as string, handler as unknown as Job, false);
  }

  /** Calls `handler` at the next `name` event only. Returns a function that removes it. */
  once<Name extends keyof Events>(name: Name, handler: (...values: Events[Name]) => unknown): () => void {
    return this.#listen(name as string, handler as unknown as Job, true);
  }

  #listen(name: string, handler: Job, once: boolean): () => void {
    const core = coreOf(this);
    checkOneOf("the event's name", name, core.eventNames());
    const listener = core.listen(name, handler);
    listener.once = once;
    core.listenerAdded();
    return () => unlisten(listener);
  }
}
