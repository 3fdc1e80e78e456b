import { isObject } from "../checks/arguments.js";
import { type Binding, checkBinding, findNodes } from "../clips/binding.js";
import type { Clip, Marker } from "../clips/clip.js";
import type { Track } from "../clips/track.js";
import { Cursor, type Curve } from "../curves/cursor.js";
import type { Dispatcher } from "../events/dispatcher.js";
import { toSeconds, toUnits } from "../time/grid.js";
import type { State, StateOf } from "../time/state.js";
import { NO_MARK } from "../transport/content.js";
import type { Transport } from "../transport/transport.js";
import { type Aim, Bend, type FrameModes } from "./retarget.js";
import { type Excerpt, markerNamed } from "./span.js";

/** A track's id; or its property, with its node or that node's name. */
export type TrackSelector = number | { readonly node: object | string; readonly property: string };

/** Some tracks, and where in a buffer the value of each begins. */
export interface Selection {
  readonly ids: readonly number[];
  readonly places: readonly number[];
}

const ABSOLUTE: FrameModes = Object.freeze({ start: "absolute", end: "absolute" });

/**
 * A clip as one timeline or layer has it: the part that it plays, and each track's node and retargeting. It samples
 * them. Its holder is touched before any change.
 */
export class BoundClip {
  static readonly state: State = {
    clip: "fixed",
    excerpt: "value",
    binding: "value",
    modes: "value",
    nodes: "copied",
    deleted: "copied",
    aims: "copied",
    bends: "copied",
  } satisfies StateOf<BoundClip>;
  readonly clip: Clip;
  excerpt: Excerpt;
  binding: Binding;
  modes = ABSOLUTE;
  // These four are by track id.
  nodes: (object | undefined)[];
  deleted: boolean[] = [];
  aims: (Aim | undefined)[] = [];
  bends: (Bend | undefined)[] = [];
  readonly #cursor = new Cursor();
  /** The fraction of the excerpt at which the cursor is. */
  readonly #progress = new Float64Array(1);
  readonly #curves: readonly Curve[];

  constructor(clip: Clip, excerpt: Excerpt, binding: Binding) {
    this.clip = clip;
    this.excerpt = excerpt;
    this.binding = checkBinding(binding);
    this.nodes = findNodes(clip.tracks, this.binding);
    this.#curves = clip.tracks.map(({ curve }) => curve);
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
    return this.tracks().filter(
      (track) => track.property === property && (track.name === node || (node && this.nodes[track.id] === node)),
    );
  }

  /** Takes a binding, with the nodes that `findNodes` gave for it. */
  setNodes(binding: Binding, nodes: readonly (object | undefined)[]): void {
    this.binding = binding;
    this.nodes = nodes.map((node, id) => (this.deleted[id] ? undefined : node));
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

  /** A track's value at a content time, before any retargeting. */
  authored(track: Track, time: number): Float64Array {
    return track.sample(toSeconds(this.excerpt.start + time), new Float64Array(track.width));
  }

  /** Sets the content time at which `sample` reads. */
  sampleAt(time: number): void {
    const { start, length } = this.excerpt;
    this.#cursor.moveTo(toSeconds(start + time));
    this.#progress[0] = length > 0 ? time / length : 1;
  }

  /** Samples tracks into `out`. Returns the places of the values whose easing threw, if any did. */
  sample({ ids, places }: Selection, out: Float64Array, errors: Dispatcher): Set<number> | undefined {
    const { bends } = this;
    const curves = this.#curves;
    const cursor = this.#cursor;
    let failed: Set<number> | undefined;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      try {
        curves[id].sample(cursor, out, places[index]);
        if (id < bends.length) bends[id]?.apply(out, places[index], this.#progress);
      } catch (error) {
        errors.report(error);
        failed = (failed ?? new Set<number>()).add(places[index]);
      }
    }
    return failed;
  }

  /** The markers are the marks of whatever plays it. */
  nextMark({ cursor }: Transport, backward: boolean): number {
    const { cues } = this.excerpt;
    const index = cursor.mark - (backward ? 1 : 0);
    return index >= 0 && index < cues.length ? cues[index].time : NO_MARK;
  }

  passMark(transport: Transport, backward: boolean): Marker {
    const cursor = transport.editCursor();
    return this.excerpt.cues[backward ? --cursor.mark : cursor.mark++].marker;
  }

  timeOfLabel(label: string): number {
    return toUnits("start", markerNamed(this.clip, label).start) - this.excerpt.start;
  }
}
