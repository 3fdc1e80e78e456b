import type { Offset } from "./flip-move.js";
import { standingAnimation } from "./standing-animation.js";

const layers = new WeakMap<Element, FlipLayer>();

/**
 * The one property that flips drive on an element. It is shown by a Web Animation that adds to `translate` and
 * `scale`, so the element keeps its own values of those.
 */
export class FlipLayer {
  #offset: Offset | null = null;
  #animation: Animation | undefined;

  static of(element: Element): FlipLayer {
    const layer = layers.get(element) ?? new FlipLayer(element);
    layers.set(element, layer);
    return layer;
  }

  private constructor(readonly element: Element) {}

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
