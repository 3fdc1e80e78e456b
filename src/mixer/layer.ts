import { checkNotNegative, checkOneOf, checkType, refuse } from "../checks/arguments.js";
import { checkBinding } from "../clips/binding.js";
import type { Clip } from "../clips/clip.js";
import { lengthToUnits } from "../time/grid.js";
import type { Direction } from "../time/startable.js";
import { BoundClip } from "../timelines/bound-clip.js";
import { excerptOf } from "../timelines/excerpt.js";
import { Timeline, type TimelineOptions } from "../timelines/timeline.js";
import { LayerContent, type LayerMode, type LayerSettings } from "./layer-content.js";
import { type LayerMask, readMask } from "./mask.js";
import type { MixerContent } from "./mixer-content.js";
import { checkReference } from "./reference.js";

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
  /** For an additive layer, a clip whose first frame it is measured from. By default it is its own. */
  reference?: Clip;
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

  /** Its share of the mix, 0 or more, which a one-shot's own fades multiply. Setting it leaves a crossfade. */
  get weight(): number {
    return this.#content.levelAt(this.#content.mixer.childTime());
  }

  set weight(weight: number) {
    const content = this.#content;
    if (checkNotNegative("weight", weight) === content.level && !content.fade) return;
    content.mixer.beforeInput();
    content.edit().level = weight;
    content.edit().fade = undefined;
    if (content.settings.sync !== undefined) content.mixer.layerChanged(content);
  }

  /**
   * Ends its spans, stops its markers, and fades it from its present weight over seconds of the mixer's time, 0.1 by
   * default. It is then removed, and so ends as "aborted". Its weight can no longer be steered.
   */
  fadeOut(seconds = 0.1): this {
    const length = lengthToUnits("seconds", seconds);
    const { mixer } = this.#content;
    mixer.transport.changeWhenFree(() => mixer.fadeOut(this.#content, length));
    return this;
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
export function makeLayer(
  mixer: MixerContent,
  clip: Clip,
  given: LayerOptions,
  oneShot?: Pick<LayerSettings, "envelope" | "slot">,
): LayerContent {
  const excerpt = excerptOf(clip, given.marker, given.span);
  const binding = checkBinding({ ...mixer.binding, ...given });
  const { level, settings } = readSettings(given, [clip]);
  const bound = new BoundClip(mixer.bind(clip, binding, readMask(given.mask)), excerpt);
  const options = { ...given, repeat: given.repeat ?? (excerpt.length > 0 ? Infinity : 0) };
  const content = new LayerContent(mixer, bound, { ...settings, ...oneShot }, options, level);
  new Layer(content);
  enterMixer(content, mixer);
  return content;
}

/** Checks the options that say how some clips join the mix. */
export function readSettings(
  options: LayerOptions,
  clips: readonly Clip[],
): { level: number; settings: LayerSettings } {
  const { weight = 1, mode = "blend", sync, reference } = options;
  const level = checkNotNegative("weight", weight);
  checkOneOf<LayerMode>("mode", mode, ["blend", "override", "additive"]);
  if (sync !== undefined) checkType("sync", sync, "string");
  if (reference !== undefined) {
    if (mode !== "additive") refuse("mode", '"additive" when a reference is given', mode);
    for (const clip of clips) checkReference(reference, clip);
  }
  return { level, settings: { mode, sync, reference, envelope: undefined, slot: undefined, member: undefined } };
}

export function enterMixer({ transport }: LayerContent, mixer: MixerContent): void {
  // Before it enters the mixer's world, so that no restore takes it from its mixer.
  transport.edit().parent = mixer;
  transport.enter(mixer.transport.world);
}
