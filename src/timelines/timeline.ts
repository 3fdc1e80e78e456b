import { checkObject, checkOptions } from "../checks/arguments.js";
import { BINDING_OPTIONS, type Binding, checkBinding } from "../clips/binding.js";
import type { Clip, Marker } from "../clips/clip.js";
import type { Track } from "../clips/track.js";
import { toSeconds } from "../time/grid.js";
import { rewind } from "../transport/course.js";
import { Playable } from "../transport/playable.js";
import { steer } from "../transport/steering.js";
import { checkLoop, PLAYABLE_OPTIONS, type PlayableOptions } from "../transport/timing.js";
import type { Transport } from "../transport/transport.js";
import { bondOf, nodesOf } from "./bond.js";
import { BoundClip, type TrackSelector } from "./bound-clip.js";
import { type Excerpt, excerptOf, type Span } from "./excerpt.js";
import {
  type Aim,
  correctionOf,
  type FrameModes,
  type RetargetOptions,
  readAim,
  readFrameModes,
  withGiven,
} from "./retarget.js";
import { type SkippedTrack, skippedTracksOf } from "./skipped-tracks.js";
import { activeMarkersOf } from "./spans.js";
import { TimelineContent } from "./timeline-content.js";
import type { TimelineEvents } from "./timeline-events.js";

/** The options of a `Timeline`. */
export interface TimelineOptions extends PlayableOptions, Binding {
  /** The name of the marker whose span it plays. By default it plays the whole clip. */
  marker?: string;
  /** The part of the clip that it plays, in place of a marker's. */
  span?: Span;
}

/** A track as one timeline has it. */
export interface TimelineTrack {
  /** Its index in the clip. */
  readonly id: number;
  /** The name of its node in the clip. */
  readonly name: string;
  /** The property that it animates. */
  readonly property: string;
  /** The object that it is bound to. Without one it is skipped. */
  readonly node: object | undefined;
  /** Where `retarget` has told it to begin. */
  readonly from: number[] | undefined;
  /** Where `retarget` has told it to end. */
  readonly to: number[] | undefined;
}

export const TIMELINE_OPTIONS = ["marker", "span", ...BINDING_OPTIONS, ...PLAYABLE_OPTIONS];

/** What a `Timeline` needs of its content. A mixer's layer has another kind. */
export interface ClipContent {
  readonly transport: Transport;
  readonly bound: BoundClip;
  /** Runs `apply`, which changes the tracks' nodes, and then brings claims and values into line. */
  rebind(apply: () => void): void;
  /** The clips that it shows: its own, or a blend's members. */
  clips(): readonly BoundClip[];
  /** Throws if its tracks and span cannot be changed. */
  checkEditable?(): void;
}

/** Plays a clip, or a part of it, on objects. Its `time` counts from the start of that part. */
export class Timeline extends Playable<TimelineEvents> {
  /** The clip that it plays. */
  readonly clip: Clip;
  readonly #content: ClipContent;
  readonly #bound: BoundClip;

  /** Binds the clip's tracks. The timeline is idle until it is played on a clock, or put into a sequence. */
  constructor(clip: Clip, options?: TimelineOptions);
  /** @internal */
  constructor(clip: Clip, options: undefined, content: ClipContent);
  constructor(clip: Clip, options: TimelineOptions = {}, given?: ClipContent) {
    const { marker, span } = checkOptions(options, TIMELINE_OPTIONS);
    const bind = (excerpt: Excerpt) => new BoundClip(bondOf(clip, checkBinding(options)), excerpt);
    const content = given ?? new TimelineContent(bind(excerptOf(clip, marker, span)), options);
    super(content.transport);
    this.clip = clip;
    this.#content = content;
    this.#bound = content.bound;
  }

  /** The object under which tracks find their nodes. Setting it binds all tracks afresh. */
  get root(): object | undefined {
    return this.#bound.bond.binding.root;
  }

  set root(root: object | undefined) {
    const bond = this.#bound.bondUnder(checkBinding({ ...this.#bound.bond.binding, root }));
    this.#rebind(() => this.#bound.setBond(bond));
  }

  /** How retargeting treats the two ends. Both are "absolute" by default. */
  get frameModes(): FrameModes {
    return this.#bound.modes;
  }

  set frameModes(modes: FrameModes) {
    const checked = readFrameModes(modes);
    this.#reshape(() => {
      this.#bound.modes = checked;
      this.#bound.bend();
    });
  }

  /** The marker whose span it plays, if any. Setting it goes to the beginning of the new span. */
  get markerName(): string | undefined {
    return this.#bound.excerpt.markerName;
  }

  set markerName(name: string | undefined) {
    this.#setExcerpt(excerptOf(this.clip, name, undefined));
  }

  /** The part of the clip that it plays. Setting it goes to the beginning of the new span. */
  get span(): Span {
    return { start: toSeconds(this.#bound.excerpt.start), duration: toSeconds(this.#bound.excerpt.length) };
  }

  set span(span: Span) {
    this.#setExcerpt(excerptOf(this.clip, undefined, span));
  }

  /** Its tracks as they are now, without the deleted ones. */
  get tracks(): TimelineTrack[] {
    return this.#content.clips().flatMap(tracksOf);
  }

  /** The tracks that write nothing, each with the reason. Look here first if something does not move. */
  get skippedTracks(): SkippedTrack[] {
    return this.#content.clips().flatMap(skippedTracksOf);
  }

  /** The spans that it has played into and that have not ended, in the order entered. */
  get activeMarkers(): Marker[] {
    this.#content.transport.top().syncCursor();
    return this.#content.clips().flatMap(activeMarkersOf);
  }

  /** Bends a track to begin or end somewhere else. Returns whether a track matched. */
  retarget(track: TrackSelector, options: RetargetOptions): boolean {
    checkOptions(options, ["from", "to", "fit"]);
    const tracks = this.#bound.select(track);
    const aims = tracks.map((each) => readAim(each, options, this.#bound.aims[each.id]));
    if (tracks.length === 0) return false;
    this.#reshape(() => {
      tracks.forEach((each, index) => {
        this.#bound.aims[each.id] = { ...aims[index], knot: this.#knotOf(each, aims[index]) };
        this.#bound.bend([each]);
      });
    });
    return true;
  }

  /** Binds a track to `node`, or to nothing. Returns whether a track matched. */
  bind(track: TrackSelector, node: object | undefined): boolean {
    if (node !== undefined) checkObject("node", node);
    const tracks = this.#bound.select(track);
    if (tracks.length === 0) return false;
    this.#editNodes((nodes) => {
      for (const { id } of tracks) nodes[id] = node;
    });
    return true;
  }

  /** Leaves every track without a node. */
  unbindAll(): void {
    this.#editNodes((nodes) => nodes.fill(undefined));
  }

  /** Removes a track from this timeline alone. The others keep their ids. Returns whether a track matched. */
  deleteTrack(track: TrackSelector): boolean {
    const tracks = this.#bound.select(track);
    if (tracks.length === 0) return false;
    this.#editNodes((nodes) => {
      for (const { id } of tracks) {
        this.#bound.deleted[id] = true;
        nodes[id] = undefined;
      }
    });
    return true;
  }

  /** Binds the tracks of that name to `node`, and unbinds all others unless `keepOthers`. Returns whether any matched. */
  remap(name: string, node: object, options: { keepOthers?: boolean } = {}): boolean {
    const { keepOthers = false } = checkOptions(options, ["keepOthers"]);
    checkObject("node", node);
    if (!this.hasTrackNamed(name)) return false;
    this.#editNodes((nodes) => {
      for (const track of this.#bound.tracks()) {
        if (track.name === name || !keepOthers) nodes[track.id] = track.name === name ? node : undefined;
      }
    });
    return true;
  }

  /** Whether it has a track for a node of that name. */
  hasTrackNamed(name: string): boolean {
    return this.#content.clips().some((bound) => bound.tracks().some((track) => track.name === name));
  }

  /** The nodes of its bound `visible` tracks, in track order. */
  visibilityNodes(): object[] {
    return this.tracks.flatMap(({ node, property }) => (node && property === "visible" ? [node] : []));
  }

  #editNodes(edit: (nodes: (object | undefined)[]) => void): void {
    this.#rebind(() => this.#bound.editNodes(edit));
  }

  #rebind(apply: () => void): void {
    this.#content.checkEditable?.();
    this.#content.transport.changeWhenFree(() => this.#content.rebind(apply));
  }

  /** Makes a change to its values, which shows at once if it is moving. */
  #reshape(apply: () => void): void {
    const { transport } = this.#content;
    this.#content.checkEditable?.();
    transport.changeWhenFree(() => {
      apply();
      if (transport.status === "playing" && transport.top().isMoving()) transport.write(false);
    });
  }

  #setExcerpt(excerpt: Excerpt): void {
    const { transport, bound } = this.#content;
    this.#content.checkEditable?.();
    checkLoop(transport.timing.repeat, excerpt.length);
    steer(transport, () => {
      const waiting = transport.cursor.waitingAt !== undefined;
      rewind(transport, false);
      transport.edit().length = excerpt.length;
      bound.excerpt = excerpt;
      bound.aims = bound.aims.map((aim) => aim && { ...aim, knot: undefined });
      bound.bend();
      const first = transport.backward ? transport.lastTime() : 0;
      rewind(transport, transport.backward);
      if (waiting) transport.editCursor().waitingAt = first;
      else transport.jumpTo(first);
      if (transport.isMoving()) transport.write(false);
    });
  }

  /** A warp in mid-play keeps the present value. */
  #knotOf(track: Track, { fit }: Aim): Aim["knot"] {
    const { transport, bound } = this.#content;
    const status = transport.shownStatus();
    const warps = fit === "warp" || (track.property === "orientation" && bound.modes.start === bound.modes.end);
    if (!warps || (status !== "playing" && status !== "paused")) return undefined;
    const time = transport.contentTime();
    if (time === 0 || time === transport.length) return undefined;
    const present = new Float64Array(track.width);
    transport.world.call(() => bound.sampleOne(track.id, time, present, 0));
    return {
      at: time / transport.length,
      correction: correctionOf(track.property, bound.authored(track, time), present),
    };
  }
}

function tracksOf(bound: BoundClip): TimelineTrack[] {
  const nodes = nodesOf(bound.bond);
  return bound.tracks().map((track) => {
    const { id, name, property } = track;
    const given = (value: Float64Array | undefined, time: number) =>
      value && [...withGiven(bound.authored(track, time), value)];
    const aim = bound.aims[id];
    return { id, name, property, node: nodes[id], from: given(aim?.from, 0), to: given(aim?.to, bound.excerpt.length) };
  });
}
