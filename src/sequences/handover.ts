import { Driver } from "../properties/driver.js";
import { type Host, setMover } from "../time/host.js";
import { isMirrored } from "../transport/course.js";
import type { Transport } from "../transport/transport.js";
import type { ChildItem } from "./layout.js";

/** With more children moving than this, there may be events in every frame, so it first waits for a frame without any. */
const FEW = 2;

const activeIn = ({ content }: Transport) => (content as { active?: readonly ChildItem[] }).active;

/** Leaves a sequence's frames to batches until anything happens to it, so that they visit neither it nor its children. */
export class Handover {
  readonly #batched: Driver[] = [];
  #frames = 0;

  /** Called after each frame that the sequence writes itself. */
  attempt(sequence: Transport, host: Host, activeCount: number): void {
    if (++this.#frames !== (activeCount > FEW ? 2 : 1)) return;
    if (!this.#offer(sequence, host, sequence.backward)) this.#takeBack();
    if (this.#batched.length > 0) setMover(host, sequence, false);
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
      const leads = content.ledger?.links?.every((link) => link.channel.latest === link);
      return Boolean(leads) && content.joinBatch(host, backward) && this.#batched.push(content) > 0;
    }
    if (transport.hears("updated")) return false;
    return Boolean(
      activeIn(transport)?.every(({ child }) => this.#offer(child, host, backward !== isMirrored(transport))),
    );
  }

  #takeBack(): void {
    while (this.#batched.length > 0) this.#batched.pop()?.leaveBatch();
  }
}
