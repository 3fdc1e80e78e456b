import { checkArray, refuseType } from "../checks/arguments.js";
import type { Entry, Host, KeyFilter } from "./host.js";
import { TargetIndex } from "./target-index.js";
import { views, withStandIn } from "./targets.js";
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

/** A key that `clock.abort` takes: one of the object's own, or for an element, any of `style(element)`. */
export type KeyOf<Target> =
  | (keyof Target & (string | number))
  | (object extends Target ? string | number : Target extends { readonly nodeType: number } ? string : never);

/** Picks out those keys of `object`, and every key of the objects that it holds under them. */
export function keyFilter(object: object, keys: readonly (string | number)[]): KeyFilter {
  const owners = withStandIn(object);
  const owner = owners[owners.length - 1] as Record<string, object>;
  const names = checkArray("keys", keys).map((key) =>
    key in owner || "nodeType" in owner ? `${key}` : refuseType("each key", "a property of the object", key),
  );
  return (holder, key) => {
    // Playables know an item of a view by its place in the whole array.
    const nameIn = (part: object) => {
      const view = views.get(part);
      return view?.array === holder ? `${(key as number) - view.offset}` : part === holder ? `${key as string}` : "";
    };
    const isIn = (part: object) => nameIn(part) && nameIn(part) in part;
    return (
      owners.some((each) => names.includes(nameIn(each))) || names.some((name) => isIn((object as typeof owner)[name]))
    );
  };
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
