import type { NodeType } from "./document.js";

const INTERPOLATORS = [
  "ScalarInterpolator",
  "PositionInterpolator",
  "PositionInterpolator2D",
  "CoordinateInterpolator",
  "CoordinateInterpolator2D",
  "ColorInterpolator",
  "NormalInterpolator",
  "OrientationInterpolator",
  "SquadOrientationInterpolator",
  "SplineScalarInterpolator",
  "SplinePositionInterpolator",
  "SplinePositionInterpolator2D",
  "EaseInEaseOut",
] as const;
const EVENT_UTILITIES = ["BooleanFilter", "BooleanToggle", "BooleanTrigger", "IntegerTrigger", "TimeTrigger"] as const;

export type InterpolatorName = (typeof INTERPOLATORS)[number];
export type EventUtilityName = (typeof EVENT_UTILITIES)[number];

/** The kinds of standard node that do something here. Any other standard node only holds its fields. */
export type NodeKind = "timer" | "interpolator" | "sequencer" | "event utility";

const KINDS = new Map<string, NodeKind>([
  ["TimeSensor", "timer"],
  ["BooleanSequencer", "sequencer"],
  ["IntegerSequencer", "sequencer"],
  ...INTERPOLATORS.map((name) => [name, "interpolator"] as const),
  ...EVENT_UTILITIES.map((name) => [name, "event utility"] as const),
]);

export function kindOf({ name, origin }: NodeType): NodeKind | undefined {
  return origin === "standard" ? KINDS.get(name) : undefined;
}

/** Whether nodes of this type are run: a standard one that does something, or a prototype whose body is in the file. */
export function isRun(type: NodeType): boolean {
  return type.origin === "prototype" || kindOf(type) !== undefined;
}
