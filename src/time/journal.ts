import { changingFieldsOf, type Field } from "./state.js";

/** What the journal needs of an object, besides its declaration of state. */
export interface Journalled {
  /** Called on every object that will change, while all are still as they were. */
  beforeRestore(): void;
  /** Called once every object has its state back, to work out again what is derived. */
  afterRestore(): void;
}

/** An object's state, and that of its parts: for each in turn, the object, its list of fields, and then their values. */
type Copy = unknown[];

/** The state of everything at one moment, told as its difference from a neighbouring moment. */
export interface Version {
  /** Objects with their state at this moment, where that differs from `next`'s, or else from the present. */
  changes: [object: Journalled, copy: Copy][];
  next?: Version;
}

/** What every snapshot holds, and the clock only weakly: when the last snapshot is dropped, journalling stops. */
export interface Keeper {
  latest: Version;
}

/**
 * Copy-on-write history. Versions form a tree whose links all lead to the present, so any of them can be restored in
 * any order, and one that nobody holds is collected like any other object.
 */
export class Journal {
  /** Goes up with each snapshot and restore. An object is recorded once in each epoch, before its first change. */
  epoch = 0;
  #keeper: WeakRef<Keeper> | undefined;

  /** Whether any snapshot is held. */
  isRecording(): boolean {
    return this.#keeper?.deref() !== undefined;
  }

  /** Records an object's state, and tells whether any snapshot is held that needs it. */
  record(object: Journalled): boolean {
    return this.#keeper?.deref()?.latest.changes.push([object, copyState(object)]) !== undefined;
  }

  /** Begins a version at the present moment, which is then the keeper's latest. */
  begin(): Keeper {
    const latest: Version = { changes: [] };
    const keeper = this.#keeper?.deref() ?? { latest };
    if (keeper.latest === latest) this.#keeper = new WeakRef(keeper);
    else keeper.latest.next = latest;
    keeper.latest = latest;
    this.epoch++;
    return keeper;
  }

  /** The objects that restoring `version` would change. */
  changedSince(version: Version): Set<Journalled> {
    const changed = new Set<Journalled>();
    for (const { changes } of pathFrom(version)) for (const [object] of changes) changed.add(object);
    return changed;
  }

  /** Makes `version` the present, and turns the links on the way round, so that later versions stay reachable. */
  restore(keeper: Keeper, version: Version): void {
    let later: Version = { changes: [] };
    for (const step of pathFrom(version).reverse()) {
      later.changes = step.changes.reverse();
      for (const [, copy] of later.changes) swapState(copy);
      later.next = step;
      later = step;
    }
    version.changes = [];
    version.next = undefined;
    keeper.latest = version;
    this.epoch++;
  }
}

function pathFrom(version: Version): Version[] {
  const path: Version[] = [];
  for (let step: Version | undefined = version; step; step = step.next) path.push(step);
  return path;
}

/** Reused, so that each copy is made at its final size. */
const gathered: Copy = [];

export function copyState(object: object): Copy {
  const length = gather(object, 0);
  const copy = gathered.slice(0, length);
  gathered.fill(0, 0, length);
  return copy;
}

/** Puts an object's state into `gathered` from the index `start` on, and returns where it ends. */
function gather(object: object, start: number): number {
  const fields = changingFieldsOf(object);
  let end = start + 2 + fields.length;
  gathered[start] = object;
  gathered[start + 1] = fields;
  for (let index = 0; index < fields.length; index++) {
    const value = (object as Record<string, object | undefined>)[fields[index][0]];
    const role = fields[index][1];
    gathered[start + 2 + index] = role === "copied" && value ? shallowCopy(value) : value;
    if (role === "part" && value) end = gather(value, end);
  }
  return end;
}

/** What is frozen is shared, and is known by its identity. */
function shallowCopy(value: object): object {
  if (Object.isFrozen(value)) return value;
  return Array.isArray(value) ? value.slice() : value instanceof Map ? new Map(value) : { ...value };
}

/** Puts a copy's values back. The copy then holds those that they replaced, which is the way back. */
export function swapState(copy: Copy): void {
  for (let at = 0; at < copy.length; ) {
    const holder = copy[at++] as Record<string, unknown>;
    const fields = copy[at++] as Field[];
    for (let index = 0; index < fields.length; index++, at++) {
      const name = fields[index][0];
      const present = holder[name];
      if (present !== copy[at] || present === 0) holder[name] = copy[at];
      copy[at] = present;
    }
  }
}
