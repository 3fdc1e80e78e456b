import { checkObject, checkOptions, checkType, refuseType } from "../checks/arguments.js";
import { Emitter } from "../events/emitter.js";
import { type Clock, checkClock } from "../time/clock.js";
import { lengthToUnits } from "../time/grid.js";
import { checkUsable } from "../time/host.js";
import type { Startable } from "../time/startable.js";
import { MachineCore } from "./machine-core.js";
import { checkEnterable, checkState } from "./states.js";
import { indexOfState, readRules, type Transition } from "./transitions.js";

/** The options of a `StateMachine`. `Name` stands for the names of its states. */
export interface StateMachineOptions<Name extends string = string> {
  /** The state in which it begins. */
  initial: NoInfer<Name>;
  /** What each state plays. A layer or a blend is crossfaded to. Any other playable is started afresh, and aborted on leaving. */
  states: Readonly<Record<Name, Startable>>;
  /** Of those that match an event, the first wins. None by default, which leaves `go`. */
  transitions?: readonly Transition<NoInfer<Name>>[];
}

/** The events of a `StateMachine`. In both, its `state` is already the new one. */
export interface StateMachineEvents<Name extends string = string> {
  /** A state has begun. The initial state has no `previous`, and its event comes with the clock's next advance. */
  entered: [state: Name, previous: Name | undefined];
  /** A state has given way to `next`. This comes before that state's `entered`. */
  left: [state: Name, next: Name];
}

/**
 * Plays one of several states at a time, and changes between them at the exact instant of an event, a marker or a
 * playable's end. Snapshots cover it.
 */
export class StateMachine<Name extends string = string> extends Emitter<StateMachineEvents<Name>> {
  readonly #core: MachineCore;

  /** Enters the initial state at once. States other than layers and blends play on `clock`. */
  constructor(clock: Clock, options: StateMachineOptions<Name>) {
    const host = checkClock(clock);
    checkUsable(host);
    const { initial, states, transitions = [] } = checkOptions(options, ["initial", "states", "transitions"]);
    const names = checkNames(states);
    const playables = names.map((name) => checkState(name, states[name as Name]));
    const core = new MachineCore(
      names,
      playables,
      readRules(transitions, names),
      indexOfState("initial", initial, names),
    );
    super(core);
    this.#core = core;
    core.startOn(host);
  }

  /** The name of the present state, or after `abort` of the last. */
  get state(): Name {
    return this.#core.names[this.#core.current] as Name;
  }

  /**
   * Takes the first transition that matches `event`, and returns whether there was one. Called in the middle of a
   * transition, as from a handler of `entered`, it waits until that is over, and returns false.
   */
  send(event: string): boolean {
    if (checkType("event", event, "string") === "completed") {
      refuseType("event", "a name of your own", event, "To complete a state, call finish() on its playable.");
    }
    return this.#core.send(event);
  }

  /** Goes to a state whatever the transitions say, even to the present one. `fade` is in seconds, and 0 by default. */
  go(state: Name, options: { fade?: number } = {}): this {
    const core = this.#core;
    const to = indexOfState("state", state, core.names);
    const { fade = 0 } = checkOptions(options, ["fade"]);
    const length = lengthToUnits("fade", fade);
    checkUsable(core.host);
    if (!core.isLive()) throw new Error("This machine has been aborted, or dropped by restore. Make a new one.");
    checkEnterable(state, core.playables[to]);
    core.go(to, length);
    return this;
  }

  /** Ends it for good, with no `left`. The present state's playable is aborted, but a layer or a blend plays on. */
  abort(): this {
    this.#core.change(() => this.#core.cancel());
    return this;
  }
}

function checkNames(states: object): string[] {
  const names = Object.keys(checkObject("states", states));
  if (names.length === 0 || Array.isArray(states)) refuseType("states", "a record of playables by name", states);
  if (names.includes("*")) refuseType("a state's name", 'other than "*", which stands for every state', "*");
  return names;
}
