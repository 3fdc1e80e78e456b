import { claimsOf, Driver, type Ledger } from "../properties/driver.js";
import type { Stacks } from "../properties/stacks.js";
import { type Holder, type Key, storeTogether, storeVector } from "../properties/store.js";
import type { State, StateOf } from "../time/state.js";
import type { Bond } from "./bond.js";
import { RUN, TOGETHER, VECTOR, writeRun } from "./output.js";
import { type OutputTable, prefetch } from "./output-table.js";
import { Sink, type Succession, successionOf } from "./sink.js";

/** What timelines and mixers share: they fill a buffer with whole values, and write it to nodes that may change. */
export abstract class OutputDriver extends Driver {
  static override readonly state: State = { bonds: "value" } satisfies StateOf<OutputDriver, Driver>;
  /** What it writes. The order of its properties follows from these alone. */
  readonly bonds: readonly Bond[] = [];
  #sink: Sink | undefined;
  #values: Float64Array | undefined;

  /** Made on demand, so that binding many tracks one by one stays cheap. */
  sink(): Sink {
    if (this.#sink?.bonds !== this.bonds) this.#sink = new Sink(this.bonds);
    return this.#sink;
  }

  /** Its own buffer, which holds what it last wrote. */
  buffer(): Float64Array {
    const { size } = this.sink().layout;
    if (this.#values?.length !== size) this.#values = new Float64Array(size);
    return this.#values;
  }

  /** The array of its pose, if values may be worked out right there. That spares a crowd a copy in each frame. */
  poseAsBuffer(): Float64Array | undefined {
    const sink = this.sink();
    return sink.layout.isLikePose && this.#writesPlainly(sink) ? sink.pose?.values : undefined;
  }

  keys(): readonly Key[] {
    return this.sink().keys();
  }

  holderOf(index: number): Holder {
    return this.sink().holderOf(index);
  }

  ownerOf(index: number): object {
    return this.sink().ownerOf(index);
  }

  override soleHolder(): object | undefined {
    return this.sink().pose?.values;
  }

  usesAdapter(): boolean {
    return this.sink().layout.table().adapters.length > 0;
  }

  // The values that it found. For a pose at rest it keeps none, as the rig has them.

  override capture(): void {
    super.capture();
    this.#dropRestValues();
  }

  #dropRestValues(): void {
    const { pose } = this.sink();
    const keys = this.keys() as number[];
    const isAtRest = pose && this.ledger?.found?.every((value, index) => Object.is(value, pose.rest[keys[index]]));
    if (isAtRest) this.editLedger().found = undefined;
  }

  override hasFound(index: number): boolean {
    return (this.captured && this.sink().pose !== undefined) || super.hasFound(index);
  }

  override foundAt(index: number): unknown {
    return this.ledger?.found ? super.foundAt(index) : this.sink().pose?.rest[this.keys()[index] as number];
  }

  // Writing

  /** The table, ready for a round of writes. */
  beginWrites(sink = this.sink()): OutputTable {
    const table = sink.layout.table();
    for (let index = 0; index < table.adapters.length; index++) this.transport.world.gather(table.adapters[index]);
    return table;
  }

  /** Writes a buffer, apart from the values that begin at the places `leftOut`. */
  writeValues(values: Float64Array, leftOut?: Set<number>): void {
    const sink = this.sink();
    const table = this.beginWrites(sink);
    const isWhole = leftOut === undefined && this.#writesPlainly(sink);
    if (isWhole && sink.pose) {
      scatter(values, table.places, sink.pose.values, table.keys as number[]);
      return;
    }
    const { holders, starts, forms } = table;
    prefetch(table.pairs);
    // Plain vectors go first, in a loop that is short enough to overlap its cache misses.
    for (let index = 0; isWhole && index < forms.length; index++) {
      try {
        if (forms[index] === VECTOR) storeVector(holders[index], values, starts[index]);
        else if (forms[index] === RUN) writeRun(table.outputs[index], values, starts[index]);
      } catch (error) {
        this.transport.world.report(error);
      }
    }
    for (let index = 0; index < forms.length; index++) {
      try {
        if (isWhole ? forms[index] === VECTOR || forms[index] === RUN : leftOut?.has(starts[index])) continue;
        if (forms[index] === TOGETHER && (isWhole || this.#drivesAll(table, index))) {
          storeTogether(holders[index], values, starts[index]);
        } else this.#writeParts(sink, index, values);
      } catch (error) {
        this.transport.world.report(error);
      }
    }
    if (table.adapters.length > 0) this.transport.world.motionReducer?.afterWrite(this);
  }

  /** Whether every property simply gets its value. */
  #writesPlainly(sink: Sink): boolean {
    return !this.ledger?.lost && !this.ledger?.links && !this.hasOffsets(sink);
  }

  /** Writes one output, apart from the properties that follow another playable. */
  #writeParts(sink: Sink, output: number, values: Float64Array): void {
    const { outputOf, firsts } = sink.layout.table();
    for (let index = firsts[output]; index < outputOf.length && outputOf[index] === output; index++) {
      if (this.drives(index)) sink.write(index, values, this);
    }
  }

  #drivesAll({ outputs, firsts }: OutputTable, index: number): boolean {
    for (let at = firsts[index]; at < firsts[index] + outputs[index].keys.length; at++) {
      if (!this.drives(at) || this.stackOf(at)) return false;
    }
    return true;
  }

  /** Whether any object that it writes to has offsets. It looks again only when that may have changed. */
  hasOffsets(sink: Sink): boolean {
    const stacks = this.transport.world.stacks as Stacks | undefined;
    if (!stacks?.size) return false;
    if (sink.pose) return stacks.has(sink.pose.values);
    if (sink.checkedAt !== stacks.version) sink.hasOffsets = sink.layout.table().holders.some(stacks.has, stacks);
    sink.checkedAt = stacks.version;
    return sink.hasOffsets;
  }

  // Changing what it writes

  holdsClaims(): boolean {
    return this.transport.status === "playing" && this.transport.top().isMoving();
  }

  /**
   * Properties that stay keep what was found, and stay lost if they were. Those that also keep their index keep their
   * claims. `carry` is called if the properties change, while the old ones still stand.
   */
  setBonds(bonds: readonly Bond[], carry?: (old: Sink, next: Sink, succession: Succession) => void): void {
    const { transport, ledger } = this;
    const { world } = transport;
    const isBound = this.captured || ledger !== undefined || carry !== undefined;
    const [old, next] = isBound ? [this.sink(), new Sink(bonds)] : [];
    if (!old || !next || (next.isLike(old) && !ledger?.links)) {
      this.edit().bonds = bonds;
      this.#sink = next;
      if (!isBound) world.targetsChanged(transport.top());
      return;
    }
    const succession = successionOf(old, next);
    const found = this.captured && this.#foundOf(succession);
    const isClaiming = this.holdsClaims();
    const kept = ledger?.links ? 0 : succession.kept;
    if (isClaiming) claimsOf(world).drop(this, kept);
    carry?.(old, next, succession);
    this.edit().bonds = bonds;
    this.edit().ledger = undefined;
    this.#sink = next;
    if (found) this.#carryOver(succession, found, ledger);
    const top = transport.top();
    if (ledger?.links) (top.content as unknown as { rewire(): void }).rewire();
    world.targetsChanged(top);
    if (isClaiming) claimsOf(world).take(this, true, kept);
    // In a sequence, the properties that it has left now follow other children, and those that it has gained may not.
    if (ledger?.links && top.isMoving()) {
      top.content.claim(false);
      top.reschedule();
    }
    if (isClaiming) claimsOf(world).offer();
  }

  #foundOf({ formers }: Succession): unknown[] {
    const found: unknown[] = [];
    for (const former of formers) found.push(former < 0 ? undefined : this.foundAt(former));
    return found;
  }

  #carryOver({ formers }: Succession, found: unknown[], ledger: Ledger | undefined): void {
    formers.forEach((former, index) => {
      if (former < 0) found[index] = this.readExactly(index);
      else if (ledger?.dropped?.[former]) this.drop(index);
      else if (ledger?.lost?.[former]) this.lose(index);
    });
    this.editLedger().found = found;
    this.#dropRestValues();
    this.noteOriginals();
  }
}

function scatter(values: Float64Array, places: Int32Array, out: Float64Array, keys: readonly number[]): void {
  for (let index = 0; index < places.length; index++) out[keys[index]] = values[places[index]];
}
