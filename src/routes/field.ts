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
  readonly #core: FieldCore;

  /** Makes a field, without emitting. */
  constructor(value: Value) {
    const core = new FieldCore(value);
    super(core);
    this.#core = core;
  }

  /** Its value. A write emits `changed`, and all that follows from that is over when the write returns. */
  get value(): Value {
    return this.#core.value as Value;
  }

  set value(value: Value) {
    const core = this.#core;
    core.value = value;
    if (core.hears()) core.world.run(() => core.emit("changed", value));
  }
}

export class FieldCore extends Sender {
  #world: Dispatcher | undefined;

  constructor(public value: unknown) {
    super();
  }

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
