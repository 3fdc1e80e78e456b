import { refuse } from "../checks/arguments.js";
import { cached } from "../clips/key-reader.js";
import { hierarchyOf } from "./hierarchy.js";
import { jointIndexOf } from "./joint-index.js";
import { bareSpelling, threeSpelling } from "./joint-names.js";
import type { Rig } from "./rig.js";

type Names = Readonly<Record<string, string>> | ReadonlyMap<string, string>;

/** For joints of `to`, parents first, the joint of `from` that each follows. Namesakes are paired in their order. */
export function pairJoints(from: Rig, to: Rig, names: Names): Map<number, number> {
  const renamed = readNames(from, to, names);
  const claimed = new Set(renamed.values());
  const sources = new Map<number, number>();

  /** Pairs those that are still free and have the same key. An empty key pairs nothing. */
  const pairBy = (keyOfSource: (name: string) => string, keyOfTarget: (name: string) => string) => {
    const taken = new Set(sources.values());
    const waiting = new Map<string, number[]>();
    from.joints.forEach(({ name }, source) => {
      if (!taken.has(source)) cached(waiting, keyOfSource(name), (): number[] => []).push(source);
    });
    waiting.delete("");
    to.joints.forEach(({ name }, joint) => {
      const source = sources.has(joint) ? undefined : waiting.get(keyOfTarget(name))?.shift();
      if (source !== undefined) sources.set(joint, source);
    });
  };
  pairBy((name) => renamed.get(name) ?? "", String);
  for (const spell of [String, threeSpelling, bareSpelling]) {
    pairBy(
      (name) => (renamed.has(name) ? "" : spell(name)),
      (name) => (claimed.has(name) ? "" : spell(name)),
    );
  }

  const paired = [...hierarchyOf(to).order].filter(
    (joint) => sources.has(joint) && jointIndexOf(to).canBeTracked(joint),
  );
  if (paired.length === 0) throw new RangeError("The two rigs have no joint's name in common. Pair them with names.");
  return new Map(paired.map((joint) => [joint, sources.get(joint) as number]));
}

function readNames(from: Rig, to: Rig, names: Names): Map<string, string> {
  const renamed = new Map<string, string>(names instanceof Map ? names : Object.entries(names));
  const claimed = new Set<string>();
  for (const [source, target] of renamed) {
    jointIndexOf(from).find("a key of names", source);
    const where = `names[${JSON.stringify(source)}]`;
    jointIndexOf(to).find(where, `${target}`);
    if (claimed.has(target)) refuse(where, "a joint that no other name is given", target);
    claimed.add(target);
  }
  return renamed;
}
