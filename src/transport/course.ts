// The way through a playable: cycles, the gaps between them, and in each cycle a sorted list of marks. Playing,
// reversing, yoyo and seeking all move one cursor along it, a step at a time. A step passes a mark, or a seam: the
// place where one cycle meets the next, or its gap.
//
// A "time" here is in units and spans all cycles. A "content time" lies within one cycle, and runs backwards in a
// yoyo's mirrored cycles.
import type { Editable } from "../time/state.js";
import { type Content, CUES, type Effects, EVENTS, NO_MARK, SILENT } from "./content.js";
import type { Timing } from "./timing.js";

/** Where a playable stands on its course, apart from its time. */
export interface Cursor {
  readonly cycle: number;
  /** How many of the cycle's marks lie before the playhead. */
  readonly mark: number;
  /** Whether it is in the gap after `cycle`. */
  readonly inGap: boolean;
  /** The time at which it stands without having arrived, after a seek or a turn, so that cues there do not fire. */
  readonly quietAt: number | undefined;
  /** The direction for which `quietAt` holds. */
  readonly quietBackward: boolean;
  /** While the delay runs: the time at which it will begin. */
  readonly waitingAt: number | undefined;
  /** Whether nobody hears its cycles. They are then not fired, and the cursor lags until `syncCursor`. */
  readonly skipsCycles: boolean;
}

/** Shared until first changed. A plain tween never changes it, which keeps tweens small. */
export const FIRST_CURSOR: Cursor = /* @__PURE__ */ Object.freeze({
  cycle: 0,
  mark: 0,
  inGap: false,
  quietAt: undefined,
  quietBackward: false,
  waitingAt: undefined,
  skipsCycles: false,
});

/** What these functions need of a transport. */
export interface Course {
  readonly timing: Timing;
  /** One cycle, in units. Infinity for what has no end, such as a mixer. */
  readonly length: number;
  readonly cursor: Cursor;
  readonly content: Content<unknown>;
  readonly parent: { readonly steersChildren: boolean } | undefined;
  editCursor(): Editable<Cursor>;
  emit(name: string): void;
}

export function cycleStart({ length, timing, cursor }: Course, cycle = cursor.cycle): number {
  return cycle && cycle * (length + timing.gap);
}

export function loopsForever(course: Course): boolean {
  return course.timing.repeat === Infinity;
}

/** An endless loop goes on in reverse into negative times, unless a sequence gives it a beginning. */
export function runsBeforeZero(course: Course): boolean {
  return loopsForever(course) && !course.parent?.steersChildren;
}

export function totalLength(course: Course): number {
  return loopsForever(course) ? Infinity : cycleStart(course, course.timing.repeat) + course.length;
}

export function isMirrored({ timing, cursor }: Course): boolean {
  return timing.yoyo && cursor.cycle % 2 !== 0;
}

export function contentTime(course: Course, time: number): number {
  const offset = Math.min(Math.max(time - cycleStart(course), 0), course.length);
  return isMirrored(course) ? course.length - offset : offset;
}

/** The time of the next step that way, or an infinity when only the end is left. `lastCycle` ends it with this cycle. */
export function nextStep(course: Course, backward: boolean, lastCycle = false): number {
  const { length, cursor, timing } = course;
  const start = cycleStart(course);
  if (cursor.inGap) return start + length + (backward ? 0 : timing.gap);
  const mirrored = isMirrored(course);
  const mark = course.content.nextMark(backward !== mirrored);
  if (mark !== NO_MARK) return start + (mirrored ? length - mark : mark);
  if (backward) return lastCycle || (cursor.cycle <= 0 && !runsBeforeZero(course)) ? -Infinity : start;
  return lastCycle || cursor.cycle >= timing.repeat ? Infinity : start + length;
}

/** Takes the step that `nextStep` gave. */
export function step(course: Course, time: number, backward: boolean, effects: Effects): void {
  const cursor = course.editCursor();
  if (cursor.quietAt !== time || cursor.quietBackward !== backward) cursor.quietAt = undefined;
  const contentBackward = backward !== isMirrored(course);
  const mark = cursor.inGap ? NO_MARK : course.content.nextMark(contentBackward);
  if (mark === NO_MARK) crossSeam(course, time, backward, effects);
  else course.content.passMark(mark, contentBackward, cursor.quietAt === undefined ? effects : effects & ~CUES);
}

/** Keeps the cues at `time` from firing when it leaves there in that direction. */
export function muteCuesAt(course: Course, time: number, backward: boolean): void {
  const cursor = course.editCursor();
  cursor.quietAt = time;
  cursor.quietBackward = backward;
}

/** Puts the cursor at the first cycle's start, or the last one's end, with the marks there still to come. */
export function rewind(course: Course, toEnd: boolean): void {
  course.content.takeBack();
  const cycle = toEnd && !loopsForever(course) ? course.timing.repeat : 0;
  const { cursor } = course;
  if (cycle > 0 || cursor !== FIRST_CURSOR)
    Object.assign(course.editCursor(), FIRST_CURSOR, { cycle, mark: cursor.mark });
  // What has no end plays in reverse from where it is.
  if (!toEnd || course.length < Infinity) passAllMarks(course, toEnd === isMirrored(course));
}

/** Silently puts the cursor where playing to `time` in that direction leaves it. */
export function placeCursor(course: Course, time: number, backward: boolean): void {
  walk(course, time + (backward ? -1 : 1), !backward);
  walk(course, time, backward);
}

/** Silently takes every step that way, up to and including `time`. */
export function walk(course: Course, time: number, backward: boolean, lastCycle = false): void {
  const way = backward ? -1 : 1;
  const firstCycle = course.cursor.cycle;
  for (;;) {
    const next = nextStep(course, backward, lastCycle);
    if (!((time - next) * way >= 0)) return;
    step(course, next, backward, SILENT);
    if (!course.cursor.inGap) course.content.skipMarks(contentTime(course, time), backward !== isMirrored(course));
    if (course.cursor.cycle !== firstCycle) skipWholeCycles(course, (time - next) * way, backward);
  }
}

/** Once one seam is behind, further whole cycles change nothing. They go in pairs, which keeps a yoyo's side. */
function skipWholeCycles(course: Course, distance: number, backward: boolean): void {
  const { cycle } = course.cursor;
  const period = cycleStart(course, 1);
  const reach = period > 0 ? Math.floor(distance / period) : Infinity;
  const left = loopsForever(course) ? reach : Math.min(reach, backward ? cycle : course.timing.repeat - cycle);
  if (left > 2) course.editCursor().cycle += (backward ? -2 : 2) * Math.floor((left - 1) / 2);
}

/** Enters the gap, leaves it, or both at once if it has no length. A gap shows the end of the cycle before it. */
function crossSeam(course: Course, time: number, backward: boolean, effects: Effects): void {
  const { timing } = course;
  const cursor = course.editCursor();
  const enters = !cursor.inGap;
  const leaves = cursor.inGap || timing.gap === 0;
  cursor.inGap = !leaves;
  if (backward ? enters : leaves) {
    cursor.cycle += backward ? -1 : 1;
    if (!timing.yoyo) passAllMarks(course, !backward);
  }
  if (leaves && timing.yoyo) muteCuesAt(course, time, backward);
  if (effects & EVENTS) {
    course.content.write(false);
    if (leaves) course.emit("cycled");
  }
}

/** Silently passes all the marks that are left in that direction of the content. */
function passAllMarks({ content, length }: Course, backward: boolean): void {
  for (let mark = content.nextMark(backward); mark !== NO_MARK; mark = content.nextMark(backward)) {
    content.passMark(mark, backward, SILENT);
    content.skipMarks(backward ? 0 : length, backward);
  }
}
