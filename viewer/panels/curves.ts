import { byId } from "../page/dom.js";
import type { Channel, Playback } from "../playback/playback.js";
import { Lane } from "./lane.js";

/** The lanes under the scrubber: one for each chosen channel. */
export class Curves {
  readonly #lanes = new Map<Channel, Lane>();
  readonly #playback: Playback;

  constructor(playback: Playback, chosen: readonly Channel[], signal: AbortSignal) {
    this.#playback = playback;
    const eachLane = (act: (lane: Lane) => void) => () => this.#lanes.forEach(act);
    const plot = eachLane((lane) => lane.plot(playback.duration));
    playback.reshaped.watch(plot);
    playback.moved.watch(eachLane((lane) => lane.showValue()));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", plot, { signal });
    signal.addEventListener(
      "abort",
      eachLane((lane) => lane.remove()),
    );
    for (const channel of chosen) this.#add(channel);
  }

  has(channel: Channel): boolean {
    return this.#lanes.has(channel);
  }

  toggle(channel: Channel): void {
    this.#lanes.get(channel)?.remove();
    if (this.#lanes.delete(channel)) return;
    this.#add(channel);
    byId("sheet").scrollTop = byId("sheet").scrollHeight;
  }

  #add(channel: Channel): void {
    const lane = new Lane(channel, byId("curves"));
    this.#lanes.set(channel, lane);
    lane.plot(this.#playback.duration);
  }
}
