import type { Entry } from "../time/host.js";
import { TargetIndex } from "../time/target-index.js";
import type { MediaClients, World } from "../time/world.js";

export function mediaClientsOf(world: World): RunningClients {
  world.mediaClients ??= new RunningClients(world);
  return world.mediaClients as RunningClients;
}

/** The media timers of one world that have clients, so that reading an object brings only its own clients up to date. */
export class RunningClients implements MediaClients {
  readonly #world: World;
  /** Those that are live, and whether each is active. */
  readonly #timers = new Map<Entry, boolean>();
  readonly #byTarget = new TargetIndex<Entry>();
  /** The playables that have ever been clients. */
  readonly #playables = new WeakSet<object>();

  constructor(world: World) {
    this.#world = world;
  }

  notePlayable(playable: object): void {
    this.#playables.add(playable);
  }

  /** `isActive` is undefined for a timer that has no clients, or is not live. */
  update(timer: Entry, isActive: boolean | undefined): void {
    if (isActive === this.#timers.get(timer)) return;
    if (isActive === undefined) this.#timers.delete(timer);
    else this.#timers.set(timer, isActive);
    if (isActive) this.#byTarget.add(timer);
    else this.#byTarget.delete(timer);
  }

  write(objects?: Iterable<object>): void {
    const timers = objects
      ? new Set([...objects].flatMap((object) => this.#byTarget.find(object)))
      : this.#timers.keys();
    const active = [...timers].filter((timer) => this.#timers.get(timer));
    for (const timer of active.sort((a, b) => a.order - b.order)) timer.write(false);
  }

  targetsChanged(entry: Entry): void {
    this.#byTarget.refile(entry);
    if (!this.#playables.has(entry)) return;
    for (const timer of this.#timers.keys()) {
      this.#byTarget.refile(timer);
      this.#world.entriesByTarget?.refile(timer);
    }
  }
}
