import { checkOneOf } from "../checks/arguments.js";

/** Which way a playable's time runs. */
export type Direction = "forward" | "reverse";

/** How a run ended. */
export type Outcome = "completed" | "aborted";

/** Where a playable or timer stands. */
export type Status = "idle" | "playing" | "paused" | Outcome;

/** What a clock needs of a playable. Only the engine's own playables have it. */
export interface Startable {
  /** Plays it from its beginning. */
  start(direction?: Direction): this;
}

const DIRECTIONS: Direction[] = ["forward", "reverse"];

export function isReverse(direction: Direction): boolean {
  return checkOneOf("direction", direction, DIRECTIONS) === "reverse";
}

export function directionOf(backward: boolean): Direction {
  return DIRECTIONS[+backward];
}
