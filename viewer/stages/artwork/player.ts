import type { Playable } from "escapement";
import { lottieArtwork } from "escapement/lottie";
import type { AnimationItem, SVGRendererConfig } from "lottie-web";
// The light build would be smaller, but it leaves out effects such as tints, blurs and shadows.
import lottie from "lottie-web/build/player/lottie_svg";
import { allLayers, isDrawn, LAYER_TYPES, type LottieJson } from "./lottie-json.js";

// What expressions would see of a file is not needed, and building it fails for some files that can be drawn.
(lottie as typeof lottie & { installPlugin(name: string, plugin: null): void }).installPlugin("expressions", null);

/** A property of a layer in lottie-web. An effect is given its value in each frame, and returns the one to draw. */
interface Property<Value> {
  addEffect(effect: (value: Value) => Value): void;
}

/** A composition or a layer in lottie-web. Each use of a precomp has elements of its own, in the file's order. */
interface LayerElement {
  elements?: LayerElement[];
  finalTransform?: { mProp: { p?: Property<ArrayLike<number>>; px?: Property<number>; py?: Property<number> } };
}

/** lottie-web, with all that the viewer needs of it and that its types leave out. */
export class Player {
  readonly width: number;
  readonly height: number;
  readonly #animation: AnimationItem;
  readonly #playable: Playable;
  /** By node id, the layers that have ever been shifted, with their shifts now. */
  readonly #shifts = new Map<string, readonly number[]>();

  /** Throws if lottie-web cannot build the animation. */
  constructor(json: LottieJson, container: HTMLElement, signal: AbortSignal) {
    // The player changes what it is given.
    const animationData = structuredClone(json);
    // A camera or a sound would keep it from drawing anything.
    for (const layer of allLayers(animationData)) if (!isDrawn(layer)) layer.ty = LAYER_TYPES.null;
    const rendererSettings: SVGRendererConfig & { runExpressions: boolean } = { runExpressions: false };
    const animation = lottie.loadAnimation({ container, animationData, rendererSettings, autoplay: false });
    signal.addEventListener("abort", () => animation.destroy());
    for (const { monoCase, sansCase } of animationData.fonts?.list ?? []) {
      for (const ruler of [monoCase, sansCase]) ruler?.parent.remove();
    }
    // It reports a failure before anyone can listen, and then does not get as far as drawing its first frame.
    if (animation.renderer.globalData.frameId === 0) throw new Error("lottie-web cannot build it.");
    this.width = json.w;
    this.height = json.h;
    this.#animation = animation;
    this.#playable = lottieArtwork(animation);
  }

  /** Calls `handler` for each frame that lottie-web fails to draw in full. */
  onError(handler: () => void): void {
    this.#animation.addEventListener("error", handler);
  }

  /** Draws the frame for `time`, with some layers shifted from their authored positions. `shifts` is by node id. */
  draw(time: number, shifts: ReadonlyMap<string, readonly number[]>): void {
    for (const nodeId of shifts.keys()) if (!this.#shifts.has(nodeId)) this.#follow(nodeId);
    for (const nodeId of new Set([...this.#shifts.keys(), ...shifts.keys()])) {
      this.#shifts.set(nodeId, shifts.get(nodeId) ?? [0, 0]);
    }
    // The player skips the frame that it drew last, although a shift may have changed.
    if (this.#shifts.size > 0) this.#animation.renderer.renderedFrame = undefined;
    this.#playable.seek(time);
  }

  /** A node's id, such as "layers/2/layers/0", lists its place in each composition. */
  #follow(nodeId: string): void {
    let element: LayerElement | undefined = this.#animation.renderer;
    for (const place of nodeId.match(/\d+/g) ?? []) element = element?.elements?.[Number(place)];
    const { p, px, py } = element?.finalTransform?.mProp ?? {};
    const shifted = (value: number, axis: number) => value + (this.#shifts.get(nodeId)?.[axis] ?? 0);
    p?.addEffect((position) => Array.from(position, shifted));
    px?.addEffect((x) => shifted(x, 0));
    py?.addEffect((y) => shifted(y, 1));
  }
}
