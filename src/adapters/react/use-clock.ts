import { type DependencyList, useRef } from "react";
import { checkArray, checkOptions, checkType } from "../../checks/arguments.js";
import { type Clock, checkClock } from "../../time/clock.js";
import { defaultClock } from "../../time/default-clock.js";
import { useBeforePaint } from "./use-before-paint.js";

/** The options of `useClock`. */
export interface UseClockOptions {
  /** The clock that the component's own follows. `defaultClock` by default. Under a disposed one, no effect runs. */
  parent?: Clock | undefined;
}

/**
 * Runs `effect` before the page is painted, with a revertible clock of its own. When a dependency changes or the
 * component unmounts, it calls the function that the effect returned, if any, and reverts the clock. `dependencies` is
 * empty by default. The ref holds the clock for event handlers, and is null while the effect has not run.
 */
export function useClock(
  effect: (clock: Clock) => unknown,
  dependencies: DependencyList = [],
  options: UseClockOptions = {},
): { readonly current: Clock | null } {
  checkType("effect", effect, "function");
  const { parent = defaultClock } = checkOptions(options, ["parent"]);
  checkClock(parent);
  const ref = useRef<Clock | null>(null);
  useBeforePaint(() => {
    // The clock of an outer `useClock` is reverted while React hides it, and is replaced only after this has run.
    if (checkClock(parent).isDisposed()) return;
    const clock = parent.child({ revertible: true });
    let cleanup: unknown;
    const end = () => {
      try {
        // Not all that is returned is a cleanup: an arrow function may end in `clock.play(…)`.
        if (typeof cleanup === "function") cleanup();
      } finally {
        ref.current = null;
        clock.revert();
      }
    };
    ref.current = clock;
    try {
      cleanup = effect(clock);
    } catch (error) {
      end();
      throw error;
    }
    return end;
  }, [parent, ...checkArray("dependencies", dependencies)]);
  return ref;
}
