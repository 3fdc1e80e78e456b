import { UNITS_PER_SECOND } from "../../../../time/grid.js";
import type { LiveNode } from "../live-node.js";

type TimeField = "startTime" | "stopTime" | "pauseTime" | "resumeTime";

const unitsOf = (seconds: number) => Math.round(seconds * UNITS_PER_SECOND);

/**
 * A TimeSensor's times, in units on its clock. X3D counts time from 1970, so a time that the file gives is taken to be
 * long past: earlier than any that is sent to the timer.
 */
export class TimerTimes {
  readonly #node: LiveNode;

  constructor(node: LiveNode) {
    this.#node = node;
  }

  /** The length of a cycle, or 0 if the timer cannot run. */
  get cycle(): number {
    const seconds = this.#node.value("cycleInterval") as number;
    return seconds > 0 ? Math.min(Math.max(1, unitsOf(seconds)), Number.MAX_VALUE) : 0;
  }

  /** The instant in a field, or -Infinity if it still has the value from the file. */
  at(field: TimeField): number {
    return unitsOf((this.#node.existingPort(field)?.written as number | undefined) ?? -Infinity);
  }

  /** The instant in `field` if that is later than the one in `other`, and otherwise Infinity. */
  ifLater(field: TimeField, other: TimeField): number {
    const time = this.at(field);
    const otherTime = this.at(other);
    const areFromFile = time === -Infinity && otherTime === -Infinity;
    const isLater = areFromFile ? this.#node.initial(field) > this.#node.initial(other) : time > otherTime;
    return isLater ? time : Infinity;
  }

  isAfterStart(seconds: number): boolean {
    return unitsOf(seconds) > this.at("startTime");
  }

  /** When the cycle that `now` is in began, for a loop in phase with its `startTime`. */
  cycleStart(now: number): number {
    const { cycle } = this;
    const start = unitsOf(this.#node.value("startTime") as number);
    const phase = (now - start) % cycle || 0;
    return now - (phase < 0 ? phase + cycle : phase);
  }
}
