import { nodesOf, sourceOf } from "./bond.js";
import type { BoundClip } from "./bound-clip.js";

/** A track that writes nothing. */
export interface SkippedTrack {
  /** Its index in the clip. */
  readonly id: number;
  /** The name of its node in the clip. */
  readonly name: string;
  /** The property that it animates. */
  readonly property: string;
  /** It found no node, or its node has no place for the value, or a layer's mask leaves it out. */
  readonly reason: "no node" | "no property" | "masked";
}

export function skippedTracksOf(bound: BoundClip): SkippedTrack[] {
  const { bond } = bound;
  const nodes = nodesOf(bond);
  const { outputs } = sourceOf(bond);
  return bound
    .tracks()
    .filter(({ id }) => outputs[id].length === 0)
    .map(({ id, name, property }) => {
      const reason = !nodes[id] ? "no node" : bond.mask?.[id] === 0 ? "masked" : "no property";
      return { id, name, property, reason };
    });
}
