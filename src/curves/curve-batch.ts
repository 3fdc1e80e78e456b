import type { Cursor, Curve } from "./cursor.js";
import { KeyCurve } from "./key-curve.js";
import { ARC_SIZE, followArc, measureArc } from "./quaternion.js";

/** Fewer curves than this on one list of times gain nothing from a copy of their keys. */
const SMALLEST_GROUP = 4;

/**
 * Samples many curves into one array, with the very results of their own `sample`, in about two thirds of the time. It
 * holds a copy of their keys, so make one for a clip, and share it.
 */
export class CurveBatch {
  /** The indices of the curves that it leaves to the caller: all but straight rotations and vectors of three. */
  readonly others: Int32Array;
  /** Whether all its curves run straight from key to key, with no easing. */
  readonly isPlain: boolean;
  readonly #groups: Group[] = [];

  constructor(readonly curves: readonly Curve[]) {
    const others: number[] = [];
    const byTimes = new Map<Float64Array, Member[]>();
    curves.forEach((curve, id) => {
      if (curve instanceof KeyCurve && !curve.data.segments && (curve.data.rotation || curve.width === 3)) {
        const members = byTimes.get(curve.data.times) ?? [];
        byTimes.set(curve.data.times, members);
        members.push({ curve, id });
      } else others.push(id);
    });
    for (const [times, members] of byTimes) {
      if (members.length >= SMALLEST_GROUP) this.#groups.push(groupOf(times, members));
      else for (const { id } of members) others.push(id);
    }
    this.isPlain = curves.every((curve) => curve instanceof KeyCurve && !curve.data.segments);
    this.others = Int32Array.from(others).sort();
  }

  /** `places` says where in `out` each curve's value begins, or is -1 to skip it. No two may be the same. */
  sample(cursor: Cursor, out: Float64Array, places: Int32Array): void {
    for (let index = 0; index < this.#groups.length; index++) {
      const group = this.#groups[index];
      cursor.locate(group.times);
      if (cursor.fraction > 0) {
        followTurns(group.turns, group.arcs, cursor, out, places);
        followShifts(group.shifts, cursor, out, places);
      } else {
        copyKey(group.turns, 4, cursor.key, out, places);
        copyKey(group.shifts, 3, cursor.key, out, places);
      }
    }
  }
}

interface Member {
  readonly curve: KeyCurve;
  readonly id: number;
}

/** Curves' values, with all first keys first, then all second keys, and so on. A frame so reads two short runs. */
interface Table {
  readonly ids: Int32Array;
  readonly values: Float64Array;
}

/** Curves that have the same key times. */
interface Group {
  readonly times: Float64Array;
  readonly turns: Table;
  readonly arcs: Float64Array;
  readonly shifts: Table;
}

function groupOf(times: Float64Array, members: Member[]): Group {
  const turning = members.filter(({ curve }) => curve.data.rotation);
  const shifting = members.filter(({ curve }) => !curve.data.rotation);
  const turns = tableOf(turning, 4, times.length);
  const arcs = new Float64Array((times.length - 1) * turning.length * ARC_SIZE);
  for (let row = 0; row * ARC_SIZE < arcs.length; row++) {
    measureArc(turns.values, row * 4, turns.values, (row + turning.length) * 4, arcs, row * ARC_SIZE);
  }
  return { times, turns, arcs, shifts: tableOf(shifting, 3, times.length) };
}

function tableOf(members: Member[], width: number, keys: number): Table {
  const values = new Float64Array(keys * members.length * width);
  for (let key = 0, at = 0; key < keys; key++) {
    for (const { curve } of members) {
      for (let part = 0; part < width; part++) values[at++] = curve.data.values[key * width + part];
    }
  }
  return { ids: Int32Array.from(members, ({ id }) => id), values };
}

// No index is as large as its mask, which only spares V8 a check for overflow on each sum.

function followTurns(
  { ids, values }: Table,
  arcs: Float64Array,
  { key, fraction }: Cursor,
  out: Float64Array,
  places: Int32Array,
): void {
  for (let index = 0; index < ids.length; index++) {
    const place = places[ids[index]];
    if (place < 0) continue;
    const at = place & 0x3fffffff;
    const row = (key * ids.length + index) & 0xfffffff;
    out[at] = fraction;
    followArc(values, row * 4, values, ((row + ids.length) & 0xfffffff) * 4, arcs, row * ARC_SIZE, out, at);
  }
}

function followShifts({ ids, values }: Table, { key, fraction }: Cursor, out: Float64Array, places: Int32Array): void {
  for (let index = 0; index < ids.length; index++) {
    const place = places[ids[index]];
    if (place < 0) continue;
    const at = place & 0x3fffffff;
    const from = ((key * ids.length + index) * 3) & 0x3fffffff;
    const to = (from + ids.length * 3) & 0x3fffffff;
    const x = values[from];
    const y = values[from + 1];
    const z = values[from + 2];
    out[at] = x + (values[to] - x) * fraction;
    out[at + 1] = y + (values[to + 1] - y) * fraction;
    out[at + 2] = z + (values[to + 2] - z) * fraction;
  }
}

function copyKey({ ids, values }: Table, width: number, key: number, out: Float64Array, places: Int32Array): void {
  for (let index = 0, from = key * ids.length * width; index < ids.length; index++, from += width) {
    const at = places[ids[index]];
    if (at >= 0) for (let part = 0; part < width; part++) out[at + part] = values[from + part];
  }
}
