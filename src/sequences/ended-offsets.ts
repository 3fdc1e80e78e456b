// A sequence keeps the offsets of its ended children on their stack until it ends itself, and only notes which of them
// the base holds. Moving them in and out would leave rounding errors that depend on the seeks.
import type { Claim } from "../properties/claims.js";
import { type Adder, amountOf, type EndedOffsets, rankOf, topOf } from "../properties/share.js";
import type { Transport } from "../transport/transport.js";

type Members = readonly Claim<Adder>[];

/** The offsets of the ended children of `top`, or else of all other sequences. */
function behind(members: Members, top: Transport, isOwn: boolean): Members {
  return members.filter(({ driver: { transport } }) => {
    return transport.parent && transport.status === "completed" && (transport.top() === top) === isOwn;
  });
}

export const ENDED_OFFSETS: EndedOffsets = {
  sum(members, top, isOwn, first) {
    return behind(members, top, isOwn).reduce((sum, member) => sum + amountOf(member), first);
  },

  bequeath(members, heir) {
    for (const { driver, index } of behind(members, topOf(heir.driver), true)) {
      if (driver.shares[index].heir) continue;
      driver.editShare(index, { heir: { rank: rankOf(heir), offset: driver.offsets[index] } });
    }
  },

  follow(members, driver, index) {
    const channel = driver.ledger?.links?.[index].channel;
    for (let at = 0; channel && at < members.length; at++) {
      const member = members[at];
      const { heir, inBase, byOutsider } = member.driver.shares[member.index];
      const held = heir && channel.latest && heir.rank <= channel.latest.rank ? heir.offset : 0;
      if (topOf(member.driver) === topOf(driver) && (held !== inBase || byOutsider)) {
        member.driver.editShare(member.index, { inBase: held, byOutsider: false });
      }
    }
  },

  absorb(members, top) {
    for (const { driver, index } of behind(members, top, false)) {
      if (driver.shares[index].inBase !== 0) continue;
      driver.editShare(index, { inBase: driver.offsets[index], byOutsider: true });
    }
  },
};
