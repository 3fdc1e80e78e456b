// How a playable goes somewhere without playing there. Each function runs inside a change.
import { CUES, EVENTS } from "./content.js";
import {
  cycleStart,
  loopsForever,
  muteCuesAt,
  nextStep,
  placeCursor,
  rewind,
  step,
  totalLength,
  walk,
} from "./course.js";
import { beginAt, type Runner, stopAtEnd } from "./status.js";

export function seek(runner: Runner, time: number, emit: boolean): void {
  runner.content.beforeSeek();
  endDelay(runner);
  const from = runner.position();
  if (emit && !fireCuesUntil(runner, time, time === from ? runner.backward : time < from)) return;
  runner.jumpTo(time);
  placeCursor(runner, time, runner.backward);
  muteCuesAt(runner, time, runner.backward);
  runner.write(true);
}

export function finish(runner: Runner, emit: boolean): void {
  if (runner.hasEnded()) return;
  runner.content.beforeSeek();
  endDelay(runner);
  const { backward } = runner;
  const endless = loopsForever(runner);
  const end = (endless ? cycleStart(runner) : 0) + (backward ? 0 : runner.lastTime());
  if (emit && !fireCuesUntil(runner, end, backward, endless)) return;
  walk(runner, end, backward, endless);
  stopAtEnd(runner, end);
}

/** Goes to `time` as though a run began there, so that the cues at that time are still to come. */
export function seekBeforeCues(runner: Runner, time: number, backward: boolean): void {
  endDelay(runner);
  runner.edit().backward = backward;
  runner.jumpTo(time);
  if (time === (backward ? runner.lastTime() : 0)) rewind(runner, backward);
  else placeCursor(runner, time, !backward);
  runner.editCursor().quietAt = undefined;
  runner.content.write(false);
}

/** Brings it back within its cycles, after their number has changed. */
export function fitCycles(runner: Runner): void {
  const { cycle, inGap, waitingAt } = runner.cursor;
  if (waitingAt) runner.editCursor().waitingAt = runner.lastTime();
  else if (waitingAt === undefined && !loopsForever(runner) && (cycle < 0 || cycle + +inGap > runner.timing.repeat)) {
    rewind(runner, cycle >= 0);
    runner.jumpTo(cycle < 0 ? 0 : totalLength(runner));
    runner.content.write(false);
  }
}

function endDelay(runner: Runner): void {
  const { waitingAt } = runner.cursor;
  if (waitingAt === undefined) runner.content.prepare();
  else beginAt(runner, waitingAt, false);
}

/** Steps to `end`, and delivers each step's events at its own time. False if a handler has steered it meanwhile. */
function fireCuesUntil(runner: Runner, end: number, backward: boolean, lastCycle = false): boolean {
  const { world } = runner;
  if (backward !== runner.backward) muteCuesAt(runner, runner.position(), backward);
  for (;;) {
    const next = nextStep(runner, backward, lastCycle);
    if (backward ? next < end : next > end) return true;
    const from = world.end;
    runner.jumpTo(next);
    step(runner, next, backward, EVENTS | CUES);
    if (world.guard.deliverBetweenSteps(runner, () => world.deliver(from))) continue;
    // If it now plays on, it goes back over the cues that have just fired, which must not fire twice.
    if (backward !== runner.backward && runner.position() === next) muteCuesAt(runner, next, runner.backward);
    return false;
  }
}
