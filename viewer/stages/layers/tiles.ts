import type { Binding, Clip, Track } from "escapement";
import { Vector2 } from "three";
import { svg } from "../../page/dom.js";
import { clamp } from "../../page/numbers.js";
import { type AnimatedNode, nodeIdOf } from "../../playback/clip-nodes.js";
import { lastVisibleTime } from "../../playback/track-motion.js";
import type { Space } from "../stage.js";
import { Figure } from "./figure.js";
import { Labels } from "./labels.js";
import { type Layer, makeLayers } from "./layer.js";

/** The most nodes that get a tile. */
export const MOST_TILES = 400;

const PROPERTIES = /^(position|pivot|scale|orientation|angle[XY]?|opacity)$/;

/** A clip's nodes as labelled tiles in their hierarchy, seen along z. */
export class Tiles {
  readonly element: SVGSVGElement;
  readonly binding: Binding;
  /** Takes the clip's coordinates to pixels. */
  view = new DOMMatrix();
  readonly #layers: Map<string | undefined, Layer>;
  readonly #figures: Figure[];
  readonly #lastVisibleTime: number;
  #radius = 0;
  #height = 0;

  constructor(clip: Clip, nodes: readonly AnimatedNode[]) {
    this.#lastVisibleTime = lastVisibleTime(clip);
    this.#layers = makeLayers(nodes.slice(0, MOST_TILES));
    this.#figures = this.layers.map((layer, index) => new Figure(layer, index));
    this.element = svg(
      "svg",
      { class: "layers", role: "group", "aria-label": "The clip's nodes" },
      ...this.#figures.map(({ shape }) => shape),
      ...this.#figures.map(({ label }) => label),
    );
    this.binding = {
      resolve: (track) => (PROPERTIES.test(track.property) ? this.#layerOf(track) : undefined),
      locate: (layer, { property, width }) =>
        property === "scale" && width === 1
          ? ["x", "y"].map((key) => ({ object: (layer as Layer).scale, keys: [key] }))
          : undefined,
    };
  }

  get layers(): Layer[] {
    return [...this.#layers.values()];
  }

  /** Half the side of a tile at the top level, in pixels. */
  get radius(): number {
    return this.#radius;
  }

  /** Works out where each layer is, now that the timeline has posed it for `time`. The end keeps the last picture. */
  place(time: number): void {
    for (const { layer } of this.#figures) layer.place(Math.min(time, this.#lastVisibleTime));
  }

  /** Takes in the pose for `time`, and gives the pivots of the visible layers, in the clip's coordinates. */
  measure(time: number): Vector2[] {
    this.place(time);
    const visible = this.#figures.filter(({ layer }) => layer.visible);
    for (const figure of visible) figure.measure();
    return finitePoints(visible.map(({ layer }) => layer.anchor));
  }

  /** Where these values of a position track lie in the clip's coordinates, as of the last `place`. */
  locate(track: Track, values: readonly number[][]): Vector2[] {
    const matrix = this.#layerOf(track)?.parent?.matrix ?? new DOMMatrix();
    return finitePoints(values.map(([x, y, z]) => matrix.transformPoint({ x, y, z })));
  }

  resize(width: number, height: number): void {
    this.#height = height;
    this.#radius = clamp(Math.min(width, height) / (6 + 2 * Math.sqrt(this.#figures.length)), 10, 30);
  }

  /** Draws the layers as of the last `place`. */
  draw(): void {
    const labels = new Labels(this.#height);
    for (const figure of this.#figures) figure.draw(this.view, this.#radius, labels);
  }

  spaceOf(track: Track): Space | undefined {
    const layer = this.#layerOf(track);
    if (!layer) return undefined;
    const matrix = this.view.multiply(layer.parent?.matrix);
    const flat = new DOMMatrix([matrix.a, matrix.b, matrix.c, matrix.d, 0, 0]);
    return {
      toPixel([x, y, z]) {
        const pixel = matrix.transformPoint({ x, y, z });
        return Number.isFinite(pixel.x + pixel.y) ? [pixel.x, pixel.y] : undefined;
      },
      fromPixel([x, y], near) {
        const origin = matrix.transformPoint({ z: near[2] });
        const point = flat.inverse().transformPoint({ x: x - origin.x, y: y - origin.y });
        return near.with(0, point.x).with(1, point.y);
      },
    };
  }

  #layerOf(track: Track): Layer | undefined {
    return this.#layers.get(nodeIdOf(track));
  }
}

function finitePoints(points: DOMPoint[]): Vector2[] {
  return points.filter(({ x, y }) => Number.isFinite(x + y)).map(({ x, y }) => new Vector2(x, y));
}
