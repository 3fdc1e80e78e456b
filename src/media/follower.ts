import { checkObject, checkType } from "../checks/arguments.js";
import { lengthToUnits, toSeconds } from "../time/grid.js";
import { totalLength } from "../transport/course.js";
import { seekBeforeCues } from "../transport/jumps.js";
import { Playable, transportOf } from "../transport/playable.js";
import { checkSteerable, seekTo, setDirection, steer } from "../transport/steering.js";
import type { Transport } from "../transport/transport.js";
import type { MediaClient, MediaPlayback } from "./media-client.js";

/** How the media time came to where it is: by playing, by a jump, or by a jump to where a cycle begins. */
export type Arrival = "play" | "jump" | "begin";

/** A client as its timer has it. A playable is not the timer's child: it is sought, as the user might seek it. */
export class Follower {
  /** Set if the client is one of the engine's own, whose cues the timer can foresee. */
  readonly transport: Transport | undefined;
  /** How many calls of `goTo` are queued or under way. */
  pendingMoves = 0;
  #length: number | undefined;
  #told: MediaPlayback = { playing: false, rate: Number.NaN };

  /** `length` is given if it was learnt before a save. */
  constructor(
    readonly client: MediaClient,
    length?: number,
  ) {
    this.#length = length;
    checkType("client.seek", checkObject("client", client).seek, "function");
    this.transport = client instanceof Playable ? transportOf(client) : undefined;
    if (this.transport) checkSteerable(this.transport);
    else if (length === undefined && typeof (client.duration as PromiseLike<number>)?.then !== "function")
      this.learnDuration(client.duration);
  }

  learnDuration(seconds: unknown): void {
    this.#length = lengthToUnits("client.duration", seconds);
  }

  /** In units, or undefined until it is known. */
  length(): number | undefined {
    const { transport } = this;
    if (!transport) return this.#length;
    return transport.length < Infinity ? transport.lastTime() : 0;
  }

  listTargets(targets: Set<object>): void {
    this.transport?.listTargets(targets);
  }

  goTo(position: number, backward: boolean, arrival: Arrival): void {
    const { transport } = this;
    if (!transport) {
      this.client.seek(toSeconds(position), { emit: arrival === "play" });
      return;
    }
    const end = totalLength(transport);
    // Coming from beyond its end, the cues at that end are still ahead.
    if (backward && position > end) steer(transport, () => seekBeforeCues(transport, end, true));
    else {
      if (arrival === "begin" && position <= end) steer(transport, () => seekBeforeCues(transport, position, backward));
      else setDirection(transport, backward);
      seekTo(transport, position, arrival !== "jump");
    }
  }

  /** Writes a playable's values for a position that lies before its next cue, without emitting. */
  write(position: number): void {
    const { transport } = this;
    if (!transport || this.pendingMoves > 0 || transport.world.guard.isBusy(transport.top())) return;
    transport.jumpTo(Math.min(position, totalLength(transport)));
    transport.write(false);
  }

  /** Whether the client has yet to be told of this. It is taken to be told now. */
  isNews({ playing, rate }: MediaPlayback): boolean {
    const told = this.#told;
    if (!this.client.setPlayback || (playing === told.playing && (rate === told.rate || !playing))) return false;
    this.#told = { playing, rate };
    return true;
  }
}
