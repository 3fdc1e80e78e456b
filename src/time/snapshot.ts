import { refuseType } from "../checks/arguments.js";
import type { SavedValue } from "./host.js";
import { copyState, Journal, type Keeper, swapState, type Version } from "./journal.js";
import type { Stateful } from "./stateful.js";
import type { World } from "./world.js";

/** A root clock's state at one moment. To free it, stop referring to it. */
export interface Snapshot {
  /** The clock's time when it was taken, in seconds. */
  readonly time: number;
}

export class WorldSnapshot implements Snapshot {
  readonly #world: World;
  readonly #elapsed: number;
  readonly #remainder: number;
  readonly #values: SavedValue[] = [];
  readonly #keeper: Keeper;
  readonly #version: Version;

  constructor(
    world: World,
    readonly time: number,
  ) {
    for (const entry of world.agenda.entries) entry.saveValues(this.#values, false);
    this.#world = world;
    this.#elapsed = world.elapsed;
    this.#remainder = world.remainder;
    world.journal ??= new Journal();
    this.#keeper = world.journal.begin();
    this.#version = this.#keeper.latest;
  }

  static restore(world: World, snapshot: Snapshot): void {
    if (!(snapshot instanceof WorldSnapshot) || snapshot.#world !== world) {
      refuseType("snapshot", "one that this clock took", snapshot);
    }
    world.run(() => {
      snapshot.#restoreState();
      for (const [holder, key, value] of snapshot.#values) {
        if (!Object.is(Reflect.get(holder, key), value)) world.call(() => Reflect.set(holder, key, value));
      }
      world.writeMovers(false);
    });
  }

  #restoreState(): void {
    const world = this.#world;
    const journal = world.journal as Journal;
    const changed = journal.changedSince(this.#version) as Set<Stateful>;
    // What has moved to another root clock since comes back. But if it was not on this one then, it goes there again.
    const away = [...changed]
      .filter((object) => object.world !== world)
      .map((object) => ({ object, home: object.world, state: copyState(object) }));
    for (const { object } of away) if (object.world !== world) object.returnTo(world);
    for (const object of changed) object.beforeRestore();
    journal.restore(this.#keeper, this.#version);
    world.setElapsed(this.#elapsed);
    world.remainder = this.#remainder;
    const strangers = away.filter(({ object }) => !object.belongsToWorld());
    for (const { object } of strangers) object.touch();
    for (const { state } of strangers) swapState(state);
    for (const { object, home } of strangers) object.enter(home);
    for (const object of changed) {
      if (object.world === world) object.afterRestore();
      else object.world.run(() => object.afterRestore());
    }
  }
}
