// A `tweenValue` has a setter in place of a property, and so no channel. What that setter was told last must still
// depend on the sequence's time alone, and not on the seeks that led there.
import type { Driver } from "../properties/driver.js";

/** A driver somewhere within a sequence, with the times at which it first begins and ends. */
interface Placed {
  readonly driver: Driver;
  readonly begin: number;
  readonly end: number;
}

/** The `tweenValue`s within a sequence. Those with the same setter and target count as driving one value. */
export class Setters {
  /** Of each value, the one that begins first. The latest of these comes first. */
  readonly #firsts: Placed[] = [];
  /** For each one, the one of the same value that ends before it. */
  readonly #previous = new Map<Driver, Driver>();

  /** `leaves` are in the order in which they begin. */
  constructor(leaves: readonly Placed[]) {
    const bySetter = new Map<unknown, Map<unknown, Placed[]>>();
    for (const leaf of leaves) {
      const { setter, transport } = leaf.driver as Driver & { setter?: unknown };
      if (!setter) continue;
      const target = transport.parent?.targetOfChildren();
      const byTarget = bySetter.get(setter) ?? new Map<unknown, Placed[]>();
      const group = byTarget.get(target) ?? [];
      if (group.push(leaf) === 1) this.#firsts.push(leaf);
      bySetter.set(setter, byTarget.set(target, group));
    }
    this.#firsts.reverse();
    for (const byTarget of bySetter.values()) {
      for (const group of byTarget.values()) {
        group.sort((a, b) => a.end - b.end);
        for (let at = 1; at < group.length; at++) this.#previous.set(group[at].driver, group[at - 1].driver);
      }
    }
  }

  /**
   * Tells each setter its first `from`. The earliest goes last, since two setters may write to the same place. What
   * begins at 0 is left out, unless the playhead `isOutside` it, as during a delay.
   */
  writeFrom(isOutside: boolean): void {
    for (const { driver, begin } of this.#firsts) if (begin > 0 || isOutside) driver.writeFrom();
  }

  /** The playhead has gone back past a driver's beginning. Its setter gets what it had before that. */
  giveBack(driver: Driver): void {
    let heir = this.#previous.get(driver);
    while (heir && heir.transport.status !== "completed") heir = this.#previous.get(heir);
    if (heir) heir.write(false);
    else driver.putBack();
  }
}
