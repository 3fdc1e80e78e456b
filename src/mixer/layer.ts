import { checkNotNegative, checkOneOf, checkType, refuseType } from "../checks/arguments.js";
import type { Clip } from "../clips/clip.js";
import type { Track } from "../clips/track.js";
import type { Direction } from "../time/startable.js";
import { BoundClip } from "../timelines/bound-clip.js";
import { excerptOf } from "../timelines/span.js";
import { Timeline, type TimelineOptions } from "../timelines/timeline.js";
import { type Envelope, LayerContent, type LayerMode } from "./layer-content.js";
import type { MixerContent } from "./mixer-content.js";

/** Some of a clip's nodes: a list of names and nodes, or a test. It is applied once, when the layer is added. */
export type LayerMask = Iterable<string | object> | ((node: object, track: Track) => boolean);

/** The options of `mixer.add`. A layer loops unless `repeat` says otherwise, and binds as its mixer does. */
export interface LayerOptions extends TimelineOptions {
  /** 0 or more, and 1 by default. */
  weight?: number;
  /** "blend" by default. */
  mode?: LayerMode;
  /** The nodes to which it is limited. All by default. */
  mask?: LayerMask;
  /** The name of a group of layers that keep one phase. None by default. */
  sync?: string;
}

/** A timeline that writes into a mixer's mix. `mixer.add` and `mixer.playOnce` make one. */
export class Layer extends Timeline {
  /** How it joins the mix. */
  readonly mode: LayerMode;
  /** The name of its sync group, if it has one. */
  readonly sync: string | undefined;
  readonly #content: LayerContent;

  /** @internal */
  constructor(content: LayerContent) {
    super(content.bound.clip, undefined, content);
    this.mode = content.settings.mode;
    this.sync = content.settings.sync;
    this.#content = content;
    content.handle = this;
  }

  /** Its share of the mix, 0 or more. Setting it takes the layer out of a crossfade. */
  get weight(): number {
    return this.#content.weight();
  }

  set weight(weight: number) {
    const content = this.#content;
    if (checkNotNegative("weight", weight) === content.level && !content.fade) return;
    content.edit().level = weight;
    content.edit().fade = undefined;
    if (content.settings.sync !== undefined) content.mixer.layerChanged(content);
  }

  /** Plays from the beginning, or in reverse from the end. Its sync group goes with it. */
  override start(direction?: Direction): this {
    this.#checkPresent();
    return super.start(direction);
  }

  /** Plays on from its `time`, or from its sync group's phase. */
  override resume(direction?: Direction): this {
    this.#checkPresent();
    return super.resume(direction);
  }

  #checkPresent(): void {
    const { mixer, transport } = this.#content;
    if (!mixer.children().includes(transport)) throw new Error("This layer has left its mixer. Add the clip again.");
  }
}

/** Checks the options, and makes a layer that is not in its mixer yet. */
export function makeLayer(mixer: MixerContent, clip: Clip, given: LayerOptions, envelope?: Envelope): LayerContent {
  const { weight = 1, mode = "blend", mask, sync, marker, span, repeat } = given;
  const excerpt = excerptOf(clip, marker, span);
  const bound = new BoundClip(clip, excerpt, { ...mixer.binding, ...given });
  const level = checkNotNegative("weight", weight);
  const settings = {
    mode: checkOneOf<LayerMode>("mode", mode, ["blend", "override", "additive"]),
    sync: sync === undefined ? sync : checkType("sync", sync, "string"),
    admits: applyMask(mask, clip.tracks, bound.nodes),
    envelope,
  };
  const options = { ...given, repeat: repeat ?? (excerpt.length > 0 ? Infinity : 0) };
  const content = new LayerContent(mixer, bound, settings, options, level);
  new Layer(content);
  // Before it enters the mixer's world, so that no restore takes it from its mixer.
  content.transport.edit().parent = mixer;
  content.transport.enter(mixer.transport.world);
  return content;
}

function applyMask(mask: LayerMask | undefined, tracks: readonly Track[], nodes: (object | undefined)[]): boolean[] {
  if (mask === undefined) return tracks.map(() => true);
  if (typeof mask === "function") return tracks.map((track, id) => !!nodes[id] && !!mask(nodes[id], track));
  if (typeof mask === "string" || typeof mask?.[Symbol.iterator] !== "function") {
    refuseType("mask", "a list of names or nodes, or a function", mask);
  }
  const admitted = new Set<unknown>(mask);
  return tracks.map(({ name }, id) => admitted.has(name) || admitted.has(nodes[id]));
}
