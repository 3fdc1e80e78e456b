import { ClockCore } from "../../time/clock-core.js";
import type { Host } from "../../time/host.js";

/** Calls `end` once: when `clock` or one above it is disposed of, or else when the function returned is called. */
export function endWithClock(clock: ClockCore, end: () => void): () => void {
  const lists: Set<() => void>[] = [];
  const endOnce = () => {
    if (lists.length === 0) return;
    for (const endings of lists.splice(0)) endings.delete(endOnce);
    end();
  };
  for (let host: Host | undefined = clock; host instanceof ClockCore; host = host.host) {
    host.endings ??= new Set();
    lists.push(host.endings.add(endOnce));
  }
  return endOnce;
}
