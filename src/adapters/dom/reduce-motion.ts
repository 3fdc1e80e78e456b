import { refuseType } from "../../checks/arguments.js";
import { type Clock, checkClock } from "../../time/clock.js";
import type { ClockCore } from "../../time/clock-core.js";
import { checkUsable } from "../../time/host.js";
import type { State, StateOf } from "../../time/state.js";
import { Stateful } from "../../time/stateful.js";
import { endWithClock } from "./end-with-clock.js";
import { preferences } from "./motion-preference.js";
import { MotionReducer } from "./motion-reducer.js";

/**
 * Says whether elements move on `clock` and below it. While motion is reduced, their transforms, places and sizes show
 * the values that their playables are heading for, and fades, timing and events stay as they are. "system" follows the
 * user's `prefers-reduced-motion`. It holds until the next call for this clock, until the clock is disposed of, or until
 * the function that it returns is called. A playable with `essential: true` moves regardless.
 */
export function reduceMotion(clock: Clock, setting: "system" | boolean): () => void {
  const core = checkClock(clock);
  if (setting !== "system" && typeof setting !== "boolean") refuseType("setting", '"system", true or false', setting);
  checkUsable(core);
  const preference = (preferences.get(core) as Preference | undefined) ?? new Preference(core);
  const choice = { setting };
  preference.choose(choice);
  return () => {
    if (preference.choice === choice) preference.choose(undefined);
  };
}

/** One clock's setting. It is an input like any other, so a restore brings back the one that held at the snapshot. */
class Preference extends Stateful {
  static override readonly state: State = {
    clock: "fixed",
    choice: "value",
    reduces: "derived",
  } satisfies StateOf<Preference, Stateful>;
  /** A record for each call, so that an earlier call's function cannot end a later one. */
  readonly choice: { readonly setting: "system" | boolean } | undefined;
  reduces: boolean | undefined;
  #query: MediaQueryList | undefined;
  #leaveClock: (() => void) | undefined;

  constructor(readonly clock: ClockCore) {
    super();
    this.enter(clock.world);
    preferences.set(clock, this);
    clock.world.motionReducer ??= new MotionReducer();
  }

  choose(choice: Preference["choice"]): void {
    this.clock.change(() => {
      this.edit().choice = choice;
      this.afterRestore();
      this.clock.movers.write(false);
    });
  }

  /** Listens to what the present choice depends on, and to nothing else. */
  override afterRestore(): void {
    const setting = this.choice?.setting;
    this.#query?.removeEventListener("change", this.#chooseAgain);
    // A server and jsdom have no media queries.
    this.#query = setting === "system" ? globalThis.matchMedia?.("(prefers-reduced-motion: reduce)") : undefined;
    this.#query?.addEventListener("change", this.#chooseAgain);
    this.reduces = setting === "system" ? Boolean(this.#query?.matches) : setting;
    if (setting === undefined) this.#leaveClock?.();
    else {
      this.#leaveClock ??= endWithClock(this.clock, () => {
        this.#leaveClock = undefined;
        if (this.choice) this.choose(undefined);
      });
    }
  }

  readonly #chooseAgain = (): void => this.choose(this.choice);
}
