import { checkObject, checkOptions, refuse } from "../checks/arguments.js";
import { BINDING_OPTIONS, type Binding, checkBinding, findNodes } from "../clips/binding.js";
import type { Clip } from "../clips/clip.js";
import { type Ease, type ReadyEase, readyEase } from "../curves/easing.js";
import { lengthToUnits } from "../time/grid.js";
import { checkUsable } from "../time/host.js";
import { TIMELINE_OPTIONS } from "../timelines/timeline.js";
import type { TimelineEvents } from "../timelines/timeline-events.js";
import { Playable, transportOf } from "../transport/playable.js";
import { abort } from "../transport/status.js";
import { steer } from "../transport/steering.js";
import type { PlayableOptions } from "../transport/timing.js";
import { type Layer, type LayerOptions, makeLayer } from "./layer.js";
import type { Envelope, LayerContent } from "./layer-content.js";
import { MixerContent } from "./mixer-content.js";
import { lockPhase, syncGroup } from "./sync-group.js";

/** The options of a `Mixer`. It has no end, and so no cycles. */
export interface MixerOptions extends Binding, Omit<PlayableOptions, "repeat" | "repeatDelay" | "yoyo"> {}

/** The options of `mixer.crossfade`. */
export interface CrossfadeOptions {
  /** "linear" by default. */
  ease?: Ease;
}

/** The options of `mixer.playOnce`. Its `mode` is "override" and its `repeat` 0 by default. */
export interface PlayOnceOptions extends Omit<LayerOptions, "sync"> {
  /** Seconds of the layer's time over which its weight rises. 0.1 by default. */
  fadeIn?: number;
  /** Seconds before its end over which its weight falls. 0.1 by default. */
  fadeOut?: number;
}

const MIXER_OPTIONS = [...BINDING_OPTIONS, "delay", "rate", "disablesInput", "essential", "onUpdate", "onComplete"];
const SHARED_OPTIONS = ["weight", "mode", "mask", ...TIMELINE_OPTIONS];

/**
 * Blends clips on one set of nodes. Its layers follow its time, so pausing, slowing or seeking it moves them all.
 * It emits `marker` whenever one of them does.
 */
export class Mixer extends Playable<TimelineEvents> {
  readonly #content: MixerContent;
  /** The list that `layers` gave last, and what it was made from. */
  #listed: [contents: readonly LayerContent[], layers: readonly Layer[]] | undefined;

  /** Makes a mixer with no layers. It is idle until it is played on a clock. */
  constructor(options: MixerOptions = {}) {
    const content = new MixerContent(checkOptions(options, MIXER_OPTIONS), checkBinding(options));
    super(content.transport);
    this.#content = content;
  }

  /** The object under which tracks find their nodes. Setting it binds every layer afresh. */
  get root(): object | undefined {
    return this.#content.binding.root;
  }

  set root(root: object | undefined) {
    const content = this.#content;
    const binding = checkBinding({ ...content.binding, root });
    const bindings = content.layers.map((layer) => {
      const own = { ...layer.bound.binding, root };
      return { layer, own, nodes: findNodes(layer.bound.clip.tracks, own) };
    });
    this.#content.transport.changeWhenFree(() =>
      content.remix(() => {
        content.edit().binding = binding;
        for (const { layer, own, nodes } of bindings) layer.edit().bound.setNodes(own, nodes);
      }),
    );
  }

  /** Its layers, in the order added. */
  get layers(): readonly Layer[] {
    const { layers } = this.#content;
    if (this.#listed?.[0] !== layers)
      this.#listed = [layers, Object.freeze(layers.map(({ handle }) => handle as Layer))];
    return this.#listed[1];
  }

  /** Always 0, as it has no end. */
  override get progress(): number {
    return 0;
  }

  override set progress(progress: number) {
    refuse("progress", "left alone on a mixer, which has no end", progress, "Set its time, or a layer's progress.");
  }

  /** Always 0, as it has no end. */
  override get repeat(): number {
    return 0;
  }

  override set repeat(repeat: number) {
    if (repeat !== 0) refuse("repeat", "0 for a mixer, which has no end", repeat, "Set a layer's repeat.");
  }

  /** Adds a layer that plays `clip` from now on, or from its sync group's phase. */
  add(clip: Clip, options: LayerOptions = {}): Layer {
    return this.#begin(makeLayer(this.#content, clip, checkOptions(options, ["sync", ...SHARED_OPTIONS])));
  }

  /** Fades a layer in over the others and out again, and removes it when it ends. */
  playOnce(clip: Clip, options: PlayOnceOptions = {}): Layer {
    const checked = checkOptions(options, ["fadeIn", "fadeOut", ...SHARED_OPTIONS]);
    const { fadeIn = 0.1, fadeOut = 0.1, mode = "override", repeat = 0, ...others } = checked;
    const envelope: Envelope = [lengthToUnits("fadeIn", fadeIn), lengthToUnits("fadeOut", fadeOut)];
    if (repeat === Infinity) refuse("repeat", "finite for playOnce", repeat, "To loop, use add.");
    return this.#begin(makeLayer(this.#content, clip, { ...others, mode, repeat }, envelope));
  }

  /** Aborts a layer and takes it out of the mix for good, and returns it. */
  remove(layer: Layer): Layer {
    const own = this.#checkOwn(layer);
    if (!this.#content.layers.includes(own)) return layer;
    steer(own.transport, () => {
      abort(own.transport);
      this.#content.remove(own);
    });
    return layer;
  }

  /** Takes a blending layer to weight 1 and the other blending layers to 0, from their present weights. */
  crossfade(layer: Layer, seconds: number, options: CrossfadeOptions = {}): this {
    const own = this.#checkOwn(layer);
    // A layer that a property's setter has just added is still idle, and joins the mix before this fade does.
    const isPresent =
      this.#content.layers.includes(own) || this.#content.transport.world.guard.isBusy(this.#content.transport);
    if (!isPresent || !isFadeable(own)) refuse("layer", "a blending layer that is in the mixer", layer);
    const length = lengthToUnits("seconds", seconds);
    const ease = readyEase("ease", checkOptions(options, ["ease"]).ease ?? "linear");
    this.#content.transport.changeWhenFree(() => crossfade(this.#content, own, length, ease));
    return this;
  }

  #checkOwn(layer: Layer): LayerContent {
    const transport = transportOf(checkObject("layer", layer));
    if (transport?.parent !== this.#content) refuse("layer", "one of this mixer's", layer);
    return transport.content as LayerContent;
  }

  #begin(layer: LayerContent): Layer {
    checkUsable(layer.transport.clock());
    this.#content.transport.changeWhenFree(() => layer.change(() => this.#content.add(layer)));
    return layer.handle as Layer;
  }
}

const isFadeable = ({ settings }: LayerContent) => settings.mode === "blend" && !settings.envelope;

function crossfade(mixer: MixerContent, chosen: LayerContent, length: number, ease: ReadyEase): void {
  const fading = mixer.layers.filter(isFadeable);
  mixer.writeWeights();
  const now = mixer.childTime();
  const end = now + (mixer.transport.backward ? -length : length);
  for (const layer of fading) {
    layer.edit().fade = length > 0 ? { from: layer.weight(), start: now, end, ease } : undefined;
    layer.edit().level = +(layer === chosen);
  }
  for (const name of new Set(fading.map(({ settings }) => settings.sync)))
    lockPhase(syncGroup(mixer.layers, name), now);
}
