// Shortcuts for the commonest run: a new tween that plays once, forward, at rate 1. They do what
// `start` and `stopAtEnd` in status.ts would do, and leave out each step that changes nothing for such a tween.
import type { ClockCore } from "../time/clock-core.js";
import { NO_CLOCK } from "../time/world.js";
import { PLAYING } from "./content.js";
import { FIRST_CURSOR } from "./course.js";
import { signal } from "./signals.js";
import { completeRun, type Runner } from "./status.js";
import { PLAIN_TIMING } from "./timing.js";

/** A listener to `updated` rules the shortcuts out. That is how the random programs compare them with the long way. */
export function isPlain(runner: Runner): boolean {
  const playsOnce = runner.timing === PLAIN_TIMING && runner.cursor === FIRST_CURSOR && !runner.backward;
  return playsOnce && !runner.parent && runner.length > 0 && runner.content.isPlain() && !runner.hears("updated");
}

export function canStartPlain(runner: Runner, clock: ClockCore): boolean {
  const isNew = runner.world === NO_CLOCK && runner.status === "idle" && NO_CLOCK.depth === 0;
  return isNew && isPlain(runner) && !clock.isDisposed();
}

/** A whole change, for `world.run`. */
export function startPlain(runner: Runner, clock: ClockCore): void {
  const { world } = clock;
  runner.enter(world);
  const height = world.guard.enter(runner);
  const state = runner.edit();
  state.host = clock;
  state.status = "playing";
  state.order = ++world.lastOrder;
  state.since = clock.units();
  state.speed = 1;
  runner.content.prepare();
  runner.content.claim(true);
  runner.content.writeEnd(0);
  signal(runner, "started");
  signal(runner, "playing");
  runner.reschedule();
  world.guard.leave(height);
}

export function endPlain(runner: Runner): void {
  const state = runner.edit();
  state.since = runner.hostTime();
  state.anchor = runner.length;
  state.speed = 0;
  state.status = "paused";
  runner.content.writeEnd(1);
  runner.content.release();
  state.status = "completed";
  signal(runner, "paused");
  completeRun(runner, PLAYING);
}
