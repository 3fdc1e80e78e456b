import type { Clip, Clock } from "escapement";
import type { X3dScene } from "escapement/x3d";
import type { Artwork } from "../stages/artwork/artwork.js";
import type { Model } from "../stages/model/model.js";

interface Opened {
  readonly name: string;
  /** The format's name, for people. */
  readonly format: string;
  readonly warnings: readonly string[];
}

export interface OpenedClips extends Opened {
  readonly clips: readonly Clip[];
  /** What the clips move. Without a model or artwork, their nodes are drawn as shapes. */
  readonly model?: Model;
  /** In a Lottie file, the picture of each clip. */
  readonly artworks?: readonly Artwork[];
}

export interface OpenedScene extends Opened {
  readonly scene: X3dScene;
  /** The root clock that the scene has to itself, still at 0. */
  readonly clock: Clock;
}

export type OpenedFile = OpenedClips | OpenedScene;
