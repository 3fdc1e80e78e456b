import { checkObject, checkOptions, checkType, isObject, refuseType } from "../../checks/arguments.js";
import { type Binding, findNodes } from "../../clips/binding.js";
import type { Track } from "../../clips/track.js";

/** What a mixer takes out of the pose, and adds to its `travel`. */
export interface RootMotionOptions {
  /** The node or joint that carries the character, or its name. */
  node: string | object;
  /** The axes along which its position is taken out, as any of the letters x, y and z. "xz" by default. */
  axes?: string;
  /** Whether its rotation about y is taken out too. False by default. */
  turn?: boolean;
}

export type RootMotionSettings = Readonly<Required<RootMotionOptions>>;

export function checkRootMotion(options: RootMotionOptions, binding: Binding): RootMotionSettings {
  const {
    node,
    axes = "xz",
    turn = false,
  } = checkOptions(checkObject("rootMotion", options), ["node", "axes", "turn"]);
  if (typeof node !== "string" && !isObject(node)) refuseType("rootMotion.node", "a node or its name", node);
  if (typeof node === "string" && isMissing(node, binding)) {
    refuseType("rootMotion.node", "the name of a node under root", node);
  }
  if (/[^xyz]/.test(checkType("rootMotion.axes", axes, "string"))) {
    refuseType("rootMotion.axes", 'made of the letters x, y and z, such as "xz"', axes);
  }
  return { node, axes, turn: checkType("rootMotion.turn", turn, "boolean") };
}

/** A `resolve` may know a node by any name, and a `root` may be given later, so neither can be checked. */
function isMissing(name: string, binding: Binding): boolean {
  if (binding.resolve || !binding.root) return false;
  return !findNodes([{ id: 0, name, property: "position", width: 3 } as Track], binding)[0];
}
