// Watches the engine from the inside, for the fault that snapshots cannot survive: state that changes without a touch.
import { onTestFinished, vi } from "vitest";
import { Journal } from "../../src/time/journal.js";
import { fieldsOf } from "../../src/time/state.js";
import { Stateful } from "../../src/time/stateful.js";

const isRecord = (value) => value?.constructor === Object;

/** The items of an array, Map or flat record, so that a change in place shows too. */
const itemsOf = (value) =>
  Array.isArray(value)
    ? [...value]
    : value instanceof Map
      ? [...value].flat()
      : isRecord(value)
        ? Object.values(value)
        : [];

/** Each field of an object and its parts that is not derived, as `[path, role, values]`. */
function read(object, path = object.constructor.name, fields = []) {
  const roles = Object.fromEntries(fieldsOf(object));
  for (const [name, value] of Object.entries(object)) {
    const role = roles[name] ?? "undeclared";
    if (role === "derived") continue;
    // The user's objects, such as a tween's target, are fixed but not their contents.
    fields.push([`${path}.${name}`, role, role === "fixed" ? [value] : [value, ...itemsOf(value)]]);
    if (role === "part" && value) read(value, `${path}.${name}`, fields);
  }
  return fields;
}

function changedFields(before, after) {
  const earlier = new Map(before.map(([path, , values]) => [path, values]));
  return after.filter(([path, , values]) => {
    const old = earlier.get(path) ?? [];
    return old.length !== values.length || old.some((value, index) => !Object.is(value, values[index]));
  });
}

/**
 * Audits every core that comes onto a clock during this test. `checkpoint(world)` acts as a snapshot does: from then
 * on, each core must be recorded before it first changes. It returns the faults found since the last call.
 */
export function startAudit() {
  const cores = new Set();
  /** The state at the last checkpoint, of the cores that have been recorded since and of those that have not. */
  const [recorded, unrecorded] = [new Map(), new Map()];
  const faults = [];
  const held = [];

  function checkUnchanged(core) {
    for (const [path] of changedFields(unrecorded.get(core), read(core)))
      faults.push(`${path} changed without a touch.`);
  }

  const { enter } = Stateful.prototype;
  const { record } = Journal.prototype;
  vi.spyOn(Stateful.prototype, "enter").mockImplementation(function (world) {
    cores.add(this);
    enter.call(this, world);
  });
  vi.spyOn(Journal.prototype, "record").mockImplementation(function (core) {
    if (unrecorded.has(core)) {
      checkUnchanged(core);
      recorded.set(core, unrecorded.get(core));
      unrecorded.delete(core);
    }
    return record.call(this, core);
  });
  onTestFinished(() => vi.restoreAllMocks());

  return {
    checkpoint(world) {
      for (const core of unrecorded.keys()) checkUnchanged(core);
      for (const [core, before] of recorded) {
        const isNew = (path) => !before.some(([other]) => other === path);
        for (const [path, role] of changedFields(before, read(core))) {
          if (role === "fixed" && !isNew(path)) faults.push(`${path} is declared fixed, but has changed.`);
        }
      }
      recorded.clear();
      unrecorded.clear();
      world.journal ??= new Journal();
      held[0] = world.journal.begin();
      for (const core of cores) if (core.world === world) unrecorded.set(core, read(core));
      for (const [path, role] of [...unrecorded.values()].flat()) {
        if (role === "undeclared") faults.push(`${path} is not in its class's declaration of state.`);
      }
      return faults.splice(0);
    },
    /** Lets go of the last program's cores. */
    clear() {
      for (const each of [cores, recorded, unrecorded]) each.clear();
      vi.clearAllMocks();
    },
  };
}
