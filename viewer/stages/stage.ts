import type { Binding, Track } from "escapement";
import { messageOf } from "../page/text.js";

/** CSS pixels from the stage's top left corner. */
export type Pixel = [x: number, y: number];

/** The coordinates in which a position track's values are given, as they lie on the stage now. */
export interface Space {
  /** Undefined for a point behind the camera. */
  toPixel(point: readonly number[]): Pixel | undefined;
  /** The point at that pixel which is as deep as `near`. Undefined if the space is seen edge on, or has no size. */
  fromPixel(pixel: Pixel, near: readonly number[]): number[] | undefined;
}

/** What shows the objects that one clip moves. */
export interface Stage {
  readonly element: Element;
  readonly binding: Binding;
  /** Makes room for a whole motion. Each step of `poses` puts the objects into one pose, and gives its time. */
  fit(poses: Iterable<number>): void;
  /** Lays out the view, for the latest `fit`. */
  resize(width: number, height: number): void;
  /** Draws the objects, which are in their pose for `time`. */
  draw(time: number): void;
  spaceOf(track: Track): Space | undefined;
  /** Calls `handler` when the user moves the view. */
  onViewChange?(handler: () => void): void;
}

/** The warning for a stage that has fallen back on tiles. */
export const cannotDraw = (subject: "model" | "artwork", cause: unknown): string =>
  `The ${subject} cannot be drawn, so any animated nodes are shown as shapes: ${messageOf(cause)}`;
