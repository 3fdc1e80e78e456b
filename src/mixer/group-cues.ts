// The members of a sync group each have their own footsteps, at slightly different phases, and the group must give one.
// So the group has a place of its own for each name's nth cue. It moves past that when a member passes its own nth and
// the heaviest has passed its own, which may have been earlier, while it was not the heaviest.
//
// A member's `tally` says, by cue, how many more times the group has passed that cue than the member has.
import type { Cue } from "../timelines/excerpt.js";
import { isMirrored } from "../transport/course.js";
import type { LayerContent } from "./layer-content.js";
import type { PhaseLock } from "./phase-curve.js";

/** A member, and the index of one of its cues. */
export type MemberCue = readonly [member: LayerContent, index: number];

/** The member whose markers the group gives: of those that may emit any, the heaviest, or in a tie the earliest. */
export function heaviestOf(group: readonly LayerContent[]): LayerContent | undefined {
  let heaviest: LayerContent | undefined;
  for (const member of group) {
    if (member.space || !member.isAudible()) continue;
    if (!heaviest || member.weightInGroup() > heaviest.weightInGroup()) heaviest = member;
  }
  return heaviest;
}

/** Notes that a member has passed a cue, `backward` in its own time. Gives the cue that the group has now passed. */
export function passGroupCue(
  group: readonly LayerContent[],
  passed: MemberCue,
  backward: boolean,
): MemberCue | undefined {
  const way = backward ? -1 : 1;
  const partners = partnersOf(group, passed);
  const isAhead = ([member, index]: MemberCue) => (member.tally as number[])[index] * way < 0;
  const move = (cues: readonly MemberCue[], by: number) => {
    for (const [member, index] of cues) (member.edit().tally as number[])[index] += by;
  };
  // The last chance to give this cue went by unused, since the heaviest lacked it or has left.
  while (partners.every(isAhead)) move(partners, way);
  move([passed], -way);
  const heaviest = heaviestOf(group);
  const own = partners.find(([member]) => member === heaviest);
  if (!own || !isAhead(own) || !isAhead(passed)) return undefined;
  move(partners, way);
  return own;
}

/** Gives a tally to the members that have just joined or jumped. With no other to go by, the heaviest's place counts. */
export function settleTallies(group: readonly LayerContent[]): void {
  const unsettled = group.filter(({ tally }) => !tally);
  if (unsettled.length === 0) return;
  const heaviest = heaviestOf(unsettled);
  for (const member of heaviest ? new Set([heaviest, ...unsettled]) : unsettled) {
    const settled = group.filter(({ tally }) => tally);
    member.edit().tally = cuesOf(member).map((_, index) => {
      const [partner] = partnersOf(settled, [member, index]);
      return partner ? (partner[0].tally as number[])[partner[1]] + passesOf(partner) - passesOf([member, index]) : 0;
    });
  }
}

const cuesOf = ({ bound }: LayerContent) => bound.excerpt.cues;

/** How often a member has passed a cue, counted in the group's cycles. */
function passesOf([{ transport, lock }, index]: MemberCue): number {
  const { cycle, mark } = transport.cursor;
  return cycle - (lock as PhaseLock).cycles + +(index < mark !== isMirrored(transport));
}

/** Each member's cue that has the same name, edge and rank. */
function partnersOf(group: readonly LayerContent[], [member, index]: MemberCue): MemberCue[] {
  const nameOf = ({ bound }: LayerContent, cue: Cue) => bound.clip.markers[cue.marker].name;
  const cue = cuesOf(member)[index];
  const namesakesIn = (each: LayerContent) =>
    cuesOf(each).flatMap((other, at) =>
      (other.edge === "end") === (cue.edge === "end") && nameOf(each, other) === nameOf(member, cue) ? at : [],
    );
  const rank = namesakesIn(member).indexOf(index);
  return group.flatMap((each): MemberCue[] => {
    const at = namesakesIn(each)[rank];
    return at === undefined ? [] : [[each, at]];
  });
}
