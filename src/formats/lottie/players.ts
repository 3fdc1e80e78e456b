import { isObject, refuseType } from "../../checks/arguments.js";
import { checkShape } from "../json.js";
import { type Animation, animationShape } from "./shapes.js";

/** What lottie-web's `loadAnimation` returns, as far as `lottieArtwork` needs it. */
export interface LottieWebPlayer {
  /** Whether it is ready to draw. */
  readonly isLoaded: boolean;
  /** The file's frame from which it counts its own. */
  readonly firstFrame: number;
  /** The frame that it shows. */
  readonly currentFrame: number;
  /** Pauses it, and draws a frame. */
  goToAndStop(value: number, isFrame: boolean): void;
}

/** A `DotLottie` of dotlottie-web, as far as `lottieArtwork` needs it. */
export interface DotLottiePlayer {
  /** Whether it is ready to draw. */
  readonly isLoaded: boolean;
  /** Whether it is playing by itself. */
  readonly isPlaying: boolean;
  /** The frame that it shows. */
  readonly currentFrame: number;
  /** The animation's length in frames. */
  readonly totalFrames: number;
  /** The animation's length in seconds. */
  readonly duration: number;
  /** The animation's markers. */
  markers(): readonly { readonly name: string }[];
  /** Stops it from playing by itself. */
  pause(): void;
  /** Lets it show all the animation's frames again. */
  resetSegment(): void;
  /** Draws a frame. */
  setFrame(frame: number): void;
}

/** @internal A player of either kind, in one form. */
export interface Screen {
  /** The frame that it shows, counted from the animation's first. Setting it draws that frame. */
  frame: number;
  /** The frame rate, first and last frame, and markers of the animation that it has now. */
  readAnimation(): Animation;
}

/** All artwork of one player writes the same property, which is how a later one takes over from an earlier. */
const screens = new WeakMap<object, Screen>();

/** @internal Refuses a player that is not ready. */
export function screenOf(player: LottieWebPlayer | DotLottiePlayer): Screen {
  if (!isObject(player) || !("goToAndStop" in player || "setFrame" in player)) {
    refuseType("player", "an animation of lottie-web or a DotLottie of dotlottie-web", player);
  }
  const isLottieWeb = "goToAndStop" in player;
  if (isLottieWeb && !("isLoaded" in player)) {
    refuseType("player", "one that tells what it has loaded", player, "That of lottie_worker.js does not.");
  }
  if (!player.isLoaded) {
    throw new Error(`The player has not loaded yet. Wait for its "${isLottieWeb ? "DOMLoaded" : "load"}" event.`);
  }
  const screen =
    screens.get(player) ??
    (isLottieWeb ? lottieWebScreen(player as LottieWebPlayer) : dotLottieScreen(player as DotLottiePlayer));
  screens.set(player, screen);
  return screen;
}

function lottieWebScreen(player: LottieWebPlayer): Screen {
  // lottie-web's types leave out the file that it keeps, and what `setSubframe` sets.
  const whole = player as LottieWebPlayer & { animationData: { ip: number }; isSubframeEnabled?: boolean };
  // lottie-web counts from its present segment, or else from the first frame rounded.
  const offset = () => player.firstFrame - whole.animationData.ip;
  return {
    get frame() {
      return player.currentFrame + offset();
    },
    set frame(frame) {
      const own = withoutRounding(frame) - offset();
      // Without subframes it rounds towards 0, which before its segment is up, into the next frame.
      player.goToAndStop(whole.isSubframeEnabled === false ? Math.floor(own) : own, true);
    },
    readAnimation: () => checkShape(animationShape, whole.animationData),
  };
}

function dotLottieScreen(player: DotLottiePlayer): Screen {
  let drawn = Number.NaN;
  return {
    get frame() {
      // It tells its frame to two decimals, and putting back 15 for 14.999 would draw the next scene.
      return Math.abs(player.currentFrame - drawn) < 0.01 ? drawn : player.currentFrame;
    },
    set frame(frame) {
      if (player.isPlaying) player.pause();
      // dotlottie-web ignores a frame outside its segment, which at its widest ends on the last whole frame.
      player.resetSegment();
      drawn = Math.min(withoutRounding(frame), player.totalFrames - 1);
      player.setFrame(drawn);
    },
    readAnimation() {
      // Its types say `time` and `duration`, but its markers have `start` and `end`.
      const markers = player.markers() as readonly { name: string; start: number; end: number }[];
      return checkShape(animationShape, {
        // It tells no frame rate, and its two lengths have single precision.
        fr: Number((player.totalFrames / player.duration).toPrecision(6)),
        ip: 0,
        op: player.totalFrames,
        markers: markers.map(({ name, start, end }) => ({ cm: name, tm: start, dr: end - start })),
        layers: [],
      });
    },
  };
}

/**
 * Rounds up to a millionth of a frame, but forgives an excess that is only the rounding of a time. Otherwise the time
 * of frame 14 could give 13.99999998, at which a layer that comes in at frame 14 is not drawn yet.
 */
function withoutRounding(frame: number): number {
  return Math.max(0, Math.ceil(frame * 1e6 - 0.1) / 1e6);
}
