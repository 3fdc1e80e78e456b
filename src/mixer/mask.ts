import { refuseType } from "../checks/arguments.js";
import { poseBindingOf } from "../clips/binding.js";
import type { Track } from "../clips/track.js";
import { type Bond, nodesOf } from "../timelines/bond.js";

/**
 * Some of a clip's nodes: a list of names and nodes, or a test. A test's result is the track's weight if it is a number
 * from 0 to 1, and otherwise counts by its truth. A mask is applied once, when the layer is added.
 */
export type LayerMask = Iterable<string | object> | ((node: object, track: Track) => unknown);

/** Checks a mask, and gives a function that applies it to any number of bonds. */
export function readMask(mask: LayerMask | undefined): (bond: Bond) => Bond {
  if (mask === undefined) return (bond) => bond;
  if (typeof mask === "function") return (bond) => masked(bond, (node, track) => node && mask(node, track));
  if (typeof mask === "string" || typeof mask?.[Symbol.iterator] !== "function") {
    refuseType("mask", "a list of names or nodes, or a function", mask);
  }
  const listed = new Set<unknown>(mask);
  listed.delete(undefined);
  const isListed = (node: Named | undefined) =>
    [node, node?.name, node?.userData?.name].some((each) => listed.has(each));
  return (bond) => {
    const pose = poseBindingOf(bond.binding.root);
    return masked(
      bond,
      (node, { name }) => listed.has(name) || isListed(node) || (node && isListed(pose?.objectOf?.(node))),
    );
  };
}

/** A loader may change a node's name, as three.js does with "Arm.R". It then keeps the file's in `userData`. */
interface Named {
  readonly name?: unknown;
  readonly userData?: { readonly name?: unknown };
}

function masked(bond: Bond, test: (node: object | undefined, track: Track) => unknown): Bond {
  const nodes = nodesOf(bond);
  const mask = bond.clip.tracks.map((track) => {
    const result = test(nodes[track.id], track);
    return typeof result === "number" && result > 0 && result < 1 ? result : +!!result;
  });
  return { ...bond, mask };
}
