import { ancestorsOf, computedStyleOf, windowOf } from "./elements.js";

export type Axis = "x" | "y";

/** The inline declarations that can move an element's neighbours and yet resize nothing. */
const SPACING = /(margin|padding|gap|order|inset|position|align|justify|top|left)[\w-]*:[^;]*/g;

/** Calls back, once a frame at most, when some elements may have moved along an axis. It forces no layout to know. */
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
      if (ancestor.shadowRoot) {
        this.#mutations.observe(ancestor.shadowRoot, { childList: true });
        this.#watchChildren(ancestor.shadowRoot);
      }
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
    this.#sizes.set(element, sizeOf(element));
    this.#resizes?.observe(element, { box: "border-box" });
    const childList = this.#ancestors.has(element);
    this.#mutations.observe(element, { childList, attributeFilter: ["class", "style"], attributeOldValue: true });
  }

  #watchChildren(parent: ParentNode): void {
    for (const child of parent.children) {
      const { display, position } = computedStyleOf(child);
      if (position === "fixed" || position === "absolute") continue;
      this.#watch(child);
      // A <picture> or a link around an image reports no size of its own.
      if (/^(inline|contents)$/.test(display) && "offsetTop" in child) this.#watchChildren(child);
    }
  }

  readonly #isResized = ({ target }: ResizeObserverEntry): boolean => {
    const size = this.#sizes.get(target);
    // Each `observe` is answered by an entry, whose own size would pass for a change: it is 0 for an inline element,
    // has its axes swapped in vertical text, and covers only one column.
    const now = sizeOf(target);
    const axes = this.#ancestors.has(target) ? (["x", "y"] as const) : [this.#axis];
    return size !== undefined && axes.some((axis) => now[axis] !== size[axis]);
  };
}

function sizeOf(element: Element): Record<Axis, number> {
  const shape = (element as SVGElement).ownerSVGElement && (element as SVGGraphicsElement).getBBox?.();
  if (shape) return { x: shape.width, y: shape.height };
  const { offsetWidth: x = element.clientWidth, offsetHeight: y = element.clientHeight } = element as HTMLElement;
  return { x, y };
}

function canMoveOthers({ attributeName, oldValue, target }: MutationRecord): boolean {
  if (attributeName !== "style") return true;
  return `${oldValue?.match(SPACING) ?? ""}` !== `${(target as Element).getAttribute("style")?.match(SPACING) ?? ""}`;
}
