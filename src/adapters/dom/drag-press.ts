import { isShown } from "./elements.js";
import { byAxis, inverted, type Linear, mapped, type Pair } from "./plane.js";
import { PointerTrail } from "./pointer-trail.js";
import { screenMapOf } from "./screen-map.js";
import { style } from "./style.js";

export interface Point {
  x: number;
  y: number;
}

/** The least and the greatest value of each axis that may move. */
export type Ranges = Partial<Record<keyof Point, readonly [min: number, max: number]>>;

/** A press that strays less than this many pixels is still a click. */
const SLOP = 4;

/** One press of a pointer on an element, which moves the element. */
export class Press {
  readonly pointerId: number;
  readonly position: Point;
  readonly trail = new PointerTrail();
  /** Whether the pointer has strayed too far for a click. */
  isDrag = false;
  readonly #element: Element;
  readonly #down: PointerEvent;
  readonly #start: Point;
  readonly #ranges: Ranges;
  readonly #toScreen: Linear;
  readonly #firstCentre: Pair;
  #latest: PointerEvent;
  /** How far scrolling has carried the element on the screen since the press began. */
  #carried: Pair = [0, 0];

  constructor(element: Element, down: PointerEvent, start: Point, ranges: Ranges) {
    this.pointerId = down.pointerId;
    this.position = { ...start };
    this.#element = element;
    this.#down = down;
    this.#start = start;
    this.#ranges = ranges;
    this.#toScreen = screenMapOf(element);
    this.#firstCentre = centreOf(element);
    this.#latest = down;
    this.trail.add(down.timeStamp, start.x, start.y);
  }

  follow(event: PointerEvent): void {
    // A busy page gets several moves in one event.
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of merged.length > 0 ? merged : [event]) {
      this.moveTo(each);
      this.trail.add(each.timeStamp, this.position.x, this.position.y);
    }
  }

  /** The element is measured, since a scroller does not carry what is fixed or stuck. */
  followScroll(): void {
    if (!isShown(this.#element)) return;
    const centre = centreOf(this.#element);
    const dragged = mapped(this.#toScreen, [this.position.x - this.#start.x, this.position.y - this.#start.y]);
    this.#carried = byAxis((axis) => centre[axis] - this.#firstCentre[axis] - dragged[axis]);
    this.moveTo(this.#latest);
  }

  moveTo(event: PointerEvent): void {
    this.#latest = event;
    const pointed = [event.clientX - this.#down.clientX, event.clientY - this.#down.clientY];
    const moved = byAxis((axis) => pointed[axis] - this.#carried[axis]);
    const [x, y] = mapped(inverted(this.#toScreen), moved);
    this.isDrag ||= Math.max(...moved.map(Math.abs)) >= SLOP;
    this.#moveAlong("x", x);
    this.#moveAlong("y", y);
  }

  #moveAlong(axis: keyof Point, distance: number): void {
    const start = this.#start[axis];
    const [min, max] = this.#ranges[axis] ?? [start, start];
    // What is caught beyond a bound, as in a spring's overshoot, must not jump.
    const value = Math.min(Math.max(start + distance, Math.min(min, start)), Math.max(max, start));
    if (value !== this.position[axis]) style(this.#element)[axis] = this.position[axis] = value;
  }
}

function centreOf(element: Element): Pair {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
