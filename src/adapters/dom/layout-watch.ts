import { ancestorsOf, computedStyleOf, windowOf } from "./elements.js";

export type Axis = "x" | "y";

/** The inline declarations that can move an element's neighbours and yet resize nothing. */
const SPACING = /(margin|padding|gap|order|inset|position|align|justify|top|left)[\w-]*:[^;]*/g;

/** Calls back, once a frame at most, when some elements may have moved along an axis. It reads no layout to know. */
export class LayoutWatch {
  readonly #view: Window;
  readonly #axis: Axis;
  readonly #onChange: () => void;
  readonly #resizes: ResizeObserver | undefined;
  readonly #mutations: MutationObserver;
  /** The border box of all that is watched, as it was when it was added. */
  readonly #sizes = new Map<Element, Record<Axis, number>>();
  readonly #ancestors = new Set<Element>();
  #request: number | undefined;

  constructor(anyElement: Element, axis: Axis, onChange: () => void) {
    const view = windowOf(anyElement);
    this.#view = view;
    this.#axis = axis;
    this.#onChange = onChange;
    this.#resizes = view.ResizeObserver && new view.ResizeObserver((entries) => this.#notice(entries, this.#isResized));
    this.#mutations = new view.MutationObserver((records) => this.#notice(records, canMoveOthers));
  }

  /** Watches an element, its ancestors and their children. The body alone would not do, as its height may be fixed. */
  add(element: Element): void {
    this.#watch(element);
    for (const ancestor of ancestorsOf(element)) {
      if (this.#ancestors.has(ancestor)) return;
      this.#ancestors.add(ancestor);
      this.#watch(ancestor);
      this.#watchChildren(ancestor);
    }
  }

  clear(): void {
    this.#resizes?.disconnect();
    this.#mutations.disconnect();
    this.#sizes.clear();
    this.#ancestors.clear();
    if (this.#request !== undefined) this.#view.cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }

  /** Waits for the next frame, since to resize anything from a ResizeObserver's callback is reported as an error. */
  readonly invalidate = (): void => {
    this.#request ??= this.#view.requestAnimationFrame?.(() => {
      this.#request = undefined;
      this.#onChange();
    });
  };

  #notice<Change>(changes: Change[], matters: (change: Change) => boolean): void {
    if (changes.some(matters)) this.invalidate();
  }

  #watch(element: Element): void {
    const { offsetWidth: x = element.clientWidth, offsetHeight: y = element.clientHeight } = element as HTMLElement;
    this.#sizes.set(element, { x, y });
    this.#resizes?.observe(element, { box: "border-box" });
    const childList = this.#ancestors.has(element);
    this.#mutations.observe(element, { childList, attributeFilter: ["class", "style"], attributeOldValue: true });
  }

  #watchChildren(parent: Element): void {
    for (const child of parent.children) {
      const { display, position } = computedStyleOf(child);
      if (position === "fixed" || position === "absolute") continue;
      this.#watch(child);
      // A <picture> or a link around an image reports no size of its own.
      if (/^(inline|contents)$/.test(display) && "offsetTop" in child) this.#watchChildren(child);
    }
  }

  readonly #isResized = ({ target, contentRect, borderBoxSize }: ResizeObserverEntry): boolean => {
    const size = this.#sizes.get(target);
    const now = { x: borderBoxSize?.[0].inlineSize ?? contentRect.width, y: borderBoxSize?.[0].blockSize ?? 0 };
    const axes = this.#ancestors.has(target) ? (["x", "y"] as const) : [this.#axis];
    // The sizes that were noted are whole pixels.
    return size !== undefined && axes.some((axis) => Math.abs(now[axis] - size[axis]) >= 1);
  };
}

function canMoveOthers({ attributeName, oldValue, target }: MutationRecord): boolean {
  if (attributeName !== "style") return true;
  return `${oldValue?.match(SPACING) ?? ""}` !== `${(target as Element).getAttribute("style")?.match(SPACING) ?? ""}`;
}
