import { Sender } from "../events/sender.js";
import type { Editable, State, StateOf } from "./state.js";
import { NO_CLOCK, type World } from "./world.js";

/** A core that snapshots cover. It lists its fields in `static state`, and changes them only through `edit`. */
export abstract class Stateful extends Sender {
  static readonly state: State = { world: "derived", lastPosted: "derived" } satisfies StateOf<Stateful>;
  world: World = NO_CLOCK;
  #epoch = 0;

  /** Comes under another root clock. A snapshot of either world brings back the state that it has now. */
  enter(world: World): void {
    if (this.world !== world) {
      this.touch();
      this.world = world;
      this.#epoch = 0;
    }
    this.touch();
  }

  /** Has the journal record its state, unless that has been done since the last snapshot. */
  touch(): void {
    const { journal } = this.world;
    if (journal === undefined || this.#epoch === journal.epoch) return;
    this.#epoch = journal.epoch;
    if (journal.record(this)) this.recorded();
  }

  /** Itself, ready to be changed. */
  edit(): Editable<this> {
    this.touch();
    return this;
  }

  /** Called after the journal has recorded it. */
  recorded(): void {}

  /** Comes back, without events, from another root clock, because a snapshot of `world` is about to be restored. */
  returnTo(world: World): void {
    this.enter(world);
  }

  /** Whether its state says that it has come under the root clock of its world. */
  belongsToWorld(): boolean {
    return true;
  }

  beforeRestore(): void {}

  afterRestore(): void {}

  /** Called on a blank object once a save has given it its state, to work out what is derived. */
  afterLoad(): void {
    this.afterRestore();
  }
}
