import { checkFinite, checkPositive } from "../checks/arguments.js";
import { Motion, type NumberMotion } from "../tweens/motion.js";

/**
 * Turns an angle the short way, and ends at the nearest equivalent of `angle`: from 350, `turnTo(10)` ends at 370. Half
 * a turn goes the positive way. `fullTurn` is 360 by default. For radians, give `2 * Math.PI`.
 */
export function turnTo(angle: number, fullTurn = 360): Motion {
  return new Motion("number", new TurnTo(checkFinite("angle", angle), checkPositive("fullTurn", fullTurn)));
}

export class TurnTo implements NumberMotion {
  readonly type = "turnTo";

  constructor(
    readonly angle: number,
    readonly fullTurn: number,
  ) {}

  plan(starts: readonly number[], index: number): number {
    const { angle, fullTurn } = this;
    return angle + Math.round((starts[index] - angle) / fullTurn) * fullTurn;
  }
}
