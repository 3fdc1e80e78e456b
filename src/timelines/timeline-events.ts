import type { Marker } from "../clips/clip.js";
import type { Direction, Outcome } from "../time/startable.js";
import { PLAYABLE_EVENTS, type PlayableEvents } from "../transport/signals.js";

/** The events of a `Timeline` or a `Layer`. */
export interface TimelineEvents extends PlayableEvents {
  /** The playhead has arrived at a marker's start. `direction` is the way in which it passes through the clip. */
  marker: [marker: Marker, direction: Direction];
  /** A span that it had entered is over: "completed" if it played out of it, and otherwise "aborted". */
  markerEnded: [marker: Marker, outcome: Outcome];
}

export const TIMELINE_EVENTS = [...PLAYABLE_EVENTS, "marker", "markerEnded"];
