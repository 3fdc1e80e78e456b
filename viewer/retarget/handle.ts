import { byId, html, setAttributes, styled, svg } from "../page/dom.js";
import { clamp } from "../page/numbers.js";
import type { Pixel, Space } from "../stages/stage.js";

const NUDGES: Partial<Record<string, Pixel>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** In pixels. SVG refuses a whole line for one number that is too large. */
const FAR = 1e9;

/** A track's motion, as points in its space. */
export interface Paths {
  readonly authored: number[][];
  readonly present: number[][];
}

/** What a handle reports: each new end, and that the user has let go of one that is off the stage. */
export interface HandleListener {
  onMove(end: number[]): void;
  onOutOfSight(): void;
}

/** Draws a track's path over the stage, with an end point that the pointer and the arrow keys move. */
export class Handle {
  readonly #authored = svg("polyline", { class: "authored" });
  readonly #present = svg("polyline", { class: "present" });
  readonly #knob = html("button", { className: "knob", ariaLabel: "End point. Drag it, or use the arrow keys." });
  readonly #listener: HandleListener;
  #shown: { space: Space; end: number[] } | undefined;

  constructor(listener: HandleListener) {
    const knob = this.#knob;
    this.#listener = listener;
    byId("overlay").replaceChildren(svg("svg", { "aria-hidden": "true" }, this.#authored, this.#present), knob);

    knob.onpointerdown = (down) => {
      const moveBy = this.#grab();
      const { left, right, top, bottom } = byId("overlay").getBoundingClientRect();
      knob.setPointerCapture(down.pointerId);
      knob.onpointermove = ({ clientX, clientY }) =>
        moveBy(clamp(clientX, left, right) - down.clientX, clamp(clientY, top, bottom) - down.clientY);
    };
    knob.onlostpointercapture = () => {
      knob.onpointermove = null;
      this.#letGo();
    };
    knob.onkeydown = (event) => {
      const nudge = NUDGES[event.key];
      if (!nudge) return;
      event.preventDefault();
      const pixels = event.shiftKey ? 40 : 8;
      this.#grab()(nudge[0] * pixels, nudge[1] * pixels);
      this.#letGo();
    };
  }

  /** Without a space, which a node that is not on the stage lacks, nothing is drawn. */
  draw(space: Space | undefined, { authored, present }: Paths): void {
    const end = present[present.length - 1];
    const pixel = space?.toPixel(end);
    byId("overlay").hidden = !pixel;
    if (!space || !pixel) return;
    const coordinates = (point: number[]) => space.toPixel(point)?.map((each) => clamp(each, -FAR, FAR)) ?? [];
    const points = (path: number[][]) => path.flatMap(coordinates).join(" ");
    this.#shown = { space, end };
    setAttributes(this.#authored, { points: points(authored) });
    setAttributes(this.#present, { points: points(present) });
    styled(this.#knob, { x: `${pixel[0]}px`, y: `${pixel[1]}px` });
  }

  /** Ends a change, and asks for room if the end is off the stage. The knob waits at the edge meanwhile. */
  #letGo(): void {
    const { clientWidth, clientHeight } = byId("overlay");
    const [x, y] = this.#shown?.space.toPixel(this.#shown.end) ?? [0, 0];
    if (x < 0 || y < 0 || x > clientWidth || y > clientHeight) this.#listener.onOutOfSight();
  }

  /** Returns the function that puts the end so many pixels from where it is now. */
  #grab(): (right: number, down: number) => void {
    if (!this.#shown) return () => {};
    const { space, end: from } = this.#shown;
    const pixel = space.toPixel(from);
    const pointAt = (right: number, down: number) =>
      pixel && space.fromPixel([pixel[0] + right, pixel[1] + down], from);
    const origin = pointAt(0, 0);
    return (right, down) => {
      const point = pointAt(right, down);
      if (!point || !origin) return;
      // The way to a pixel and back is not exact. Adding only the difference keeps a component that did not move.
      const end = from.map((component, axis) => component + (point[axis] - origin[axis]));
      if (!end.every(Number.isFinite)) return;
      this.#shown = { space, end };
      this.#listener.onMove(end);
    };
  }
}
