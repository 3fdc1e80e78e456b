import { checkObject, checkOptions, checkType, refuse } from "../checks/arguments.js";
import { BINDING_OPTIONS, type Binding, checkBinding } from "../clips/binding.js";
import type { Clip, Marker } from "../clips/clip.js";
import { type Ease, readyEase } from "../curves/easing.js";
import { lengthToUnits } from "../time/grid.js";
import { checkUsable } from "../time/host.js";
import type { Direction, Outcome } from "../time/startable.js";
import { TIMELINE_OPTIONS } from "../timelines/timeline.js";
import type { TimelineEvents } from "../timelines/timeline-events.js";
import { Playable, transportOf } from "../transport/playable.js";
import type { PlayableEvents } from "../transport/signals.js";
import { abort } from "../transport/status.js";
import { steer } from "../transport/steering.js";
import type { PlayableOptions } from "../transport/timing.js";
import { type Blend, type BlendMember, type BlendOptions, makeBlend } from "./blend.js";
import { type Layer, type LayerOptions, makeLayer } from "./layer.js";
import type { Envelope, LayerContent } from "./layer-content.js";
import { MixerContent } from "./mixer-content.js";
import { checkRootMotion, type RootMotionOptions } from "./root-motion/options.js";
import { noTravel, type Travel } from "./root-motion/travel.js";

/** The events of a `Mixer`. */
export interface MixerEvents extends PlayableEvents {
  /** One of its layers has emitted `marker`. */
  marker: [marker: Marker, direction: Direction, layer: Layer];
  /** One of its layers has emitted `markerEnded`. */
  markerEnded: [marker: Marker, outcome: Outcome, layer: Layer];
}

/** The options of a `Mixer`. It has no end, and so no cycles. */
export interface MixerOptions extends Binding, Omit<PlayableOptions, "repeat" | "repeatDelay" | "yoyo"> {
  /** Takes one node's movement out of the pose, and adds it up as `travel`. None by default. */
  rootMotion?: RootMotionOptions;
}

/** The options of `mixer.crossfade`. */
export interface CrossfadeOptions {
  /** "linear" by default. */
  ease?: Ease;
  /** Whether the layer starts again from its beginning. False by default. */
  restart?: boolean;
}

/** The options of `mixer.playOnce`. Its `mode` is "override" and its `repeat` 0 by default. */
export interface PlayOnceOptions extends Omit<LayerOptions, "sync"> {
  /** Seconds of the layer's time over which its weight rises. 0.1 by default. */
  fadeIn?: number;
  /** Seconds before its end over which its weight falls. 0.1 by default. */
  fadeOut?: number;
  /** A name. The one-shot before it in that slot fades out while this one fades in. None by default. */
  slot?: string;
}

const MIXER_OPTIONS = [...BINDING_OPTIONS, "delay", "rate", "disablesInput", "essential", "onUpdate", "onComplete"];
const MIXING_OPTIONS = ["weight", "mode", "mask", "reference"];
const SHARED_OPTIONS = [...MIXING_OPTIONS, ...TIMELINE_OPTIONS];

/**
 * Blends clips on one set of nodes. Its layers follow its time, so pausing, slowing or seeking it moves them all.
 * It emits `marker` and `markerEnded` whenever one of them does.
 */
export class Mixer extends Playable<TimelineEvents> {
  readonly #content: MixerContent;
  /** The list that `layers` gave last, and what it was made from. */
  #listed: [contents: readonly LayerContent[], layers: readonly Layer[]] | undefined;

  /** Makes a mixer with no layers. It is idle until it is played on a clock. */
  constructor(options: MixerOptions = {}) {
    const { rootMotion } = checkOptions(options, [...MIXER_OPTIONS, "rootMotion"]);
    const binding = checkBinding(options);
    const content = new MixerContent(
      options,
      binding,
      rootMotion === undefined ? undefined : checkRootMotion(rootMotion, binding),
    );
    super(content.transport);
    this.#content = content;
  }

  /** Calls `handler` at each `name` event, from the next one on. Returns a function that removes it. */
  override on<Name extends keyof MixerEvents>(
    name: Name,
    handler: (...values: MixerEvents[Name]) => unknown,
  ): () => void;
  /** The same as on a timeline, so that a mixer is a `Playable<TimelineEvents>` too. */
  override on<Name extends keyof TimelineEvents>(
    name: Name,
    handler: (...values: TimelineEvents[Name]) => unknown,
  ): () => void;
  override on(name: keyof MixerEvents, handler: () => unknown): () => void {
    return super.on(name, handler);
  }

  /** Calls `handler` at the next `name` event only. Returns a function that removes it. */
  override once<Name extends keyof MixerEvents>(
    name: Name,
    handler: (...values: MixerEvents[Name]) => unknown,
  ): () => void;
  /** The same as on a timeline, so that a mixer is a `Playable<TimelineEvents>` too. */
  override once<Name extends keyof TimelineEvents>(
    name: Name,
    handler: (...values: TimelineEvents[Name]) => unknown,
  ): () => void;
  override once(name: keyof MixerEvents, handler: () => unknown): () => void {
    return super.once(name, handler);
  }

  /** The object under which tracks find their nodes. Setting it binds every layer afresh. */
  get root(): object | undefined {
    return this.#content.binding.root;
  }

  set root(root: object | undefined) {
    const content = this.#content;
    const binding = checkBinding({ ...content.binding, root });
    const sampled = content.layers.filter(({ space }) => !space);
    const bonds = sampled.map(({ bound }) => bound.bondUnder({ ...bound.bond.binding, root }));
    this.#content.transport.changeWhenFree(() =>
      content.remix(() => {
        content.edit().binding = binding;
        for (const [index, layer] of sampled.entries()) layer.edit().bound.setBond(bonds[index]);
        for (const blend of content.layers)
          if (blend.space) blend.edit().bound.setBond({ ...blend.bound.bond, binding });
      }),
    );
  }

  /** Its layers, in the order added. A blend is one of them. */
  get layers(): readonly Layer[] {
    const { layers } = this.#content;
    if (this.#listed?.[0] !== layers)
      this.#listed = [layers, Object.freeze(layers.flatMap(({ handle }) => (handle as Layer | undefined) ?? []))];
    return this.#listed[1];
  }

  /** The root motion since it was made or reset, in the heading that it had then. All 0 without `rootMotion`. */
  get travel(): Travel {
    return this.#content.odometer?.travel() ?? noTravel();
  }

  /** The root motion since the last call, in the heading at that call. It leaves `travel` alone. */
  takeTravel(): Travel {
    return this.#content.odometer?.take() ?? noTravel();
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

  /** Adds clips that stand on a line, and act as one layer. The two either side of its `value` share the weight. */
  addBlend(members: readonly BlendMember<number>[], options?: BlendOptions): Blend<number>;
  /** Adds clips that stand in a plane, and act as one layer. */
  addBlend(
    members: readonly BlendMember<readonly [x: number, y: number]>[],
    options?: BlendOptions,
  ): Blend<readonly [x: number, y: number]>;
  addBlend(members: readonly BlendMember[], options: BlendOptions = {}): Layer {
    return this.#begin(makeBlend(this.#content, members, checkOptions(options, [...MIXING_OPTIONS, "rate"])));
  }

  /** Fades a layer in over the others and out again, and removes it when it ends. */
  playOnce(clip: Clip, options: PlayOnceOptions = {}): Layer {
    const checked = checkOptions(options, ["fadeIn", "fadeOut", "slot", ...SHARED_OPTIONS]);
    const { fadeIn = 0.1, fadeOut = 0.1, mode = "override", repeat = 0, slot, ...others } = checked;
    const envelope: Envelope = [lengthToUnits("fadeIn", fadeIn), lengthToUnits("fadeOut", fadeOut)];
    if (repeat === Infinity) refuse("repeat", "finite for playOnce", repeat, "To loop, use add.");
    if (slot !== undefined) checkType("slot", slot, "string");
    return this.#begin(makeLayer(this.#content, clip, { ...others, mode, repeat }, { envelope, slot }));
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
    if (!isPresent || !own.isFadeable()) refuse("layer", "a blending layer that is in the mixer", layer);
    const length = lengthToUnits("seconds", seconds);
    const { ease = "linear", restart = false } = checkOptions(options, ["ease", "restart"]);
    const ready = readyEase("ease", ease ?? "linear");
    if (checkType("restart", restart, "boolean")) checkUsable(own.transport.clock());
    this.#content.transport.changeWhenFree(() => this.#content.crossfade(own, length, ready, restart));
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
