import type { Routes } from "../../../routes/routes.js";
import type { ClockCore } from "../../../time/clock-core.js";
import type { State, StateOf } from "../../../time/state.js";
import { Stateful } from "../../../time/stateful.js";

/** What a circuit needs from each of its timers. */
export interface CircuitTimer {
  /** Whether it has started and not stopped. A paused timer is active. */
  readonly active: boolean;
  /** Higher for a timer that started or resumed later. */
  readonly order: number;
  isRunning(): boolean;
  /** Whether a start, loop, pause, resumption or stop is due now. */
  isDue(): boolean;
  /** Does one thing that is due. */
  step(): void;
  /** Sends the outputs that change all the time, such as `fraction_changed`. */
  sendProgress(): void;
  /** Tells the clock when it next has something to do. */
  reschedule(): void;
  /** Called when nothing more is due at this instant. `changed` is false if only progress was sent. */
  rest(changed: boolean): void;
  abort(): void;
}

/**
 * A group of timers whose routes meet: one starts another, say, or two drive the same Transform. Before anything
 * happens to one of them, or to a node that they drive, they all send their outputs for that instant. Timers outside
 * the group cannot affect it, and are not updated.
 */
export class Circuit extends Stateful {
  static override readonly state: State = { reportedAt: "value" } satisfies StateOf<Circuit, Stateful>;
  /** The clock's time, in units, for which the running timers last sent their outputs. */
  readonly reportedAt: number = -1;
  readonly #clock: ClockCore;
  readonly #routes: Routes;
  readonly #timers: CircuitTimer[] = [];
  /** Those that may have something to do at this instant. */
  readonly #waiting = new Set<CircuitTimer>();

  constructor(clock: ClockCore, routes: Routes) {
    super();
    this.#clock = clock;
    this.#routes = routes;
    this.enter(clock.world);
  }

  add(timer: CircuitTimer): void {
    this.#timers.push(timer);
  }

  /** Has a timer look at its fields once the present cascade is over. */
  wake(timer: CircuitTimer): void {
    this.#waiting.add(timer);
  }

  /** Sends the timers' outputs for the present instant, and then does all that is due at it. */
  settle(): void {
    const now = this.#clock.units();
    if (now !== this.reportedAt) this.#reportAt(now);
    else if (this.#waiting.size === 0) return;
    this.comeToRest(false);
  }

  /**
   * Lets the timers do what is due, until nothing is. Each start, loop and stop is a cascade of its own, because a
   * route carries one event in a cascade and a restart sends `isActive` twice: false, then true. `disturbed` says that
   * an event has come from outside the circuit.
   */
  comeToRest(disturbed: boolean): void {
    let changed = disturbed;
    for (const timer of this.#waiting) {
      this.#waiting.delete(timer);
      if (timer.isDue()) {
        this.#routes.cascade(() => timer.step());
        this.wake(timer);
        changed = true;
      } else timer.reschedule();
    }
    for (const timer of this.#timers) timer.rest(changed);
  }

  /** Stops every timer, with the values of this instant. */
  abort(): void {
    if (this.#timers.some((timer) => timer.active)) this.settle();
    for (const timer of this.#timers) timer.abort();
  }

  // Each timer has a cascade of its own, in start order, so that the last one started wins a field that several feed.
  #reportAt(now: number): void {
    this.edit().reportedAt = now;
    for (const timer of this.#timers.sort((a, b) => a.order - b.order)) {
      if (timer.isRunning()) this.#routes.cascade(() => timer.sendProgress());
      if (timer.isDue()) this.wake(timer);
    }
  }
}
