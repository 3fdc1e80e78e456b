import { checkType, refuse } from "../checks/arguments.js";
import { checkRate } from "../time/clock.js";
import { lengthToUnits } from "../time/grid.js";

/** The options of every playable. */
export interface PlayableOptions {
  /** Seconds to wait after `start`, outside `time` and not scaled by `rate`. 0 by default. */
  delay?: number;
  /** How many cycles follow the first. It may be `Infinity`. 0 by default. */
  repeat?: number;
  /** Seconds between cycles, in which the value holds. 0 by default. */
  repeatDelay?: number;
  /** Whether every second cycle plays backwards. False by default. */
  yoyo?: boolean;
  /** Its seconds for each of its clock's: 0 or more, and 1 by default. */
  rate?: number;
  /** Whether `clock.input` is blocked while it plays. False by default. */
  disablesInput?: boolean;
  /** Whether it, and all that it holds, moves elements even under `reduceMotion`. False by default. */
  essential?: boolean;
  /** A listener to `updated`. */
  onUpdate?: () => void;
  /** A listener to `completed`. */
  onComplete?: () => void;
}

export const PLAYABLE_OPTIONS = [
  "delay",
  "repeat",
  "repeatDelay",
  "yoyo",
  "rate",
  "disablesInput",
  "essential",
  "onUpdate",
  "onComplete",
];

/** Checked options, with lengths in units. A change replaces the whole, so playables can share the default. */
export interface Timing {
  readonly delay: number;
  readonly repeat: number;
  readonly gap: number;
  readonly yoyo: boolean;
  readonly rate: number;
  readonly disablesInput: boolean;
  readonly essential: boolean;
}

export const PLAIN_TIMING: Timing = {
  delay: 0,
  repeat: 0,
  gap: 0,
  yoyo: false,
  rate: 1,
  disablesInput: false,
  essential: false,
};

export function readTiming(options: PlayableOptions): Timing {
  const { delay = 0, repeat = 0, repeatDelay = 0, yoyo = false, rate = 1, disablesInput = false } = options;
  const { essential = false } = options;
  const playsOnce = delay === 0 && repeat === 0 && repeatDelay === 0 && yoyo === false && rate === 1;
  if (playsOnce && disablesInput === false && essential === false) return PLAIN_TIMING;
  return {
    delay: lengthToUnits("delay", delay),
    repeat: checkRepeat(repeat),
    gap: lengthToUnits("repeatDelay", repeatDelay),
    yoyo: checkType("yoyo", yoyo, "boolean"),
    rate: checkRate(rate),
    disablesInput: checkType("disablesInput", disablesInput, "boolean"),
    essential: checkType("essential", essential, "boolean"),
  };
}

export function checkRepeat(repeat: number): number {
  if (repeat === Infinity || (Number.isInteger(repeat) && repeat >= 0)) return repeat;
  return refuse("repeat", "a whole number, 0 or more", repeat, "To repeat for ever, use Infinity.");
}

export function checkLoop(repeat: number, length: number): void {
  if (repeat === Infinity && length === 0) refuse("repeat", "finite when the duration is 0", repeat);
}
