import { ancestorsOf, computedStyleOf, isShown, windowOf } from "./elements.js";
import { type Axis, LayoutWatch } from "./layout-watch.js";
import { type Meeting, progressAt } from "./scroll-range.js";
import { whileUndisplaced } from "./undisplaced.js";

/** One range of scrolling, and who follows it. */
export interface ScrollFollower {
  readonly target: Element;
  readonly start: Meeting;
  readonly end: Meeting;
  /** `atOnce` is true where the user has not scrolled, as when a reload puts the page back. */
  follow(progress: number, atOnce: boolean): void;
}

type Range = readonly [start: number, end: number];

const NAMES = {
  x: { position: "scrollLeft", content: "scrollWidth", viewport: "clientWidth" },
  y: { position: "scrollTop", content: "scrollHeight", viewport: "clientHeight" },
} as const;

const scrollers = { x: new WeakMap<Element, Scroller>(), y: new WeakMap<Element, Scroller>() };

/** One axis of the page or of a scrolling element. Its followers share it, so all reads come before any write. */
export class Scroller {
  readonly #box: Element;
  readonly #axis: Axis;
  readonly #isPage: boolean;
  readonly #layout: LayoutWatch;
  /** The range is undefined while the target is not shown. */
  readonly #ranges = new Map<ScrollFollower, Range | undefined>();
  #limit = 0;
  /** -1 where scrolling goes from right to left. */
  #sign = 1;
  #isLoading = false;

  static of(container: Element, axis: Axis): Scroller {
    const { documentElement, scrollingElement, body } = container.ownerDocument;
    // The body's overflow passes to the viewport, unless the root element has its own.
    const isPage =
      container === documentElement || (container === body && computedStyleOf(documentElement).overflow === "visible");
    const box = isPage ? (scrollingElement ?? documentElement) : container;
    const scroller = scrollers[axis].get(box) ?? new Scroller(box, axis, isPage);
    scrollers[axis].set(box, scroller);
    return scroller;
  }

  private constructor(box: Element, axis: Axis, isPage: boolean) {
    this.#box = box;
    this.#axis = axis;
    this.#isPage = isPage;
    this.#layout = new LayoutWatch(box, axis, () => this.#measureAgain());
  }

  /** Gives its progress now, which is 0 if its target is not shown. */
  add(follower: ScrollFollower): number {
    if (this.#ranges.size === 0) {
      this.#listen("addEventListener");
      this.#isLoading = this.#box.ownerDocument.readyState !== "complete";
    }
    this.#measure([follower]);
    const range = this.#ranges.get(follower);
    return range ? progressAt(this.#position(), ...range, this.#limit) : 0;
  }

  delete(follower: ScrollFollower): void {
    this.#ranges.delete(follower);
    if (this.#ranges.size > 0) return;
    this.#listen("removeEventListener");
    this.#layout.clear();
  }

  #listen(method: "addEventListener" | "removeEventListener"): void {
    const view = windowOf(this.#box);
    (this.#isPage ? view : this.#box)[method]("scroll", this.#update);
    for (const type of ["resize", "load"]) view[method](type, this.#layout.invalidate);
  }

  #position(): number {
    return this.#sign * this.#box[NAMES[this.#axis].position];
  }

  readonly #update = (): void => {
    const position = this.#position();
    for (const [follower, range] of this.#ranges) {
      try {
        if (range) follower.follow(progressAt(position, ...range, this.#limit), this.#isLoading);
      } catch (error) {
        // One playable's handler must not hold up the others.
        reportError(error);
      }
    }
  };

  #measureAgain(): void {
    this.#layout.clear();
    this.#measure([...this.#ranges.keys()]);
    this.#update();
    this.#isLoading = this.#box.ownerDocument.readyState !== "complete";
  }

  #measure(followers: ScrollFollower[]): void {
    const box = this.#box;
    const names = NAMES[this.#axis];
    const flow = this.#isPage ? (box.ownerDocument.body ?? box) : box;
    this.#sign = this.#axis === "x" && computedStyleOf(flow).direction === "rtl" ? -1 : 1;
    this.#limit = box[names.content] - box[names.viewport];
    for (const { target } of followers) this.#layout.add(target);
    whileUndisplaced(
      followers.flatMap(({ target }) => [target, ...ancestorsOf(target)]),
      () => {
        for (const follower of followers) this.#ranges.set(follower, this.#rangeOf(follower));
      },
    );
  }

  #rangeOf({ target, start, end }: ScrollFollower): Range | undefined {
    const box = this.#box;
    const viewport = box[NAMES[this.#axis].viewport];
    if (viewport === 0 || !isShown(target)) return undefined;
    const rect = target.getBoundingClientRect();
    const frame = this.#isPage ? undefined : box.getBoundingClientRect();
    // Rectangles are in the page's pixels, and a container scrolls in its own.
    const zoom = frame ? (box.currentCSSZoom ?? 1) : 1;
    const left = frame ? frame.left + box.clientLeft * zoom : 0;
    const top = frame ? frame.top + box.clientTop * zoom : 0;
    const offset =
      this.#axis === "y" ? rect.top - top : this.#sign > 0 ? rect.left - left : left + viewport * zoom - rect.right;
    const size = this.#axis === "y" ? rect.height : rect.width;
    const extent = { start: offset / zoom + this.#position(), size: size / zoom };
    return [start(extent, viewport), end(extent, viewport)];
  }
}
