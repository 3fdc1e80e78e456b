import { checkObject, checkType, isObject } from "../checks/arguments.js";
import { isList } from "../properties/store.js";
import type { Track } from "./track.js";

/** Where on a node the components of a track's value go. */
export interface PropertyTarget {
  /** The innermost object that is written. */
  readonly object: object;
  /** The key of each component, in order. A component without one is left out. */
  readonly keys: readonly (string | number | undefined)[];
  /** What each number is multiplied by, to change its unit. 1 by default. */
  readonly factor?: number;
  /** Whether four components are written with one call of the object's `set`. False by default. */
  readonly together?: boolean;
  /** @internal A vector that such a `set` writes too, as a three.js quaternion does its Euler angles. */
  readonly follower?: object;
}

/** How tracks find their nodes. `threeBinding` and `pixiBinding` make one. */
export interface Binding {
  /** A tree of `{ name, children }`, the root included, a record of nodes by name, or a `Pose`. */
  root?: object;
  /** Finds a track's node, in place of the search by name. A track that gets none is skipped. */
  resolve?: (track: Track, root: object | undefined) => object | null | undefined;
  /** Says where a track's value goes on its node. Where it gives undefined, that is the property of the track's name. */
  locate?: (node: object, track: Track) => readonly PropertyTarget[] | undefined;
}

/** The key under which a `Pose` offers its `PoseBinding`. A key, so that a bundle without poses has none of their code. */
export const POSE: unique symbol = Symbol();

/** How tracks reach a `Pose`: one by one through its joints, or all at once through its array. */
export interface PoseBinding {
  /** Every joint's local values. A joint's `position`, `orientation` and `scale` are views of this array. */
  readonly values: Float64Array;
  /** The rest pose, laid out like `values`. */
  readonly rest: Float64Array;
  /**
   * Each track's joint in a template pose, as one list for all poses of the rig. It makes no joint of this pose.
   * Undefined if a track may go to something that is no joint.
   */
  sharedNodesOf(tracks: readonly Track[]): readonly (object | undefined)[] | undefined;
  /** This pose's joint for one of the template's. */
  ownJoint(shared: object): object;
  /** Each track's node: a joint, or for a pose that belongs to a model any of its objects. */
  findNodes(tracks: readonly Track[]): (object | undefined)[];
  /** Writes the rest matrix of a joint's parent in the model's space, by columns. For a root it is the identity. */
  writeRestMatrixOfParent(joint: number, out: Float64Array): void;
  /** Where a track goes on a node that is no joint. */
  locate?(node: object, track: Track): readonly PropertyTarget[] | undefined;
  /** The model's own object for a joint, such as a three.js bone. */
  objectOf?(joint: object): object | undefined;
}

export function poseBindingOf(root: object | undefined): PoseBinding | undefined {
  return (root as { [POSE]?: PoseBinding } | undefined)?.[POSE];
}

export const BINDING_OPTIONS = ["root", "resolve", "locate"];

export function checkBinding({ root, resolve, locate }: Binding): Binding {
  return {
    root: root === undefined ? root : checkObject("root", root),
    resolve: resolve === undefined ? resolve : checkType("resolve", resolve, "function"),
    locate: locate === undefined ? locate : checkType("locate", locate, "function"),
  };
}

export function findNodes(tracks: readonly Track[], { root, resolve }: Binding): (object | undefined)[] {
  const pose = poseBindingOf(root);
  if (pose && !resolve) return pose.findNodes(tracks);
  const byName = root && !resolve ? nodesByName(root) : undefined;
  return tracks.map((track) => {
    const node = resolve ? resolve(track, root) : byName?.get(track.name);
    return isObject(node) ? node : undefined;
  });
}

/** Where a binding sends a track's value on its node, or undefined if it leaves that to the track's property. */
export function locateByBinding(node: object, track: Track, { root, locate }: Binding) {
  return locate?.(node, track) ?? poseBindingOf(root)?.locate?.(node, track);
}

interface Tree {
  readonly name?: unknown;
  readonly children?: unknown;
}

/** Of nodes with one name, the first in depth-first order wins. */
function nodesByName(root: Tree): Map<unknown, unknown> {
  if (root instanceof Map) return root;
  if (typeof root.name !== "string" && !Array.isArray(root.children)) return new Map(Object.entries(root));
  const byName = new Map<unknown, Tree>();
  const seen = new Set<Tree>();
  for (const stack = [root]; stack.length > 0; ) {
    const node = stack.pop();
    if (!isObject(node) || seen.has(node)) continue;
    seen.add(node);
    if (!byName.has(node.name)) byName.set(node.name, node);
    if (isObject(node.children))
      for (const child of Array.from(node.children as never).reverse()) stack.push(child as Tree);
  }
  return byName;
}

const VECTOR_KEYS = ["x", "y", "z", "w"];
const COLOR_KEYS = ["r", "g", "b", "a"];

/** The keys under which an array, vector or colour holds the first `width` components, where it has them. */
export function componentKeys(value: object, width: number): (string | number | undefined)[] {
  if (isList(value)) return Array.from({ length: Math.min(width, (value as unknown[]).length) }, (_, index) => index);
  const names = VECTOR_KEYS.some((key) => key in value) ? VECTOR_KEYS : COLOR_KEYS;
  return names.slice(0, width).map((key) => (key in value ? key : undefined));
}

/** A node gains no property: a track whose property it lacks is skipped. */
export function locateByName(node: object, { property, width }: Track): PropertyTarget[] {
  if (!(property in node) || property === "__proto__") return [];
  const value = (node as Record<string, unknown>)[property];
  if (isObject(value)) return [{ object: value, keys: componentKeys(value, width) }];
  // A property that is empty, such as the pivot of a three.js object, has no place for a vector.
  const fits = typeof value === "number" || typeof value === "boolean" || (width === 1 && (value ?? null) === null);
  return fits ? [{ object: node, keys: [property] }] : [];
}
