import { checkObject, checkOneOf, checkOptions, checkType, refuse } from "../../checks/arguments.js";
import { type Adapter, adapterOf } from "../../properties/adapter.js";
import { type Clock, checkClock } from "../../time/clock.js";
import { checkUsable } from "../../time/host.js";
import { set } from "../../tweens/set.js";
import { type Point, Press, type Ranges } from "./drag-press.js";
import { computedStyleOf, windowOf } from "./elements.js";
import { endWithClock } from "./end-with-clock.js";
import { keepInline } from "./inline-style.js";
import type { StyledElement, Value } from "./slot.js";
import { style } from "./style.js";

/** How a drag ended. */
export interface DragRelease {
  /** The element's `x`, in pixels. */
  x: number;
  /** The element's `y`, in pixels. */
  y: number;
  /** In pixels a second. It is 0 after a pause, against a bound, and when the browser has cancelled the pointer. */
  velocity: { x: number; y: number };
}

/** The options of `drag`. */
export interface DragOptions {
  /** The only axis along which it moves. A finger then still scrolls along the other. By default, both. */
  axis?: "x" | "y";
  /** Limits of `x` and `y`, in pixels. They are read at each press, so they may be getters. None by default. */
  bounds?: { minX?: number; maxX?: number; minY?: number; maxY?: number };
  /** Called once for each press, when it ends. Start a `spring` or a `glide` here. */
  onRelease?: (release: DragRelease) => void;
}

/** A drag ends in a click, which comes within this many milliseconds of the release. */
const CLICK_DELAY = 100;

/** The least width, in pixels, that a scrollbar is taken to have. */
const SCROLLBAR = 12;

/** The axes that a press moves already. Where one draggable lies in another, the outer one gets only the rest. */
const axesTaken = new WeakMap<Event, Ranges>();

/**
 * Has an element's `x` and `y` follow one pointer. Each press aborts what animates them, and none begins while the
 * clock's input is blocked. It ends when the clock is disposed of, or when the function returned is called.
 */
export function drag(clock: Clock, element: Element, options: DragOptions = {}): () => void {
  const core = checkClock(clock);
  style(element);
  const { axis, bounds = {}, onRelease = () => {} } = checkOptions(options, ["axis", "bounds", "onRelease"]);
  if (axis !== undefined) checkOneOf("axis", axis, ["x", "y"]);
  readRanges(bounds, axis);
  checkType("onRelease", onRelease, "function");
  checkUsable(core);

  let press: Press | undefined;
  /** The pressed node and all that is around it. */
  let path: EventTarget[] = [];
  /** The event that ended a drag, until the click that follows it. */
  let dragEnd: Event | undefined;

  const onDown = (event: PointerEvent) => {
    if (core.isDisposed()) return stop();
    if (press || event.button > 0 || isInField(event) || isOnScrollbar(event)) return;
    const ranges = readRanges(bounds, axis);
    const taken = axesTaken.get(event) ?? {};
    for (const name of Object.keys(taken)) delete ranges[name as keyof Point];
    if (!ranges.x && !ranges.y) return;
    dragEnd = undefined;
    path = event.composedPath();
    clock.input(() => {
      axesTaken.set(event, { ...taken, ...ranges });
      press = new Press(element, event, takeHold(clock, element), ranges);
      whilePressed("addEventListener");
    });
  };
  const onMove = (event: PointerEvent) => {
    if (!press || event.pointerId !== press.pointerId) return;
    // The button went up where the page could not hear it, as over a context menu, or while another one is down.
    if (event.isTrusted && event.pointerType !== "touch" && (event.buttons & 1) === 0) return onEnd(event);
    press.follow(event);
    // Not sooner, since a captured pointer clicks on no button inside the element.
    if (press.isDrag && event.isTrusted && element.isConnected) element.setPointerCapture(event.pointerId);
  };
  const onEnd = (event: PointerEvent) => {
    if (!press || event.pointerId !== press.pointerId) return;
    const isLifted = event.type === "pointerup";
    if (isLifted) press.moveTo(event);
    if (press.isDrag) dragEnd = event;
    const release = {
      ...press.position,
      velocity: isLifted ? press.trail.velocityAt(event.timeStamp) : { x: 0, y: 0 },
    };
    letGo();
    onRelease(release);
  };
  const onClick = (event: Event) => {
    if (!dragEnd || event.timeStamp - dragEnd.timeStamp > CLICK_DELAY) return;
    dragEnd = undefined;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const letGo = () => {
    if (press && element.hasPointerCapture?.(press.pointerId)) element.releasePointerCapture(press.pointerId);
    press = undefined;
    whilePressed("removeEventListener");
    path = [];
  };
  const onScroll = () => press?.followScroll();
  const prevent = (event: Event) => event.preventDefault();
  const whilePressed = (method: "addEventListener" | "removeEventListener") => {
    const handlers = {
      pointermove: onMove,
      pointerup: onEnd,
      pointercancel: onEnd,
      dragstart: prevent,
    };
    for (const [type, handler] of Object.entries(handlers))
      windowOf(element)[method](type, handler as EventListener, true);
    // These two do not leave a shadow root.
    for (const node of path) {
      node[method]("selectstart", prevent);
      node[method]("scroll", onScroll);
    }
  };

  element.addEventListener("pointerdown", onDown as EventListener);
  element.addEventListener("click", onClick, true);
  const giveBackTouches = claimTouches(element as StyledElement, axis);
  const stop = endWithClock(core, () => {
    letGo();
    element.removeEventListener("pointerdown", onDown as EventListener);
    const allowClicks = () => element.removeEventListener("click", onClick, true);
    // `onRelease` may end it, as by a render, before the browser has sent the click.
    if (dragEnd?.isTrusted) setTimeout(allowClicks, CLICK_DELAY);
    else allowClicks();
    giveBackTouches();
  });
  return stop;
}

function readRanges(bounds: NonNullable<DragOptions["bounds"]>, axis: DragOptions["axis"]): Ranges {
  checkOptions(checkObject("bounds", bounds), ["minX", "maxX", "minY", "maxY"]);
  const rangeOf = (name: "X" | "Y") => {
    const { [`min${name}` as const]: min = -Infinity, [`max${name}` as const]: max = Infinity } = bounds;
    if (typeof min !== "number" || !(min < Infinity)) refuse(`bounds.min${name}`, "a number", min);
    if (typeof max !== "number" || !(max >= min)) refuse(`bounds.max${name}`, `a number, no less than min${name}`, max);
    return [min, max] as const;
  };
  const [x, y] = [rangeOf("X"), rangeOf("Y")];
  return axis === "x" ? { x } : axis === "y" ? { y } : { x, y };
}

/** In a field, the pointer selects text or moves a slider. */
function isInField(event: Event): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  return target.isContentEditable || /^(input|textarea|select|option)$/.test(target.localName);
}

/** A scrollbar gets its pointer events like the element that it scrolls. */
function isOnScrollbar(event: PointerEvent): boolean {
  const box = event.composedPath()[0] as HTMLElement;
  if (event.pointerType === "touch" || box.nodeType !== 1) return false;
  const { overflowX, overflowY, direction } = computedStyleOf(box);
  const scrolls = (overflow: string) => overflow === "auto" || overflow === "scroll";
  // A scrollbar that lies over the content takes no room, so a strip along the edge stands for it.
  const [across, down] = [box.offsetWidth - box.clientWidth, box.offsetHeight - box.clientHeight];
  const isAtSide =
    direction === "rtl"
      ? event.offsetX < Math.max(across, SCROLLBAR)
      : event.offsetX >= box.clientWidth - Math.max(SCROLLBAR - across, 0);
  const isAtBottom = event.offsetY >= box.clientHeight - Math.max(SCROLLBAR - down, 0);
  return (
    (isAtSide && scrolls(overflowY) && box.scrollHeight > box.clientHeight) ||
    (isAtBottom && scrolls(overflowX) && box.scrollWidth > box.clientWidth)
  );
}

/** Stops what animates `x` and `y`, and gives them in pixels. */
function takeHold(clock: Clock, element: Element): Point {
  const target = style(element);
  const adapter = adapterOf(target) as Adapter;
  clock.abort(element, ["x", "y"]);
  // The adapter, unlike the property, gives a style sheet's percentage as one.
  const [x, y] = [adapter.read("x"), adapter.read("y")] as [Value, Value];
  // This takes them from other clocks' playables too, and has a revertible clock note how they stood.
  clock.play(set(target, { x, y })).finish();
  return { x: adapter.toNumber("x", x) ?? 0, y: adapter.toNumber("y", y) ?? 0 };
}

/** Keeps the browser from scrolling along the axis, unless the page has a `touch-action` of its own. Returns the undo. */
function claimTouches(element: StyledElement, axis: DragOptions["axis"]): () => void {
  if ((computedStyleOf(element).touchAction || "auto") !== "auto") return () => {};
  const putBack = keepInline(element, "touch-action");
  element.style.setProperty("touch-action", axis === "x" ? "pan-y" : axis === "y" ? "pan-x" : "none");
  return putBack;
}
