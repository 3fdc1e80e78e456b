import type { Layer } from "./layer.js";

/** The index of each layer's parent in the same list. A loop of parents is cut, so that the result is always a tree. */
export function findParents(layers: readonly Layer[]): (number | undefined)[] {
  // By text, since lottie-web takes "3" and 3 for one id.
  const indices = new Map<string, number>();
  layers.forEach(({ ind }, index) => {
    if (ind != null && !indices.has(`${ind}`)) indices.set(`${ind}`, index);
  });
  const parents = layers.map(({ parent }) => (parent == null ? undefined : indices.get(`${parent}`)));

  const reachedFrom = new Int32Array(layers.length).fill(-1);
  for (let first = 0; first < layers.length; first++) {
    for (let at: number | undefined = first; at !== undefined && reachedFrom[at] < 0; at = parents[at]) {
      reachedFrom[at] = first;
      const parent = parents[at];
      if (parent === undefined || reachedFrom[parent] !== first) continue;
      parents[at] = undefined;
      layers[at].report("A parent that leads back to its own child is left out");
    }
  }
  return parents;
}
