import type { Entry, Host } from "./host.js";
import { TargetIndex } from "./target-index.js";
import { withStandIn } from "./targets.js";
import type { World } from "./world.js";

/** What animates `object` on a clock and below it, in the order in which aborting the clock would reach them. */
export function entriesAnimating(object: object, clock: Host, world: World): Entry[] {
  world.entriesByTarget ??= addAll(world, new TargetIndex());
  const index = world.entriesByTarget;
  const paths = withStandIn(object).flatMap((target) => index.find(target).map((entry) => pathTo(entry, clock)));
  return paths
    .filter((path) => path.length > 0)
    .sort(comparePaths)
    .map((path) => path.at(-1) as Entry);
}

function addAll(host: Pick<Entry, "agenda">, index: TargetIndex<Entry>): TargetIndex<Entry> {
  for (const entry of host.agenda?.entries ?? []) addAll(entry, index).add(entry);
  return index;
}

type Step = Entry | Host;

/** The clocks below `clock` that lead to an entry, and then the entry. Empty if it is not below that clock. */
function pathTo(entry: Entry, clock: Host): Step[] {
  const path: Step[] = [];
  for (let step: Step | undefined = entry; step !== clock; step = step.host) {
    if (!step) return [];
    path.push(step);
  }
  return path.reverse();
}

function comparePaths(a: Step[], b: Step[]): number {
  const fork = a.findIndex((step, index) => step !== b[index]);
  return fork < 0 ? 0 : a[fork].order - b[fork].order;
}
