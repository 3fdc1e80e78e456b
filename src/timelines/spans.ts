// A span is a marker with a duration. It is entered by playing into it, and then ends exactly once.
import type { Marker } from "../clips/clip.js";
import type { Outcome } from "../time/startable.js";
import { CUES, type Effects, EVENTS } from "../transport/content.js";
import type { Transport } from "../transport/transport.js";
import type { BoundClip } from "./bound-clip.js";
import type { Cue } from "./excerpt.js";

/** The content of a timeline or a layer. */
export interface SpanPlayer {
  readonly transport: Transport;
  readonly bound: BoundClip;
  /** Emits `markerEnded`. */
  spanEnded(marker: Marker, outcome: Outcome): void;
}

/** Whether passing a cue leads into its span. Forward that takes its `marker` event, which a seek or a turn mutes. */
export function entersSpan({ edge }: Cue, backward: boolean, effects: Effects): boolean {
  return edge === (backward ? "end" : "start") && (effects & (backward ? EVENTS : CUES)) !== 0;
}

export function enterSpan({ transport, bound }: SpanPlayer, { marker }: Cue): void {
  transport.touch();
  if (!bound.entered.includes(marker)) bound.entered.push(marker);
}

/** Ends the cue's span if passing it leads out of there: as "completed" in play, and as "aborted" in a jump. */
export function leaveSpan(player: SpanPlayer, { edge, marker }: Cue, backward: boolean, effects: Effects): void {
  if (edge === (backward ? "start" : "end")) endSpan(player, marker, effects & EVENTS ? "completed" : "aborted");
}

export function endSpan(player: SpanPlayer, marker: number, outcome: Outcome): void {
  const { transport, bound } = player;
  const index = bound.entered.indexOf(marker);
  if (index < 0) return;
  transport.touch();
  bound.entered.splice(index, 1);
  player.spanEnded(bound.clip.markers[marker], outcome);
}

export function abortSpans(player: SpanPlayer): void {
  while (player.bound.entered.length > 0) endSpan(player, player.bound.entered[0], "aborted");
}

export function activeMarkersOf({ clip, entered }: BoundClip): Marker[] {
  return entered.map((marker) => clip.markers[marker]);
}
