import type { Binding, Track } from "escapement";
import { Box2, Vector2 } from "three";
import { byId, html, styled } from "../../page/dom.js";
import { type AnimatedNode, nodeIdOf } from "../../playback/clip-nodes.js";
import type { Retargeting } from "../../retarget/retargeting.js";
import { retargetedPoints, viewOf } from "../layers/framing.js";
import { Tiles } from "../layers/tiles.js";
import type { Space, Stage } from "../stage.js";
import type { Player } from "./player.js";

/** Pixels that are kept free: above for the caption, and on the other sides for the ring. */
const [CAPTION, MARGIN] = [60, 20];

/** Shows a Lottie animation's artwork on its artboard. The tiles of its layers lie over it, if they are switched on. */
export class ArtworkStage implements Stage {
  readonly element: HTMLElement;
  readonly binding: Binding;
  readonly player: Player;
  readonly #artboard = html("div", { className: "artboard", role: "img", ariaLabel: "The artwork" });
  readonly #tiles: Tiles;
  readonly #switch = byId<HTMLInputElement>("show-tiles");
  readonly #retargeting: Retargeting;
  readonly #bounds = new Box2();

  constructor(show: (container: HTMLElement) => Player, retargeting: Retargeting, nodes: readonly AnimatedNode[]) {
    // A file can give its shapes any id and class. In a shadow tree those cannot be mistaken for the page's own.
    const container = this.#artboard.attachShadow({ mode: "open" }).appendChild(html("div"));
    container.style.display = "flex";
    // The player measures its letters as it starts, and text has no size off the page or in a part that is hidden.
    document.body.append(this.#artboard);
    try {
      this.player = show(container);
    } finally {
      this.#artboard.remove();
    }
    this.#retargeting = retargeting;
    this.#tiles = new Tiles(retargeting.clip, nodes);
    this.element = html("div", { className: "artwork" }, this.#artboard, this.#tiles.element);
    this.binding = this.#tiles.binding;
  }

  fit(poses: Iterable<number>): void {
    this.#bounds.set(new Vector2(), new Vector2(this.player.width, this.player.height));
    for (const time of poses) {
      this.#tiles.measure(time);
      for (const point of retargetedPoints(this.#tiles, this.#retargeting, time)) this.#bounds.expandByPoint(point);
    }
  }

  resize(width: number, height: number): void {
    const room = new Vector2(width - 2 * MARGIN, height - CAPTION - MARGIN);
    const view = viewOf(this.#bounds, room, new Vector2(width / 2, CAPTION + room.y / 2), 1);
    // On whole pixels the artboard's edges are sharp.
    [view.e, view.f] = [Math.round(view.e), Math.round(view.f)];
    this.#tiles.resize(width, height);
    this.#tiles.view = view;
    styled(this.#artboard, {
      left: `${view.e}px`,
      top: `${view.f}px`,
      width: `${Math.round(view.a * this.player.width)}px`,
      height: `${Math.round(view.d * this.player.height)}px`,
    });
  }

  draw(time: number): void {
    const shifts = this.#retargeting.tracks.map((track) => {
      const authored = track.sample(time);
      const shift = this.#retargeting.sample(track, time).map((value, axis) => value - authored[axis]);
      return [nodeIdOf(track), shift] as const;
    });
    this.player.draw(time, new Map(shifts));
    this.#tiles.place(time);
    this.#tiles.element.classList.toggle("absent", !this.#switch.checked);
    if (this.#switch.checked) this.#tiles.draw();
  }

  spaceOf(track: Track): Space | undefined {
    return this.#tiles.spaceOf(track);
  }

  onViewChange(handler: () => void): void {
    this.#switch.onchange = handler;
  }
}
