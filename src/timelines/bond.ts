import { type Binding, findNodes, type PoseBinding, poseBindingOf } from "../clips/binding.js";
import type { Clip } from "../clips/clip.js";
import { cached } from "../clips/key-reader.js";
import type { Track } from "../clips/track.js";
import { type Output, outputsOf } from "./output.js";

export type Nodes = readonly (object | undefined)[];

/** Which node each track of a clip goes to. It is plain, immutable data: a change makes a new one. */
export interface Bond {
  readonly clip: Clip;
  readonly binding: Binding;
  /** By track id. Undefined if the root is a `Pose` whose rig says which they are, so that a crowd shares one list. */
  readonly nodes: Nodes | undefined;
  /** By track id, the weight that a layer's mask gives it. */
  readonly mask: readonly number[] | undefined;
}

/** Where a bond's tracks are written. This is worked out from the bond, and remembered for as long as that lives. */
export interface Source {
  readonly tracks: readonly Track[];
  /** By track id. A track that is skipped has none. */
  readonly outputs: readonly (readonly Output[])[];
}

/** Finds the tracks' nodes. */
export function bondOf(clip: Clip, binding: Binding, mask?: readonly number[]): Bond {
  const isShared = !binding.resolve && !binding.locate && poseBindingOf(binding.root)?.sharedNodesOf(clip.tracks);
  return { clip, binding, nodes: isShared ? undefined : findNodes(clip.tracks, binding), mask };
}

export function nodesOf({ clip, binding, nodes }: Bond): Nodes {
  return nodes ?? findNodes(clip.tracks, binding);
}

/** The pose, if the bond leaves its nodes to the pose's rig. */
export function poseOf({ binding, nodes }: Bond): PoseBinding | undefined {
  return nodes ? undefined : poseBindingOf(binding.root);
}

const ownSources = new WeakMap<Bond, Source>();

/** `reuse` may give a track's outputs from an earlier binding, which spares the call of `locate`. */
export function sourceOf(bond: Bond, reuse?: (track: Track, node: object) => readonly Output[] | undefined): Source {
  return cached(ownSources, bond, () => locateAll(bond, nodesOf(bond), bond.binding, reuse));
}

/** By a rig's list of nodes for a clip, and then by the tracks that the mask admits. */
const sharedSources = new WeakMap<Nodes, Map<string, Source>>();

/** More than any game gives one clip. It bounds the memory of one that makes masks up as it goes. */
const MASKS_KEPT = 64;

/** For a bond that has a `poseOf`: one source for all poses of the rig, whose outputs are those of a template pose. */
export function sharedSourceOf(bond: Bond): Source {
  const nodes = (poseOf(bond) as PoseBinding).sharedNodesOf(bond.clip.tracks) as Nodes;
  const byMask = cached(sharedSources, nodes, () => new Map<string, Source>());
  if (byMask.size > MASKS_KEPT) byMask.clear();
  return cached(byMask, bond.mask?.map(Math.ceil).join("") ?? "", () => locateAll(bond, nodes, {}));
}

const NO_OUTPUTS: readonly Output[] = [];

function locateAll(
  { clip, mask }: Bond,
  nodes: Nodes,
  binding: Binding,
  reuse?: Parameters<typeof sourceOf>[1],
): Source {
  const outputs = clip.tracks.map((track, id) => {
    const node = nodes[id];
    return node && mask?.[id] !== 0 ? (reuse?.(track, node) ?? outputsOf(node, track, binding)) : NO_OUTPUTS;
  });
  return { tracks: clip.tracks, outputs };
}
