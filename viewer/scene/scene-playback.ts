import { Clock, drive, type Marker } from "escapement";
import type { X3dFieldName, X3dScene, X3dValue } from "escapement/x3d";
import { Change } from "../page/change.js";
import { showProblem } from "../page/messages.js";
import { clamp } from "../page/numbers.js";
import type { Playback, Settings } from "../playback/playback.js";
import type { Replay } from "./replay.js";

/** Plays a scene. It has no end, so its `duration` is only how much of it is shown, and doubles when that is reached. */
export class ScenePlayback implements Playback {
  readonly canLoop = false;
  readonly moved: Change;
  readonly reshaped: Change;
  duration: number;
  readonly #replay: Replay;
  #velocity = 1;
  #stop: (() => void) | undefined;

  constructor(scene: X3dScene, replay: Replay, signal: AbortSignal) {
    const longestCycle = scene.timers.reduce((longest, timer) => Math.max(longest, timer.cycleInterval), 0);
    this.duration = clamp(Math.ceil(longestCycle / 5) * 10, 10, 60);
    this.moved = new Change(signal);
    this.reshaped = new Change(signal);
    this.#replay = replay;
    signal.addEventListener("abort", () => this.pause());
    this.#attempt(() => replay.playTo(0));
  }

  get time(): number {
    return this.#replay.time;
  }

  get markers(): Marker[] {
    return this.#replay.inputs.map(({ time, def, field }) => ({ name: `${def}.${field}`, start: time, duration: 0 }));
  }

  get playing(): boolean {
    return this.#stop !== undefined;
  }

  play(): void {
    if (this.playing) return;
    if (this.#velocity < 0 && this.time === 0) this.seek(this.duration);
    const frames = new Clock();
    frames.on("postUpdate", ({ delta }) => this.#step(delta * this.#velocity));
    this.#stop = drive(frames);
  }

  pause(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.moved.notify();
  }

  seek(time: number): void {
    this.#attempt(() => this.#replay.jumpTo(clamp(time, 0, this.duration)));
  }

  configure({ reversed, rate }: Settings): void {
    this.#velocity = reversed ? -rate : rate;
  }

  /** Sends an event to the scene, as a click in it would. */
  send(name: X3dFieldName, value: X3dValue): void {
    this.#attempt(() => this.#replay.send(name, value));
    this.reshaped.notify();
  }

  #step(seconds: number): void {
    if (this.#velocity < 0) {
      this.seek(this.time + seconds);
      if (this.time === 0) this.pause();
      return;
    }
    this.#attempt(() => this.#replay.playTo(this.time + seconds));
    if (this.time <= this.duration) return;
    this.duration *= 2;
    this.reshaped.notify();
  }

  #attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.pause();
      showProblem(error);
    }
    this.moved.notify();
  }
}
