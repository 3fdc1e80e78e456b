import type { KeyFilter, SavedValue } from "../time/host.js";
import type { Editable, State, StateOf } from "../time/state.js";
import type { World } from "../time/world.js";
import { Content } from "../transport/content.js";
import { inlineOriginalsOf } from "../transport/revert.js";
import type { PlayableOptions } from "../transport/timing.js";
import { Transport } from "../transport/transport.js";
import { type Adapter, adapterOf } from "./adapter.js";
import { type Claim, type Claimant, Claims } from "./claims.js";
import type { Stacks } from "./stacks.js";
import { type Holder, type Key, store } from "./store.js";

/** A property that children of one sequence animate. It follows the latest of them that has begun. */
export interface Channel {
  readonly first: Link;
  latest: Link | undefined;
}

/** A driver's place among those of one channel, in the order in which they begin. */
export interface Link extends Claim<Driver> {
  readonly channel: Channel;
  readonly rank: number;
  readonly previous: Link | undefined;
  /** Whether a sequence around the driver, other than the outermost, repeats. */
  readonly looped: boolean;
  /** Whether the driver begins where the outermost sequence does, or if additive, is the first on its property. */
  readonly opens: boolean;
}

/** What a driver knows of each property, by index. It is made on demand, as a plain tween needs none of it. */
export class Ledger {
  static readonly state: State = {
    found: "copied",
    lost: "copied",
    dropped: "copied",
    links: "value",
  } satisfies StateOf<Ledger>;
  /** The values that it found. */
  readonly found: unknown[] | undefined;
  /** The properties that others have taken while it plays. */
  readonly lost: boolean[] | undefined;
  /** Those that `clock.abort(object, keys)` has taken. They stay lost until it is started again. */
  readonly dropped: boolean[] | undefined;
  /** Set while it is in a sequence that has begun. */
  readonly links: readonly Link[] | undefined;
}

export function claimsOf(world: World): Claims<Driver> {
  world.claims ??= new Claims<Driver>();
  return world.claims as Claims<Driver>;
}

/** What an ordinary driver needs of a `Stack`, which takes the place of a property that has offsets. */
export interface Diversion {
  /** Sets the base to the number in `value[0]`, or else to an adapter's `text`. */
  drive(driver: Driver, index: number, value: Float64Array, text?: string): void;
  /** Called before a driver reads its start value. */
  beforeCapture(driver: Driver, index: number): void;
  /** The base with the offsets that have ended, unless those are to stay on top of this driver. */
  read(driver: Driver): unknown;
  /** What a tween starts from: what it has `found`, and the offsets of its own sequence's ended children. */
  startFor(driver: Driver, found: unknown): unknown;
  /** Called when `top` has ended, or leaves this root clock. The ended offsets that stood on it pass into the base. */
  release(top: Transport): void;
  /** Writes the property as at this instant, for a `reader` that cannot wait until the end of the frame. */
  settle(reader: Driver): void;
}

/** The base and offsets of a property, if it has any offsets. */
export function stackAt(world: World, holder: object, key: Key): Diversion | undefined {
  return (world.stacks as Stacks | undefined)?.find(holder, key) as Diversion | undefined;
}

const cell = new Float64Array(1);

/** Content that writes properties itself: a tween, a spring, a timeline or a mixer. They are known by index. */
export abstract class Driver extends Content<Transport> implements Claimant {
  static readonly state: State = { transport: "fixed", captured: "value", ledger: "part" } satisfies StateOf<Driver>;
  readonly transport: Transport;
  /** Whether it has read its start values. */
  readonly captured: boolean = false;
  readonly ledger: Ledger | undefined;

  /** `length` is one cycle, in units. */
  constructor(options: PlayableOptions, length: number) {
    super();
    this.transport = new Transport(this, options, length);
  }

  edit(): Editable<this> {
    this.transport.touch();
    return this;
  }

  editLedger(): Editable<Ledger> {
    const driver: Editable<Driver> = this.edit();
    driver.ledger ??= new Ledger();
    return driver.ledger;
  }

  // What each kind of driver provides

  abstract keys(): readonly Key[];

  abstract holderOf(index: number): Holder;

  /** The object as which the user knows a property's holder: a tween's target, or a track's node. */
  abstract ownerOf(index: number): object;

  /** Whether any of its properties is an adapter's. */
  abstract usesAdapter(): boolean;

  /** The object that holds every property, if it is one and the same, and no key comes twice. */
  soleHolder(): object | undefined {
    return undefined;
  }

  /** Whether its values are offsets. It then displaces nothing. */
  isAdditive(): boolean {
    return false;
  }

  /** Reads the start values. It may throw. */
  capture(): void {
    this.writeRivals();
    this.editLedger().found = this.readAll();
  }

  /** A numeric property's value at a content time, for its velocity, unless it moves as a tween's does. It writes nothing. */
  valueAt?(index: number, time: number): number;

  /** Gives each property's value at a content time, by index, for reduced motion. It writes nothing, and may throw. */
  valuesAt?(time: number): (index: number) => unknown;

  /** Writes a property's explicit start value, if it has one, and tells whether it has. */
  writeFromOf(_index: number): boolean {
    return false;
  }

  /** Called once a taker has taken all that it wants. */
  afterLoss(): void {}

  // Reading and writing one property

  /** Whether a property is its to write: not lost to another playable, nor following another child of its sequence. */
  drives(index: number): boolean {
    if (this.ledger === undefined) return true;
    const { lost, links } = this.ledger;
    const link = links?.[index];
    return !lost?.[index] && (link === undefined || link.channel.latest === link);
  }

  /** Who is moving a property now: another playable, or an earlier child of the same sequence. */
  rivalOf(index: number): Claim<Driver> | undefined {
    const sibling = this.ledger?.links?.[index].channel.latest;
    return this.claimOn(index) ?? (sibling?.driver.transport.status === "playing" ? sibling : undefined);
  }

  claimOn(index: number): Claim<Driver> | undefined {
    return claimsOf(this.transport.world).find(this.holderOf(index), this.keys()[index]);
  }

  isHeldByOther(index: number): boolean {
    const rival = this.claimOn(index);
    return rival !== undefined && rival.driver.transport.top() !== this.transport.top();
  }

  adapterAt(index: number): Adapter | undefined {
    return this.usesAdapter() ? adapterOf(this.holderOf(index)) : undefined;
  }

  stackOf(index: number): Diversion | undefined {
    const { world } = this.transport;
    return world.stacks && stackAt(world, this.holderOf(index), this.keys()[index]);
  }

  /** Called when a property that it claims has got its first offset, or lost its last. A batch knows no offsets. */
  reroute(): void {
    const top = this.transport.top();
    if (top.host && top.isMoving()) top.setMoving(top.host, true);
  }

  /** A property's value as it was last written, without the offsets that are still moving. */
  read(index: number): unknown {
    return this.stackOf(index)?.read(this) ?? this.readProperty(index);
  }

  /** The same with its offsets. */
  readProperty(index: number): unknown {
    const key = this.keys()[index];
    const adapter = this.adapterAt(index);
    return adapter ? adapter.read(key as string) : this.holderOf(index)[key];
  }

  readAll(): unknown[] {
    return this.keys().map((_, index) => this.read(index));
  }

  /** A property's value as at this instant. */
  readExactly(index: number): unknown {
    this.transport.world.mediaClients?.write([this.holderOf(index)]);
    this.rivalOf(index)?.driver.transport.write(false);
    return this.read(index);
  }

  /** Brings all its properties up to this instant, ready to be read. */
  writeRivals(): void {
    const { world } = this.transport;
    const sole = this.soleHolder();
    world.mediaClients?.write(this.keys().map((_, index) => this.holderOf(index)));
    if (sole && !this.ledger?.links && !claimsOf(world).has(sole) && !world.stacks) return;
    let written: Driver | undefined;
    for (let index = 0; index < this.keys().length; index++) {
      const rival = this.rivalOf(index)?.driver;
      if (rival !== written) rival?.transport.write(false);
      written = rival;
    }
    for (let index = 0; world.stacks && index < this.keys().length; index++) {
      this.stackOf(index)?.beforeCapture(this, index);
    }
  }

  /** Writes the number in `value[0]`: to the property, or if that has offsets, to its base. */
  put(index: number, value: Float64Array): void {
    const holder = this.holderOf(index);
    const key = this.keys()[index];
    const stack = stackAt(this.transport.world, holder, key);
    if (stack) stack.drive(this, index, value);
    else store(holder, key, value, 0);
  }

  /** Writes a value of any type, outside the hot paths. */
  assign(index: number, value: unknown): void {
    const { world } = this.transport;
    const adapter = this.adapterAt(index);
    if (adapter) world.gather(adapter);
    try {
      const stack = adapter && this.stackOf(index);
      if (typeof value === "number") {
        cell[0] = value;
        this.put(index, cell);
      } else if (stack) stack.drive(this, index, cell, value as string);
      else this.holderOf(index)[this.keys()[index]] = value;
    } catch (error) {
      world.report(error);
    }
  }

  // The values that it found

  override prepare(): void {
    if (this.captured) return;
    const reducer = this.transport.world.motionReducer;
    try {
      if (reducer) reducer.capture(this);
      else this.capture();
    } catch (error) {
      this.transport.world.report(error);
    }
    this.edit().captured = true;
    this.noteOriginals();
  }

  hasFound(index: number): boolean {
    return index in (this.ledger?.found ?? []);
  }

  foundAt(index: number): unknown {
    return this.ledger?.found?.[index];
  }

  override writeFrom(): void {
    for (let index = 0; index < this.keys().length; index++) this.writeFromOf(index);
  }

  override putBack(): void {
    for (let index = 0; index < this.keys().length; index++) this.putBackOne(index);
  }

  putBackOne(index: number): void {
    if (this.hasFound(index)) this.assign(index, this.foundAt(index));
  }

  override noteOriginals(): void {
    if (!this.usesAdapter() && !this.transport.clock()?.originals.length) return;
    for (let index = 0; index < this.keys().length; index++) this.noteOriginal(index);
  }

  /** Called once it has found a property's value, and before it writes there. */
  noteOriginal(index: number): void {
    if (!this.hasFound(index)) return;
    const holder = this.holderOf(index);
    const key = this.keys()[index];
    const reverter = this.adapterAt(index);
    const inline = reverter && inlineOriginalsOf(this.transport.top());
    const original = inline
      ? (inline.find(holder, key) ?? inline.add({ holder, key, value: reverter.original(key as string), reverter }))
      : { holder, key, value: this.foundAt(index) };
    for (const originals of this.transport.clock()?.originals ?? []) originals.add(original);
  }

  override forget(): void {
    this.edit().captured = false;
    this.edit().ledger = undefined;
  }

  // Claims

  override claim(takeOver: boolean): void {
    claimsOf(this.transport.world).take(this, takeOver);
  }

  override release(): void {
    this.unclaim();
    claimsOf(this.transport.world).offer();
    this.forgetLosses();
  }

  forgetLosses(): void {
    if (this.ledger?.lost) this.editLedger().lost = this.ledger.dropped?.slice();
  }

  override unclaim(): void {
    claimsOf(this.transport.world).drop(this);
  }

  lose(index: number): void {
    const ledger = this.editLedger();
    ledger.lost ??= [];
    ledger.lost[index] = true;
  }

  drop(index: number): void {
    const ledger = this.editLedger();
    ledger.dropped ??= [];
    ledger.dropped[index] = true;
    this.lose(index);
  }

  override keepsKey(isTaken: KeyFilter): boolean {
    return this.keys().some((key, index) => !this.ledger?.dropped?.[index] && !isTaken(this.holderOf(index), key));
  }

  override dropKeys(isTaken: KeyFilter): void {
    for (const [index, key] of this.keys().entries()) if (isTaken(this.holderOf(index), key)) this.drop(index);
    claimsOf(this.transport.world).offer();
  }

  override regainKeys(): void {
    if (!this.ledger?.dropped) return;
    this.editLedger().dropped = undefined;
    this.forgetLosses();
  }

  override passOn(): void {
    for (let index = 0; this.transport.world.stacks && index < this.keys().length; index++) {
      this.stackOf(index)?.release(this.transport.top());
    }
  }

  override listTargets(targets: Set<object>): void {
    for (let index = 0; index < this.keys().length; index++) targets.add(this.holderOf(index)).add(this.ownerOf(index));
  }

  override saveValues(values: SavedValue[], isMoving: boolean): void {
    if (!isMoving) for (let index = 0; index < this.keys().length; index++) this.saveValue(values, index);
  }

  saveValue(values: SavedValue[], index: number): void {
    values.push([this.holderOf(index), this.keys()[index], this.readProperty(index)]);
  }
}
