import { checkOptions, checkType, refuse } from "../checks/arguments.js";
import { ClockCore } from "./clock-core.js";
import { lengthToUnits } from "./grid.js";
import { World } from "./world.js";

/** The options of a root clock. They hold for all that is below it. */
export interface ClockOptions {
  /** Its time at the start, in seconds: 0 or more, and 0 by default. */
  time?: number;
  /** Receives each error that a handler throws. By default, `advance` finishes its work and then throws them. */
  onError?: (error: unknown) => void;
  /** Whether every animated value is written before each event, at a cost. False by default. */
  exactReads?: boolean;
  /** The most events that one `advance` fires before it throws. 10 million by default. */
  maxEventsPerAdvance?: number;
}

/** The options of `clock.child`. */
export interface ChildClockOptions {
  /** Whether it records the first value found for each property that is animated, for `revert`. False by default. */
  revertible?: boolean;
}

export function rootCore(options: ClockOptions): ClockCore {
  const world = makeWorld(options);
  return new ClockCore().beginOn(world, world, options.time === undefined ? 0 : lengthToUnits("time", options.time));
}

export function makeWorld(options: ClockOptions): World {
  checkOptions(options, ["time", "onError", "exactReads", "maxEventsPerAdvance"]);
  const { onError, exactReads = false, maxEventsPerAdvance = 1e7 } = options;
  if (!(maxEventsPerAdvance >= 1)) refuse("maxEventsPerAdvance", "1 or more", maxEventsPerAdvance);
  const world = new World(onError === undefined ? onError : checkType("onError", onError, "function"));
  world.exactReads = checkType("exactReads", exactReads, "boolean");
  world.maxEvents = Math.floor(maxEventsPerAdvance);
  world.keepsBacklog = true;
  return world;
}
