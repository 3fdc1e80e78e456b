import type { State, StateOf } from "../time/state.js";
import type { World } from "../time/world.js";
import { adapterOf } from "./adapter.js";
import { type Bounds, boundsOf, keepWithin } from "./bounds.js";
import { type Holder, type Key, load, store } from "./store.js";

const found = new Float64Array(1);

/** The value that a property would have without its offsets. Its stack is touched before any change. */
export class Base {
  static readonly state: State = {
    holder: "fixed",
    key: "fixed",
    value: "value",
    text: "value",
    written: "value",
  } satisfies StateOf<Base>;
  /** Starts as -0 so that V8 stores this field as a double, which it can change without garbage. */
  value = -0;
  /** The value as an adapter had it, such as "50%". It is written while the offsets add nothing. */
  text: string | undefined;
  /** What was read back after the last write, or NaN if a driver has replaced the value since. */
  written = Number.NaN;
  /** Null until it is looked up. */
  #bounds: Bounds | undefined | null = null;

  constructor(
    readonly holder: Holder,
    readonly key: Key,
  ) {}

  /** Takes a number, or an adapter's text. */
  set(value: unknown): void {
    if (value !== this.text) this.value = this.toNumber(value);
    this.text = typeof value === "string" ? value : undefined;
  }

  /** Adding 0 keeps a text. */
  plus(amount: number): number | string {
    return amount ? this.value + amount : (this.text ?? this.value);
  }

  toNumber(value: unknown): number {
    const number = adapterOf(this.holder)?.toNumber(this.key as string, value) ?? value;
    return Number.isFinite(number) ? (number as number) : 0;
  }

  /** Moves by as much as others have moved the property since the last write. */
  follow(): void {
    if (Number.isNaN(this.written)) return;
    this.#read();
    if (found[0] === this.written || !Number.isFinite(found[0])) return;
    this.value = this.value === this.written ? found[0] : this.value + (found[0] - this.written);
    this.text = undefined;
    this.written = found[0];
  }

  /** Gives the property the number in `total[0]`. Its setter may throw, round the number, or call the engine. */
  write(total: Float64Array, world: World): void {
    const { holder, key } = this;
    const adapter = adapterOf(holder);
    if (adapter) world.gather(adapter);
    if (this.#bounds === null) this.#bounds = boundsOf(holder, key);
    if (this.#bounds) keepWithin(this.#bounds, total);
    this.written = Number.NaN;
    if (this.text !== undefined && total[0] === this.value) holder[key] = this.text;
    else store(holder, key, total, 0);
    this.#read();
    this.written = found[0];
  }

  #read(): void {
    const value = adapterOf(this.holder)?.read(this.key as string);
    if (value === undefined) load(this.holder, this.key, found);
    else found[0] = value === this.text ? this.value : this.toNumber(value);
  }
}
