import { type Adapter, adapterOf } from "../properties/adapter.js";
import { claimsOf, Driver, type Ledger } from "../properties/driver.js";
import { type Holder, type Key, storeTogether, storeVector } from "../properties/store.js";
import type { State, StateOf } from "../time/state.js";
import { type Output, TOGETHER, VECTOR, writePart } from "./output.js";

/** A driver's outputs, and their keys one after another, which are its properties. */
export interface OutputTable {
  readonly outputs: readonly Output[];
  readonly keys: readonly Key[];
  /** The output of each property. */
  readonly outputOf: readonly Output[];
  /** The index of each output's first property. */
  readonly firsts: readonly number[];
  readonly adapters: readonly Adapter[];
  /** Each output's holder, place in a pose, and form. A frame reads these columns, as the outputs are scattered over the heap. */
  readonly holders: readonly Holder[];
  readonly starts: Int32Array;
  readonly forms: Uint8Array;
}

/** What timelines and mixers share: they write whole values to nodes, and those nodes can change while they play. */
export abstract class OutputDriver extends Driver {
  static override readonly state: State = { outputTable: "value" } satisfies StateOf<OutputDriver, Driver>;
  /** Made on demand, so that binding many tracks one by one stays cheap. */
  readonly outputTable: OutputTable | undefined;

  abstract collectOutputs(): Output[];

  table(): OutputTable {
    if (!this.outputTable) this.edit().outputTable = tableOf(this.collectOutputs());
    return this.outputTable as OutputTable;
  }

  keys(): readonly Key[] {
    return this.table().keys;
  }

  holderOf(index: number): Holder {
    return this.table().outputOf[index].holder;
  }

  ownerOf(index: number): object {
    return this.table().outputOf[index].node;
  }

  usesAdapter(): boolean {
    return this.table().adapters.length > 0;
  }

  /** The table, ready for a round of writes. */
  beginWrites(): OutputTable {
    const table = this.table();
    for (let index = 0; index < table.adapters.length; index++) this.transport.world.gather(table.adapters[index]);
    return table;
  }

  /**
   * Writes a pose, in which each output's value begins at its `at`, apart from the values `leftOut`.
   * Plain vectors go first, in a loop that is short enough to overlap its cache misses.
   */
  writeValues(pose: Float64Array, leftOut?: Set<number>): void {
    const table = this.beginWrites();
    const { holders, starts, forms } = table;
    const whole = !this.ledger?.lost && !this.ledger?.links && leftOut === undefined;
    for (let index = 0; index < forms.length; index++) {
      try {
        if (whole && forms[index] === VECTOR) storeVector(holders[index], pose, starts[index]);
      } catch (error) {
        this.transport.world.report(error);
      }
    }
    for (let index = 0; index < forms.length; index++) {
      try {
        if (whole ? forms[index] === VECTOR : leftOut?.has(starts[index])) continue;
        if (forms[index] === TOGETHER && (whole || this.#drivesAll(table, index))) {
          storeTogether(holders[index], pose, starts[index]);
        } else this.writeParts(table, index, pose);
      } catch (error) {
        this.transport.world.report(error);
      }
    }
    if (table.adapters.length > 0) this.transport.world.motionReducer?.afterWrite(this);
  }

  /** Writes one output, apart from the properties that follow another playable. */
  writeParts({ outputs, firsts }: OutputTable, index: number, pose: Float64Array): void {
    for (let part = 0; part < outputs[index].keys.length; part++) {
      if (this.drives(firsts[index] + part)) writePart(outputs[index], part, pose);
    }
  }

  #drivesAll({ outputs, firsts }: OutputTable, index: number): boolean {
    for (let part = 0; part < outputs[index].keys.length; part++) if (!this.drives(firsts[index] + part)) return false;
    return true;
  }

  /** Makes a change to what it writes. Properties that stay keep what was found, and stay lost if they were. */
  rebind(apply: () => void): void {
    const { transport } = this;
    const top = transport.top();
    const moving = transport.status === "playing" && top.isMoving();
    if (moving) this.write(false);
    const { outputTable: old, ledger } = this;
    if (moving) this.unclaim();
    const driver = this.edit();
    apply();
    driver.outputTable = driver.ledger = undefined;
    if (old && this.captured) this.#carryOver(old, ledger);
    if (ledger?.links) (top.content as unknown as { rewire(): void }).rewire();
    transport.world.targetsChanged(top);
    if (!moving) return;
    this.claim(true);
    this.write(false);
    claimsOf(transport.world).offer();
  }

  /** What one property takes of a pose. */
  partOf(index: number, pose: Float64Array): number {
    const { outputOf, keys } = this.table();
    const { at, components, factor, keys: own } = outputOf[index];
    return pose[at + components[own.indexOf(keys[index])]] * factor;
  }

  #carryOver(old: OutputTable, ledger: Ledger | undefined): void {
    const indices = new Map<object, Map<Key, number>>();
    old.outputOf.forEach(({ holder }, index) => {
      indices.set(holder, (indices.get(holder) ?? new Map()).set(old.keys[index], index));
    });
    this.editLedger().found = this.keys().map((key, index) => {
      const was = indices.get(this.holderOf(index))?.get(key);
      if (was === undefined) return this.readExactly(index);
      if (ledger?.lost?.[was]) this.lose(index);
      return ledger?.found?.[was];
    });
    this.noteOriginals();
  }
}

function tableOf(outputs: Output[]): OutputTable {
  const table = { outputs, keys: [] as Key[], outputOf: [] as Output[], firsts: [] as number[] };
  const adapters = new Set<Adapter>();
  for (const output of outputs) {
    table.firsts.push(table.keys.length);
    for (const key of output.keys) {
      table.keys.push(key);
      table.outputOf.push(output);
    }
    const adapter = adapterOf(output.node);
    if (adapter) adapters.add(adapter);
  }
  return {
    ...table,
    adapters: [...adapters],
    holders: outputs.map(({ holder }) => holder),
    starts: Int32Array.from(outputs, ({ at }) => at),
    forms: Uint8Array.from(outputs, ({ form }) => form),
  };
}
