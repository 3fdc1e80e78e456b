import { checkOneOf, checkOptions, refuse } from "../../checks/arguments.js";
import { type Clock, checkClock } from "../../time/clock.js";
import { lengthToUnits } from "../../time/grid.js";
import { checkUsable } from "../../time/host.js";
import type { Playable } from "../../transport/playable.js";
import { tweenValue } from "../../tweens/tween-value.js";
import { checkElement } from "./elements.js";
import { endWithClock } from "./end-with-clock.js";
import { readMeeting } from "./scroll-range.js";
import { Scroller } from "./scroller.js";

/** The options of `scrub`. */
export interface ScrubOptions {
  /** The element whose way through the viewport is followed. Its transforms and `position: sticky` do not count. */
  target: Element;
  /**
   * Where progress is 0: a point of the target, and the point of the viewport that it meets there. Each is `top`,
   * `center`, `bottom`, `left`, `right`, a percentage or pixels. "top bottom" by default.
   */
  start?: string;
  /** Where progress is 1, in the same form. "bottom top" by default. */
  end?: string;
  /** The element that scrolls. By default, the page. */
  container?: Element;
  /** "y" by default. */
  axis?: "x" | "y";
  /** Seconds on the clock that the playable takes to catch up. 0 by default. */
  smooth?: number;
}

/**
 * Puts a playable on `clock`, and sets its progress from the scroll position, beginning now. It ends when the clock is
 * disposed of, or when the function returned is called, and leaves the values as they are.
 */
export function scrub(clock: Clock, playable: Playable, options: ScrubOptions): () => void {
  const core = checkClock(clock);
  checkOptions(options, ["target", "start", "end", "container", "axis", "smooth"]);
  const target = checkElement("target", options.target);
  const { container = target.ownerDocument.documentElement, axis = "y", smooth = 0 } = options;
  const start = readMeeting("start", options.start ?? "top bottom");
  const end = readMeeting("end", options.end ?? "bottom top");
  const scroller = Scroller.of(checkElement("container", container), checkOneOf("axis", axis, ["x", "y"]));
  lengthToUnits("smooth", smooth);
  if (playable?.totalDuration === Infinity)
    refuse("playable.totalDuration", "finite", Infinity, "Give it a finite repeat.");
  checkUsable(core);
  clock.add(playable).pause();

  let shown = 0;
  let wanted: number | undefined;
  let smoothing: Playable | undefined;
  const show = (progress: number) => {
    shown = progress;
    playable.progress = progress;
  };
  const follow = (progress: number, atOnce: boolean) => {
    // A restore can dispose of a clock too, and calls nobody.
    if (core.isDisposed()) return stop();
    if (progress === wanted) return;
    wanted = progress;
    smoothing?.abort();
    if (atOnce || smooth === 0) show(progress);
    else smoothing = clock.play(tweenValue(shown, progress, show, { duration: smooth, ease: "cubicOut" }));
  };
  const follower = { target, start, end, follow };
  const stop = endWithClock(core, () => {
    scroller.delete(follower);
    smoothing?.abort();
  });
  follow(scroller.add(follower), true);
  return stop;
}
