import { isObject } from "../../checks/arguments.js";
import { FormatError } from "../../checks/format-error.js";
import { type Accessor, type Channel, checkIndex, type Root } from "./schema.js";

/** What a channel animates. */
export interface Target {
  readonly nodeId: string;
  readonly name: string;
  readonly property: string;
  /** The accessor type of one key's value, if glTF fixes it. Otherwise the output accessor gives the width. */
  readonly type?: Accessor["type"];
  readonly isBoolean?: boolean;
}

const NODE_PATHS = new Map<unknown, Pick<Target, "property" | "type">>([
  ["translation", { property: "position", type: "VEC3" }],
  ["rotation", { property: "orientation", type: "VEC4" }],
  ["scale", { property: "scale", type: "VEC3" }],
  ["weights", { property: "weights" }],
]);

/** Properties known to be booleans. Others are told by their value in the JSON, but a file may leave these out. */
const BOOLEANS = new Set([
  "doubleSided",
  "extensions/KHR_node_visibility/visible",
  "extensions/KHR_node_selectability/selectable",
  "extensions/KHR_node_hoverability/hoverable",
]);

/** Finds the target of a channel, or gives undefined if it has none that glTF or KHR_animation_pointer defines. */
export function findTarget(json: unknown, root: Root, { target }: Channel, where: string): Target | undefined {
  const { node, path, extensions } = target;
  const pointer = extensions?.KHR_animation_pointer?.pointer;
  if (path === "pointer" && pointer !== undefined) {
    const segments = splitPointer(pointer, where);
    if (segments[0] === "nodes") checkIndex(root.nodes, "nodes", Number(segments[1]), `${where}.target`);
    return targetAt(json, segments);
  }
  if (typeof node !== "number" || !NODE_PATHS.has(path)) return undefined;
  checkIndex(root.nodes, "nodes", node, `${where}.target.node`);
  return targetAt(json, ["nodes", `${node}`, `${path}`]);
}

function splitPointer(pointer: string, where: string): string[] {
  const [beforeSlash, ...segments] = pointer.split("/");
  if (beforeSlash !== "" || segments.length < (segments[0] === "extras" ? 2 : 3)) {
    throw new FormatError(`${where}: ${JSON.stringify(pointer)} is not a pointer of the form "/nodes/0/scale".`);
  }
  return segments.map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function targetAt(json: unknown, [list, index, ...rest]: string[]): Target {
  const owner = child(child(json, list), index);
  const name = child(owner, "name");
  const property = rest.join("/");
  const standard = list === "nodes" ? NODE_PATHS.get(property) : undefined;
  return {
    nodeId: `${list}/${index}`,
    name: typeof name === "string" ? name : "",
    ...(standard ?? { property, isBoolean: BOOLEANS.has(property) || typeof rest.reduce(child, owner) === "boolean" }),
  };
}

function child(parent: unknown, key: string): unknown {
  return isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}
