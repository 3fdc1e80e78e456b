import type { Clip, Marker } from "../clips/clip.js";
import type { ReadyEase } from "../curves/easing.js";
import type { Direction, Outcome } from "../time/startable.js";
import type { Editable, State, StateOf } from "../time/state.js";
import type { BoundClip } from "../timelines/bound-clip.js";
import { abortSpans, leaveSpan, type SpanPlayer } from "../timelines/spans.js";
import { TIMELINE_EVENTS } from "../timelines/timeline-events.js";
import { Content, type Effects, type TimeWarp } from "../transport/content.js";
import { cycleStart, totalLength } from "../transport/course.js";
import { checkLoop, type PlayableOptions } from "../transport/timing.js";
import { type Parent, Transport } from "../transport/transport.js";
import { type BlendSpace, weigh } from "./blend-space.js";
import { type Fade, readProgress, type Transition } from "./fade.js";
import { type PhaseLock, phaseAt, timeOfPhase } from "./phase-curve.js";
import { Stretch } from "./stretch.js";

/** How a layer joins the mix: blending layers are averaged, override layers cover that, and additive layers add. */
export type LayerMode = "blend" | "override" | "additive";

/** The lengths of a one-shot's fades, in units of its own time. */
export type Envelope = readonly [fadeIn: number, fadeOut: number];

/** A hidden layer's place in its blend. */
export interface Membership {
  readonly blend: LayerContent;
  readonly index: number;
  /** Its rate when the blend's is 1. */
  readonly rate: number;
  readonly isSynced: boolean;
}

/** How a layer joins its mix. */
export interface LayerSettings {
  readonly mode: LayerMode;
  /** The name of its sync group. */
  readonly sync: string | undefined;
  /** The clip whose first frame it is measured from, if it is additive. */
  readonly reference: Clip | undefined;
  /** These two are set for a one-shot. */
  readonly envelope: Envelope | undefined;
  readonly slot: string | undefined;
  readonly member: Membership | undefined;
}

/** How a layer has passed one of its cues. */
export interface CuePassage {
  readonly index: number;
  /** Within its clip. */
  readonly backward: boolean;
  readonly effects: Effects;
  /** Whether the mixer's time came to it, as opposed to a jump of the layer's own. */
  readonly isPlayed: boolean;
}

/** What a layer needs of its mixer. */
export interface LayerHost extends Parent {
  /** Whether it is passing a mark, as opposed to standing at its own time. */
  isPassingMark(): boolean;
  cuePassed(layer: LayerContent, passage: CuePassage): void;
  /** Called before anything changes a layer's weight or time as a function of the mixer's time. */
  beforeInput(): void;
  /** Called after a layer's time, status, rate or weight may have changed. */
  layerChanged(layer: LayerContent): void;
  /** Runs `apply`, which changes layers or their nodes, and then brings the mix into line. */
  remix(apply: () => void): void;
  /** Brings weights and blends' values that are being tweened up to this instant. */
  writeWeights(): void;
  /** A transition that begins now, and lasts that many units. */
  transition(length: number, ease: ReadyEase): Transition;
  crossfade(layer: LayerContent, length: number, ease: ReadyEase, restart: boolean): void;
  fadeOut(layer: LayerContent, length: number): void;
}

const cell = new Float64Array(3);

const NONE: readonly never[] = [];

/** What a mixer's layer plays: a clip, whose values the mixer samples and writes. So it claims and finds nothing. */
export class LayerContent extends Content<Transport> implements TimeWarp, SpanPlayer {
  static readonly state: State = {
    transport: "fixed",
    mixer: "fixed",
    settings: "fixed",
    handle: "fixed",
    members: "fixed",
    bound: "part",
    level: "value",
    fade: "value",
    exit: "value",
    hasLeft: "value",
    isSilenced: "value",
    space: "value",
    lock: "value",
    tally: "copied",
    leads: "value",
    beganAt: "value",
    locksBefore: "value",
  } satisfies StateOf<LayerContent>;
  readonly transport: Transport;
  /** The `Layer` that users hold, and whose `weight` they may tween. A blend's members have none. */
  handle: object | undefined;
  /** These two are set for a blend. */
  readonly members: readonly LayerContent[] = NONE;
  readonly space: BlendSpace | undefined;
  /** Its weight once any fade is over. */
  readonly level: number;
  readonly fade: Fade | undefined;
  /** Its way out of the mixer, after `fadeOut`. */
  readonly exit: Fade | undefined;
  /** Whether the mixer's time has passed the end of `exit`. */
  readonly hasLeft: boolean = false;
  /** Whether its markers have been stopped. */
  readonly isSilenced: boolean = false;
  readonly lock: PhaseLock | undefined;
  /** Where its sync group stands with each of its cues: see group-cues.ts. */
  readonly tally: number[] | undefined;
  /** Whether it has just been started or sought, so that its sync group has to follow it. */
  readonly leads: boolean = false;
  /** The mixer's time at which its delay ended, until it is next steered. */
  readonly beganAt: number | undefined;
  /** Its sync group's locks until then. Joining changed them, and seeking the mixer back has to undo that. */
  readonly locksBefore: readonly [LayerContent, PhaseLock | undefined][] = NONE;
  #seeking = false;
  #isPlayedToCue = false;
  #memberWeights: Float64Array | undefined;
  #stretch: Stretch | undefined;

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

  /** The layer as which users know it: itself, or a member's blend. */
  outer(): LayerContent {
    return this.settings.member?.blend ?? this;
  }

  /** The layers that are sampled for it: itself, or a blend's members. */
  parts(): readonly LayerContent[] {
    return this.space ? this.members : [this];
  }

  // Its share of the mix

  // V8 allocates for a fraction or a large number that goes into or out of a call. So what each frame needs is worked out
  // in a `cell`, and the methods that give a number are for the rarer callers.

  /** Its `weight`, which leaves out a one-shot's own fades. */
  levelAt(mixerTime: number): number {
    cell[0] = mixerTime;
    this.#readLevel(cell);
    return cell[0];
  }

  #readLevel(cell: Float64Array): void {
    const fade = this.exit ?? this.fade;
    const goal = this.exit ? 0 : this.level;
    if (fade) readProgress(fade, cell);
    cell[0] = fade && cell[0] !== 1 ? Math.max(0, fade.from + (goal - fade.from) * cell[0]) : goal;
  }

  /** Its final weight in the mix. `drift` is added to its level. A one-shot's fades go by `ownTime`, or its present time. */
  weightAt(mixerTime: number, drift = 0, ownTime?: number): number {
    const { envelope, member } = this.settings;
    if (member) return member.blend.weightAt(mixerTime) * member.blend.memberWeightsAt(mixerTime)[member.index];
    cell[1] = envelope ? (ownTime ?? this.transport.position()) : 0;
    cell[0] = mixerTime;
    cell[2] = drift;
    this.readWeight(cell);
    return cell[0];
  }

  /** Takes the mixer's time, its own time and a drift from `cell`, and puts its weight first. Not for a blend's member. */
  readWeight(cell: Float64Array): void {
    const { envelope } = this.settings;
    const time = cell[1];
    const drift = cell[2];
    this.#readLevel(cell);
    if (!envelope) {
      cell[0] += drift;
      return;
    }
    const rise = envelope[0] > 0 ? time / envelope[0] : 1;
    const fall = envelope[1] > 0 ? (totalLength(this.transport) - time) / envelope[1] : 1;
    const weight = (this.level + drift) * Math.min(rise, fall, 1);
    cell[0] = this.exit ? Math.min(weight, cell[0]) : weight;
  }

  /** What counts for its sync group's pace and markers. Within a blend, the blend's own weight does not. */
  weightInGroup(mixerTime = this.mixer.childTime()): number {
    const { member } = this.settings;
    return member ? member.blend.memberWeightsAt(mixerTime)[member.index] : this.weightAt(mixerTime);
  }

  /** For a blend: each member's share. The next call overwrites the result. */
  memberWeightsAt(mixerTime: number): Float64Array {
    cell[0] = mixerTime;
    return this.readMemberWeights(cell);
  }

  readMemberWeights(time: Float64Array): Float64Array {
    if (this.#memberWeights?.length !== this.members.length)
      this.#memberWeights = new Float64Array(this.members.length);
    weigh(this.space as BlendSpace, time, this.#memberWeights);
    return this.#memberWeights;
  }

  setSpace(space: BlendSpace): void {
    this.mixer.beforeInput();
    this.edit().space = space;
    this.mixer.layerChanged(this);
  }

  /** Whether it has values to give. */
  isShown(): boolean {
    const { transport } = this;
    return transport.status !== "idle" && transport.cursor.waitingAt === undefined && !this.isSpent();
  }

  /** Whether it is a one-shot that is over, or has faded out. */
  isSpent(): boolean {
    return this.hasLeft || (this.settings.envelope !== undefined && !this.transport.isLive());
  }

  /** Whether a crossfade moves its weight. */
  isFadeable(): boolean {
    const { mode, envelope, member } = this.settings;
    return mode === "blend" && !envelope && !member && !this.exit;
  }

  override minimumOf(key: PropertyKey): number | undefined {
    return key === "weight" ? 0 : undefined;
  }

  // Its time

  /** What its sync group is known by: a name, or a blend. */
  groupKey(): string | LayerContent | undefined {
    const { sync, member } = this.settings;
    return member ? (member.isSynced ? member.blend : undefined) : this.space ? this : sync;
  }

  /** The part of its course that it is on. */
  stretch(): Stretch {
    this.#stretch ??= new Stretch(this.transport);
    this.#stretch.update(this.bound.excerpt, this.lock);
    return this.#stretch;
  }

  override timeWarp(): TimeWarp | undefined {
    return this.lock && this;
  }

  unitsAt(mixerTime: number): number {
    const { curve, cycles } = this.lock as PhaseLock;
    return Math.round((phaseAt(curve, mixerTime) + cycles) * cycleStart(this.transport, 1));
  }

  dueOf(time: number): number {
    const { curve, cycles } = this.lock as PhaseLock;
    return Math.round(timeOfPhase(curve, time / cycleStart(this.transport, 1) - cycles));
  }

  override afterAnchor(): void {
    this.edit().lock = this.edit().beganAt = undefined;
  }

  override beforeJump(): void {
    this.edit().leads = true;
    this.edit().tally = undefined;
  }

  // Changes and values

  override change(apply: () => void): void {
    const seeking = this.#seeking;
    this.mixer.beforeInput();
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

  clips(): BoundClip[] {
    return this.parts().map(({ bound }) => bound);
  }

  checkEditable(): void {
    if (this.space) throw new Error("A blend's tracks and span cannot be changed. Add a blend with other members.");
  }

  /** While its mixer stands still, only a seek writes. A blend writes once, for all its members. */
  write(): void {
    const { mixer } = this;
    if (this.settings.member || (!this.#seeking && !mixer.transport.isMoving() && !mixer.isPassingMark())) return;
    mixer.prepare();
    mixer.write(false);
  }

  // Markers

  /** Whether it has weight, or is about to: a fade begins at 0, and a one-shot ends there too. */
  isAudible(): boolean {
    const outer = this.outer();
    const now = this.mixer.childTime();
    if (outer.isSilenced || (outer !== this && this.weightInGroup(now) === 0)) return false;
    return outer.level > 0 || outer.levelAt(now) > 0;
  }

  /** Ends its spans, and stops its markers until it is next crossfaded to. */
  silence(): void {
    this.edit().isSilenced = true;
    for (const part of this.parts()) abortSpans(part);
  }

  override nextMark(backward: boolean): number {
    return this.bound.nextMark(this.transport, backward);
  }

  /** Says that the next cue is passed because the mixer's time has come to it, and not in a jump of the layer's own. */
  playToCue(): void {
    this.#isPlayedToCue = true;
  }

  override passMark(_time: number, backward: boolean, effects: Effects): void {
    const index = this.bound.passMark(this.transport, backward);
    const isPlayed = this.#isPlayedToCue;
    this.#isPlayedToCue = false;
    if (isPlayed || effects) this.mixer.cuePassed(this, { index, backward, effects, isPlayed });
    leaveSpan(this, this.bound.excerpt.cues[index], backward, effects);
  }

  spanEnded(marker: Marker, outcome: Outcome): void {
    this.emitMarker("markerEnded", marker, outcome);
  }

  /** Emits on the layer that users know, and on the mixer. */
  emitMarker(name: "marker" | "markerEnded", marker: Marker, detail: Direction | Outcome): void {
    const outer = this.outer();
    if (!outer.transport.hears(name) && !this.mixer.transport.hears(name)) return;
    if (detail !== "aborted") outer.write();
    outer.transport.emit(name, marker, detail);
    this.mixer.transport.emit(name, marker, detail, outer.handle);
  }

  override afterRun(): void {
    if (!this.transport.isLive()) abortSpans(this);
  }

  override timeOfLabel(label: string): number {
    return this.bound.timeOfLabel(label);
  }

  override eventNames(): readonly string[] {
    return TIMELINE_EVENTS;
  }
}
