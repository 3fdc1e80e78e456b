import { checkType, refuseType } from "../checks/arguments.js";
import { type Clock, checkClock } from "../time/clock.js";
import type { ClockCore } from "../time/clock-core.js";
import { lengthToUnits } from "../time/grid.js";
import { checkUsable } from "../time/host.js";
import { Playhead } from "../time/playhead.js";
import type { Outcome } from "../time/startable.js";
import type { State, StateOf } from "../time/state.js";
import { Playable, transportOf } from "../transport/playable.js";
import type { Transport } from "../transport/transport.js";
import { waitersOf } from "../transport/waiters.js";

/** A generator that `run` is stepping through. */
export interface Script {
  /** Ends it: aborts the playable that it is waiting for, and runs the generator's `finally` blocks. */
  abort(): void;
  /** "completed" when the generator returns, and "aborted" if it is aborted or throws. It never rejects. */
  readonly finished: Promise<Outcome>;
}

/**
 * Runs a generator on a clock, beginning at once. It yields a playable, which is played unless it is playing or
 * paused already, or a number of seconds. It goes on at the very instant that this ends, and receives how it ended.
 */
export function run(clock: Clock, script: () => Generator<Playable | number, unknown, Outcome>): Script {
  const host = checkClock(clock);
  checkUsable(host);
  const steps = checkType("script", script, "function")();
  if (typeof steps?.[Symbol.iterator] !== "function")
    refuseType("script", "a generator function, and not async", script);
  return new RunningScript(steps).startOn(host);
}

export class RunningScript extends Playhead {
  static override readonly state: State = { live: "value", wait: "value" } satisfies StateOf<RunningScript, Playhead>;
  readonly live: boolean = false;
  /** The length of the wait that it is in, in units. */
  readonly wait: number = Infinity;
  readonly #steps: Generator<Playable | number, unknown, Outcome>;
  #resolve!: (outcome: Outcome) => void;
  #awaited: Transport | undefined;

  constructor(steps: Generator<Playable | number, unknown, Outcome>) {
    super();
    this.#steps = steps;
  }

  startOn(clock: ClockCore): Script {
    const finished = new Promise<Outcome>((resolve) => {
      this.#resolve = resolve;
    });
    this.enter(clock.world);
    this.change(() => {
      this.edit().host = clock;
      this.edit().live = true;
      this.renewOrder();
      this.#goOn("completed");
    });
    return { abort: () => this.change(() => this.cancel()), finished };
  }

  /** The generator is the user's code, so each of its steps is queued like a handler. */
  readonly #goOn = (outcome: Outcome): void => {
    this.#awaited = undefined;
    this.world.post(this, this.#step, outcome);
  };

  readonly #step = (outcome: Outcome): void => {
    if (!this.live) return;
    try {
      const { done, value } = this.#steps.next(outcome);
      if (done) this.#end("completed");
      else if (this.live) this.#await(value);
    } catch (error) {
      this.cancel();
      throw error;
    }
  };

  #await(yielded: Playable | number): void {
    if (yielded instanceof Playable) {
      const transport = transportOf(yielded);
      // Waiting begins before the events of the start are delivered, since their handlers may end the run.
      waitersOf(transport).callbacks.push(this.#goOn);
      this.#awaited = transport;
      if (!transport.isLive()) transport.attach(transport.clock() ?? (this.host as ClockCore), "forward");
    } else {
      const wait = lengthToUnits("what a script yields, unless it is a playable,", yielded);
      this.change(() => {
        this.edit().wait = wait;
        this.setAnchor(0, 1);
        this.renewOrder();
      });
    }
  }

  #end(outcome: Outcome): void {
    this.edit().live = false;
    this.reschedule();
    this.#resolve(outcome);
  }

  isLive(): boolean {
    return this.live;
  }

  override nextStop(): number {
    return this.wait;
  }

  override fire(): void {
    this.edit().wait = Infinity;
    this.reschedule();
    this.#goOn("completed");
  }

  cancel(): void {
    if (!this.live) return;
    this.#end("aborted");
    if (!this.#awaited?.parent) this.#awaited?.cancel();
    this.world.post(this, () => this.#steps.return(undefined));
  }

  override saveValues(): void {
    throw new Error("snapshot is refused while a run is live, because a generator cannot be copied. Use a Sequence.");
  }

  override afterRestore(): void {
    this.#end("aborted");
  }
}
