import type { Marker } from "../clips/clip.js";
import type { Direction } from "../time/startable.js";
import { PLAYABLE_EVENTS, type PlayableEvents } from "../transport/signals.js";

/** The events of a `Timeline`, a `Layer` or a `Mixer`. */
export interface TimelineEvents extends PlayableEvents {
  /** The playhead has arrived at a marker's start. `direction` is the way in which it passes through the clip. */
  marker: [marker: Marker, direction: Direction];
}

export const TIMELINE_EVENTS = [...PLAYABLE_EVENTS, "marker"];
