import { checkOptions, checkPositive, checkType, isObject, refuse } from "../../checks/arguments.js";
import type { MediaClient } from "../../media/media-client.js";

/** The options of `mediaClient`. */
export interface MediaClientOptions {
  /** How many seconds the playing element may be early or late before it is sought. 0.2 by default. */
  maxDrift?: number;
  /** Receives the browser's refusal to play, as by its autoplay policy. By default that goes to `reportError`. */
  onError?: (error: unknown) => void;
}

/**
 * Makes a video or audio element follow a `MediaTimer`: give the result to `addClient`. The element plays by itself, a
 * little faster or slower while it is off. It is sought only on a jump, at a stop, or when it has drifted far. Where it
 * cannot play, as backwards, it is stepped by seeks.
 */
export function mediaClient(element: HTMLMediaElement, options: MediaClientOptions = {}): MediaClient {
  if (!isObject(element) || typeof element.play !== "function") refuse("element", "a video or audio element", element);
  const { maxDrift = 0.2, onError = (error: unknown) => reportError(error) } = checkOptions(options, [
    "maxDrift",
    "onError",
  ]);
  return new ElementClient(element, checkPositive("maxDrift", maxDrift), checkType("onError", onError, "function"));
}

/** The rates at which browsers play. */
const SLOWEST = 1 / 16;
const FASTEST = 16;

/** A playing element that is this many seconds off is sped up or slowed by `TRIM`, until it has caught the timer. */
const NOTICED_DRIFT = 0.03;
const TRIM = 0.1;

/** Browsers round `currentTime`, so it is never exactly what was asked for. */
const SAME_TIME = 0.002;

class ElementClient implements MediaClient {
  readonly duration: number | Promise<number>;
  readonly #element: HTMLMediaElement;
  readonly #maxDrift: number;
  readonly #onError: (error: unknown) => void;
  /** The rate at which the element should play by itself, or 0. */
  #rate = 0;
  /** 1 while it is catching up, -1 while it is falling back, and otherwise 0. */
  #trim = 0;
  #refused = false;
  /** Where a held element should stand, until it has been sent there. */
  #wanted: number | undefined;
  #mediaTime: number | undefined;
  /** Seconds that the latest seek took. */
  #latency = 0;
  #soughtAt: number | undefined;
  /** Whether it may be off the timer by less than `SAME_TIME`: it has been playing, or the latest seek aimed ahead. */
  #isInexact = false;

  constructor(element: HTMLMediaElement, maxDrift: number, onError: (error: unknown) => void) {
    this.#element = element;
    this.#maxDrift = maxDrift;
    this.#onError = onError;
    element.loop = false;
    element.autoplay = false;
    element.pause();
    this.duration = durationOf(element);
  }

  seek(mediaTime: number, { emit }: { emit: boolean }): void {
    this.#mediaTime = mediaTime;
    if (!emit) this.#refused = false;
    // The element is held past its own end too, under a timer that is longer.
    if (this.#rate === 0 || mediaTime >= this.#element.duration || (this.#refused && this.#element.paused))
      this.#hold();
    else this.#follow(mediaTime, !emit);
  }

  setPlayback({ playing, rate }: { playing: boolean; rate: number }): void {
    const playable = playing && rate >= SLOWEST && rate <= FASTEST ? rate : 0;
    // An element that stops is left at the rate that it was given, without the trim.
    this.#rate = playable || this.#rate;
    this.#setTrim(0);
    this.#rate = playable;
    this.#refused = false;
    if (playable) this.#play();
    else this.#hold();
  }

  #follow(mediaTime: number, jumped: boolean): void {
    const element = this.#element;
    const lag = mediaTime - element.currentTime;
    const drift = Math.abs(lag);
    this.#wanted = undefined;
    if (jumped && drift > SAME_TIME) this.#goTo(mediaTime);
    // While it is seeking or waiting for data, another seek would only start the wait again.
    else if (drift > this.#maxDrift * Math.max(1, this.#rate) && (element.ended || this.#isReady())) {
      // The timer goes on during the seek. Without a lead, a slow one would land late and be repeated for ever.
      this.#goTo(mediaTime + this.#latency * this.#rate);
      this.#isInexact = true;
    }
    if (!this.#isReady()) this.#setTrim(0);
    else if (drift > NOTICED_DRIFT * Math.max(1, this.#rate / 2)) this.#setTrim(Math.sign(lag));
    else this.#setTrim(lag * this.#trim > 0 ? this.#trim : 0);
    this.#play();
  }

  /** The element is asked each time, since a new source puts its rate back to 1. */
  #setTrim(trim: number): void {
    const rate = Math.min(Math.max(this.#rate * (1 + TRIM * trim), SLOWEST), FASTEST);
    this.#trim = trim;
    if (this.#rate > 0 && Math.abs(this.#element.playbackRate - rate) > 1e-6) this.#element.playbackRate = rate;
  }

  #isReady(): boolean {
    return !this.#element.seeking && this.#element.readyState >= this.#element.HAVE_FUTURE_DATA;
  }

  #play(): void {
    // An element that has ended a little early would start again from 0.
    if (!this.#element.paused || this.#element.ended || this.#refused) return;
    this.#element.play().catch((error: Error) => {
      // That is our own pause, before it had begun.
      if (error.name === "AbortError") return;
      this.#refused = true;
      this.#onError(error);
    });
  }

  #hold(): void {
    // An element that was playing is sought however near it is, so that it stops on the very time.
    this.#isInexact ||= !this.#element.paused;
    if (!this.#element.paused) this.#element.pause();
    this.#wanted = this.#mediaTime;
    this.#seekToWanted();
  }

  /** One seek at a time, since each new one would cancel the last before it has shown a picture. */
  #seekToWanted(): void {
    const element = this.#element;
    if (this.#wanted === undefined) return;
    if (element.seeking) {
      element.addEventListener("seeked", this.#afterSeek, { once: true });
      return;
    }
    const time = Math.min(this.#wanted, element.duration || Infinity);
    this.#wanted = undefined;
    if (this.#isInexact || Math.abs(element.currentTime - time) > SAME_TIME) this.#goTo(time);
  }

  #goTo(time: number): void {
    this.#isInexact = false;
    this.#soughtAt = performance.now();
    this.#element.addEventListener("seeked", this.#afterSeek, { once: true });
    this.#element.currentTime = time;
  }

  readonly #afterSeek = (): void => {
    if (this.#soughtAt !== undefined) this.#latency = (performance.now() - this.#soughtAt) / 1000;
    this.#soughtAt = undefined;
    this.#seekToWanted();
  };
}

/** A stream has no duration, and a recording may get one only when its end has been read. */
function durationOf(element: HTMLMediaElement): number | Promise<number> {
  if (Number.isFinite(element.duration)) return element.duration;
  if (element.preload === "none") element.preload = "metadata";
  // The errors of its sources may have passed already, and leave no trace but this. Trying again repeats them.
  if (element.networkState === element.NETWORK_NO_SOURCE && element.querySelector("source")) element.load();
  return new Promise((resolve, reject) => {
    const listening = new AbortController();
    const settle = (event?: Event) => {
      if (Number.isFinite(element.duration)) resolve(element.duration);
      else if (element.error || isLastSource(event)) {
        const cause = element.error?.message || "no source could be loaded";
        reject(new Error(`The ${element.localName} "${element.currentSrc}" cannot be played: ${cause}.`));
      } else return;
      listening.abort();
    };
    // The error of a <source> does not bubble, so it is caught on its way down.
    for (const name of ["durationchange", "error"]) {
      element.addEventListener(name, settle, { capture: true, signal: listening.signal });
    }
    settle();
  });
}

function isLastSource(event: Event | undefined): boolean {
  return (event?.target as Element | undefined)?.matches("source:last-of-type") ?? false;
}
