import type { Driver, Link } from "../../properties/driver.js";
import type { Key } from "../../properties/store.js";
import { isMirrored, loopsForever } from "../../transport/course.js";
import type { Transport } from "../../transport/transport.js";
import { isReduced } from "./motion-preference.js";
import { PARTS } from "./pose.js";

/** The properties of `style(element)` that count as movement: transforms, places and sizes, under each of their names. */
const MOVING = new Set<Key>([
  ...PARTS,
  ...["translate", "rotate", "offsetDistance", "@transform"],
  ...["top", "right", "bottom", "left", "inset"],
  ...["Inline", "Block"].flatMap((axis) => ["", "Start", "End"].map((side) => `inset${axis}${side}`)),
  ...["width", "height", "inlineSize", "blockSize"],
]);

/**
 * Replaces the movement that a playable has just written with a value that stands still. An element gathers its writes
 * until the frame ends, so the page sees only the replacement.
 */
export class MotionReducer {
  /** What each mixer showed when one of its layers last began or ended, and how its layers stood then. */
  readonly #poses = new WeakMap<Driver, { layers: string; values: unknown[] }>();
  /** The drivers whose true values are being read. */
  #truthful: Driver[] = [];

  /** A shake asks for itself, as it shows nothing on any property of any object. */
  reduces({ transport }: Driver): boolean {
    return isReduced(transport);
  }

  afterWrite(driver: Driver): void {
    const { transport } = driver;
    // The user's easing may throw.
    if (driver.usesAdapter() && !this.#truthful.includes(driver)) transport.world.call(() => this.#holdStill(driver));
  }

  #holdStill(driver: Driver): void {
    const { transport } = driver;
    // A set is no movement.
    if (!driver.valuesAt && transport.length === 0) return;
    // A mixer's layers are blended before they get here, so an essential one frees them all.
    if (!isReduced(transport) || driver.children().some(({ timing }) => timing.essential)) {
      this.#poses.delete(driver);
      return;
    }
    const loop = outermostLoopOf(transport);
    // A child that the playhead has left stands at its end already.
    if (!loop && transport.parent && transport.status !== "playing") return;
    const own = driver.valuesAt?.(loop ? 0 : destinationOf(transport)) ?? this.#heldPoseOf(driver);
    driver.keys().forEach((key, index) => {
      if (!MOVING.has(key) || !driver.adapterAt(index) || !driver.drives(index)) return;
      driver.assign(index, (loop && openingOf(driver, index, loop)) ?? own(index));
    });
  }

  /** A child of a sequence starts from where the one before it truly is, so that it is right once motion is back. */
  capture(driver: Driver): void {
    const earlier = new Set(driver.ledger?.links?.flatMap(({ channel }) => channel.latest?.driver ?? []));
    const held = [...earlier].filter((each) => isReduced(each.transport));
    this.#truthful = held;
    try {
      for (const each of held) if (outermostLoopOf(each.transport)) each.write(false);
      driver.capture();
    } finally {
      this.#truthful = [];
      for (const each of held) this.afterWrite(each);
    }
  }

  /** A mixer has no end to head for, and its beginning is wherever its present layers began. */
  #heldPoseOf(mixer: Driver): (index: number) => unknown {
    // New layers, or a retargeted one, may change the properties, which are known by index.
    const layers = `${mixer.keys()} ${mixer.children().map(({ status, order }) => [status, order])}`;
    const known = this.#poses.get(mixer);
    const pose = known?.layers === layers ? known : { layers, values: [] };
    this.#poses.set(mixer, pose);
    return (index) => {
      pose.values[index] ??= mixer.read(index);
      return pose.values[index];
    };
  }
}

/** The outermost of a playable and the sequences around it that repeats for ever. */
function outermostLoopOf(transport: Transport): Transport | undefined {
  const outer = transport.parent && outermostLoopOf(transport.parent.transport);
  return outer ?? (loopsForever(transport) ? transport : undefined);
}

/** The content time at which a playable will stop, or will be left by its sequence's playhead. */
function destinationOf(transport: Transport): number {
  const { yoyo, repeat } = transport.timing;
  return headsBackward(transport) || (yoyo && repeat % 2 === 1) ? 0 : transport.length;
}

/** A child's own direction is that of the last seek, which must not count. */
function headsBackward({ parent, backward }: Transport): boolean {
  return parent ? isMirrored(parent.transport) !== headsBackward(parent.transport) : backward;
}

/** The value with which an endless sequence opens a property, if an earlier child than `driver` animates it there. */
function openingOf(driver: Driver, index: number, loop: Transport): unknown {
  let first: Link | undefined;
  for (let link = driver.ledger?.links?.[index].previous; link; link = link.previous) {
    if (link.driver.valuesAt && outermostLoopOf(link.driver.transport) === loop) first = link;
  }
  return first?.driver.valuesAt?.(0)(first.index);
}
