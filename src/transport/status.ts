// How a playable goes from one status to another. Each function runs inside a change, whose events wait until it is over.
import type { Playhead } from "../time/playhead.js";
import type { Outcome, Status } from "../time/startable.js";
import { type Effects, EVENTS, PLAYING } from "./content.js";
import {
  type Course,
  FIRST_CURSOR,
  isMirrored,
  loopsForever,
  muteCuesAt,
  nextStep,
  rewind,
  step,
  totalLength,
} from "./course.js";
import { signal } from "./signals.js";
import { tellWaiters } from "./waiters.js";

/** What these functions need of a transport. */
export interface Runner extends Playhead, Omit<Course, "emit"> {
  readonly status: Status;
  readonly backward: boolean;
  readonly runs: number;
  hasEnded(): boolean;
  position(): number;
  lastTime(): number;
  wantedSpeed(): number;
  jumpTo(time: number): void;
  takeControl(): void;
}

export function start(runner: Runner, backward: boolean): void {
  if (runner.isLive()) endRun(runner, "aborted");
  letGo(runner);
  runner.content.regainKeys();
  runner.edit().backward = backward;
  const first = backward ? runner.lastTime() : 0;
  const { delay } = runner.timing;
  play(runner);
  if (delay === 0) beginAt(runner, first, true);
  else {
    Object.assign(runner.editCursor(), { waitingAt: first, quietAt: undefined });
    runner.setAnchor(-delay, 1);
    if (!backward) runner.content.writeFrom();
  }
  signal(runner, "started");
  signal(runner, "playing");
  if (delay === 0) enterFirstChildren(runner, first);
}

/** A pause at the very end leaves the last cues and the completion to come, unless a seek or a turn put it there. */
export function canResume(runner: Runner, backward: boolean): boolean {
  const turns = backward !== runner.backward;
  if (runner.status === "playing") return turns;
  const end = backward ? 0 : totalLength(runner);
  if (loopsForever(runner) || runner.position() !== end) return true;
  return runner.status === "paused" && !turns && runner.cursor.quietAt !== end;
}

export function resume(runner: Runner, backward: boolean): void {
  letGo(runner);
  if (backward !== runner.backward) turn(runner, backward);
  play(runner);
  applySpeed(runner);
  if (runner.isMoving()) {
    runner.content.prepare();
    runner.content.claim(true);
    runner.content.write(false);
  }
  signal(runner, "playing");
}

function play(runner: Runner): void {
  runner.edit().status = "playing";
  runner.renewOrder();
}

export function applySpeed(runner: Runner): void {
  runner.setSpeed(runner.wantedSpeed());
}

/** Goes to where the run begins, and begins to move if it is playing. */
export function beginAt(runner: Runner, time: number, takeOver: boolean): void {
  runner.content.prepare();
  rewind(runner, time > 0 || (runner.backward && totalLength(runner) === 0));
  runner.jumpTo(time);
  if (runner.status === "playing") runner.content.claim(takeOver);
  runner.content.write(false);
}

/** Children that begin with the run claim and write at once, as a tween does. Cues and completions there are due now. */
function enterFirstChildren(runner: Runner, time: number): void {
  const { backward } = runner;
  while (entersChildNext(runner, backward) && nextStep(runner, backward) === time)
    step(runner, time, backward, PLAYING);
}

export function entersChildNext(course: Course, backward: boolean): boolean {
  return !course.cursor.inGap && course.content.entersChildNext(backward !== isMirrored(course));
}

export function turn(runner: Runner, backward: boolean): void {
  const time = runner.position();
  if (runner.isLive()) endRun(runner, "aborted");
  runner.edit().backward = backward;
  muteCuesAt(runner, time, backward);
  applySpeed(runner);
}

/** If it is moving: leaves its values as at this instant, and lets go of its properties. */
function letGo(runner: Runner, isFrame = runner.world.firing): void {
  if (!runner.isMoving()) return;
  // It counts as paused meanwhile, so that this last write hands nothing to a batch.
  runner.setSpeed(0);
  runner.edit().status = "paused";
  runner.write(isFrame);
  runner.content.release();
  runner.edit().status = "playing";
}

function stop(runner: Runner, status: Status): void {
  const wasPlaying = runner.status === "playing";
  letGo(runner, status === "completed" || runner.world.firing);
  runner.edit().status = status;
  applySpeed(runner);
  if (wasPlaying) signal(runner, "paused");
}

export function pause(runner: Runner): void {
  if (runner.status === "playing") stop(runner, "paused");
}

export function abort(runner: Runner): void {
  if (runner.hasEnded()) return;
  runner.takeControl();
  stop(runner, "aborted");
  runner.emit("aborted");
  endRun(runner, "aborted");
}

/** Stops at `end`, with the values there. */
export function stopAtEnd(runner: Runner, end: number): void {
  runner.setAnchor(end, 0);
  if (!runner.isMoving()) runner.write(true);
  stop(runner, "completed");
  completeRun(runner, EVENTS);
}

/** The one place that completes a run, on a clock or in a parent. The last values have been written by then. */
export function completeRun(runner: Runner, effects: Effects): void {
  if (effects & EVENTS) signal(runner, "completed");
  endRun(runner, "completed");
}

/** Ends the present run for those who wait for it. A restart or a turn does so without any event. */
function endRun(runner: Runner, outcome: Outcome): void {
  runner.edit().runs++;
  if (!runner.parent && runner.hasEnded()) runner.content.passOn();
  tellWaiters(runner, outcome);
  runner.content.afterRun(outcome);
}

export function reset(runner: Runner): void {
  if (runner.isLive()) abort(runner);
  endRun(runner, "aborted");
  rewind(runner, false);
  runner.content.putBack();
  forget(runner);
}

/** Becomes as new: idle at 0, with no start values. */
export function forget(runner: Runner): void {
  runner.edit().status = "idle";
  runner.edit().cursor = FIRST_CURSOR;
  runner.setAnchor(0, 0, 0);
  runner.content.forget();
}

/** Handles the stop that is due: the end of its delay, a step along its course, or its end. */
export function arrive(runner: Runner, time: number): void {
  const { backward } = runner;
  const { waitingAt, skipsCycles, cycle } = runner.cursor;
  if (waitingAt !== undefined) {
    beginAt(runner, waitingAt, true);
    enterFirstChildren(runner, waitingAt);
  } else if (!skipsCycles && nextStep(runner, backward) === time) {
    step(runner, time, backward, PLAYING);
    if (runner.cursor.cycle !== cycle && runner.content.canSkipCycles()) runner.editCursor().skipsCycles = true;
  } else {
    runner.takeControl();
    stopAtEnd(runner, time);
  }
}
