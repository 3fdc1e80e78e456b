import type { World } from "../time/world.js";
import type { Key } from "./store.js";

/** What this table needs of a `Stack`. */
interface Stack {
  readonly base: { readonly holder: object; readonly key: Key };
  refresh(): void;
  write(): void;
}

let lastVersion = 0;

export function stacksOf(world: World): Stacks {
  world.stacks ??= new Stacks(world);
  return world.stacks as Stacks;
}

/** The properties that have offsets under one root clock. It follows from the stacks' state, so no snapshot copies it. */
export class Stacks {
  size = 0;
  /** Changes whenever a stack is opened or closed. No two tables have the same. */
  version = 0;
  readonly #world: World;
  /** Weak, since a playable that has only been sought is never ended. An object has few stacks, so they are in a list. */
  readonly #byHolder = new WeakMap<object, Stack[]>();
  /** The stacks that wait to be written. Only the first `#count` count: emptying an array would free its storage. */
  readonly #changed: (Stack | undefined)[] = [];
  #count = 0;
  #refreshed = 0;
  #written = 0;

  constructor(world: World) {
    this.#world = world;
  }

  find(holder: object, key: Key): Stack | undefined {
    const stacks = this.size > 0 ? this.#byHolder.get(holder) : undefined;
    if (stacks) for (let at = 0; at < stacks.length; at++) if (stacks[at].base.key === key) return stacks[at];
    return undefined;
  }

  has(holder: object): boolean {
    return this.#byHolder.has(holder);
  }

  list(stack: Stack, isListed: boolean): void {
    const old = this.#byHolder.get(stack.base.holder) ?? [];
    const stacks = old.filter((other) => other !== stack).concat(isListed ? stack : []);
    this.size += stacks.length - old.length;
    this.version = ++lastVersion;
    if (stacks.length > 0) this.#byHolder.set(stack.base.holder, stacks);
    else this.#byHolder.delete(stack.base.holder);
  }

  writeSoon(stack: Stack): void {
    this.#changed[this.#count++] = stack;
  }

  /** Writes each changed property once. A property's setter may call the engine, which then goes on with this list. */
  flush(): void {
    const changed = this.#changed;
    while (this.#written < this.#count) {
      // At an event, only the playable that it belongs to has been brought up to this instant.
      if (this.#world.firing && this.#refreshed < this.#count) changed[this.#refreshed++]?.refresh();
      else {
        const stack = changed[this.#written];
        changed[this.#written++] = undefined;
        stack?.write();
      }
    }
    this.#count = this.#refreshed = this.#written = 0;
  }
}
