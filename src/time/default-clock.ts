import { attachableOf, Clock } from "./clock.js";
import type { ClockCore } from "./clock-core.js";
import { rootCore } from "./clock-options.js";
import { FrameLoop } from "./drive.js";
import type { Direction, Startable } from "./startable.js";

function drivenCore(): ClockCore {
  const core = rootCore({});
  new FrameLoop(core);
  return core;
}

// `play` goes straight to the core, so a bundle that uses no more of the clock leaves out timers, snapshots and the rest.
const core = /* @__PURE__ */ drivenCore();

/** A root clock that drives itself, and sleeps when idle. Bundlers drop it when it is unused. */
export const defaultClock: Clock = /* @__PURE__ */ new Clock(undefined, core);

/** Puts a playable on the default clock and starts it, forward by default. */
export function play<P extends Startable>(playable: P, direction: Direction = "forward"): P {
  attachableOf(playable).attach(core, direction);
  return playable;
}
