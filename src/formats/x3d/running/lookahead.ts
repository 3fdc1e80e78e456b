import { Graph } from "./graph.js";
import type { Port } from "./port.js";

/**
 * Foresees when a timer's fraction will next matter to a sequencer, so that the timer can stop at that very instant.
 * It follows fractions through routes, ties and interpolators.
 */
export class Lookahead {
  readonly #backWays = new Graph<Port>();
  /** Only the ways that lead to a sequencer. */
  readonly #ways = new Graph<Port>();
  readonly #sequencers: Port[] = [];

  addWay(from: Port, to: Port): void {
    if (from.spec.type.name === "SFFloat") this.#backWays.add(to, from);
  }

  addSequencer(input: Port): void {
    this.#sequencers.push(input);
  }

  /** Called once every way is known. */
  finish(): void {
    for (const [to, from] of this.#backWays.edgesFrom(this.#sequencers)) this.#ways.add(from, to);
  }

  leadsToSequencer(output: Port): boolean {
    return this.#ways.targetsOf(output).length > 0;
  }

  /** The first time after `from` at which a sequencer may change, or else `to`. Times are in units. */
  nextChange(output: Port, fractionAt: (time: number) => number, from: number, to: number): number {
    const present = this.#stretches(output, fractionAt(from));
    const differsAt = (time: number) => this.#stretches(output, fractionAt(time)) !== present;
    // The fraction jumps just after a loop restarts, so that instant is tried first. For the rest of the cycle, a node
    // that has left its stretch does not return to it, so a binary search finds the first change.
    let [same, different] = [justAfter(from), to];
    if (differsAt(same)) return same;
    if (!differsAt(to)) return to;
    for (;;) {
      const middle = Math.floor((same + different) / 2);
      if (middle <= same || middle >= different) return different;
      if (differsAt(middle)) different = middle;
      else same = middle;
    }
  }

  /** The stretch in which each node with keys would be, if `output` sent this fraction. */
  #stretches(output: Port, fraction: number): string {
    const fractions = new Map([[output, fraction]]);
    let stretches = "";
    for (const [port, value] of fractions) {
      const preview = port.spec.name === "set_fraction" ? port.node.behaviour?.preview?.(value) : undefined;
      if (preview) stretches += `${preview.stretch} `;
      for (const target of this.#ways.targetsOf(port)) {
        if (!fractions.has(target)) fractions.set(target, preview?.output ?? value);
      }
    }
    return stretches;
  }
}

/** The next instant that a clock can tell from `time`. After 147 days, that is more than one unit on. */
export function justAfter(time: number): number {
  return time + Math.max(1, time * Number.EPSILON);
}
