import { type Course, nextStep, runsBeforeZero, totalLength } from "./course.js";

interface Child extends Course {
  unitsAt(parentTime: number): number;
  dueOf(time: number): number;
}

/**
 * A child's time, kept between the step behind its cursor and the step ahead. On a step it is exactly that step's,
 * whatever the rounding. This depends on nothing but the cursor and the parent's time, so seeking equals playing.
 */
export function timeBetweenSteps(child: Child, parentTime: number): number {
  const behind = Math.max(nextStep(child, true), runsBeforeZero(child) ? -Infinity : 0);
  const ahead = Math.min(nextStep(child, false), totalLength(child));
  if (child.dueOf(behind) === parentTime) return behind;
  return child.dueOf(ahead) === parentTime ? ahead : Math.min(Math.max(child.unitsAt(parentTime), behind), ahead);
}
