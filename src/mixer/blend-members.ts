// A blend is a layer that writes nothing itself, and one hidden layer for each member. The blend's own layer is in the
// sync group of its members, without weight, so its time is their phase.
import { abortSpans } from "../timelines/spans.js";
import { seek } from "../transport/jumps.js";
import { applySpeed, pause, resume, start, turn } from "../transport/status.js";
import type { LayerContent, Membership } from "./layer-content.js";

/** Gives the members their blend's rate, direction and status, and after a start or a seek its time. */
export function followBlend(blend: LayerContent): void {
  const leader = blend.transport;
  const { backward } = leader;
  const time = leader.position();
  for (const member of blend.members) {
    const { transport } = member;
    const { rate, isSynced } = member.settings.member as Membership;
    const isSought = blend.leads && leader.cursor.quietAt === time;
    if (transport.timing.rate !== rate * leader.timing.rate) {
      transport.edit().timing = { ...transport.timing, rate: rate * leader.timing.rate };
      applySpeed(transport);
    }
    if (transport.status === "idle" || (blend.leads && !isSought)) start(transport, backward);
    else if (transport.backward !== backward) turn(transport, backward);
    // A single pose has no time to follow.
    if (transport.length === 0) continue;
    if (isSought) seek(transport, Math.round(time * (isSynced ? transport.length / leader.length : rate)), false);
    if (leader.status !== "playing") pause(transport);
    else if (transport.status !== "playing") resume(transport, backward);
    if (!leader.isLive()) abortSpans(member);
    member.edit().leads = false;
  }
}
