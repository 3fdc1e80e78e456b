import { checkOneOf, refuse } from "../checks/arguments.js";
import type { Easing } from "./easing.js";
import { withText } from "./easing-text.js";

/** Which ends of a `steps` easing jump, as in CSS. */
export type StepJump = "jump-start" | "jump-end" | "jump-none" | "jump-both" | "start" | "end";

/** The easing that CSS calls `steps(count, jump)`: `count` level stretches. `jump` is "jump-end" by default. */
export function steps(count: number, jump: StepJump = "jump-end"): Easing {
  checkOneOf("jump", jump, ["jump-start", "jump-end", "jump-none", "jump-both", "start", "end"]);
  const fewest = jump === "jump-none" ? 2 : 1;
  if (!Number.isInteger(count) || count < fewest) refuse("count", `a whole number, ${fewest} or more`, count);
  const first = jump === "jump-both" || jump.endsWith("start") ? 1 : 0;
  const jumps = count + (jump === "jump-both" ? 1 : jump === "jump-none" ? -1 : 0);
  // A count of 1e21 or more would print with an exponent, which CSS refuses.
  return withText(`steps(${BigInt(count)}, ${jump})`, (progress) =>
    Math.min(1, (Math.floor(progress * count) + first) / jumps),
  );
}
