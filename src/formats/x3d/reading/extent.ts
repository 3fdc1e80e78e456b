import { MAX_DEPTH, MAX_ITEMS } from "../../limits.js";
import type { NodeTemplate } from "../document.js";
import type { Value } from "../field-types.js";
import { kindOf, type NodeKind } from "../node-kinds.js";

/** What a statement or a whole scope comes to once the prototype instances in it are expanded. */
export interface Extent {
  nodes: number;
  /** ROUTEs and ISs. */
  connections: number;
  depth: number;
  /** How often the scene's listings name one of its nodes. Inside an instance, each of those is a longer path. */
  mentions: number;
  /** An estimate of the memory that running it takes. */
  bytes: number;
}

export const NO_EXTENT: Readonly<Extent> = { nodes: 0, connections: 0, depth: 0, mentions: 0, bytes: 0 };

/** Estimates of the memory, in bytes, that a statement takes once as it is read, however often it is expanded. */
export const BYTES_TO_READ = { node: 500, prototype: 2000, declaration: 150, connection: 200 };

// The same for each running copy.
const BYTES_TO_RUN: Record<NodeKind | "other" | "connection", number> = {
  timer: 2200,
  interpolator: 700,
  sequencer: 800,
  "event utility": 400,
  other: 300,
  connection: 2000,
};
const BYTES_PER_CHARACTER = 4;

/** What one copy of a node adds to the running scene, apart from `body`, which is its prototype's. */
export function runningExtentOf({ type, name = type.name }: NodeTemplate, body: Extent): Partial<Extent> {
  const characters = (body.mentions + 1) * (name.length + 1);
  return { mentions: 1, bytes: BYTES_TO_RUN[kindOf(type) ?? "other"] + characters * BYTES_PER_CHARACTER };
}

/** What one copy of a ROUTE or an IS adds. `names` are those of the nodes and fields at its ends. */
export function connectionExtentOf(names: readonly string[]): Partial<Extent> {
  const characters = names.reduce((sum, { length }) => sum + length, 0);
  return { connections: 1, mentions: 2, bytes: BYTES_TO_RUN.connection + characters * BYTES_PER_CHARACTER };
}

export function bytesOfValue(value: Value): number {
  return typeof value === "object" ? value.length * Float64Array.BYTES_PER_ELEMENT : 0;
}

/** Says which limit a whole scene's extent is past, if any. */
export function limitPassedBy({ depth, nodes, connections }: Extent): string | undefined {
  if (depth > MAX_DEPTH) return TOO_DEEP;
  if (nodes > MAX_ITEMS) return TOO_MANY_NODES;
  return connections > MAX_ITEMS ? tooMany("ROUTE and IS connections") : undefined;
}

const tooMany = (things: string) => `the scene expands to more than the limit of ${MAX_ITEMS} ${things}.`;

export const TOO_MANY_NODES = tooMany("nodes");
export const TOO_DEEP = `the nesting is deeper than the limit of ${MAX_DEPTH}.`;
