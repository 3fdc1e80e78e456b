import { Clock, drive, type Marker, type RetargetOptions, type Timeline } from "escapement";
import { Change } from "../page/change.js";
import { showProblem } from "../page/messages.js";
import { clamp } from "../page/numbers.js";
import type { Log, Playback, Settings } from "./playback.js";

const LOGGED = ["started", "playing", "paused", "cycled", "completed"] as const;

/** A shorter loop could not be seen, and would fire more events than a page can log. */
const SHORTEST_LOOP_SECONDS = 0.001;

/** Plays a timeline on a clock of its own, which runs only while it plays. */
export class ClipPlayback implements Playback {
  readonly moved: Change;
  readonly reshaped: Change;
  readonly #timeline: Timeline;
  readonly #clock = new Clock({ onError: showProblem }).pause();
  #loop = false;

  constructor(timeline: Timeline, log: Log, signal: AbortSignal) {
    const clock = this.#clock;
    this.moved = new Change(signal);
    this.reshaped = new Change(signal);
    this.#timeline = clock.add(timeline);
    const stops = [
      drive(clock),
      timeline.on("updated", this.moved.notify),
      timeline.on("paused", () => {
        clock.pause();
        this.moved.notify();
      }),
      timeline.on("marker", ({ name }) => log(clock.time, "marker", name)),
      ...LOGGED.map((event) => timeline.on(event, () => log(clock.time, event))),
    ];
    signal.addEventListener("abort", () => {
      for (const stop of stops) stop();
      timeline.reset();
    });
  }

  get time(): number {
    const timeline = this.#timeline;
    return timeline.repeat === 0 ? timeline.time : timeline.progress * timeline.duration;
  }

  get duration(): number {
    return this.#timeline.duration;
  }

  get markers(): readonly Marker[] {
    return this.#timeline.clip.markers;
  }

  get playing(): boolean {
    return this.#timeline.status === "playing";
  }

  get canLoop(): boolean {
    return this.duration >= SHORTEST_LOOP_SECONDS;
  }

  play(): void {
    const timeline = this.#timeline;
    const atAnEnd = this.time === 0 || this.time === this.duration;
    this.#setEndless(this.#loop);
    if (atAnEnd) timeline.start();
    else timeline.resume();
    // Last, so that the time which these calls take does not pass on the clock.
    this.#clock.resume();
  }

  pause(): void {
    this.#timeline.pause();
    this.#setEndless(false);
  }

  seek(time: number): void {
    this.#timeline.seek(clamp(time, 0, this.duration));
  }

  configure({ reversed, loop, rate }: Settings): void {
    this.#loop = loop && this.canLoop;
    this.#timeline.direction = reversed ? "reverse" : "forward";
    this.#timeline.rate = rate;
    this.#setEndless(this.#loop && this.playing);
  }

  /** Retargets as from the start. In mid-play a warp would keep the present value, and so depend on when it was made. */
  retarget(trackId: number, options: RetargetOptions): void {
    const { time } = this;
    this.#timeline.seek(0).retarget(trackId, options);
    this.seek(time);
    this.reshaped.notify();
  }

  /** It loops only while it plays: the end of a loop is its start, and the scrubber must be able to show the end. */
  #setEndless(endless: boolean): void {
    const repeat = endless ? Infinity : 0;
    if (repeat === this.#timeline.repeat) return;
    const { time } = this;
    this.#timeline.repeat = repeat;
    this.seek(time);
  }
}
