import type { Transport } from "../transport/transport.js";
import type { Claim } from "./claims.js";
import type { Driver } from "./driver.js";

/** An additive playable's content. Its properties are known by index. */
export interface Adder<Stack = unknown> extends Driver {
  readonly offsets: readonly number[];
  readonly shares: readonly Share<Stack>[];
  editShare(index: number, changes: Partial<Share<Stack>>): void;
}

/** How one offset stands to its property. */
export interface Share<Stack> {
  /** The stack that it is on. */
  readonly stack?: Stack;
  /** How much of it the base holds already. */
  readonly inBase: number;
  /** Whether a driver outside its sequence has put that there. */
  readonly byOutsider: boolean;
  /** The rank of the first ordinary child of its sequence that began after it had ended, and its offset at that time. */
  readonly heir?: { readonly rank: number; readonly offset: number };
  readonly receipt?: Receipt<Stack>;
}

/** What an offset left behind when it went off its stack. `before` and `after` let it be taken back without rounding. */
export interface Receipt<Stack> {
  readonly amount: number;
  readonly before?: number | string;
  readonly after?: number;
  /** If it went into a stack's sum: that stack, and its `sums` at the time. */
  readonly stack?: Stack;
  readonly sums?: number;
}

/** What an offset adds to the base. */
export function amountOf({ driver, index }: Claim<Adder>): number {
  return driver.offsets[index] - driver.shares[index].inBase;
}

/** What a stack does about the ended children of sequences. Those bring it along, so other bundles go without. */
export interface EndedOffsets {
  /** `first`, plus what the ended children of `top` add, or unless `isOwn`, those of all other sequences. */
  sum(members: readonly Claim<Adder>[], top: Transport, isOwn: boolean, first: number): number;
  /** Notes that `heir` starts from the offsets of its sequence's ended children. */
  bequeath(members: readonly Claim<Adder>[], heir: Claim<Driver>): void;
  /** Notes which offsets of its own sequence are in the base that `driver` has written. */
  follow(members: readonly Claim<Adder>[], driver: Driver, index: number): void;
  /** Notes that the base holds the ended offsets of all sequences but `top`. */
  absorb(members: readonly Claim<Adder>[], top: Transport): void;
}

export const topOf = (driver: Driver): Transport => driver.transport.top();

/** Its place among the drivers of its sequence. */
export function rankOf({ driver, index }: Claim<Driver>): number {
  return driver.ledger?.links?.[index].rank ?? 0;
}
