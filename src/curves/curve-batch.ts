import type { Cursor, Curve } from "./cursor.js";
import { KeyCurve } from "./key-curve.js";
import { ARC_SIZE, followArc, measureArc } from "./quaternion.js";

/**
 * Samples many curves into one array, with the very results of their own `sample`, in about two thirds of the time. It
 * holds a copy of their keys, so make one for a clip and its places, and share it.
 */
export class CurveBatch {
  /** The indices of the curves that it leaves to the caller: all but straight rotations and vectors of three. */
  readonly others: number[] = [];
  readonly #groups: Group[];

  /** `places` says where in the array each curve's value begins, or is -1. Of curves with one place, the last wins. */
  constructor(curves: readonly Curve[], places: ArrayLike<number>) {
    const lastByPlace = new Map(curves.map((_, index) => [places[index], index]));
    const byTimes = new Map<Float64Array, { turns: Member[]; shifts: Member[] }>();
    curves.forEach((curve, index) => {
      const place = places[index];
      if (place < 0 || lastByPlace.get(place) !== index) return;
      if (curve instanceof KeyCurve && !curve.data.segments && (curve.data.rotation || curve.width === 3)) {
        const members = byTimes.get(curve.data.times) ?? { turns: [], shifts: [] };
        byTimes.set(curve.data.times, members);
        members[curve.data.rotation ? "turns" : "shifts"].push({ curve, place });
      } else this.others.push(index);
    });
    this.#groups = Array.from(byTimes, ([times, { turns, shifts }]) => groupOf(times, turns, shifts));
  }

  sample(cursor: Cursor, out: Float64Array): void {
    for (let index = 0; index < this.#groups.length; index++) {
      const group = this.#groups[index];
      cursor.locate(group.times);
      if (cursor.fraction > 0) {
        followTurns(group.turns, group.arcs, cursor, out);
        followShifts(group.shifts, cursor, out);
      } else {
        copyKey(group.turns, 4, cursor.key, out);
        copyKey(group.shifts, 3, cursor.key, out);
      }
    }
  }
}

interface Member {
  readonly curve: KeyCurve;
  readonly place: number;
}

/** Curves' values, with all first keys first, then all second keys, and so on. A frame so reads two short runs. */
interface Table {
  readonly places: Int32Array;
  readonly values: Float64Array;
}

/** Curves that have the same key times. */
interface Group {
  readonly times: Float64Array;
  readonly turns: Table;
  readonly arcs: Float64Array;
  readonly shifts: Table;
}

function groupOf(times: Float64Array, turning: Member[], shifting: Member[]): Group {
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
  return { places: Int32Array.from(members, ({ place }) => place), values };
}

// No index is as large as its mask, which only spares V8 a check for overflow on each sum.

function followTurns(
  { places, values }: Table,
  arcs: Float64Array,
  { key, fraction }: Cursor,
  out: Float64Array,
): void {
  for (let index = 0; index < places.length; index++) {
    const at = places[index] & 0x3fffffff;
    const row = (key * places.length + index) & 0xfffffff;
    out[at] = fraction;
    followArc(values, row * 4, values, ((row + places.length) & 0xfffffff) * 4, arcs, row * ARC_SIZE, out, at);
  }
}

function followShifts({ places, values }: Table, { key, fraction }: Cursor, out: Float64Array): void {
  for (let index = 0; index < places.length; index++) {
    const at = places[index] & 0x3fffffff;
    const from = ((key * places.length + index) * 3) & 0x3fffffff;
    const to = (from + places.length * 3) & 0x3fffffff;
    const x = values[from];
    const y = values[from + 1];
    const z = values[from + 2];
    out[at] = x + (values[to] - x) * fraction;
    out[at + 1] = y + (values[to + 1] - y) * fraction;
    out[at + 2] = z + (values[to + 2] - z) * fraction;
  }
}

function copyKey({ places, values }: Table, width: number, key: number, out: Float64Array): void {
  for (let index = 0, from = key * places.length * width; index < places.length; index++) {
    for (let part = 0; part < width; part++) out[places[index] + part] = values[from++];
  }
}
