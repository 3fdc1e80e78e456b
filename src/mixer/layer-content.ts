import type { Marker } from "../clips/clip.js";
import { applyEase, type ReadyEase } from "../curves/easing.js";
import { type Direction, directionOf } from "../time/startable.js";
import type { Editable, State, StateOf } from "../time/state.js";
import type { BoundClip } from "../timelines/bound-clip.js";
import { TIMELINE_EVENTS } from "../timelines/timeline-events.js";
import { Content, CUES, type Effects, type TimeWarp } from "../transport/content.js";
import { cycleStart, totalLength } from "../transport/course.js";
import { checkLoop, type PlayableOptions } from "../transport/timing.js";
import { type Parent, Transport } from "../transport/transport.js";
import type { PhaseCurve } from "./phase-curve.js";

/** How a layer joins the mix: blending layers are averaged, override layers cover that, and additive layers add. */
export type LayerMode = "blend" | "override" | "additive";

/** A weight's way to a layer's `level`, over the mixer's time. `end` is before `start` if the mixer runs backwards. */
export interface Fade {
  readonly from: number;
  readonly start: number;
  readonly end: number;
  readonly ease: ReadyEase;
}

/** The lengths of a one-shot's fades, in units of its own time. */
export type Envelope = readonly [fadeIn: number, fadeOut: number];

/** Ties a layer's time to its sync group's phase. */
export interface PhaseLock {
  readonly curve: PhaseCurve;
  /** The whole cycles by which the layer's own count is ahead of the group's. */
  readonly cycles: number;
}

/** How a layer joins its mix. */
export interface LayerSettings {
  readonly mode: LayerMode;
  /** The name of its sync group. */
  readonly sync: string | undefined;
  /** By track id: whether the mask lets it through. */
  readonly admits: readonly boolean[];
  /** Set for a one-shot. */
  readonly envelope: Envelope | undefined;
}

/** What a layer needs of its mixer. */
export interface LayerHost extends Parent {
  /** Whether it is passing a mark, as opposed to standing at its own time. */
  isPassingMark(): boolean;
  /** Whether a layer's markers are emitted now. */
  isAudible(layer: LayerContent): boolean;
  /** Called after a layer's time, status, rate or weight may have changed. */
  layerChanged(layer: LayerContent): void;
  /** Runs `apply`, which changes layers or their nodes, and then brings the mix into line. */
  remix(apply: () => void): void;
}

const cell = new Float64Array(1);

/** What a mixer's layer plays: a clip, whose values the mixer samples and writes. So it claims and finds nothing. */
export class LayerContent extends Content<Transport> implements TimeWarp {
  static readonly state: State = {
    transport: "fixed",
    mixer: "fixed",
    settings: "fixed",
    handle: "fixed",
    bound: "part",
    level: "value",
    fade: "value",
    lock: "value",
    leads: "value",
    beganAt: "value",
    locksBefore: "value",
  } satisfies StateOf<LayerContent>;
  readonly transport: Transport;
  /** The `Layer` that users hold, and whose `weight` they may tween. */
  handle!: object;
  /** Its weight once any fade is over. */
  readonly level: number;
  readonly fade: Fade | undefined;
  readonly lock: PhaseLock | undefined;
  /** Whether it has just been started or sought, so that its sync group has to follow it. */
  readonly leads: boolean = false;
  /** The mixer's time at which its delay ended, until it is next steered. */
  readonly beganAt: number | undefined;
  /** Its sync group's locks until then. Joining changed them, and seeking the mixer back has to undo that. */
  readonly locksBefore: readonly [LayerContent, PhaseLock | undefined][] = [];
  #seeking = false;

  constructor(
    readonly mixer: LayerHost,
    readonly bound: BoundClip,
    readonly settings: LayerSettings,
    options: PlayableOptions,
    level: number,
  ) {
    super();
    this.transport = new Transport(this, options, bound.excerpt.length);
    checkLoop(this.transport.timing.repeat, bound.excerpt.length);
    this.level = level;
  }

  edit(): Editable<this> {
    this.transport.touch();
    return this;
  }

  // Its share of the mix

  weightAt(mixerTime: number): number {
    const { fade, level, transport } = this;
    const { envelope } = this.settings;
    if (envelope) {
      const time = transport.position();
      const [fadeIn, fadeOut] = envelope;
      return (
        level * Math.min(fadeIn > 0 ? time / fadeIn : 1, fadeOut > 0 ? (totalLength(transport) - time) / fadeOut : 1, 1)
      );
    }
    if (!fade) return level;
    cell[0] = (mixerTime - fade.start) / (fade.end - fade.start);
    if (cell[0] >= 1) return level;
    if (cell[0] <= 0) return fade.from;
    applyEase(fade.ease, cell, 0);
    return Math.max(0, fade.from + (level - fade.from) * cell[0]);
  }

  weight(): number {
    return this.weightAt(this.mixer.childTime());
  }

  /** Whether it has values to give. */
  isShown(): boolean {
    const { transport } = this;
    return transport.status !== "idle" && transport.cursor.waitingAt === undefined && !this.isSpent();
  }

  /** Whether it is a one-shot that is over. */
  isSpent(): boolean {
    return this.settings.envelope !== undefined && !this.transport.isLive();
  }

  override minimumOf(key: PropertyKey): number | undefined {
    return key === "weight" ? 0 : undefined;
  }

  // Its time, while it is in a sync group

  override timeWarp(): TimeWarp | undefined {
    return this.lock && this;
  }

  unitsAt(mixerTime: number): number {
    const { curve, cycles } = this.lock as PhaseLock;
    return Math.round((curve.phaseAt(mixerTime) + cycles) * cycleStart(this.transport, 1));
  }

  dueOf(time: number): number {
    const { curve, cycles } = this.lock as PhaseLock;
    return Math.round(curve.timeOf(time / cycleStart(this.transport, 1) - cycles));
  }

  override afterAnchor(): void {
    this.edit().lock = this.edit().beganAt = undefined;
  }

  override beforeJump(): void {
    this.edit().leads = true;
  }

  // Changes and values

  override change(apply: () => void): void {
    const seeking = this.#seeking;
    apply();
    this.mixer.layerChanged(this);
    this.write();
    this.#seeking = seeking;
  }

  override beforeSeek(): void {
    this.#seeking = true;
  }

  rebind(apply: () => void): void {
    this.mixer.remix(apply);
  }

  /** While its mixer stands still, only a seek writes. */
  write(): void {
    const { mixer } = this;
    if (!this.#seeking && !mixer.transport.isMoving() && !mixer.isPassingMark()) return;
    mixer.prepare();
    mixer.write(false);
  }

  // Markers

  override nextMark(backward: boolean): number {
    return this.bound.nextMark(this.transport, backward);
  }

  override passMark(_time: number, backward: boolean, effects: Effects): void {
    const marker = this.bound.passMark(this.transport, backward);
    if (effects & CUES) this.#announce(marker, directionOf(backward));
  }

  #announce(marker: Marker, direction: Direction): void {
    const { transport, mixer } = this;
    if (!(transport.hears("marker") || mixer.transport.hears("marker")) || !mixer.isAudible(this)) return;
    this.write();
    transport.emit("marker", marker, direction);
    mixer.transport.emit("marker", marker, direction);
  }

  override timeOfLabel(label: string): number {
    return this.bound.timeOfLabel(label);
  }

  override eventNames(): readonly string[] {
    return TIMELINE_EVENTS;
  }
}
