import { checkType, refuse } from "../../checks/arguments.js";

/** A stretch along the scrolling axis, in pixels. */
export interface Extent {
  readonly start: number;
  readonly size: number;
}

/** Gives the scroll position at which a point of the target meets a point of the viewport. */
export type Meeting = (target: Extent, viewportSize: number) => number;

const EDGES: Record<string, string> = { top: "0%", left: "0%", center: "50%", bottom: "100%", right: "100%" };

/** Reads a text such as "top 80%". */
export function readMeeting(name: string, text: string): Meeting {
  const points = checkType(name, text, "string").trim().split(/\s+/).map(readPoint);
  const [onTarget, onViewport] = points;
  if (!onTarget || !onViewport || points.length > 2) {
    const hint = "Each is top, center, bottom, left, right, a percentage or pixels.";
    return refuse(name, `a point of the target and one of the viewport, such as "top 80%"`, text, hint);
  }
  return (target, viewportSize) => target.start + onTarget(target.size) - onViewport(viewportSize);
}

function readPoint(word: string): ((size: number) => number) | undefined {
  const [, number, unit] = /^([+-]?\d*\.?\d+)(%|px)?$/.exec(EDGES[word] ?? word) ?? [];
  return number ? (size) => (unit === "%" ? (size * +number) / 100 : +number) : undefined;
}

/** From 0 to 1. A range with no length is a step at `start`. `limit` is the furthest that the container scrolls. */
export function progressAt(position: number, start: number, end: number, limit: number): number {
  if (end <= start) return position >= start ? 1 : 0;
  // Layout has fractions of a pixel that scrolling cannot reach.
  if (position > limit - 1 && Math.abs(end - limit) < 1) return 1;
  return Math.min(1, Math.max(0, (position - start) / (end - start)));
}
