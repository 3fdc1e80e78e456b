// Escapement as it was at a git revision, as one more contender.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { buildRevision } from "../../scripts/revision.js";
import { root } from "../../scripts/run.js";

/** Follows a contender's name when the revision plays it. */
export const THEN = " then";

export const isOurs = (contender) => ["escapement", "base", "case"].includes(contender);

/** Builds a revision, and returns its folder. Today's workloads are copied there, where "escapement" means that build. */
export async function prepareRevision(revision) {
  const folder = buildRevision(revision);
  cpSync(join(root, "bench"), join(folder, "bench"), { recursive: true });
  return folder;
}

/** Pairs of a contender and its figure divided by the revision's. Every figure is a cost, so below 1 is better. */
export const againstRatios = (figures) =>
  Object.keys(figures)
    .filter((name) => name + THEN in figures)
    .map((name) => [name, figures[name] === figures[name + THEN] ? 1 : figures[name] / figures[name + THEN]]);

/** Whether one of our contenders did worse in its best round than the revision in its worst. */
export const isBehind = (rounds) =>
  Object.keys(rounds).some(
    (name) => name + THEN in rounds && Math.min(...rounds[name]) > Math.max(...rounds[name + THEN]),
  );
