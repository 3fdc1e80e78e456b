import { FormatError } from "../checks/format-error.js";
import { SceneNode } from "../scene/scene-node.js";
import { Playhead } from "../time/playhead.js";
import { Transport } from "../transport/transport.js";
import { MAX_OBJECTS, unpackFile } from "./file.js";
import { KINDS, USER_KINDS } from "./kinds/index.js";
import type { Name } from "./names.js";
import type { Input, Kind, Phase } from "./stream.js";
import { instanceOf, list, natural, optional, record, text } from "./types.js";
import { value } from "./value.js";

const NAME = record<Name>({ name: text, member: optional(text) });
const PLAYHEADS = list(instanceOf("playhead", Playhead));

/** A head may refer to other objects, as a typed array's does to its buffer, but only so deep. */
const MAX_HEAD_DEPTH = 8;

/** The least that a large object takes in a file. So a small file cannot have many blank ones made. */
function leastBytesOf(object: object): number {
  if (object instanceof Playhead) return object instanceof Transport ? 18 : 8;
  return object instanceof SceneNode ? 50 : 0;
}

/** Makes the objects of a save, and checks each token against the schema as it comes. */
export class Reader implements Input {
  /** In the order of the file, with a hole for one whose head is being read. */
  readonly objects: (object | undefined)[] = [];
  readonly playheads: Playhead[] = [];
  readonly #kinds: Kind[] = [];
  readonly #handles = new Map<object, object>();
  readonly #jobs: Record<Phase, (() => void)[]> = { check: [], link: [], wire: [], fit: [], commit: [] };
  readonly #tokens: Iterator<unknown>;
  /** The most tokens that can be left, as each takes a byte or more. */
  #room: number;
  /** The bytes that no object has needed yet, by `leastBytesOf`. */
  #unclaimed: number;
  #named: Iterator<object, undefined> = [].values();
  #current = -1;
  #headDepth = 0;

  constructor(
    file: Uint8Array,
    readonly onError: Input["onError"],
  ) {
    this.#tokens = unpackFile(file);
    this.#room = this.#unclaimed = file.length;
  }

  readNames(): readonly Name[] {
    const count = this.count();
    if (count > MAX_OBJECTS) throw new FormatError(`The save has more than ${MAX_OBJECTS} names.`);
    return Array.from({ length: count }, () => NAME.read(this));
  }

  /** Reads the rest, given what the names stand for. `ordered` are the playheads in start order. */
  readObjects(named: readonly object[]): { root: unknown; ordered: readonly Playhead[] } {
    this.#named = named.values();
    const root = value.read(this);
    for (this.#current = 0; this.#current < this.objects.length; this.#current++) {
      this.#kinds[this.#current].body?.fill(this.objects[this.#current] as never, this);
    }
    const ordered = PLAYHEADS.read(this);
    if (this.#current < this.objects.length || !this.#tokens.next().done) this.fail("it goes on after its end");
    return { root, ordered };
  }

  run(phase: Phase): void {
    for (const job of this.#jobs[phase]) job();
  }

  #next(): unknown {
    this.#room--;
    return this.#tokens.next().value;
  }

  number(): number {
    const token = this.#next();
    return typeof token === "number" ? token : token === null ? -0 : this.fail("a number was expected");
  }

  flag(): boolean {
    const token = this.#next();
    return typeof token === "boolean" ? token : this.fail("a flag was expected");
  }

  text(): string {
    const token = this.#next();
    if (typeof token === "string") return token;
    if (typeof token !== "number" || !(token > 0 && token <= this.#room)) this.fail("a text was expected");
    // A string for each code unit would take many times the memory.
    const units = new Uint16Array(token);
    for (let at = 0; at < units.length; at++) units[at] = this.number();
    let whole = "";
    for (let at = 0; at < units.length; at += 4096) whole += String.fromCharCode(...units.subarray(at, at + 4096));
    return whole;
  }

  bytes(): Uint8Array {
    const token = this.#next();
    return token instanceof Uint8Array ? token : this.fail("bytes were expected");
  }

  count(): number {
    const count = natural.read(this);
    return count <= this.#room ? count : this.fail(`a list of ${count} cannot fit in it`);
  }

  object(): object | undefined {
    return this.#objectOf(this.number());
  }

  userObject(): object | undefined {
    const code = this.number();
    const kind = code < 0 ? KINDS[-1 - code] : this.#kinds[code - 1];
    if (kind && !USER_KINDS.has(kind)) this.fail(`a ${kind.name} of the engine's stands where a user's object should`);
    return this.#objectOf(code);
  }

  #objectOf(code: number): object | undefined {
    if (code === 0) return undefined;
    return code < 0 ? this.#make(KINDS[-1 - code]) : (this.objects[code - 1] ?? this.fail(`object ${code} is unknown`));
  }

  #make(kind: Kind | undefined): object {
    if (!kind) this.fail("a kind of object is unknown");
    if (this.objects.length === MAX_OBJECTS) throw new FormatError(`The save has more than ${MAX_OBJECTS} objects.`);
    if (++this.#headDepth > MAX_HEAD_DEPTH) this.fail("its objects are nested too deeply");
    const index = this.objects.push(undefined) - 1;
    this.#kinds.push(kind);
    const object = kind.head.read(this);
    this.objects[index] = object;
    this.#unclaimed -= leastBytesOf(object);
    if (this.#unclaimed < 0) this.fail("it has more objects than fit in it");
    this.#headDepth--;
    return object;
  }

  named(): object {
    return this.#named.next().value ?? this.fail("a name is missing from its table");
  }

  keep<Core extends object>(core: Core, handle: object): Core {
    this.#handles.set(core, handle);
    return core;
  }

  handleOf(core: object): object | undefined {
    return this.#handles.get(core);
  }

  adopt(playhead: Playhead): void {
    this.playheads.push(playhead);
  }

  later(phase: Phase, job: () => void): void {
    this.#jobs[phase].push(job);
  }

  fail(problem: string): never {
    const kind = this.#kinds[this.#current];
    throw new FormatError(
      `The save is damaged, or does not fit the names given: ${problem}${kind ? `, in object ${this.#current + 1} (${kind.name})` : ""}.`,
    );
  }
}
