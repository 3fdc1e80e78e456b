import { Dispatcher } from "../events/dispatcher.js";
import { Emitter } from "../events/emitter.js";
import { Sender } from "../events/sender.js";

/** The events of a `Field`. */
export interface FieldEvents<Value> {
  /** It has been written, whether or not the value differs. */
  changed: [value: Value];
}

/** A value that emits `changed` on every write, so that it can be both the source and the destination of routes. */
export class Field<Value> extends Emitter<FieldEvents<Value>> {
  #value: Value;
  readonly #core: FieldCore;

  /** Makes a field, without emitting. */
  constructor(value: Value) {
    const core = new FieldCore();
    super(core);
    this.#core = core;
    this.#value = value;
  }

  /** Its value. A write emits `changed`, and all that follows from that is over when the write returns. */
  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    const core = this.#core;
    if (core.hears()) core.world.run(() => core.emit("changed", value));
  }
}

export class FieldCore extends Sender {
  #world: Dispatcher | undefined;

  /** Its own until it is routed. From then on, its handlers' errors go where those of the router's clock do. */
  get world(): Dispatcher {
    this.#world ??= new Dispatcher();
    return this.#world;
  }

  set world(world: Dispatcher) {
    this.#world = world;
  }

  override eventNames(): string[] {
    return ["changed"];
  }
}
