import { Driver, type Link } from "../properties/driver.js";
import { type Host, setMover } from "../time/host.js";
import { isMirrored } from "../transport/course.js";
import type { Transport } from "../transport/transport.js";
import type { ChildItem } from "./layout.js";

/** With more children moving than this, there may be events in every frame, so it first waits for a frame without any. */
const FEW = 2;

const leads = (link: Link) => link.channel.latest === link;
const activeIn = ({ content }: Transport) => (content as { active?: readonly ChildItem[] }).active;

/** Leaves a sequence's frames to batches until anything happens to it, so that they visit neither it nor its children. */
export class Handover {
  readonly #batched: Driver[] = [];
  #frames = 0;

  /** Called after anything has happened to the sequence. Tells whether frames can leave it out from now on. */
  renew(sequence: Transport, host: Host, activeCount: number): boolean {
    this.cancel();
    if (activeCount > FEW || !sequence.world.firing) return false;
    // Between one child's end and the next one's beginning at the same instant, no frame can come.
    return activeCount === 0 ? sequence.nextStop() === sequence.position() : this.#handOver(sequence, host);
  }

  /** Called after each frame that the sequence writes itself. */
  attempt(sequence: Transport, host: Host, activeCount: number): void {
    if (++this.#frames === (activeCount > FEW ? 2 : 1) && this.#handOver(sequence, host))
      setMover(host, sequence, false);
  }

  #handOver(sequence: Transport, host: Host): boolean {
    if (!this.#offer(sequence, host, sequence.backward)) this.#takeBack();
    return this.#batched.length > 0;
  }

  cancel(): void {
    this.#frames = 0;
    this.#takeBack();
  }

  /** Whether batches now write all that is moving in `transport`. */
  #offer(transport: Transport, host: Host, backward: boolean): boolean {
    const { content } = transport;
    if (Math.abs(transport.speed) !== 1) return false;
    if (content instanceof Driver) {
      return (
        Boolean(content.ledger?.links?.every(leads)) &&
        content.joinBatch(host, backward) &&
        this.#batched.push(content) > 0
      );
    }
    const active = activeIn(transport);
    if (!active || transport.hears("updated")) return false;
    for (const { child } of active) if (!this.#offer(child, host, backward !== isMirrored(transport))) return false;
    return true;
  }

  #takeBack(): void {
    while (this.#batched.length > 0) this.#batched.pop()?.leaveBatch();
  }
}
