import { Playhead } from "../time/playhead.js";
import type { World } from "../time/world.js";
import { Transport } from "../transport/transport.js";
import { MAX_OBJECTS } from "./file.js";
import { KINDS, kindOf } from "./kinds/index.js";
import { type Name, NameIndex, type Names, spell, stepTo } from "./names.js";
import type { Kind, Output, Sink } from "./stream.js";
import { member } from "./value.js";

/** A playhead's start order, and its number as an object. */
interface Start {
  readonly order: number;
  readonly number: number;
}

/** Walks all that a value leads to, breadth first, and hands it to a sink. Saves and checksums are this one walk. */
export class Writer implements Output {
  label: string | number = "";
  /** The names that were met, in that order. */
  readonly #usedNames: Name[] = [];
  readonly #names: NameIndex;
  /** Each object's number, from 1. */
  readonly #numbers = new Map<object, number>();
  // By number, less 1: each object, its kind, and how it was first reached.
  readonly #objects: object[] = [];
  readonly #kinds: Kind[] = [];
  readonly #referrers: number[] = [];
  readonly #labels: (string | number)[] = [];
  #current = -1;
  /** The playheads whose start order can decide a tie. Sorting these does not have to visit each playhead again. */
  readonly #ordered = new Map<World, Start[]>();

  constructor(
    readonly sink: Sink,
    readonly isChecksum: boolean,
    names: Names,
  ) {
    this.#names = new NameIndex(names);
  }

  write(root: unknown): void {
    member.write(root, this);
    for (this.#current = 0; this.#current < this.#objects.length; this.#current++) {
      this.#kinds[this.#current].body?.write(this.#objects[this.#current] as never, this);
    }
    // Only the ranks of start orders count, since a rollback uses up the numbers themselves.
    const worlds = [...this.#ordered.values()];
    this.sink.number(worlds.reduce((count, { length }) => count + length, 0));
    for (const starts of worlds) {
      for (const { number } of starts.sort((a, b) => a.order - b.order)) this.sink.number(number);
    }
  }

  /** Writes the table of the names that `write` has met. */
  writeNames(sink: Sink): void {
    sink.number(this.#usedNames.length);
    for (const { name, member } of this.#usedNames) {
      sink.text(name);
      sink.flag(member !== undefined);
      if (member !== undefined) sink.text(member);
    }
  }

  object(object: object | undefined): void {
    const known = object === undefined ? 0 : this.#numbers.get(object);
    if (known === undefined) this.#introduce(object as object);
    else this.sink.number(known);
  }

  member(object: object): void {
    const { dataWithin } = this.#names;
    if (dataWithin.size > 0 && dataWithin.has(object)) this.#refuseShared(object);
    this.object(object);
  }

  isNamed(object: object): boolean {
    return this.#names.byObject.has(object);
  }

  #introduce(object: object): void {
    const name = this.#names.byObject.get(object);
    if (!name && this.#names.dataWithin.has(object)) this.#refuseShared(object);
    const id = name ? 0 : kindOf(object, this);
    // Opening a save copies constants, such as an easing, while the running code goes on using the originals. So a
    // checksum ignores which of those are one object.
    if (this.isChecksum && KINDS[id].isConstant?.(object as never)) {
      this.sink.number(-1 - id);
      KINDS[id].head.write(object as never, this);
      KINDS[id].body?.write(object as never, this);
      return;
    }
    if (this.#objects.length === MAX_OBJECTS) throw new RangeError(`A save holds at most ${MAX_OBJECTS} objects.`);
    this.#numbers.set(object, this.#objects.push(object));
    this.#kinds.push(KINDS[id]);
    this.#referrers.push(this.#current);
    this.#labels.push(this.label);
    if (object instanceof Playhead) this.#notePlayhead(object);
    this.sink.number(-1 - id);
    if (name) this.#usedNames.push(name);
    else KINDS[id].head.write(object as never, this);
  }

  #notePlayhead(playhead: Playhead): void {
    if (!(playhead instanceof Transport ? playhead.top() : playhead).host) return;
    const ordered = this.#ordered.get(playhead.world) ?? this.#enter(playhead.world);
    // A layer has a start order too, but its mixer breaks ties without it.
    if (playhead.host && playhead.order > 0) ordered.push({ order: playhead.order, number: this.#objects.length });
  }

  #enter(world: World): Start[] {
    if (world.advancing || world.hasQueuedEvents()) {
      throw new Error(`${this.isChecksum ? "checksum" : "serialize"} cannot be called from inside a handler.`);
    }
    world.addTimeAsleep();
    const ordered: Start[] = [];
    this.#ordered.set(world, ordered);
    return ordered;
  }

  #refuseShared(object: object): never {
    const way = spell(this.#names.dataWithin.get(object) as Name);
    const problem = `is data that is also reached by name, ${this.isNamed(object) ? "as" : "within"} ${way}`;
    return this.refuse(
      problem,
      "Give it a name of its own to leave it behind, or keep a copy in one of the two places.",
    );
  }

  refuse(problem: string, wayOut: string): never {
    let path = this.#current < 0 ? "" : stepTo(this.label);
    for (let at = this.#current; at >= 0; at = this.#referrers[at]) {
      const isEngines = this.#objects[at] instanceof Playhead;
      const step = this.#referrers[at] < 0 ? "" : stepTo(this.#labels[at]);
      path = `${step}${isEngines ? `<${this.#kinds[at].name}>` : ""}${path}`;
    }
    throw new TypeError(`Cannot save ${path.replace(/^\./, "") || "the value"}: it ${problem}. ${wayOut}`);
  }
}
