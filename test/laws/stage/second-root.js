// A second root clock, to which some playables travel. Claims and instants are shared only under one root, so a
// traveller keeps to an object of its own, and no script, route or glide reaches it.
import { UNITS_PER_SECOND } from "../programs/parts.js";

export class SecondRoot {
  /** Whether anything that travels has left the first root: to come here, or to be on no clock. */
  visited = false;
  origin = 0;

  constructor(clock) {
    this.clock = clock;
  }

  /** Units since the present input began, which do not depend on whether this clock has been restored. */
  get elapsed() {
    return Math.round(this.clock.time * UNITS_PER_SECOND) - this.origin;
  }

  beginInput() {
    this.origin += this.elapsed;
  }

  /** The times to advance to, for a `wait` that is cut into `steps`. They carry no remainder on to the next input. */
  timesOf(wait, steps) {
    const ends = [];
    for (const step of steps.slice(0, -1)) ends.push(Math.min(wait, (ends.at(-1) ?? 0) + step));
    ends.push(wait);
    return ends.map((end) => (this.origin + Math.round(end * UNITS_PER_SECOND)) / UNITS_PER_SECOND);
  }
}
