import type { Host } from "../../time/host.js";
import type { Transport } from "../../transport/transport.js";

/** What `reduceMotion` has said of each clock. While `reduces` is undefined, the clock above decides. */
export const preferences = new WeakMap<Host, { readonly reduces: boolean | undefined }>();

/** Whether a playable should show no movement: the nearest clock with a preference says so, and it is not essential. */
export function isReduced(transport: Transport): boolean {
  for (let each: Transport | undefined = transport; each; each = each.parent?.transport) {
    if (each.timing.essential) return false;
  }
  for (let clock: Host | undefined = transport.clock(); clock; clock = clock.host) {
    const reduces = preferences.get(clock)?.reduces;
    if (reduces !== undefined) return reduces;
  }
  return false;
}
