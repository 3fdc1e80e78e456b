import { checkObject, isObject, refuseType } from "../checks/arguments.js";
import { FormatError } from "../checks/format-error.js";
import { Emitter } from "../events/emitter.js";
import { Router } from "../routes/router.js";
import { SceneNode } from "../scene/scene-node.js";

/** What cannot travel by value, by name: functions, classes, clips, rigs, and objects such as three.js's. */
export type Names = Readonly<Record<string, unknown>>;

/** Gives what has this name, or undefined. It is asked once for each name in a save. */
export type NameFinder = (name: string) => unknown;

/** A name, or with `member` something that the named object holds directly. */
export interface Name {
  readonly name: string;
  readonly member: string | undefined;
}

export function checkNames(names: Names): Names {
  if (names instanceof Map) refuseType("names", "an object", names, "Use Object.fromEntries(map).");
  return checkObject("names", names);
}

export function spell({ name, member }: Name): string {
  return member === undefined ? name : `${name}${stepTo(member)}`;
}

/** One step of a path, as it would be written in code. */
export function stepTo(key: string | number): string {
  return /^\d+$/.test(`${key}`)
    ? `[${key}]`
    : /^[\w$]+(\("\w+"\))?$/.test(`${key}`)
      ? `.${key}`
      : `[${JSON.stringify(key)}]`;
}

/** Everything that has a name, for saving. Where something has two, the order of `names` does not decide. */
export class NameIndex {
  readonly byObject = new Map<object, Name>();
  /** The data within named objects that could travel by value too, each with the name that leads to it. */
  readonly dataWithin = new Map<object, Name>();
  readonly #classes = new Set<unknown>();

  constructor(names: Names) {
    const direct = Object.keys(checkNames(names)).sort();
    for (const name of direct) {
      const named = names[name];
      if (isEngines(named)) refuseType(`names.${name}`, "left out", named, "The engine's objects travel by value.");
      this.#add(named, { name, member: undefined });
    }
    const members = direct.flatMap((name) =>
      membersOf(names[name]).map(([member, held]) => [held, { name, member }] as const),
    );
    for (const [held, name] of members) this.#add(held, name);
    for (const [held, name] of members) this.#noteData(held, name);
  }

  #add(named: unknown, name: Name): void {
    if (Object(named) !== named || isEngines(named) || this.byObject.has(named as object)) return;
    this.byObject.set(named as object, name);
    if (typeof named === "function") this.#classes.add(named.prototype);
  }

  #noteData(first: unknown, name: Name): void {
    const queue = [first];
    for (const data of queue) {
      if (!isObject(data) || this.dataWithin.has(data) || isEngines(data)) continue;
      const own = this.byObject.get(data);
      if ((own && own.member === undefined) || !(isPlain(data) || this.#classes.has(Object.getPrototypeOf(data))))
        continue;
      this.dataWithin.set(data, own ?? name);
      const held = data instanceof Map || data instanceof Set ? data.values() : membersOf(data).map(([, each]) => each);
      for (const each of held) if (isObject(each)) queue.push(each);
    }
  }
}

export function isEngines(value: unknown): boolean {
  return value instanceof Emitter || value instanceof SceneNode || value instanceof Router;
}

const PLAIN: unknown[] = [Object.prototype, null, Array.prototype, Map.prototype, Set.prototype];

export function isPlain(object: object): boolean {
  return PLAIN.includes(Object.getPrototypeOf(object)) || ArrayBuffer.isView(object);
}

/** What an object holds directly: its own enumerable properties, or a Map's values under strings. */
function membersOf(named: unknown): [member: string, held: unknown][] {
  if (!isObject(named) || ArrayBuffer.isView(named)) return [];
  return named instanceof Map ? [...named].filter(([key]) => typeof key === "string") : Object.entries(named);
}

/** What each of a save's names stands for here. It throws if any is missing, and lists them all. */
export function resolveNames(wanted: readonly Name[], names: Names | NameFinder): object[] {
  const found = new Map<string, unknown>();
  const missing = new Set<string>();
  const objects = wanted.map(({ name, member }) => {
    if (!found.has(name)) found.set(name, typeof names === "function" ? ask(names, name) : ownOf(names, name));
    const named = found.get(name);
    const object = member === undefined ? named : named instanceof Map ? named.get(member) : memberOf(named, member);
    if (Object(object) !== object) missing.add(named === undefined ? name : spell({ name, member }));
    return object as object;
  });
  if (missing.size === 0) return objects;
  throw new FormatError(
    `The save needs names that were not given: ${[...missing].map((name) => JSON.stringify(name)).join(", ")}.`,
  );
}

/** A finder such as `(name) => table[name]` would hand out `Object.prototype` and its like, so those count as missing. */
function ask(finder: NameFinder, name: string): unknown {
  const named = name === "__proto__" ? undefined : finder(name);
  if (named instanceof Promise) refuseType(`names("${name}")`, "the object itself", named, "Load it before opening.");
  return named === Reflect.get({}, name) ? undefined : named;
}

/**
 * A field such as Pixi's `_scale` holds a placeholder, which all containers share, until the getter `scale` is first read.
 * So the getter is read first. What it returns is not used, since it is inherited.
 */
function memberOf(named: unknown, member: string): unknown {
  if (member.startsWith("_") && ownOf(named, member) !== undefined) Reflect.get(named as object, member.slice(1));
  return ownOf(named, member);
}

/** Nothing inherited, such as `constructor` or `__proto__`, can be reached by a name. */
function ownOf(holder: unknown, key: string): unknown {
  return isObject(holder) && Object.prototype.propertyIsEnumerable.call(holder, key) ? holder[key] : undefined;
}
