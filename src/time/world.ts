import { Dispatcher } from "../events/dispatcher.js";
import { Guard } from "../events/guard.js";
import { Agenda } from "./agenda.js";
import { UNITS_PER_SECOND } from "./grid.js";
import type { Entry, Host } from "./host.js";
import type { Journal } from "./journal.js";
import { Movers } from "./movers.js";
import type { TargetIndex } from "./target-index.js";

/** Something that may block input on a clock. */
export interface Blocker {
  blocks(clock: Host): boolean;
}

/** What `drive` is told, so that it can sleep while nothing moves. */
export interface Sleeper {
  /** Before a call from outside: give the clock the time that has passed in its sleep. */
  addTimeAsleep(): void;
  /** After that call: frames may be needed again, or no longer. */
  replan(): void;
}

/** The media timers' clients. They write values without claiming them, so the table of claims cannot find them. */
export interface MediaClients {
  /** Brings the clients that animate these objects up to this instant, or else all clients. */
  write(objects?: Iterable<object>): void;
  targetsChanged(entry: Entry): void;
}

/** What a root clock shares with all that is below it. Its own time is the sum of the steps, before any rate. */
export class World extends Dispatcher implements Host {
  readonly agenda = new Agenda<Entry>();
  readonly movers = new Movers();
  readonly order = 0;
  readonly speed = 1;
  readonly guard: Guard = new Guard(this);
  readonly blockers = new Set<Blocker>();
  // These are made by whatever first needs them.
  journal: Journal | undefined;
  claims: { write(objects: Iterable<object>): void } | undefined;
  /** The properties that have offsets. Each is written once, when all its writers have had their turn. */
  stacks: { flush(): void; has(holder: object): boolean } | undefined;
  mediaClients: MediaClients | undefined;
  entriesByTarget: TargetIndex<Entry> | undefined;
  sleeper: Sleeper | undefined;
  /** Set by `reduceMotion`. It follows each write of a `Driver` to an element, and stands in for its `capture`. */
  declare motionReducer?: {
    afterWrite(driver: object): void;
    capture(driver: object): void;
    reduces(driver: object): boolean;
  };
  elapsed = 0;
  /** Goes up whenever the time of any clock may have changed. Until then, each clock remembers its time. */
  timeVersion = 0;
  /** What rounding the steps onto the grid has left over, in units. */
  remainder = 0;
  /** The last start order given out. Only comparisons matter, so a restore leaves it alone. */
  lastOrder = 0;
  /** Whether an advance is firing events, so that values may be older than the present instant. */
  firing = false;
  advancing = false;
  exactReads = false;
  /** The time for which `exactReads` has written everything. */
  writtenAt = -1;
  /** The latest start order whose turn has come at this instant. */
  reachedOrder = Infinity;

  units(): number {
    return this.elapsed;
  }

  isDisposed(): boolean {
    return false;
  }

  reschedule(): void {}

  override run<A, B>(change: (a: A, b: B) => void, a?: A, b?: B): void {
    this.addTimeAsleep();
    const { height } = this.guard;
    try {
      super.run(change, a, b);
    } finally {
      this.guard.leave(height);
      if (this.depth === 0) this.sleeper?.replan();
    }
  }

  override flush(): void {
    this.stacks?.flush();
    super.flush();
  }

  addTimeAsleep(): void {
    if (this.depth === 0) this.sleeper?.addTimeAsleep();
  }

  setElapsed(elapsed: number): void {
    this.elapsed = elapsed;
    this.timeVersion++;
  }

  /** Called when the objects that an entry animates may have changed. */
  targetsChanged(entry: Entry): void {
    this.entriesByTarget?.refile(entry);
    this.mediaClients?.targetsChanged(entry);
  }

  /** A step in units, with what earlier steps have left over. */
  exactStep(seconds: number): number {
    return seconds * UNITS_PER_SECOND + this.remainder;
  }

  /** Advances by `seconds`, rounded onto the grid with the remainder carried. */
  stepBy(seconds: number): void {
    const exact = this.exactStep(seconds);
    this.remainder = exact - Math.round(exact);
    this.advanceTo(this.elapsed + Math.round(exact));
  }

  /** Moves time to `end`, firing every event on the way at its own instant. */
  advanceTo(end: number): void {
    this.advancing = this.firing = true;
    try {
      this.#fireEventsThrough(end);
      this.firing = false;
      this.writeMovers(true);
    } finally {
      this.advancing = this.firing = this.guard.inFrame = false;
    }
  }

  writeMovers(isFrame: boolean): void {
    const from = this.end;
    const { guard } = this;
    guard.inFrame = isFrame;
    this.movers.write(isFrame);
    guard.inFrame = false;
    guard.leave(guard.height);
    // Media clients write last. In a frame they do so by themselves, as their writes are queued.
    if (!isFrame) this.mediaClients?.write();
    this.deliver(from);
  }

  #fireEventsThrough(end: number): void {
    const { agenda } = this;
    this.writtenAt = -1;
    // First what an earlier call had to leave, past maxEvents.
    this.deliver();
    for (let count = 0; !this.isLooping() && agenda.firstDue() <= end; count++) {
      if (count === this.maxEvents) {
        this.reportLoop();
        return;
      }
      const from = this.end;
      const isSameInstant = this.elapsed === agenda.firstDue();
      this.reachedOrder = Math.max(agenda.firstOrder(), isSameInstant ? this.reachedOrder : 0);
      if (!isSameInstant) this.setElapsed(agenda.firstDue());
      agenda.first().fire();
      if (this.exactReads && this.end !== from && this.writtenAt !== this.elapsed) {
        this.writtenAt = this.elapsed;
        this.writeMovers(false);
      }
      this.deliver(from);
    }
    if (this.isLooping()) return;
    this.setElapsed(end);
    this.reachedOrder = Infinity;
  }
}

/** The world of all that is on no clock yet. Its time stands still, and it only delivers events and errors. */
export const NO_CLOCK = /* @__PURE__ */ new World();
