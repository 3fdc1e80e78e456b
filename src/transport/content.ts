import { refuse } from "../checks/arguments.js";
import type { Host, KeyFilter, SavedValue } from "../time/host.js";
import type { Outcome } from "../time/startable.js";
import { PLAYABLE_EVENTS } from "./signals.js";

/** What passing a mark does besides moving the cursor, as bits. */
export type Effects = number;
export const SILENT = 0;
/** Transport events are emitted, such as a child's `started`, and values are written on the way. */
export const EVENTS = 1;
/** Callbacks and markers fire. */
export const CUES = 2;
/** Properties are taken from other playables. Without it, those that others hold are left to them. */
export const CLAIMS = 4;
export const PLAYING = 7;

/** What `nextMark` gives when the cycle has no more marks that way. */
export const NO_MARK = -1;

/** Gives a child's time from its parent's and back, where that is not a straight line. */
export interface TimeWarp {
  unitsAt(parentTime: number): number;
  dueOf(time: number): number;
}

const NO_CHILDREN: readonly never[] = [];

/**
 * What one kind of playable plays: a tween's properties, a sequence's children, a timeline's clip. The playable's
 * `Transport` holds it, decides when things happen, and calls these hooks. `Child` is always `Transport`.
 *
 * A hook runs inside a change, so it may edit state and post events, and never delivers them. It reports what the
 * user's code throws, and throws nothing itself unless that is stated.
 */
export abstract class Content<Child> {
  // Values

  /** Writes the values for the present position. At a frame's end or after a seek, `isFrame` is true. */
  abstract write(isFrame: boolean): void;

  /** Reads its start values, unless it has them already. Called before it first moves, and before each seek. */
  prepare(): void {}

  /** Writes only the start values that were given explicitly. Called when a delay begins. */
  writeFrom(): void {}

  /** Writes the values that it found, for `reset`. */
  putBack(): void {}

  /** Drops all that it has learnt since it was made, such as start values. The cursor is at the start by then. */
  forget(): void {}

  /** Notes how its properties stood, for `revert`. Called when it comes onto a revertible clock. */
  noteOriginals(): void {}

  // Claims: held exactly while the outermost playable is moving.

  /** Claims its properties. Unless it takes over, it leaves out those that others hold. */
  claim(_takeOver: boolean): void {}

  /** Lets go of its properties, and forgets which ones it had lost. */
  release(): void {}

  /** Takes its claims out of the table, with no change to any state. Called before a restore. */
  unclaim(): void {}

  /** Adds every object that it animates or will, for `clock.abort(object)`. */
  listTargets(_targets: Set<object>): void {}

  /** Whether it would still animate a property if those were taken, for `clock.abort(object, keys)`. */
  keepsKey(_isTaken: KeyFilter): boolean {
    return false;
  }

  /** Leaves those properties alone until `regainKeys`, which a start calls. */
  dropKeys(_isTaken: KeyFilter): void {}

  regainKeys(): void {}

  /** Called when the outermost playable ends or leaves its root clock: offsets pass into their properties' bases. */
  passOn(): void {}

  /** Undoes `passOn`, before the playhead moves again. */
  takeBack(): void {}

  /** Adds the values that a restore could not work out again. `isMoving` says that it will be written then. */
  saveValues(_values: SavedValue[], _isMoving: boolean): void {}

  // Marks: the instants within a cycle at which something happens. "Backward" is within the content, so it is true
  // in forward play through a yoyo's mirrored cycle.

  /** The content time of the next mark that way, or `NO_MARK`. It changes nothing. */
  nextMark(_backward: boolean): number {
    return NO_MARK;
  }

  /** Passes the mark that `nextMark` gave. Passing it the other way must undo that. */
  passMark(_time: number, _backward: boolean, _effects: Effects): void {}

  /** A shortcut for long seeks: it may silently pass any of the marks up to a content time. */
  skipMarks(_time: number, _backward: boolean): void {}

  /** Whether the next mark begins a child. `start` passes such marks at once, so that the child writes at once. */
  entersChildNext(_backward: boolean): boolean {
    return false;
  }

  /** Whether nothing would notice its seams and marks, so that whole cycles can be skipped by arithmetic. */
  canSkipCycles(): boolean {
    return false;
  }

  // Batches

  /** Has a batch write it from now on, if one can. Its time runs at the speed of the host's, forward or `backward`. */
  joinBatch(_host: Host, _backward: boolean): boolean {
    return false;
  }

  leaveBatch(): void {}

  // What else the transport tells or asks it

  /** The playables that follow it. */
  children(): readonly Child[] {
    return NO_CHILDREN;
  }

  /** Called when its status may have changed, for a parent whose children may block input because of that. */
  updateBlocking(): void {}

  /** Runs a change that the user asked for, with whatever must follow each one. */
  change(apply: () => void): void {
    apply();
  }

  /** Called after a frame or a seek has written it, and has emitted its `updated`. */
  afterFrame(): void {}

  /** Called at the start of a seek or a `finish`. */
  beforeSeek(): void {}

  /** Called before a start or a seek puts it at `time`. */
  beforeJump(_time: number): void {}

  /** Called after its playhead has got a new anchor. Only a child is told. */
  afterAnchor(): void {}

  /** While it gives one, that takes the place of a child's anchor and speed. */
  timeWarp(): TimeWarp | undefined {
    return undefined;
  }

  /** Called when a run has ended, to tell those who wait for its children. */
  afterRun(_outcome: Outcome): void {}

  /** Called before and after a restore changes its state, to drop and to rebuild what is derived. */
  beforeRestore(): void {}

  afterRestore(): void {}

  eventNames(): readonly string[] {
    return PLAYABLE_EVENTS;
  }

  /** A label's time in units. It throws for an unknown one. */
  timeOfLabel(label: string): number {
    return refuse("time", "a number of seconds, as this playable has no labels", label);
  }

  /** Throws if it has no end, and therefore refuses the call of that name. */
  checkHasEnd(_call: string): void {}

  /** Whether a duration of 0 may yet become longer. */
  canGrow(): boolean {
    return false;
  }

  /** As `Sender.minimumOf`, for the properties that its own handle adds. */
  minimumOf(_key: PropertyKey): number | undefined {
    return undefined;
  }
}
