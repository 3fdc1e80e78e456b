import { checkOptions } from "../../checks/arguments.js";
import { Clip } from "../../clips/clip.js";
import type { Span } from "../../timelines/excerpt.js";
import { Timeline } from "../../timelines/timeline.js";
import type { TimelineEvents } from "../../timelines/timeline-events.js";
import type { Playable } from "../../transport/playable.js";
import { PLAYABLE_OPTIONS, type PlayableOptions } from "../../transport/timing.js";
import { readMarkers } from "./markers.js";
import { type DotLottiePlayer, type LottieWebPlayer, screenOf } from "./players.js";

/** The options of `lottieArtwork`. */
export interface LottieArtworkOptions extends PlayableOptions {
  /** The name of the marker whose span it plays. By default it plays the whole animation. */
  marker?: string;
  /** The part of the animation that it plays, in seconds from the first frame, in place of a marker's. */
  span?: Span;
}

/** How many frames short of an end the artwork stops, where that end is the first frame of something else. */
const SHORT_OF_END = 0.001;

/**
 * A playable that has your own Lottie player draw the frame for its time, and emits the file's markers. At its end it
 * holds the last visible frame. `player` is a loaded animation of lottie-web, or a loaded `DotLottie` of dotlottie-web.
 */
export function lottieArtwork(
  player: LottieWebPlayer | DotLottiePlayer,
  options: LottieArtworkOptions = {},
): Playable<TimelineEvents> {
  checkOptions(options, ["marker", "span", ...PLAYABLE_OPTIONS]);
  const screen = screenOf(player);
  const animation = screen.readAnimation();
  const { fr: frameRate, ip, op } = animation;
  const length = { duration: (op - ip) / frameRate, markers: readMarkers(animation).markers };
  const { span } = new Timeline(new Clip({ ...length, tracks: [] }), options);

  // A loop goes on moving through its last frame, as it would stutter if it stood still there.
  const lastOfFile = options.repeat === Infinity ? op - ip - SHORT_OF_END : Math.ceil(op - ip - 1 - SHORT_OF_END);
  const lastOfSpan = Math.max(span.start * frameRate, (span.start + span.duration) * frameRate - SHORT_OF_END);
  const last = Math.max(0, Math.min(lastOfFile, lastOfSpan));
  const frames = [0, last].map((frame) => ({ time: frame / frameRate, value: frame }));

  return new Timeline(new Clip({ ...length, tracks: [{ name: "artwork", property: "frame", keys: frames }] }), {
    ...options,
    resolve: () => player,
    locate: () => [{ object: screen, keys: ["frame"] }],
  });
}
