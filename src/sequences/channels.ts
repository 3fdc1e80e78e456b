// A channel is one property that children of a sequence animate. It follows the child that began last.
import type { Channel, Driver, Link } from "../properties/driver.js";
import type { EndedOffsets } from "../properties/share.js";
import type { Key } from "../properties/store.js";
import { ENDED_OFFSETS } from "./ended-offsets.js";
import { Setters } from "./setters.js";

/** A driver somewhere within a sequence, with the times at which it first begins and ends. */
export interface Leaf {
  readonly driver: Driver;
  readonly begin: number;
  readonly end: number;
  readonly looped: boolean;
}

/** The drivers within an outermost sequence, at any depth and in the order in which they begin, and their channels. */
export interface Wiring {
  readonly leaves: readonly Leaf[];
  readonly channels: readonly Channel[];
  readonly setters: Setters;
  /** The additive drivers, from the last to the first. */
  readonly adders: readonly Driver[];
  /** For the stacks of those drivers. */
  readonly endedOffsets: EndedOffsets;
}

/** Chains the drivers of each property. */
export function wire(leaves: readonly Leaf[]): Wiring {
  const channels: Channel[] = [];
  const lastLinks = new Map<object, Map<Key, Link>>();
  leaves.forEach(({ driver, begin, looped }, rank) => {
    driver.editLedger().links = driver.keys().map((key, index) => {
      const holder = driver.holderOf(index);
      const byKey = lastLinks.get(holder) ?? new Map<Key, Link>();
      const last = byKey.get(key);
      // An additive driver displaces no other, so each of its properties has a channel to itself.
      const isAdditive = driver.isAdditive();
      const previous = isAdditive || last?.driver.isAdditive() ? undefined : last;
      const opens = isAdditive ? !last : begin === 0;
      const channel = previous?.channel as Channel;
      const link = { driver, index, rank, previous, looped, opens, channel };
      if (!previous) {
        link.channel = { first: link, latest: undefined };
        channels.push(link.channel);
      }
      if (!isAdditive || !last) lastLinks.set(holder, byKey.set(key, link));
      return link;
    });
  });
  const adders = leaves.flatMap(({ driver }) => (driver.isAdditive() ? driver : [])).reverse();
  const wiring = { leaves, channels, adders, setters: new Setters(leaves), endedOffsets: ENDED_OFFSETS };
  findLatest(wiring);
  return wiring;
}

/** Works out which driver each property follows, from which of them have begun. */
export function findLatest({ leaves, channels }: Wiring): void {
  for (const channel of channels) channel.latest = undefined;
  for (const { driver } of leaves) if (driver.transport.status !== "idle") takeChannels(driver);
}

const linksOf = (driver: Driver) => driver.ledger?.links as readonly Link[];

/** A driver has begun: its properties follow it, unless one that begins later has begun too. */
export function takeChannels(driver: Driver): void {
  const links = linksOf(driver);
  for (let index = 0; index < links.length; index++) {
    const link = links[index];
    const { latest } = link.channel;
    if (latest === undefined || latest.rank <= link.rank) link.channel.latest = link;
  }
}

/**
 * The playhead has gone back past a driver's beginning. Each of its properties returns to the child that it followed
 * before, its "heir". `claiming` says that the sequence is moving, and so holds claims.
 */
export function giveBackChannels(driver: Driver, claiming: boolean): void {
  const links = linksOf(driver);
  let heirs: Set<Driver> | undefined;
  if (links.length === 0) (driver.transport.top().content as { wiring?: Wiring }).wiring?.setters.giveBack(driver);
  for (let index = links.length - 1; index >= 0; index--) {
    const link = links[index];
    const { channel } = link;
    if (channel.latest !== link) continue;
    const isLost = driver.ledger?.lost?.[index];
    let heir = link.previous;
    while (heir?.driver.transport.status === "idle") heir = heir.previous;
    channel.latest = heir;
    // What it found is what the heir left, unless a loop has brought it round again since.
    if (heir && (link.looped || heir.driver.transport.status === "playing")) {
      heirs ??= new Set();
      heirs.add(heir.driver);
      // The heir may have lost the property to an outside tween, from which this driver has since won it back.
      if (!isLost && heir.driver.ledger?.lost) (heir.driver.editLedger().lost as boolean[])[heir.index] = false;
    } else if (isLost) continue;
    else if (heir) {
      driver.putBackOne(index);
      driver.transport.world.motionReducer?.afterWrite(heir.driver);
    } else if (!channel.first.driver.writeFromOf(channel.first.index))
      channel.first.driver.putBackOne(channel.first.index);
  }
  if (claiming) driver.release();
  if (!heirs) return;
  for (const heir of heirs) {
    // One that has ended claims too, for this write, so that it leaves alone what other playables hold.
    if (claiming) heir.claim(false);
    heir.write(false);
    if (claiming && heir.transport.status !== "playing") heir.release();
  }
}
