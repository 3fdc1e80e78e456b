import type { Claim } from "./claims.js";
import type { Driver } from "./driver.js";

/** An additive playable's content. Its properties are known by index. */
export interface Adder<Stack = unknown> extends Driver {
  readonly offsets: readonly number[];
  readonly shares: readonly Share<Stack>[];
  editShare(index: number, changes: Partial<Share<Stack>>): void;
}

/**
 * How one offset stands to its property. A sequence keeps the offsets of its ended children until it ends itself, and
 * only notes which of them the base holds. Moving them in and out would leave rounding errors that depend on the seeks.
 */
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

/** Whether it belongs to a sequence whose playhead has passed its end. */
export function isBehind({ driver: { transport } }: Claim<Driver>): boolean {
  return transport.parent !== undefined && transport.status === "completed";
}

/** Its place among the drivers of its sequence. */
export function rankOf({ driver, index }: Claim<Driver>): number {
  return driver.ledger?.links?.[index].rank ?? 0;
}
