import { useCallback, useSyncExternalStore } from "react";
import { refuseType } from "../../checks/arguments.js";
import { unlisten } from "../../events/sender.js";
import type { Status } from "../../time/startable.js";
import { Playable, transportOf } from "../../transport/playable.js";
import type { Transport } from "../../transport/transport.js";
import { waitersOf } from "../../transport/waiters.js";

/**
 * A playable's `status`. The component renders again when that changes, and never for a frame. It is "idle" without a
 * playable, on a server and during hydration.
 */
export function useStatus(playable: Playable | null | undefined): Status {
  if (playable != null && !(playable instanceof Playable)) refuseType("playable", "a playable, or null", playable);
  const subscribe = useCallback(
    (onChange: () => void) => (playable ? watchStatus(transportOf(playable), onChange) : () => {}),
    [playable],
  );
  return useSyncExternalStore(
    subscribe,
    () => playable?.status ?? "idle",
    () => "idle",
  );
}

const CHANGES = ["playing", "paused", "completed", "aborted"];

function watchStatus(transport: Transport, onChange: () => void): () => void {
  const top = transport.top();
  let waiting: unknown[] = [];
  // To reset what has ended emits nothing, but does tell those who wait for the end of a run.
  const waitForReset = () => {
    if (top.status === "idle" || waiting.includes(onRunEnd)) return;
    waiting = waitersOf(top).callbacks;
    waiting.push(onRunEnd);
  };
  const notify = () => {
    waitForReset();
    onChange();
  };
  const onRunEnd = () => {
    if (!isWatching) return;
    waiting = [];
    notify();
  };
  let isWatching = true;
  const listeners = CHANGES.map((name) => transport.listen(name, notify));
  // A child's status also changes with its parent's, and in silence when that is sought.
  if (top !== transport) listeners.push(...[...CHANGES, "updated"].map((name) => top.listen(name, notify)));
  transport.listenerAdded();
  waitForReset();
  return () => {
    isWatching = false;
    listeners.forEach(unlisten);
    if (waiting.includes(onRunEnd)) waiting.splice(waiting.indexOf(onRunEnd), 1);
  };
}
