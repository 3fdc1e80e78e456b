import { Playhead } from "./playhead.js";
import type { State, StateOf } from "./state.js";
import type { World } from "./world.js";

/** Later than any start order. */
const LAST = 0x10_0000_0000_0000;

/** What a `Deferred` calls. */
export interface Task {
  runDeferred(): void;
}

/** A call for when the events of this instant are over. It stands above every clock, so no pause holds it. */
export class Deferred extends Playhead {
  static override readonly state: State = { task: "fixed" } satisfies StateOf<Deferred, Playhead>;

  constructor(readonly task: Task) {
    super();
  }

  /** Calls of one instant go by `order`, and by default in the order in which they were queued. */
  queue(world: World, order = ++world.lastOrder): void {
    if (this.host) return;
    this.enter(world);
    this.edit().host = world;
    this.edit().order = order;
    this.reschedule();
  }

  cancel(): void {
    this.edit().host = undefined;
    this.reschedule();
  }

  override fire(): void {
    this.cancel();
    this.world.post(this, () => this.task.runDeferred());
  }

  isLive(): boolean {
    return true;
  }

  override nextDue(): number {
    return this.hostTime();
  }

  override tieOrder(): number {
    return LAST + this.order;
  }
}
