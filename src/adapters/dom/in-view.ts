import { checkFinite, checkOneOf, checkOptions, refuse } from "../../checks/arguments.js";
import { type Clock, checkClock } from "../../time/clock.js";
import { checkUsable } from "../../time/host.js";
import type { Playable } from "../../transport/playable.js";
import { ancestorsOf, checkElement, computedStyleOf, windowOf } from "./elements.js";
import { endWithClock } from "./end-with-clock.js";
import { whileUndisplaced } from "./undisplaced.js";

/** The options of `inView`. */
export interface InViewOptions {
  /** The share that must show of the element, or of a smaller viewport or scroller. From 0 (the default) to 1. */
  amount?: number;
  /** What the playable does when the element leaves. With "stay", the default, it plays only once. */
  leave?: "stay" | "reverse" | "reset";
}

/** An element that is larger than the viewport needs a lower ratio, so the observer reports at this many steps. */
const STEPS = 100;

/**
 * Puts a playable on `clock`, shows its first values, and plays it when `element` comes into view. It ends when the
 * clock is disposed of, or when the function returned is called. Without an IntersectionObserver, it plays at once.
 */
export function inView(clock: Clock, element: Element, playable: Playable, options: InViewOptions = {}): () => void {
  const core = checkClock(clock);
  const view = windowOf(checkElement("element", element));
  const { amount = 0, leave = "stay" } = checkOptions(options, ["amount", "leave"]);
  if (checkFinite("amount", amount) < 0 || amount > 1) refuse("amount", "from 0 to 1", amount);
  checkOneOf("leave", leave, ["stay", "reverse", "reset"]);
  if (leave === "reverse" && playable?.totalDuration === Infinity) {
    refuse("leave", '"stay" or "reset" for an endless playable', leave);
  }
  checkUsable(core);
  clock.add(playable).pause().seek(0);
  if (!view.IntersectionObserver) {
    playable.start("forward");
    return () => {};
  }

  /** Where the element was when it came into view. Undefined while it is out of view. */
  let entered: Place | undefined;
  const onEnter = () => {
    if (leave === "stay") stop();
    else entered = placeOf(element);
    if (playable.time === 0) playable.start("forward");
    else playable.resume("forward");
  };
  const onLeave = (from: Place) => {
    // If its own animation has carried it out of view, going back would carry it in again, for ever.
    const { seen, laidOut } = placeOf(element);
    if (laidOut === from.laidOut && seen !== from.seen) return;
    entered = undefined;
    if (leave === "reverse") playable.resume("reverse");
    else playable.reset().seek(0);
  };
  // Fractions of a pixel can keep the ratio just short of 1.
  const ratio = Math.min(amount, 0.99);
  const observer = new view.IntersectionObserver(
    (entries) => {
      const isIn = showsEnough(entries[entries.length - 1], ratio);
      if (core.isDisposed()) stop();
      else if (isIn && !entered) onEnter();
      else if (!isIn && entered) onLeave(entered);
    },
    { threshold: ratio && Array.from({ length: STEPS + 1 }, (_, step) => (ratio * step) / STEPS) },
  );
  const stop = endWithClock(core, () => observer.disconnect());
  observer.observe(element);
  return stop;
}

function showsEnough(entry: IntersectionObserverEntry, ratio: number): boolean {
  if (!entry.isIntersecting || ratio === 0) return entry.isIntersecting;
  const fitting = shareThatFits(entry, "width") * shareThatFits(entry, "height");
  // The observer may keep its ratios in single precision.
  return entry.intersectionRatio + 1e-6 >= (ratio * Math.floor(fitting * STEPS)) / STEPS;
}

const NAMES = { width: ["clientWidth", "overflowX"], height: ["clientHeight", "overflowY"] } as const;

/** How much of an element can show at once. The observer's root is the top page, so a frame clips as an ancestor does. */
function shareThatFits(entry: IntersectionObserverEntry, side: "width" | "height"): number {
  const { target, rootBounds, boundingClientRect } = entry;
  const [size, overflow] = NAMES[side];
  const clipping = ancestorsOf(target).filter((ancestor) => computedStyleOf(ancestor)[overflow] !== "visible");
  const boxes = [target.ownerDocument.scrollingElement, ...clipping];
  const rooms = [rootBounds?.[side], ...boxes.map((box) => box?.[size])];
  return Math.min(1, ...rooms.map((room) => (room ? room / boundingClientRect[side] : 1)));
}

/** An element's box on the screen as text, with its own transform and without. */
interface Place {
  readonly seen: string;
  readonly laidOut: string;
}

function placeOf(element: Element): Place {
  const read = () => JSON.stringify(element.getBoundingClientRect());
  return { seen: read(), laidOut: whileUndisplaced([element], read) };
}
