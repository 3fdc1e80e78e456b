import type { JointInit } from "../../rigs/rig.js";
import { axesOf, cross, lengthOf, type Vector, volumeOf } from "../../rigs/vectors.js";

/** The parts of a node's JSON that place it. */
export interface PlacedNode {
  readonly name?: string;
  readonly translation?: readonly number[] | null;
  readonly rotation?: readonly number[] | null;
  readonly scale?: readonly number[] | null;
  readonly matrix?: readonly number[] | null;
}

/** A node that a skin lists. */
export interface SkinJoint {
  readonly node: number;
  readonly inverseBind: ArrayLike<number> | undefined;
}

/** The parent of each node that has one. Nodes are taken as they come, so that a fault in one spoils no other. */
export function parentsOf(nodes: readonly unknown[]): Map<number, number> {
  const parents = new Map<number, number>();
  nodes.forEach((node, index) => {
    const children = (node as { children?: unknown } | null)?.children;
    if (Array.isArray(children)) for (const child of children) parents.set(child, index);
  });
  return parents;
}

/** A rig's joints: those listed, in order, and then their other ancestors, so that its model space is the scene's. */
export function listJoints(
  listed: readonly SkinJoint[],
  parents: ReadonlyMap<number, number>,
  nodeAt: (index: number) => PlacedNode,
): JointInit[] {
  const all = [...listed];
  const jointOf = new Map<number | undefined, number>();
  for (const [index, { node }] of listed.entries()) if (!jointOf.has(node)) jointOf.set(node, index);
  // The loop also visits the ancestors that it adds.
  for (const { node } of all) {
    const parent = parents.get(node);
    if (parent === undefined || jointOf.has(parent)) continue;
    jointOf.set(parent, all.push({ node: parent, inverseBind: undefined }) - 1);
  }
  return all.map(({ node, inverseBind }, index) => {
    const json = nodeAt(node);
    const name = typeof json.name === "string" ? json.name : "";
    // Tracks move only the first joint of a node that is listed twice, so the second is made to ride on it.
    if (jointOf.get(node) !== index) return { name, parent: jointOf.get(node), inverseBind };
    return { name, nodeId: `nodes/${node}`, parent: jointOf.get(parents.get(node)), inverseBind, ...restOf(json) };
  });
}

type Rest = Pick<JointInit, "position" | "orientation" | "scale">;

function restOf({ translation, rotation, scale, matrix }: PlacedNode): Rest {
  if (matrix) return decompose(matrix);
  // Some exporters write four zeros for no rotation, and renderers draw that unturned.
  const orientation = rotation?.some(Boolean) ? rotation : undefined;
  return { position: translation ?? undefined, orientation, scale: scale ?? undefined };
}

const divide = (a: Vector, by: number) => a.map((part) => part / by);

/** glTF allows no shear in a node's matrix. A mirror becomes a negative scale in x. */
function decompose(matrix: Vector): Rest {
  const columns = axesOf(matrix);
  const scale = columns.map(lengthOf);
  if (volumeOf(columns) < 0) scale[0] *= -1;
  const axes = columns.map((column, at) => divide(column, scale[at] || 1));
  // A flattened node has lost an axis, which the other two still tell.
  const whole = axes.map((axis, at) => (scale[at] ? axis : cross(axes[(at + 1) % 3], axes[(at + 2) % 3])));
  return { position: matrix.slice(12, 15), orientation: quaternionOf(whole), scale };
}

/** Each candidate is the quaternion times one of its own components. The longest has lost the least to rounding. */
function quaternionOf([[xx, xy, xz], [yx, yy, yz], [zx, zy, zz]]: Vector[]): Vector {
  const candidates = [
    [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
    [1 + xx - yy - zz, xy + yx, zx + xz, yz - zy],
    [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
    [zx + xz, yz + zy, 1 - xx - yy + zz, xy - yx],
  ];
  const longest = candidates.reduce((best, each) => (lengthOf(each) > lengthOf(best) ? each : best));
  return divide(longest, lengthOf(longest));
}
