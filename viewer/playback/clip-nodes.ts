import type { Clip, ClipNode, Track } from "escapement";

/** A node that a clip names, with its tracks. */
export interface AnimatedNode extends ClipNode {
  readonly depth: number;
  readonly tracks: readonly Track[];
}

export const nodeIdOf = (track: Track): string => track.nodeId ?? track.name;

export const nodeNameOf = (track: Track): string => track.name || track.nodeId || "unnamed";

/** A clip's nodes, each after its parent. Where parents are missing or form a loop, there is one more root. */
export function nodesOf(clip: Clip, hierarchy: readonly ClipNode[]): AnimatedNode[] {
  const nodes = new Map(
    hierarchy.map((node) => [node.id, { ...node, name: node.name || node.id, tracks: [] as Track[] }]),
  );
  for (const track of clip.tracks) {
    const id = nodeIdOf(track);
    if (!nodes.has(id)) nodes.set(id, { id, name: nodeNameOf(track), tracks: [] });
    nodes.get(id)?.tracks.push(track);
  }
  const children = new Map<string | undefined, string[]>();
  for (const { id, parentId } of nodes.values()) {
    if (!children.has(parentId)) children.set(parentId, []);
    children.get(parentId)?.push(id);
  }

  const ordered: AnimatedNode[] = [];
  const stack = [...(children.get(undefined) ?? []), ...nodes.keys()].reverse().map((id) => ({ id, depth: 0 }));
  for (let next = stack.pop(); next; next = stack.pop()) {
    const node = nodes.get(next.id);
    if (!node) continue;
    nodes.delete(node.id);
    ordered.push({ ...node, depth: next.depth });
    for (const id of children.get(node.id)?.toReversed() ?? []) stack.push({ id, depth: next.depth + 1 });
  }
  return ordered;
}
