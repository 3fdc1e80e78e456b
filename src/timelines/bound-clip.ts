import { isObject } from "../checks/arguments.js";
import type { Binding } from "../clips/binding.js";
import type { Clip } from "../clips/clip.js";
import { cached } from "../clips/key-reader.js";
import type { Track } from "../clips/track.js";
import { Cursor } from "../curves/cursor.js";
import { CurveBatch } from "../curves/curve-batch.js";
import type { Dispatcher } from "../events/dispatcher.js";
import { toSeconds, toUnits, UNITS_PER_SECOND } from "../time/grid.js";
import type { State, StateOf } from "../time/state.js";
import { NO_MARK } from "../transport/content.js";
import type { Transport } from "../transport/transport.js";
import { type Bond, bondOf, nodesOf } from "./bond.js";
import { type Excerpt, markerNamed } from "./excerpt.js";
import type { Feed } from "./layout.js";
import { type Aim, Bend, type FrameModes } from "./retarget.js";
import type { Sink } from "./sink.js";

/** A track's id; or its property, with its node or that node's name. */
export type TrackSelector = number | { readonly node: object | string; readonly property: string };

const ABSOLUTE: FrameModes = Object.freeze({ start: "absolute", end: "absolute" });

const batches = new WeakMap<readonly Track[], CurveBatch>();

const progress = new Float64Array(1);
const oneTime = new Float64Array(1);

/** A class, since V8 throws away compiled code that has an object literal in it when a collection finds those long-lived. */
class Sampling {
  readonly feed: Feed;
  readonly batch: CurveBatch;

  constructor(
    readonly sink: Sink,
    readonly bond: Bond,
    { tracks }: Clip,
  ) {
    this.batch = cached(batches, tracks, () => new CurveBatch(tracks.map(({ curve }) => curve)));
    this.feed = sink.feedOf(bond);
  }
}

/**
 * A clip as one timeline or layer has it: the part that it plays, and each track's node and retargeting. It samples
 * them. Its holder is touched before any change.
 */
export class BoundClip {
  static readonly state: State = {
    clip: "fixed",
    excerpt: "value",
    bond: "value",
    modes: "value",
    deleted: "copied",
    aims: "copied",
    bends: "copied",
    entered: "copied",
  } satisfies StateOf<BoundClip>;
  readonly clip: Clip;
  excerpt: Excerpt;
  bond: Bond;
  modes = ABSOLUTE;
  // These three are by track id.
  deleted: boolean[] = [];
  aims: (Aim | undefined)[] = [];
  bends: (Bend | undefined)[] = [];
  /** The spans that it has entered and not left, as indices into the clip's markers. */
  entered: number[] = [];
  readonly #cursor = new Cursor();
  /** What the last frame sampled with. */
  #last: Sampling | undefined;

  constructor(bond: Bond, excerpt: Excerpt) {
    this.clip = bond.clip;
    this.excerpt = excerpt;
    this.bond = bond;
  }

  /** The tracks that have not been deleted. */
  tracks(): Track[] {
    return this.clip.tracks.filter(({ id }) => !this.deleted[id]);
  }

  select(selector: TrackSelector): Track[] {
    if (!isObject(selector)) {
      const track = Number.isInteger(selector) ? this.clip.tracks[selector] : undefined;
      return track && !this.deleted[selector] ? [track] : [];
    }
    const { node, property } = selector;
    const nodes = nodesOf(this.bond);
    return this.tracks().filter(
      (track) => track.property === property && (track.name === node || (node && nodes[track.id] === node)),
    );
  }

  /** Its tracks as another binding would bind them. It changes nothing, so what `resolve` throws loses nothing. */
  bondUnder(binding: Binding): Bond {
    return bondOf(this.clip, binding, this.bond.mask);
  }

  setBond(bond: Bond): void {
    this.bond = bond;
    if (this.deleted.length === 0) return;
    this.bond = { ...bond, nodes: nodesOf(bond).map((node, id) => (this.deleted[id] ? undefined : node)) };
  }

  editNodes(edit: (nodes: (object | undefined)[]) => void): void {
    const nodes = [...nodesOf(this.bond)];
    edit(nodes);
    this.bond = { ...this.bond, nodes };
  }

  /** Works out the bends of those tracks from their aims. */
  bend(tracks = this.clip.tracks): void {
    for (const track of tracks) {
      const aim = this.aims[track.id];
      if (!aim) continue;
      const [first, last] = [this.authored(track, 0), this.authored(track, this.excerpt.length)];
      this.bends[track.id] = Bend.of(track, aim, this.modes, first, last);
    }
  }

  // Sampling

  /** A track's value at a content time, before any retargeting. */
  authored(track: Track, time: number): Float64Array {
    return track.sample(toSeconds(this.excerpt.start + time), new Float64Array(track.width));
  }

  /** Where its tracks go in a sink's buffer. */
  feedIn(sink: Sink): Feed {
    const { bond } = this;
    if (this.#last?.sink !== sink || this.#last.bond !== bond) this.#last = new Sampling(sink, bond, this.clip);
    return this.#last.feed;
  }

  /** Whether `sample` may run an easing of the user's. */
  mayThrow(sink: Sink): boolean {
    this.feedIn(sink);
    return this.#last?.batch.isPlain !== true;
  }

  /**
   * Samples its tracks into a sink's buffer, at the content time in `time[0]`. Returns the places of the values whose
   * easing threw, if any did.
   */
  sample(sink: Sink, time: Float64Array, out: Float64Array, errors: Dispatcher): Set<number> | undefined {
    const { places, ids, overlaps } = this.feedIn(sink);
    const batch = this.#last?.batch as CurveBatch;
    this.#moveTo(time);
    const isBatched = !overlaps && this.bends.length === 0;
    if (isBatched) batch.sample(this.#cursor, out, places);
    const others = isBatched ? batch.others : ids;
    let failed: Set<number> | undefined;
    for (let index = 0; index < others.length; index++) {
      const id = others[index];
      try {
        if (places[id] >= 0) this.#sampleTrack(id, out, places[id], batch.curves[id]);
      } catch (error) {
        errors.report(error);
        failed = (failed ?? new Set<number>()).add(places[id]);
      }
    }
    return failed;
  }

  /** Samples one track into `out[at]` on. It throws what an easing throws. */
  sampleOne(id: number, time: number, out: Float64Array, at: number): void {
    oneTime[0] = time;
    this.#moveTo(oneTime);
    this.#sampleTrack(id, out, at, this.clip.tracks[id].curve);
  }

  #moveTo(time: Float64Array): void {
    const { start, length, isReversed } = this.excerpt;
    this.#cursor.moveTo((start + (isReversed ? length - time[0] : time[0])) / UNITS_PER_SECOND);
    this.#progress = length > 0 ? time[0] / length : 1;
  }

  /** The fraction of the excerpt at which the cursor is. Starts as -0 so that V8 stores a double from the outset. */
  #progress = -0;

  #sampleTrack(id: number, out: Float64Array, at: number, curve: CurveBatch["curves"][number]): void {
    curve.sample(this.#cursor, out, at);
    if (id >= this.bends.length) return;
    progress[0] = this.#progress;
    this.bends[id]?.apply(out, at, progress);
  }

  // Cues, which are the marks of whatever plays it

  nextMark({ cursor }: Transport, backward: boolean): number {
    const { cues } = this.excerpt;
    const index = cursor.mark - (backward ? 1 : 0);
    return index >= 0 && index < cues.length ? cues[index].time : NO_MARK;
  }

  /** Passes the next cue that way, and gives its index. */
  passMark(transport: Transport, backward: boolean): number {
    const cursor = transport.editCursor();
    return backward ? --cursor.mark : cursor.mark++;
  }

  timeOfLabel(label: string): number {
    return toUnits("start", markerNamed(this.clip, label).start) - this.excerpt.start;
  }
}
