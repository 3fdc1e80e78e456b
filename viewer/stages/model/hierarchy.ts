import type { Clip, ClipNode } from "escapement";
import { Object3D } from "three";
import { nodeIdOf, nodeNameOf } from "../../playback/clip-nodes.js";
import type { Model } from "./model.js";

/** The nodes of a model that a clip animates. A node's parent is the nearest one above it that is animated too. */
export function hierarchyOf({ binding }: Model, { tracks }: Clip): ClipNode[] {
  const trackOf = new Map(tracks.map((track) => [binding.resolve?.(track, binding.root), track]));
  return Array.from(trackOf, ([node, track]) => {
    let above = node instanceof Object3D ? node.parent : null;
    while (above && !trackOf.has(above)) above = above.parent;
    const parent = above && trackOf.get(above);
    return { id: nodeIdOf(track), name: nodeNameOf(track), parentId: parent ? nodeIdOf(parent) : undefined };
  });
}
