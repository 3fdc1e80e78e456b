import { Children, createElement, Fragment, isValidElement, type ReactElement, type ReactNode, useState } from "react";
import { checkType, refuseType } from "../../checks/arguments.js";
import { type Clock, checkClock } from "../../time/clock.js";
import { defaultClock } from "../../time/default-clock.js";
import type { Playable } from "../../transport/playable.js";
import { PresenceChild } from "./presence-child.js";

/** The props of `Presence`. */
export interface PresenceProps {
  /** Makes the playable with which a child enters, also one that is there from the start. By default it just appears. */
  enter?: ((element: HTMLElement) => Playable | null | undefined) | undefined;
  /** Makes the playable with which a child leaves. It must have an end. By default the child goes at once. */
  exit?: ((element: HTMLElement) => Playable | null | undefined) | undefined;
  /** Where they play. `defaultClock` by default. */
  clock?: Clock | undefined;
  /** Elements with keys, each of which passes its `ref` to a DOM element. */
  children?: ReactNode;
}

type Entry = readonly [key: string, child: ReactElement];

/**
 * Plays `enter` for each child that is added. It keeps a removed child in its place, inert, until its `exit` has
 * completed or is aborted. If the key comes back before that, the exit is retraced from where it is.
 */
export function Presence({ enter, exit, clock = defaultClock, children }: PresenceProps): ReactElement {
  if (enter !== undefined) checkType("enter", enter, "function");
  if (exit !== undefined) checkType("exit", exit, "function");
  checkClock(clock);
  const present = byKey(children);
  const [kept, setKept] = useState<Entry[]>([...present]);
  const shown = withLeaving(present, kept);
  if (shown.length !== kept.length || shown.some(([, child], index) => child !== kept[index][1])) setKept(shown);
  const members = shown.map(([key, child]) => {
    const onGone = () => setKept((entries) => entries.filter(([other]) => other !== key));
    return createElement(PresenceChild, { key, child, isPresent: present.has(key), clock, enter, exit, onGone });
  });
  return createElement(Fragment, null, members);
}

/** A child is known as it is to React: by its key or else its position, within its own array. */
function byKey(children: ReactNode): Map<string, ReactElement> {
  const found = new Map<string, ReactElement>();
  // Only these copies have such keys. They are new in each render, so it is the children themselves that are kept.
  const copies = Children.toArray(children).filter(isValidElement);
  Children.forEach(children, (child) => {
    if (child === null || child === "") return;
    if (!isValidElement(child) || child.type === Fragment) {
      refuseType("a child of Presence", "an element that takes a ref", child, "Wrap text or a fragment in one.");
    }
    const key = copies[found.size].key as string;
    if (found.has(key)) refuseType("the key of a child of Presence", "unlike the others'", child.key);
    found.set(key, child);
  });
  return found;
}

/** The present children in their order, with each one that is leaving behind the child that it last followed. */
function withLeaving(present: Map<string, ReactElement>, kept: Entry[]): Entry[] {
  let followers: Entry[] = [];
  const first = followers;
  const followersByKey = new Map<string, Entry[]>();
  for (const entry of kept) {
    if (present.has(entry[0])) {
      followers = [];
      followersByKey.set(entry[0], followers);
    } else followers.push(entry);
  }
  return [...first, ...[...present].flatMap((entry) => [entry, ...(followersByKey.get(entry[0]) ?? [])])];
}
