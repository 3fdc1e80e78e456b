import type { Offset } from "./flip-move.js";
import { standingAnimation } from "./standing-animation.js";

const layers = new WeakMap<Element, FlipLayer>();

/**
 * The one property that flips drive on an element. It is shown by a Web Animation that adds to `translate` and
 * `scale`, so the element keeps its own values of those.
 */
export class FlipLayer {
  /** The latest plan that has a move for the element. */
  planNumber = 0;
  /** That move's first offset, until its flip has shown something. */
  awaited: Offset | null | undefined;
  /** The layers that flips of ancestors have added since that plan. */
  extras: FlipLayer[] = [];
  #offset: Offset | null = null;
  #animation: Animation | undefined;

  static of(element: Element): FlipLayer {
    const layer = layers.get(element) ?? new FlipLayer(element);
    layers.set(element, layer);
    return layer;
  }

  static find(element: Element): FlipLayer | undefined {
    return layers.get(element);
  }

  private constructor(readonly element: Element) {}

  notePlan(planNumber: number, first: Offset | null): void {
    this.planNumber = planNumber;
    this.awaited = first;
    this.extras = [];
  }

  /** Makes another layer for the element. Its offset adds to this one's, and no other flip takes it. */
  addExtra(): FlipLayer {
    const extra = new FlipLayer(this.element);
    this.extras.push(extra);
    return extra;
  }

  get offset(): Offset | null {
    return this.#offset;
  }

  set offset(offset: Offset | null) {
    this.#offset = offset;
    if (!offset) {
      this.#animation?.cancel();
      this.#animation = undefined;
      return;
    }
    const [translate, scale] = [`${offset.translate.join("px ")}px`, offset.scale.join(" ")];
    const keyframe: Keyframe = { translate, scale, composite: "add" };
    if (this.#animation) (this.#animation.effect as KeyframeEffect).setKeyframes([keyframe, keyframe]);
    else this.#animation = standingAnimation(this.element, keyframe);
  }
}
