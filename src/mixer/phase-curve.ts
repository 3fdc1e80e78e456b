/** A fade is cut into this many straight pieces, which keeps the phase within about 1e-5 of a cycle of the true curve. */
const PIECES = 128;

/** Where Gauss's two-point rule samples a piece, either side of its middle. */
const GAUSS = 0.5 / Math.sqrt(3);

/**
 * A sync group's phase, in cycles, as a function of the mixer's time. It is worked out whole when a weight or rate
 * changes, and is not summed frame by frame, so a fade gives the same phase at any frame rate.
 */
export class PhaseCurve {
  readonly #start: number;
  readonly #piece: number;
  /** The cycles covered from `#start` to each knot. */
  readonly #knots = [0];
  readonly #paceBefore: number;
  readonly #paceAfter: number;
  readonly #origin: number;

  /** `paceAt` gives the cycles in a unit of time, and is constant outside `start` to `end`. */
  constructor(
    now: number,
    readonly phase: number,
    readonly backward: boolean,
    paceAt: (time: number) => number,
    [start, end] = [now, now],
  ) {
    const piece = (end - start) / PIECES;
    for (let index = 0; piece > 0 && index < PIECES; index++) {
      const middle = start + (index + 0.5) * piece;
      const pace = (paceAt(middle - GAUSS * piece) + paceAt(middle + GAUSS * piece)) / 2;
      this.#knots.push(this.#knots[index] + pace * piece);
    }
    this.#start = start;
    this.#piece = piece;
    this.#paceBefore = paceAt(start);
    this.#paceAfter = paceAt(end);
    this.#origin = this.#covered(now);
  }

  phaseAt(time: number): number {
    const covered = this.#covered(time) - this.#origin;
    return this.phase + (this.backward ? -covered : covered);
  }

  /** Not finite where the phase stands still. */
  timeOf(phase: number): number {
    const knots = this.#knots;
    const covered = this.#origin + (this.backward ? this.phase - phase : phase - this.phase);
    const last = knots.length - 1;
    if (covered <= 0) return this.#start + covered / this.#paceBefore;
    if (covered >= knots[last]) return this.#start + last * this.#piece + (covered - knots[last]) / this.#paceAfter;
    let index = 0;
    while (knots[index + 1] < covered) index++;
    return this.#start + (index + (covered - knots[index]) / (knots[index + 1] - knots[index])) * this.#piece;
  }

  #covered(time: number): number {
    const knots = this.#knots;
    const last = knots.length - 1;
    const elapsed = time - this.#start;
    if (elapsed <= 0) return elapsed * this.#paceBefore;
    const index = Math.floor(elapsed / this.#piece);
    if (index >= last) return knots[last] + (elapsed - last * this.#piece) * this.#paceAfter;
    return knots[index] + (knots[index + 1] - knots[index]) * (elapsed / this.#piece - index);
  }
}
