import { checkObject, checkOptions, checkType, isObject, refuseType } from "../../checks/arguments.js";
import { type Binding, findNodes, type PoseBinding, poseBindingOf } from "../../clips/binding.js";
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
  if (isMissing(node, binding)) {
    refuseType("rootMotion.node", "a node under root, or its name", node);
  }
  if (/[^xyz]/.test(checkType("rootMotion.axes", axes, "string"))) {
    refuseType("rootMotion.axes", 'made of the letters x, y and z, such as "xz"', axes);
  }
  return { node: jointOfBone(node, binding) ?? node, axes, turn: checkType("rootMotion.turn", turn, "boolean") };
}

/** A track that stands for a name, with which to ask a binding for its node. */
export const trackNamed = (name: string) => ({ id: 0, name, property: "position", width: 3 }) as Track;

/** A model's pose moves joints in place of its bones, and a joint can be saved. */
function jointOfBone(node: string | object, { root }: Binding): object | undefined {
  const pose = poseBindingOf(root);
  const { name } = node as { name?: unknown };
  const joint = pose?.objectOf && typeof name === "string" ? pose.findNodes([trackNamed(name)])[0] : undefined;
  return joint && pose?.objectOf?.(joint) === node ? joint : undefined;
}

/** Whether the root is sure to lack the node. A root that is given later, or that only `resolve` can search, may have it. */
function isMissing(node: string | object, binding: Binding): boolean {
  const { root, resolve } = binding;
  const pose = poseBindingOf(root);
  if (typeof node !== "string") {
    // A model's pose also takes the model's own objects.
    return !!pose && !resolve && !pose.objectOf && !isOwnJoint(pose, node);
  }
  if (!root || findNodes([trackNamed(node)], { root })[0]) return false;
  if (!resolve) return true;
  try {
    return Array.isArray((root as { children?: unknown }).children) && !findNodes([trackNamed(node)], binding)[0];
  } catch {
    // This `resolve` needs more of a track than its name.
    return false;
  }
}

function isOwnJoint(pose: PoseBinding, node: object): boolean {
  return (node as { position?: Float64Array }).position?.buffer === pose.values.buffer;
}
