import type { Player } from "./player.js";

/** The picture of one Lottie animation. */
export interface Artwork {
  /** What the picture lacks, a sentence each. */
  readonly warnings: readonly string[];
  /** Draws it into `container` until the signal aborts. Missing where there is nothing that can be drawn. */
  show?(container: HTMLElement, signal: AbortSignal): Player;
  /** Frees its images and fonts. */
  dispose(): void;
}
