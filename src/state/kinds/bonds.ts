// Which node each track goes to. A node that cannot travel, such as a three.js bone, is found again through its root.
import { isObject } from "../../checks/arguments.js";
import { type Binding, findNodes } from "../../clips/binding.js";
import { Clip } from "../../clips/clip.js";
import { type Bond, bondOf, type Nodes } from "../../timelines/bond.js";
import { isEngines, isPlain } from "../names.js";
import type { Input, Output, Type } from "../stream.js";
import {
  called,
  holder,
  instanceOf,
  list,
  natural,
  numbers,
  optional,
  optionalReference,
  record,
  variant,
} from "../types.js";
import { poseHolding } from "./poses.js";

export const clip = instanceOf("clip", Clip);

const hook = optionalReference<never>("function", (object) => typeof object === "function");

export const binding = called(
  "binding",
  record<Binding>({ root: optionalReference("object", isObject), resolve: hook, locate: hook }),
);

/** The node itself; the node that the binding finds for a track; or the way down the root's `children`. */
type NodePlace = { none: true } | { node: object } | { track: number } | { path: readonly number[] };

const nodePlace = variant<NodePlace>(
  {
    none: record({}) as never,
    node: record({ node: holder }) as never,
    track: record({ track: natural }) as never,
    path: record({ path: list(natural) }) as never,
  },
  (place) => Object.keys(place)[0],
);

interface SavedBond extends Omit<Bond, "nodes"> {
  readonly nodes: readonly NodePlace[] | undefined;
}

const savedBond = record<SavedBond>({ clip, binding, nodes: optional(list(nodePlace)), mask: optional(numbers) });

/** Reading gives a function that makes the bond, to be called once all objects have their fields. */
export const bond: Omit<Type<Bond>, "read"> & { read(input: Input): () => Bond } = called("bond", {
  text: savedBond.text,
  write: (given, out) =>
    savedBond.write(
      { ...given, nodes: given.nodes && placesOf(given.clip.tracks, given.binding, given.nodes, out) },
      out,
    ),
  read(input) {
    const saved = savedBond.read(input);
    return () => bondFrom(saved, input);
  },
});

export function placesOf(tracks: Clip["tracks"], given: Binding, nodes: Nodes, out: Output): NodePlace[] {
  const isRootNamed = given.root !== undefined && out.isNamed(given.root);
  let found: Nodes | undefined;
  return nodes.map((node, id) => {
    if (!node) return { none: true };
    if (out.isNamed(node) || isEngines(node) || poseHolding(node)) return { node };
    if (!isRootNamed && (isPlain(node) || out.isNamed(node.constructor))) return { node };
    // A checksum is taken often, so it does not search the model.
    if (out.isChecksum) return { path: Array.from(`${(node as Tree).name ?? ""}`, (letter) => letter.charCodeAt(0)) };
    found ??= findNodes(tracks, given);
    const track = found[id] === node ? id : found.indexOf(node);
    const path = track < 0 ? pathTo(node, given.root) : undefined;
    return track >= 0 ? { track } : path ? { path } : { node };
  });
}

interface Tree {
  readonly name?: unknown;
  readonly children?: unknown;
}

const childrenOf = (node: unknown): unknown[] => (isObject(node) && Array.isArray(node.children) ? node.children : []);

export const nodeAt = (path: readonly number[], root: unknown) =>
  path.reduce((above, index) => childrenOf(above)[index], root);

function pathTo(wanted: object, root: unknown): number[] | undefined {
  const paths = new Map<unknown, number[]>([[root, []]]);
  for (const [node, path] of paths) {
    if (node === wanted) return path;
    for (const [index, child] of childrenOf(node).entries()) if (!paths.has(child)) paths.set(child, [...path, index]);
  }
}

function bondFrom({ clip: played, binding: given, nodes: places, mask }: SavedBond, input: Input): Bond {
  const { tracks } = played;
  if ((mask && mask.length !== tracks.length) || (places && places.length > 0 && places.length !== tracks.length))
    input.fail(`the clip "${played.name}" has other tracks than it had`);
  if (mask?.some((weight) => !(weight >= 0 && weight <= 1))) input.fail("a mask's weight is not from 0 to 1");
  if (!places) return bondOf(played, given, mask);
  let found: Nodes | undefined;
  const nodes = places.map((place, id) => {
    if ("node" in place) return place.node;
    let node: unknown;
    if ("path" in place) node = nodeAt(place.path, given.root);
    else if ("track" in place) {
      found ??= findNodes(tracks, given);
      node = found[place.track];
    } else return undefined;
    return isObject(node) ? node : input.fail(`the root has no node for the track "${tracks[id].name}"`);
  });
  return { clip: played, binding: given, nodes, mask };
}
