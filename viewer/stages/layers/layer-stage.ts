import type { Binding, Track } from "escapement";
import { Box2, Vector2 } from "three";
import type { AnimatedNode } from "../../playback/clip-nodes.js";
import { isFromLottie } from "../../playback/track-motion.js";
import type { Retargeting } from "../../retarget/retargeting.js";
import type { Space, Stage } from "../stage.js";
import { arrangeUnplaced } from "./arrange.js";
import { retargetedPoints, viewOf } from "./framing.js";
import { Tiles } from "./tiles.js";

/** Shows a clip that comes with nothing to draw, as tiles. */
export class LayerStage implements Stage {
  readonly element: SVGSVGElement;
  readonly binding: Binding;
  readonly #tiles: Tiles;
  readonly #retargeting: Retargeting;
  readonly #bounds = new Box2();
  /** 1 where y points down, as in Lottie. Otherwise -1. */
  readonly #down: number;

  constructor(retargeting: Retargeting, nodes: readonly AnimatedNode[]) {
    const { clip } = retargeting;
    this.#retargeting = retargeting;
    this.#down = isFromLottie(clip) ? 1 : -1;
    this.#tiles = new Tiles(clip, nodes);
    this.element = this.#tiles.element;
    this.binding = this.#tiles.binding;
    arrangeUnplaced(this.#tiles.layers, clip.duration, this.#down);
  }

  fit(poses: Iterable<number>): void {
    this.#bounds.makeEmpty();
    for (const time of poses) {
      const points = [...this.#tiles.measure(time), ...retargetedPoints(this.#tiles, this.#retargeting, time)];
      for (const point of points) this.#bounds.expandByPoint(point);
    }
  }

  resize(width: number, height: number): void {
    const tiles = this.#tiles;
    tiles.resize(width, height);
    const room = new Vector2(width * 0.7, height * 0.72).subScalar(2 * tiles.radius);
    tiles.view = viewOf(this.#bounds, room, new Vector2(width / 2, height / 2), this.#down);
  }

  draw(time: number): void {
    this.#tiles.place(time);
    this.#tiles.draw();
  }

  spaceOf(track: Track): Space | undefined {
    return this.#tiles.spaceOf(track);
  }
}
