import type { ClockCore } from "../time/clock-core.js";
import type { State, StateOf } from "../time/state.js";
import { nextStep } from "../transport/course.js";
import type { Transport } from "../transport/transport.js";
import type { CycleTimer } from "./cycle-timer.js";
import type { Arrival, Follower } from "./follower.js";
import type { MediaClient, MediaPlayback } from "./media-client.js";

type Timer = CycleTimer & { readonly rate: number };

const isPlayable = ({ transport }: Follower) => transport !== undefined;

/** A media timer's clients, and what it tells them. A client is the user's code, so calls to it are queued. */
export class ClientList {
  static readonly state: State = {
    timer: "fixed",
    followers: "copied",
    nextCue: "value",
  } satisfies StateOf<ClientList>;
  readonly followers = new Map<MediaClient, Follower>();
  /** The timer's local time at the next cue of a playable, or NaN if there is no playable, or they are all being moved. */
  nextCue = Number.NaN;
  #pendingMoves = 0;

  constructor(readonly timer: Timer) {}

  /** Brings a new client to where the others are. */
  greet(follower: Follower): void {
    if (this.timer.active) this.#move(follower, "jump");
    this.#tell(follower, this.#playback());
  }

  /** Takes a client off the list, and tells whether it was the only longest one, or the only one with the next cue. */
  remove(follower: Follower): boolean {
    this.timer.touch();
    this.followers.delete(follower.client);
    this.#tell(follower, { playing: false, rate: this.timer.rate });
    const length = follower.length() ?? Infinity;
    const hasNextCue = (other: Follower) => this.#cueOf(other) === this.nextCue;
    const hadNextCue = Number.isFinite(this.nextCue) && hasNextCue(follower) && !this.#some(hasNextCue);
    if (hadNextCue || !this.#some(isPlayable)) this.forgetNextCue();
    if (hadNextCue && this.timer.active) this.sendToPlayables("play");
    return hadNextCue || !this.#some((other) => (other.length() ?? 0) >= length);
  }

  #some(matches: (follower: Follower) => boolean): boolean {
    for (const follower of this.followers.values()) if (matches(follower)) return true;
    return false;
  }

  playables(): Transport[] {
    return [...this.followers.values()].flatMap(({ transport }) => transport ?? []);
  }

  /** The length of the longest, in units, or 0 while any length is unknown. */
  longest(): number {
    let longest = 0;
    for (const follower of this.followers.values()) {
      const length = follower.length();
      if (length === undefined) return 0;
      longest = Math.max(longest, length);
    }
    return longest;
  }

  sendToAll(arrival: Arrival): void {
    for (const follower of this.followers.values()) this.#send(follower, arrival);
  }

  sendToPlayables(arrival: Arrival): void {
    for (const follower of this.followers.values()) if (follower.transport) this.#send(follower, arrival);
  }

  sendToOthers(arrival: Arrival): void {
    for (const follower of this.followers.values()) if (!follower.transport) this.#send(follower, arrival);
  }

  /** Writes the playables' values for this instant, without emitting. */
  write(): void {
    for (const follower of this.followers.values()) follower.write(this.timer.position());
  }

  tellPlayback(): void {
    const playback = this.#playback();
    for (const follower of this.followers.values()) this.#tell(follower, playback);
  }

  forgetNextCue(): void {
    this.timer.touch();
    this.nextCue = Number.NaN;
  }

  #send(follower: Follower, arrival: Arrival): void {
    if (follower.transport) this.forgetNextCue();
    this.#move(follower, arrival);
  }

  /** Moves a client to the timer's position. */
  #move(follower: Follower, arrival: Arrival): void {
    const { timer } = this;
    const position = timer.position();
    const backward = timer.rate < 0;
    const hasCues = isPlayable(follower);
    // So that the handler of one client's cue finds the others at this instant too.
    if (arrival === "play") follower.write(position);
    follower.pendingMoves++;
    this.#pendingMoves += +hasCues;
    timer.world.post(timer, () => {
      try {
        follower.goTo(position, backward, arrival);
      } finally {
        follower.pendingMoves--;
        this.#pendingMoves -= +hasCues;
        // The next cue is still known if only a newcomer has moved, so the others need not be asked.
        if (hasCues && !Number.isNaN(this.nextCue)) this.#findNextCue([follower]);
        else if (hasCues && this.#pendingMoves === 0) this.#findNextCue(this.followers.values());
      }
    });
  }

  #findNextCue(followers: Iterable<Follower>): void {
    const { timer, nextCue: known } = this;
    const way = timer.rate < 0 ? -1 : 1;
    const local = timer.units();
    timer.touch();
    if (Number.isNaN(known) && this.#some(isPlayable)) this.nextCue = way * Infinity;
    for (const follower of followers) {
      const cue = this.followers.has(follower.client) ? this.#cueOf(follower) : Number.NaN;
      if ((cue - local) * way > 0 && (this.nextCue - cue) * way > 0) this.nextCue = cue;
    }
    if (this.nextCue !== known) timer.reschedule();
  }

  /** The timer's local time at a playable's next cue. NaN for any other client. */
  #cueOf({ transport }: Follower): number {
    return transport ? nextStep(transport, this.timer.rate < 0) + this.timer.wrapped : Number.NaN;
  }

  #playback(): MediaPlayback {
    let { active: playing, rate } = this.timer;
    for (let clock = this.timer.host as ClockCore | undefined; clock?.host; clock = clock.host as ClockCore) {
      playing &&= !clock.paused;
      rate *= clock.rate;
    }
    return { playing, rate };
  }

  #tell(follower: Follower, playback: MediaPlayback): void {
    if (follower.isNews(playback))
      this.timer.world.post(this.timer, () => follower.client.setPlayback?.({ ...playback }));
  }
}
