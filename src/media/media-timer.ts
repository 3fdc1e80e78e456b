import { checkFinite, checkOptions, checkType, refuse } from "../checks/arguments.js";
import { Emitter } from "../events/emitter.js";
import { type Clock, checkClock } from "../time/clock.js";
import { toSeconds, toUnits } from "../time/grid.js";
import { checkUsable } from "../time/host.js";
import type { Editable } from "../time/state.js";
import { Follower } from "./follower.js";
import type { MediaClient } from "./media-client.js";
import { MediaCore } from "./media-core.js";
import { NEVER } from "./schedule.js";

/** The outputs of a `MediaTimer`. At an end come the final values, `cycleTime`, then `isActive` or the first values. */
export interface MediaTimerEvents {
  /** It has started or stopped. */
  isActive: [isActive: boolean];
  /** Seconds into the media: each frame while it is active, and at each start, seam, stop and seek. */
  mediaTime: [mediaTime: number];
  /** `mediaTime / duration`, after each `mediaTime`. */
  fraction: [fraction: number];
  /** The clock's time in seconds, after each `fraction`. */
  time: [time: number];
  /** A cycle has ended, the last one too, at this time on the clock. */
  cycleTime: [time: number];
  /** Its duration in seconds has become known, or has changed. */
  duration: [duration: number];
}

/** The fields of a `MediaTimer`, each of which is also its property. Times are in seconds. */
export interface MediaTimerOptions {
  /** When it starts, on its clock. By default long ago: a one-shot is silent, and a loop is in phase with time 0. */
  startTime?: number;
  /** When it stops, on its clock, if that is after `startTime`. 0 by default, for never. */
  stopTime?: number;
  /** When it plays on from `mediaTime`, on its clock. 0 by default, for never. */
  playTime?: number;
  /** Where in the media `playTime` goes on from. 0 by default. */
  mediaTime?: number;
  /** Cuts off the media before this time. 0 by default. */
  mediaStartTime?: number;
  /** Cuts off the media after this time. 0 by default, for nothing. */
  mediaStopTime?: number;
  /** Whether it repeats. False by default. */
  loop?: boolean;
  /** Its seconds for each of its clock's. 0 holds, and a negative rate runs backwards. 1 by default. */
  rate?: number;
  /** Its duration; or, if negative, the longest of its clients'. -1 by default. */
  interval?: number;
}

const FIELDS = [
  "interval",
  "rate",
  "loop",
  "mediaStartTime",
  "mediaStopTime",
  "mediaTime",
  "startTime",
  "playTime",
  "stopTime",
] as const;

/** The transport for media and cyclic animation, steered by writing times into fields. A write emits before it returns. */
export class MediaTimer extends Emitter<MediaTimerEvents> {
  readonly #core: MediaCore;

  /** Makes a timer on `clock`. What its fields cause is due now, so listeners can be attached first. */
  constructor(clock: Clock, options: MediaTimerOptions = {}) {
    const core = new MediaCore();
    super(core);
    this.#core = core;
    checkOptions(options, FIELDS);
    // Off the clock a write is only checked and kept. A field's default says "never", and so is no write.
    for (const name of FIELDS) {
      const value = options[name];
      if (value !== undefined && (value !== this[name] || name === "startTime")) Reflect.set(this, name, value);
    }
    core.joinClock(checkClock(clock));
    core.change(() => {});
  }

  /** Whether a run is under way. */
  get isActive(): boolean {
    return this.#core.active;
  }

  /** Its length in seconds: `interval`, or else the longest of its clients'. Undefined until that is known. */
  get duration(): number | undefined {
    return toSeconds(this.#core.measure()) || undefined;
  }

  /** `mediaTime / duration`, or 0 while the duration is unknown. */
  get fraction(): number {
    const length = this.#core.length || this.#core.measure();
    return length > 0 ? this.#core.position() / length : 0;
  }

  /** Seconds into the media. Writing it seeks, within the trimmed part. */
  get mediaTime(): number {
    return toSeconds(this.#core.position());
  }

  set mediaTime(seconds: number) {
    const position = toUnits("mediaTime", seconds);
    this.#write((core) => {
      // First what is due, such as a duration that sets the range.
      core.fireDue();
      core.startsOver = false;
      core.moveTo(core.clamp(position), core.speed);
      if (core.isUsable()) core.report("jump");
    });
  }

  /** When it starts from the beginning, in seconds on its clock. A past time joins in. It is ignored while active. */
  get startTime(): number {
    return secondsOf(this.#core.schedule.startsAt);
  }

  set startTime(seconds: number) {
    const time = toUnits("startTime", seconds);
    if (this.#core.active) return;
    checkUsable(this.#core.host);
    this.#write((core) => {
      core.schedule.startsAt = time;
      core.schedule.willStart = true;
    });
  }

  /** Like `startTime`, but it goes on from `mediaTime`. After a completed run it starts over. */
  get playTime(): number {
    return secondsOf(this.#core.schedule.playsAt);
  }

  set playTime(seconds: number) {
    const time = toUnits("playTime", seconds);
    if (this.#core.active) return;
    checkUsable(this.#core.host);
    this.#write((core) => {
      core.schedule.playsAt = time;
      core.schedule.willPlay = true;
      core.schedule.willStart &&= core.schedule.startsAt !== NEVER;
    });
  }

  /** When it stops, in seconds on its clock, if that is after `startTime`. A past time stops it at once. */
  get stopTime(): number {
    return secondsOf(this.#core.schedule.stopsAt);
  }

  set stopTime(seconds: number) {
    const time = toUnits("stopTime", seconds);
    this.#write((core) => {
      core.schedule.stopsAt = time;
      core.schedule.willStop = !core.active || time > core.schedule.startsAt || time > core.since;
    });
  }

  /** A time between 0 and the duration cuts off the media before it. 0 seconds by default. */
  get mediaStartTime(): number {
    return toSeconds(this.#core.trimStart);
  }

  set mediaStartTime(seconds: number) {
    this.#setTrim(toUnits("mediaStartTime", seconds), this.#core.trimStop);
  }

  /** A time between `mediaStartTime` and the duration cuts off the media after it. 0 seconds by default. */
  get mediaStopTime(): number {
    return toSeconds(this.#core.trimStop);
  }

  set mediaStopTime(seconds: number) {
    this.#setTrim(this.#core.trimStart, toUnits("mediaStopTime", seconds));
  }

  /** Whether it repeats the trimmed part. False by default. */
  get loop(): boolean {
    return this.#core.schedule.loops;
  }

  set loop(loop: boolean) {
    checkType("loop", loop, "boolean");
    this.#write((core) => {
      core.schedule.loops = loop;
    });
  }

  /** Its seconds for each of its clock's, 1 by default. 0 holds, and a negative rate runs backwards, from the end. */
  get rate(): number {
    return this.#core.rate;
  }

  set rate(rate: number) {
    checkFinite("rate", rate);
    this.#write((core) => {
      const turns = rate < 0 !== core.rate < 0;
      core.rate = rate;
      if (!core.active) return;
      core.setSpeed(rate);
      if (turns) core.clients.sendToPlayables("jump");
      core.clients.tellPlayback();
    });
  }

  /** Its duration in seconds; or, if negative, that of its longest client. -1 by default, and never 0. */
  get interval(): number {
    return toSeconds(this.#core.interval);
  }

  set interval(seconds: number) {
    const period = toUnits("interval", seconds);
    if (period === 0) refuse("interval", "above 0, or negative to take the clients' duration", seconds);
    this.#write((core) => {
      core.interval = period;
    });
  }

  /** Makes `client` follow the media time, and returns a function that removes it. A change of duration is due now. */
  addClient(client: MediaClient): () => void {
    const core = this.#core;
    if (!core.clients.followers.has(client)) core.addClient(new Follower(client));
    return () => core.removeClient(client);
  }

  #setTrim(start: number, stop: number): void {
    this.#write((core) => {
      core.trimStart = start;
      core.trimStop = stop;
      core.applyTrim();
    });
  }

  #write(apply: (core: Editable<MediaCore>) => void): void {
    this.#core.changeNow(() => apply(this.#core.edit()));
  }
}

function secondsOf(time: number): number {
  return time === NEVER ? 0 : toSeconds(time);
}
