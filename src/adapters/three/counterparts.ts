import type { Object3D } from "three";

/**
 * Finds what stands for each object of `original` in `copy`, a clone that may have been changed since. Names alone
 * would not do: the loader may call a mesh's second primitive "Wheel_1", when a node has that name too.
 */
export function counterpartsIn(copy: Object3D, original: Object3D): (object: Object3D) => Object3D | undefined {
  const [originals, copies] = [descendantsOf(original), descendantsOf(copy)];
  const inCopy = new Set(copies);
  const pairs = new Map<Object3D, Object3D>();
  const taken = new Set<Object3D>();
  const pair = (ours: Object3D, theirs: Object3D) => {
    pairs.set(ours, theirs);
    taken.add(theirs);
    for (const [child, twin] of pairByRank(ours.children, theirs.children)) if (!taken.has(twin)) pair(child, twin);
  };
  pair(original, copy);

  // What has been moved to another parent is found among what is left, if its name tells it.
  const left = originals.filter((object) => object.name !== "" && !pairs.has(object));
  const free = copies.filter((object) => object === copy || !taken.has(object));
  for (const [object, twin] of pairByRank(left, free)) if (!pairs.has(object)) pair(object, twin);

  return (object) => (inCopy.has(object) ? object : pairs.get(object));
}

function descendantsOf(root: Object3D): Object3D[] {
  const objects: Object3D[] = [];
  root.traverse((object) => objects.push(object));
  return objects;
}

/** Pairs the nth object of each name and type in one list with the nth in the other. */
function pairByRank(ours: Object3D[], theirs: Object3D[]): [Object3D, Object3D][] {
  const keyOf = ({ type, name }: Object3D) => `${type} ${name}`;
  const waiting = new Map<string, Object3D[]>(theirs.map((object) => [keyOf(object), []]));
  for (const object of theirs.toReversed()) waiting.get(keyOf(object))?.push(object);
  return ours.flatMap((object) => {
    const twin = waiting.get(keyOf(object))?.pop();
    return twin ? [[object, twin]] : [];
  });
}
