import { checkOptions, isObject, refuse, refuseType } from "../../checks/arguments.js";
import { readyEase } from "../../curves/easing.js";
import { lengthToUnits } from "../../time/grid.js";
import { PlainPlayable, type Playable } from "../../transport/playable.js";
import { checkLoop } from "../../transport/timing.js";
import { readPhysics, type SpringOptions } from "../../tweens/spring.js";
import { EASE_OPTIONS, type EaseOptions } from "../../tweens/tween.js";
import { FlipContent, type Pace } from "./flip-content.js";
import { planMoves } from "./flip-plan.js";
import type { Layout } from "./measure-layout.js";

/** The options of `flip`. */
export interface FlipOptions extends EaseOptions {
  /** Moves on a spring in place of `ease`: true for the default one, or options as for `spring`. False by default. */
  spring?: boolean | Pick<SpringOptions, "stiffness" | "damping" | "mass" | "duration" | "bounce">;
}

/**
 * One playable that takes each element from where `measureLayout` saw it to where it lies at this call, in position and
 * size. It changes no style of the element, and leaves nothing once it ends, is aborted, or loses the element to a
 * later flip. It skips elements that are no longer shown.
 */
export function flip(before: Layout, options: FlipOptions = {}): Playable {
  const [pace, duration] = readPace(checkOptions(options, ["spring", ...EASE_OPTIONS]));
  const length = lengthToUnits("duration", duration);
  const { transport } = new FlipContent(options, length, pace, ...planMoves(before));
  checkLoop(transport.timing.repeat, length);
  return new PlainPlayable(transport);
}

function readPace({ duration, ease, spring = false }: FlipOptions): [pace: Pace, duration: number] {
  if (spring === false) return [{ kind: "ease", ease: readyEase("ease", ease ?? "linear") }, duration ?? 0.3];
  if (spring !== true && !isObject(spring)) refuseType("spring", "a boolean, or a spring's options", spring);
  if (ease !== undefined) refuse("ease", "left out when spring is given", ease);
  const physics = spring === true ? {} : checkOptions(spring, ["stiffness", "damping", "mass", "duration", "bounce"]);
  if (duration !== undefined && physics.duration !== undefined) refuse("duration", "given only once", duration);
  const [ratio, seconds] = readPhysics({ ...physics, duration: duration ?? physics.duration });
  return [{ kind: "spring", ratio }, seconds];
}
