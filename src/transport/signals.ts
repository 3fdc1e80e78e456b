import type { Sender } from "../events/sender.js";
import type { World } from "../time/world.js";

/** The events of every playable. A signal is followed by its twin for the direction. */
export interface PlayableEvents {
  /** `start` was called; or, for a sequence's child, the playhead has entered it. */
  started: [];
  /** Follows `started`, going forward. */
  startedForward: [];
  /** Follows `started`, in reverse. */
  startedReverse: [];
  /** It plays, after `start` or `resume`. */
  playing: [];
  /** Follows `playing`, going forward. */
  playingForward: [];
  /** Follows `playing`, in reverse. */
  playingReverse: [];
  /** It has stopped playing, for any reason. This comes before `completed` and `aborted`. */
  paused: [];
  /** Follows `paused`, going forward. */
  pausedForward: [];
  /** Follows `paused`, in reverse. */
  pausedReverse: [];
  /** It has reached the end that it was heading for. */
  completed: [];
  /** Follows `completed`, going forward. */
  completedForward: [];
  /** Follows `completed`, in reverse. */
  completedReverse: [];
  /** It has been stopped short. */
  aborted: [];
  /** A cycle after the first begins. */
  cycled: [];
  /** A frame or a seek has written its values. How often this fires depends on the frame rate. */
  updated: [];
}

/** Each signal's twins, forward and reverse. They are written out so that emitting builds no strings. */
const TWINS = {
  started: ["startedForward", "startedReverse"],
  playing: ["playingForward", "playingReverse"],
  paused: ["pausedForward", "pausedReverse"],
  completed: ["completedForward", "completedReverse"],
};

export const PLAYABLE_EVENTS = [...Object.entries(TWINS).flat(2), "aborted", "cycled", "updated"];

/** Emits a signal, and then its twin for the direction. */
export function signal(sender: Sender & { readonly backward: boolean }, name: keyof typeof TWINS): void {
  if (!sender.hears() && !sender.lastPosted) return;
  sender.emit(name);
  sender.emit(TWINS[name][+sender.backward]);
}

/**
 * A playable's later events wait behind its `updated`. So except at a frame's end, that is queued even if only other
 * events are heard. Otherwise adding an `onUpdate` could change the order of events.
 */
export function emitUpdated(sender: Sender & { readonly world: World }): void {
  const { world } = sender;
  if (sender.hears(world.advancing && !world.firing ? "updated" : undefined)) world.post(sender, "updated");
}
