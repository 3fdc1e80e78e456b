import type { Entry } from "../time/host.js";
import type { Mover } from "../time/movers.js";
import { TargetIndex } from "../time/target-index.js";
import type { MediaClients, World } from "../time/world.js";
import type { ClientList } from "./client-list.js";
import type { Follower } from "./follower.js";

type Timer = Entry & Mover & { readonly clients: ClientList };

export function mediaClientsOf(world: World): RunningClients {
  world.mediaClients ??= new RunningClients(world);
  return world.mediaClients as RunningClients;
}

/** The media timers of one world that have clients, so that reading an object brings only its own timers up to date. */
export class RunningClients implements MediaClients {
  readonly #world: World;
  readonly #live = new Set<Timer>();
  /** Those that are active, each with its clients that are filed in `#byTarget`. */
  readonly #active = new Map<Timer, Set<Follower>>();
  readonly #byTarget = new TargetIndex<Follower>();
  readonly #timerOf = new WeakMap<Follower, Timer>();
  /** The playables that have ever been clients. */
  readonly #playables = new WeakSet<object>();

  constructor(world: World) {
    this.#world = world;
  }

  add(timer: Timer, follower: Follower): void {
    if (!follower.transport) return;
    this.#playables.add(follower.transport);
    this.#timerOf.set(follower, timer);
    if (this.#active.get(timer)?.add(follower)) this.#byTarget.add(follower);
  }

  remove(timer: Timer, follower: Follower): void {
    if (this.#active.get(timer)?.delete(follower)) this.#byTarget.delete(follower);
  }

  /** A timer without clients does not count as live. */
  update(timer: Timer, isLive: boolean, isActive: boolean): void {
    if (isLive) this.#live.add(timer);
    else this.#live.delete(timer);
    if (this.#active.has(timer) !== (isLive && isActive)) this.#file(timer, isLive && isActive);
  }

  #file(timer: Timer, isActive: boolean): void {
    for (const follower of this.#active.get(timer) ?? []) this.#byTarget.delete(follower);
    this.#active.delete(timer);
    if (!isActive) return;
    this.#active.set(timer, new Set());
    for (const follower of timer.clients.followers.values()) this.add(timer, follower);
  }

  write(objects?: Iterable<object>): void {
    // A client that is being moved writes by itself. It asks for this too, as it reads its start values.
    const timersOf = (object: object) =>
      this.#byTarget.find(object).flatMap((each) => (each.pendingMoves > 0 ? [] : (this.#timerOf.get(each) as Timer)));
    const timers = objects ? new Set([...objects].flatMap(timersOf)) : this.#active.keys();
    const active = [...timers].filter((timer) => this.#active.has(timer));
    for (const timer of active.sort((a, b) => a.order - b.order)) timer.write(false);
  }

  /** `entry` may be a client, or a timer that a restore has given other clients. */
  targetsChanged(entry: Entry): void {
    if (this.#active.has(entry as Timer)) this.#file(entry as Timer, true);
    if (!this.#playables.has(entry)) return;
    for (const timer of this.#live) {
      for (const follower of this.#active.get(timer) ?? [])
        if (follower.transport === entry) this.#byTarget.refile(follower);
      this.#world.entriesByTarget?.refile(timer);
    }
  }
}
