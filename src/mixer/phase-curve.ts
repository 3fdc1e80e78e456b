/** A fade is cut into this many straight pieces, which keeps the phase within about 1e-5 of a cycle of the true curve. */
const PIECES = 128;

/** Where Gauss's two-point rule samples a piece, either side of its middle. */
const GAUSS = 0.5 / Math.sqrt(3);

/**
 * A sync group's phase, in cycles, as a function of the mixer's time. It is worked out whole when a weight or rate
 * changes, and is not summed frame by frame, so a fade gives the same phase at any frame rate.
 */
export class PhaseCurve {
  /** The phase where `origin` cycles have been covered. */
  readonly phase: number = 0;
  readonly origin: number = 0;
  readonly backward: boolean = false;
  /** The mixer's time at the first knot, and from one knot to the next. */
  readonly start: number = 0;
  readonly piece: number = 0;
  /** The cycles covered from `start` to each knot. */
  readonly knots: readonly number[] = [];
  /** Cycles for each unit of time, before the first knot and after the last. */
  readonly paceBefore: number = 0;
  readonly paceAfter: number = 0;
}

/** Ties a layer's time to its sync group's phase. */
export interface PhaseLock {
  readonly curve: PhaseCurve;
  /** The whole cycles by which the layer's own count is ahead of the group's. */
  readonly cycles: number;
}

const cell = new Float64Array(1);

/** The curve that has `phase` at `now`. `paceAt` gives the cycles in a unit of time, and is constant outside the range. */
export function phaseCurveOf(
  now: number,
  phase: number,
  backward: boolean,
  paceAt: (time: number) => number,
  [start, end] = [now, now],
): PhaseCurve {
  const piece = (end - start) / PIECES;
  const knots = [0];
  for (let index = 0; piece > 0 && index < PIECES; index++) {
    const middle = start + (index + 0.5) * piece;
    const pace = (paceAt(middle - GAUSS * piece) + paceAt(middle + GAUSS * piece)) / 2;
    knots.push(knots[index] + pace * piece);
  }
  const curve = { phase, origin: 0, backward, start, piece, knots, paceBefore: paceAt(start), paceAfter: paceAt(end) };
  cell[0] = now;
  readCovered(curve, cell);
  return Object.assign(new PhaseCurve(), curve, { origin: cell[0] });
}

export function phaseAt(curve: PhaseCurve, time: number): number {
  cell[0] = time;
  readPhase(curve, cell);
  return cell[0];
}

/** Turns the mixer's time in `cell[0]` into the phase. */
export function readPhase(curve: PhaseCurve, cell: Float64Array): void {
  readCovered(curve, cell);
  const covered = cell[0] - curve.origin;
  cell[0] = curve.phase + (curve.backward ? -covered : covered);
}

/** Not finite where the phase stands still. */
export function timeOfPhase(curve: PhaseCurve, phase: number): number {
  const { knots, start, piece } = curve;
  const covered = curve.origin + (curve.backward ? curve.phase - phase : phase - curve.phase);
  const last = knots.length - 1;
  if (covered <= 0) return start + covered / curve.paceBefore;
  if (covered >= knots[last]) return start + last * piece + (covered - knots[last]) / curve.paceAfter;
  let index = 0;
  while (knots[index + 1] < covered) index++;
  return start + (index + (covered - knots[index]) / (knots[index + 1] - knots[index])) * piece;
}

function readCovered({ knots, start, piece, paceBefore, paceAfter }: PhaseCurve, cell: Float64Array): void {
  const last = knots.length - 1;
  const elapsed = cell[0] - start;
  if (elapsed <= 0) cell[0] = elapsed * paceBefore;
  else if (elapsed / piece >= last) cell[0] = knots[last] + (elapsed - last * piece) * paceAfter;
  else {
    const index = Math.floor(elapsed / piece);
    cell[0] = knots[index] + (knots[index + 1] - knots[index]) * (elapsed / piece - index);
  }
}
