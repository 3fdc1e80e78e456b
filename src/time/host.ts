import type { Agenda } from "./agenda.js";
import type { Mover, Movers } from "./movers.js";

/** A property's value at a snapshot. */
export type SavedValue = [holder: object, key: PropertyKey, value: unknown];

/** Picks properties out, for `clock.abort(object, keys)`. */
export type KeyFilter = (holder: object, key: PropertyKey) => boolean;

/** What is live on a clock: playing, waiting or paused. */
export interface Entry {
  slot: number;
  readonly order: number;
  readonly host: Host | undefined;
  /** Its own entries, if it is a clock. */
  readonly agenda?: Agenda<Entry>;
  /** Handles the stop that is due now. */
  fire(): void;
  /** Aborts it, or if it is a clock all its entries. The events wait for the caller's delivery. */
  cancel(): void;
  /** Stops animating those properties until it is started again, or is aborted if it has no others. */
  cancelKeys?(isTaken: KeyFilter): void;
  /** Adds the objects that it animates, or will. */
  listTargets(targets: Set<object>): void;
  /** Adds the values that a restore could not work out again. `held` says that a paused clock holds it. */
  saveValues(values: SavedValue[], held: boolean): void;
}

/** What a playhead follows: a clock, or for a root clock its world. */
export interface Host {
  readonly agenda: Agenda<Entry>;
  readonly movers: Movers;
  readonly host?: Host | undefined;
  readonly order: number;
  readonly speed: number;
  /** Its time in units. */
  units(): number;
  isDisposed(): boolean;
  /** Called when its first due entry, or whether it has movers, may have changed. */
  reschedule(): void;
}

export function checkUsable(host: Host | undefined): void {
  if (host?.isDisposed()) throw new Error("This clock has been disposed of, so nothing can start on it.");
}

/** Says whether the frames of `host` have to visit `mover`. */
export function setMover(host: Host, mover: Mover, moving: boolean): void {
  if (host.movers.toggle(mover, moving)) host.reschedule();
}
