import { FormatError } from "../../checks/format-error.js";
import type { Key, KeyEase } from "../../clips/track-init.js";
import { hypot } from "../../math/index.js";
import { type Handle, type Keyframe, readKeyframe } from "./keyframe.js";

/** How a property's numbers are written in the file. */
export interface Unit {
  /** The value of each component that the file leaves out. */
  readonly neutral: readonly number[];
  /** The file's number for what is 1 in the clip: 100 for a percentage. */
  readonly one: number;
}

/** Turns a frame of a composition into seconds of that composition. */
export type ToSeconds = (frame: number) => number;

type Vector = readonly number[];

const PARALLEL = 0.001;

/** A value of the file, with all its components and in the clip's unit. */
export function convert(numbers: Vector, { neutral, one }: Unit): number[] {
  return neutral.map((fallback, index) => (numbers[index] ?? fallback) / one);
}

/** Turns a property's keyframes into keys. One that is out of order takes effect when the one before it is reached. */
export function readKeys(where: string, list: readonly unknown[], unit: Unit, toSeconds: ToSeconds) {
  let frame = readKeyframe(`${where}[0]`, list[0]);
  if (!frame.s?.length) throw new FormatError(`${where}[0].s is missing: the first key needs a value.`);

  const keys = new Array<Key>(list.length);
  let start = convert(frame.s, unit);
  let latest = frame.t;
  let inOrder = true;
  let easesWhole = true;
  for (let index = 1; index < list.length; index++) {
    const next = readKeyframe(`${where}[${index}]`, list[index]);
    // Old exports keep a segment's end in `e`, and finish with a key that has only a time.
    const stated = next.s?.length ? next.s : frame.e;
    const end = stated?.length ? convert(stated, unit) : start;
    const path = frame.h ? undefined : readPath(frame, next, start, end, unit);
    const ease = frame.h ? "hold" : readEase(frame, path ? 1 : start.length);
    keys[index - 1] = { time: toSeconds(latest), value: start, ease, path };
    easesWhole &&= frame.h || hasWholeEase(frame, start, end, path);
    inOrder &&= next.t >= latest;
    latest = Math.max(latest, next.t);
    frame = next;
    start = end;
  }
  keys[list.length - 1] = { time: toSeconds(latest), value: start };
  return { keys, inOrder, easesWhole };
}

function readEase({ o, i }: Keyframe, width: number): Key["ease"] {
  if (!o || !i) return "linear";
  for (let axis = 1; axis < width; axis++) {
    if (differs(o.x, axis) || differs(o.y, axis) || differs(i.x, axis) || differs(i.y, axis)) {
      return Array.from({ length: width }, (_, each) => easeOf(o, i, each));
    }
  }
  return easeOf(o, i, 0);
}

function easeOf(o: Handle, i: Handle, axis: number): KeyEase {
  const x1 = coordinate(o.x, axis) ?? 0;
  const y1 = coordinate(o.y, axis) ?? 0;
  const x2 = coordinate(i.x, axis) ?? 0;
  const y2 = coordinate(i.y, axis) ?? 0;
  return x1 === y1 && x2 === y2 ? "linear" : [x1, y1, x2, y2];
}

/** A handle's coordinate for one axis. An axis that the list has no entry for takes the first. */
function coordinate(list: Handle["x"], axis: number): number | null | undefined {
  return list[axis < list.length ? axis : 0];
}

function differs(list: Handle["x"], axis: number): boolean {
  return coordinate(list, axis) !== list[0];
}

/** Whether the ease has all its numbers for each axis that moves. An axis that stands still needs none. */
function hasWholeEase({ o, i }: Keyframe, start: Vector, end: Vector, path: Key["path"]): boolean {
  if (!o || !i) return true;
  const isWhole = (axis: number) => [o.x, o.y, i.x, i.y].every((list) => coordinate(list, axis) != null);
  return path ? isWhole(0) : start.every((value, axis) => value === end[axis] || isWhole(axis));
}

function readPath({ to, ti }: Keyframe, next: Keyframe, start: Vector, end: Vector, { one }: Unit): Key["path"] {
  if (!to || !ti) return undefined;
  const chord = end.map((value, axis) => (value - start[axis]) * one);
  const straight = chord.some(Boolean)
    ? next.s && isParallel(chord, to) && isParallel(chord, ti)
    : !to.some(Boolean) && !ti.some(Boolean);
  if (straight) return undefined;
  const offset = (tangent: Vector) => chord.map((_, axis) => (tangent[axis] ?? 0) / one);
  return { leave: offset(to), arrive: offset(ti) };
}

function isParallel([ax, ay = 0, az = 0]: Vector, [bx = 0, by = 0, bz = 0]: Vector): boolean {
  return hypot(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx) < PARALLEL;
}
