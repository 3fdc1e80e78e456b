import { checkFinite } from "../checks/arguments.js";
import type { State, StateOf } from "../time/state.js";
import { Stateful } from "../time/stateful.js";
import type { World } from "../time/world.js";
import type { Transport } from "../transport/transport.js";
import { adapterOf } from "./adapter.js";
import { Base } from "./base.js";
import type { Claim } from "./claims.js";
import { claimsOf, type Diversion, type Driver } from "./driver.js";
import { type Adder, amountOf, type EndedOffsets, type Receipt, rankOf, topOf } from "./share.js";
import { stacksOf } from "./stacks.js";
import type { Holder, Key } from "./store.js";

type Member = Claim<Adder<Stack>>;

const total = new Float64Array(1);

/** A property that has offsets. Ordinary playables write its base, and the stack alone writes the property. */
export class Stack extends Stateful implements Diversion {
  static override readonly state: State = {
    base: "part",
    isOpen: "value",
    sum: "value",
    sums: "value",
    driver: "value",
    members: "copied",
  } satisfies StateOf<Stack, Stateful>;
  readonly base: Base;
  /** False until it is opened, so that restoring an earlier snapshot closes it. */
  readonly isOpen: boolean = false;
  /** The ended offsets that stand on the driver, and how many such sums have passed into the base before. */
  readonly sum: number | undefined;
  readonly sums: number = 0;
  /** Who wrote the base last. */
  readonly driver: Driver | undefined;
  /** In start order. */
  readonly members: Member[] = [];
  #isChanged = false;
  /** Where the driver last had this property. A mixer's properties move as its layers change. */
  #index = 0;

  constructor(holder: Holder, key: Key) {
    super();
    this.base = new Base(holder, key);
  }

  /** Takes the property's present value as its base, and diverts its driver's writes from now on. */
  open(world: World): this {
    this.enter(world);
    const { base } = this;
    const { holder, key } = base;
    base.set(
      adapterOf(holder)?.read(key as string) ?? world.call(() => checkFinite(`target.${key}`, holder[key])) ?? 0,
    );
    base.written = base.value;
    this.#setOpen(true);
    this.refresh();
    return this;
  }

  // What ordinary drivers ask of it

  drive(driver: Driver, index: number, value: Float64Array, text?: string): void {
    const stack = this.edit();
    const { base, members } = this;
    const top = topOf(driver);
    const former = this.#standing();
    if (text !== undefined) base.set(text);
    else base.value = value[0];
    base.text = text;
    base.written = Number.NaN;
    // A seek claims nothing, so it leaves the sum to a driver that is moving. A sequence may move on without its claim.
    if (former === top || !former?.isMoving() || this.#claim() === driver) {
      if (former !== top) this.#absorb(top);
      stack.driver = driver;
      this.#index = index;
    }
    this.#endedOffsets()?.follow(members, driver, index);
    this.writeSoon();
  }

  read(driver: Driver): unknown {
    const top = topOf(driver);
    return this.#followed().plus(this.#standing() === top ? 0 : this.#ended(top));
  }

  startFor(driver: Driver, found: unknown): unknown {
    const amount = this.#endedOffsets()?.sum(this.members, topOf(driver), true, 0);
    return amount ? this.base.toNumber(found) + amount : found;
  }

  beforeCapture(driver: Driver, index: number): void {
    const top = topOf(driver);
    // A start value is kept, so in a loop it must not hold an offset that the next cycle's first child lacks.
    if (this.#standing() === top && top.timing.repeat === 0 && !driver.ledger?.links?.[index].looped) {
      this.#moveBase(this.#ended(top));
      this.#absorb(top);
    }
    this.#endedOffsets()?.bequeath(this.members, { driver, index });
  }

  release(top: Transport): void {
    if (this.driver && topOf(this.driver) === top) this.edit().driver = undefined;
    if (this.#standing()) return;
    this.#moveBase(this.sum ?? 0);
    this.#dropSum();
    this.#closeIfEmpty();
  }

  // What additive drivers ask of it

  /** Puts an offset on the stack, after taking back what it left behind. */
  add(member: Member): void {
    const { driver, index } = member;
    const { receipt } = driver.shares[index];
    const { members } = this.edit();
    const later = members.findIndex((other) => topOf(other.driver) === topOf(driver) && rankOf(other) > rankOf(member));
    members.splice(later < 0 ? members.length : later, 0, member);
    driver.editShare(index, { stack: this, receipt: undefined });
    if (receipt) this.takeBack(receipt, driver);
  }

  takeBack({ amount, before, after, stack, sums }: Receipt<Stack>, adder: Driver): void {
    const { sum } = this;
    const base = this.#followed();
    if (stack === this && sums === this.sums) {
      this.edit().sum = sum === after ? (before as number | undefined) : (sum ?? 0) - amount;
    } else if (topOf(this.#claim() ?? adder) === topOf(adder)) {
      base.set(!stack && base.value === after ? before : base.plus(-amount));
    }
    this.writeSoon();
  }

  /** Takes an offset off the stack. What it adds passes into the base, or into the sum while a driver stands. */
  remove(member: Member): void {
    const { sum, sums } = this;
    const amount = amountOf(member);
    const base = this.#followed();
    this.edit().members = this.members.filter(
      ({ driver, index }) => driver !== member.driver || index !== member.index,
    );
    this.writeSoon();
    let receipt: Receipt<Stack>;
    const isDriven = this.#standing() !== undefined;
    if (amount !== 0 && isDriven) {
      this.edit().sum = (sum ?? 0) + amount;
      receipt = { amount, before: sum, after: this.sum, stack: this, sums };
    } else {
      const before = base.plus(0);
      this.#moveBase(amount);
      this.#closeIfEmpty();
      const after = this.isOpen ? base.value : base.written;
      // A driven base may be as old as the last frame, so nothing of it is kept.
      receipt = isDriven ? { amount } : { amount, before: amount ? before : base.plus(0), after };
    }
    member.driver.editShare(member.index, { stack: undefined, receipt });
  }

  // Writing the property

  settle(reader?: Driver): void {
    this.refresh(reader);
    this.write();
  }

  writeSoon(): void {
    if (!this.#isChanged) stacksOf(this.world).writeSoon(this);
    this.#isChanged = true;
  }

  /** Brings the base and the offsets up to this instant. */
  refresh(reader?: Driver): void {
    this.world.mediaClients?.write([this.base.holder]);
    for (const driver of [this.#claim(), ...this.members.map((member) => member.driver)]) {
      if (driver !== reader && driver?.transport.status === "playing" && topOf(driver).isMoving())
        driver.transport.write(false);
    }
  }

  write(): void {
    const { members, world } = this;
    this.#isChanged = false;
    if (!this.isOpen) return;
    try {
      const base = this.#followed();
      // Zeros are left out, as adding one would turn -0 into 0.
      total[0] = this.sum ? base.value + this.sum : base.value;
      for (let at = 0; at < members.length; at++) {
        const amount = amountOf(members[at]);
        if (amount !== 0) total[0] += amount;
      }
      base.write(total, world);
    } catch (error) {
      world.report(error);
    }
  }

  /** With no offset left, it writes the property for the last time, and hands it back to its driver. */
  #closeIfEmpty(): void {
    if (this.members.length > 0 || this.sum !== undefined) return;
    this.settle();
    // The property's setter may have started another offset.
    if (this.members.length === 0) this.#setOpen(false);
  }

  #setOpen(isOpen: boolean): void {
    this.edit().isOpen = isOpen;
    this.afterRestore();
  }

  override beforeRestore(): void {
    stacksOf(this.world).list(this, false);
  }

  override afterRestore(): void {
    stacksOf(this.world).list(this, this.isOpen);
    this.#claim()?.reroute();
  }

  // The base

  /** The base, ready to be changed, and moved by whatever others have done to the property. */
  #followed(): Base {
    this.edit().base.follow();
    return this.base;
  }

  #moveBase(amount: number): void {
    this.base.set(this.#followed().plus(amount));
  }

  #claim(): Driver | undefined {
    return claimsOf(this.world).find(this.base.holder, this.base.key)?.driver;
  }

  /** The outermost playable that wrote the base last, unless it has ended or lost the property. It may be paused. */
  #standing(): Transport | undefined {
    const { driver } = this;
    if (!driver) return undefined;
    if (!this.#isAt(driver, this.#index)) this.#index = this.#indexIn(driver);
    if (this.#index < 0 || driver.ledger?.lost?.[this.#index]) return undefined;
    const top = topOf(driver);
    return top.isLive() || (top.status === "idle" && driver.captured) ? top : undefined;
  }

  #isAt(driver: Driver, index: number): boolean {
    return driver.keys()[index] === this.base.key && driver.holderOf(index) === this.base.holder;
  }

  #indexIn(driver: Driver): number {
    return driver.keys().findIndex((_, index) => this.#isAt(driver, index));
  }

  // Offsets that have ended

  /** Undefined unless an offset belongs to a sequence. */
  #endedOffsets(): EndedOffsets | undefined {
    for (let at = 0; at < this.members.length; at++) {
      const { wiring } = topOf(this.members[at].driver).content as { wiring?: { endedOffsets: EndedOffsets } };
      if (wiring) return wiring.endedOffsets;
    }
    return undefined;
  }

  /** The sum, and what the ended children of sequences other than `top` add. */
  #ended(top: Transport): number {
    const sum = this.sum ?? 0;
    return this.#endedOffsets()?.sum(this.members, top, false, sum) ?? sum;
  }

  /** Notes that the base now holds all that `#ended` counts. */
  #absorb(top: Transport): void {
    this.#dropSum();
    this.#endedOffsets()?.absorb(this.members, top);
  }

  #dropSum(): void {
    if (this.sum === undefined) return;
    this.edit().sum = undefined;
    this.edit().sums++;
  }
}
