import { Cursor } from "../../../../curves/cursor.js";
import type { State, StateOf } from "../../../../time/state.js";
import { Stateful } from "../../../../time/stateful.js";
import { NO_NUMBERS, type Value } from "../../field-types.js";
import type { Behaviour, Preview } from "../behaviour.js";
import type { LiveNode } from "../live-node.js";
import { orderedTimes } from "./interpolators.js";

/** BooleanSequencer and IntegerSequencer. They send once for each key that they come to, and so not once a frame. */
export class Sequencer extends Stateful implements Behaviour {
  static override readonly state: State = { index: "value" } satisfies StateOf<Sequencer, Stateful>;
  /** The key whose value was sent last, or -1. */
  readonly index: number = -1;
  readonly #node: LiveNode;
  readonly #cursor = new Cursor();
  #key: Value | undefined;
  #times: Float64Array = NO_NUMBERS;

  constructor(node: LiveNode) {
    super();
    this.#node = node;
    this.enter(node.clock.world);
  }

  receive(field: string, value: Value): void {
    const count = this.#values.length;
    if (field === "set_fraction") {
      const index = this.#indexAt(value as number);
      if (index !== this.index) this.#goTo(index);
    } else if (field === "key" || field === "keyValue") this.#goTo(-1);
    else if (value && count > 0)
      this.#goTo(field === "next" ? (this.index + 1) % count : (this.index > 0 ? this.index : count) - 1);
  }

  restingValue(): Value | undefined {
    return this.#values[0];
  }

  preview(fraction: number): Preview {
    return { stretch: this.#indexAt(fraction) };
  }

  get #values(): ArrayLike<boolean | number> {
    return this.#node.value("keyValue") as Float64Array | boolean[];
  }

  #goTo(index: number): void {
    this.edit().index = index;
    if (index >= 0) this.#node.send("value_changed", this.#values[index]);
  }

  #indexAt(fraction: number): number {
    const key = this.#node.value("key") as Float64Array;
    if (key !== this.#key) this.#times = orderedTimes(key);
    this.#key = key;
    this.#cursor.moveTo(fraction).locate(this.#times);
    return Math.min(this.#cursor.key, key.length - 1, this.#values.length - 1);
  }
}
