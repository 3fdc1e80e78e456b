import { type Binding, type Clip, type RetargetOptions, Timeline, type Track } from "escapement";
import { outlineTimes } from "../playback/track-motion.js";

export type Fit = "stretch" | "warp";

export interface Aim {
  readonly to: number[];
  readonly fit: Fit;
}

/** Far beyond any stage, and small enough that no fit makes a number overflow. */
const FARTHEST = 1e9;
/** Ends that are nearer than this share of a motion's size differ only by rounding, which a stretch would magnify. */
const LEVEL = 1e-4;

/** Keeps where each retargeted track of a clip should end, and samples tracks as they are then. */
export class Retargeting {
  readonly clip: Clip;
  /** The track that the user was last working on. */
  chosen: Track | undefined;
  /** Whether there has been a change since the clip was last saved. */
  unsaved = false;
  /** `wish` is what the user asked for, and `aim` as much of it as the fit can give. */
  readonly #bent = new Map<Track, { wish: Aim; aim: Aim; probe: Probe }>();

  constructor(clip: Clip) {
    this.clip = clip;
  }

  /** The tracks that end somewhere new. */
  get tracks(): Track[] {
    const isMoved = (track: Track) => this.#authoredEnd(track).some((end, axis) => end !== this.endOf(track)[axis]);
    return [...this.#bent.keys()].filter(isMoved);
  }

  /** Where a track ends now. */
  endOf(track: Track): number[] {
    return this.#bent.get(track)?.aim.to ?? this.#authoredEnd(track);
  }

  /** What was last asked for a track. A warp suits any track, so that is the fit to begin with. */
  wishFor(track: Track): Aim {
    return this.#bent.get(track)?.wish ?? { to: this.#authoredEnd(track), fit: "warp" };
  }

  /** The components that move but end where they began. A stretch would flatten them, so it leaves them alone. */
  returningAxes(track: Track): number[] {
    const values = outlineTimes(track, this.clip).map((time) => track.sample(time));
    const end = this.#authoredEnd(track);
    return [...end.keys()].filter((axis) => {
      const start = values[0][axis];
      return values.some((value) => Math.abs(value[axis] - start) * LEVEL > Math.abs(end[axis] - start));
    });
  }

  /** Throws, and changes nothing, if the end is out of range. */
  aim(track: Track, wish: Aim): void {
    const wild = wish.to.find((component) => !(Math.abs(component) <= FARTHEST));
    if (wild !== undefined) {
      throw new RangeError(`An end must lie within ±${FARTHEST.toLocaleString("en")}, but ${wild} does not.`);
    }
    const kept = wish.fit === "stretch" ? this.returningAxes(track) : [];
    const to = this.#authoredEnd(track).map((authored, axis) => (kept.includes(axis) ? authored : wish.to[axis]));
    const aim = { ...wish, to };
    const probe = this.#bent.get(track)?.probe ?? new Probe(this.clip, track);
    probe.timeline.seek(0).retarget(track.id, aim);
    this.#bent.set(track, { wish, aim, probe });
    this.unsaved = true;
  }

  reset(track: Track): void {
    this.#bent.delete(track);
  }

  /** What brings a timeline's track up to date. */
  optionsFor(track: Track): RetargetOptions {
    return this.#bent.get(track)?.aim ?? { to: null };
  }

  /** A new timeline of the clip, as it is retargeted now. */
  timeline(binding: Binding): Timeline {
    const timeline = new Timeline(this.clip, binding);
    for (const [track, { aim }] of this.#bent) timeline.retarget(track.id, aim);
    return timeline;
  }

  sample(track: Track, time: number): number[] {
    return (this.#bent.get(track)?.probe ?? track).sample(time);
  }

  #authoredEnd(track: Track): number[] {
    return track.sample(this.clip.duration);
  }
}

/** A second timeline of one position track, which can be sought without moving what is on the stage. */
class Probe {
  readonly timeline: Timeline;
  readonly #position: number[];

  constructor(clip: Clip, track: Track) {
    const node = { position: track.sample(0) };
    this.#position = node.position;
    this.timeline = new Timeline(clip, { resolve: (each) => (each === track ? node : undefined) });
  }

  sample(time: number): number[] {
    this.timeline.seek(time);
    return [...this.#position];
  }
}
