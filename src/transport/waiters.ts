// Those who wait for a playable's run to end: its `finished` promise, and scripts. Like listeners, they are not state.
import type { Sender } from "../events/sender.js";
import type { Outcome } from "../time/startable.js";

interface Awaited extends Sender {
  readonly runs: number;
  slot: number;
}

interface Waiters {
  /** The playable's count of runs when they began to wait. */
  readonly run: number;
  readonly callbacks: ((outcome: Outcome) => void)[];
  promise?: Promise<Outcome>;
}

/**
 * The `slot` of a playable that a restore has dropped, whose `finished` says "aborted". Playing it again gives it a real
 * slot. A rollback drops many, and a WeakSet of them would take a tenth of its time.
 */
const DROPPED = -2;

/** Not a field of the transport, since few tweens are waited for. */
const waiting = new WeakMap<Awaited, Waiters>();

export function waitersOf(awaited: Awaited): Waiters {
  let waiters = waiting.get(awaited);
  if (waiters === undefined) {
    waiters = { run: awaited.runs, callbacks: [] };
    waiting.set(awaited, waiters);
  }
  return waiters;
}

export function promiseOfRun(awaited: Awaited, isIdle: boolean): Promise<Outcome> {
  if (isIdle && awaited.slot === DROPPED) return Promise.resolve("aborted");
  const waiters = waitersOf(awaited);
  waiters.promise ??= new Promise((resolve) => waiters.callbacks.push(resolve));
  return waiters.promise;
}

/** They are told after the events that are queued. */
export function tellWaiters(awaited: Awaited, outcome: Outcome): void {
  if (awaited.slot === DROPPED) awaited.slot = -1;
  const waiters = waiting.get(awaited);
  if (waiters === undefined) return;
  waiting.delete(awaited);
  for (const callback of waiters.callbacks) awaited.world.post(awaited, callback, outcome);
}

/** Ends the wait for a run that a restore has undone. What is dropped has left its agenda by now. */
export function restoreWaiters(awaited: Awaited, isLive: boolean, isDropped: boolean): void {
  if (waiting.get(awaited)?.run !== awaited.runs || !isLive) tellWaiters(awaited, "aborted");
  if (isDropped) awaited.slot = DROPPED;
}
