import { piecesOf, TERMS } from "./arc-length.js";
import { type Cubic, isStraight } from "./cubic.js";

/** Cubic Bézier curves in a row, followed by distance. They need not join. It serves `MotionPath`, and clips' paths. */
export class Spline {
  /** Measured on first use, as most paths of a large file are never played. */
  #ruler: Ruler | undefined;

  /** There is at least one cubic, and all have the same number of dimensions. */
  constructor(readonly cubics: readonly Cubic[]) {}

  get ruler(): Ruler {
    this.#ruler ??= new Ruler(this.cubics);
    return this.#ruler;
  }

  /** Writes the point whose fraction of the length is in `out[at]`. A fraction outside 0 to 1 stops at the end. */
  follow(out: Float64Array, at: number): void {
    const { ruler } = this;
    // A length too great for a number cannot be divided, so the fraction stands for the first cubic's parameter.
    if (ruler.length === Infinity) {
      out[at] = Math.min(1, Math.max(0, out[at]));
      ruler.pointOn(0, out, at);
    } else {
      out[at] *= ruler.length;
      ruler.pointOn(ruler.locate(out, at), out, at);
    }
  }
}

/** A spline's pieces and control points in flat tables. */
export class Ruler {
  readonly length: number;
  readonly dimensions: number;
  /** The distance at which each piece begins, and then the whole length. */
  readonly #distances: Float64Array;
  readonly #terms: Float64Array;
  readonly #cubicOfPiece: Uint32Array;
  /** The piece at each of many even steps of distance, which leaves a search next to nothing to do. */
  readonly #pieceAtStep: Uint32Array;
  /** For each cubic and axis: start, leave, arrive and end. */
  readonly #controls: Float64Array;
  readonly #straight: readonly boolean[];

  constructor(cubics: readonly Cubic[]) {
    const all = cubics.flatMap((cubic, index) => piecesOf(cubic).map((piece) => ({ piece, index })));
    const moving = all.filter(({ piece }) => piece.length !== 0);
    const pieces = moving.length > 0 ? moving : [all[0]];
    const distances = new Float64Array(pieces.length + 1);
    this.#terms = new Float64Array(pieces.length * TERMS);
    pieces.forEach(({ piece }, at) => {
      distances[at + 1] = distances[at] + piece.length;
      this.#terms.set(piece.terms, at * TERMS);
    });
    const length = distances[pieces.length];
    const steps = 4 * pieces.length;
    let reached = 0;
    this.#pieceAtStep = Uint32Array.from({ length: steps + 2 }, (_, step) => {
      while (reached < pieces.length - 1 && Math.floor((distances[reached + 1] / length) * steps) < step) reached++;
      return reached;
    });
    this.length = length >= 0 ? length : Infinity;
    this.dimensions = cubics[0].start.length;
    this.#distances = distances;
    this.#cubicOfPiece = Uint32Array.from(pieces, ({ index }) => index);
    this.#controls = Float64Array.from(
      cubics.flatMap(({ start, leave, arrive, end }) =>
        start.flatMap((value, axis) => [value, leave[axis], arrive[axis], end[axis]]),
      ),
    );
    this.#straight = cubics.map(isStraight);
  }

  /**
   * Replaces the distance in `out[at]` by a parameter, and returns the index of its cubic. Where two cubics meet, that
   * is the later one. A distance beyond either end stops there.
   */
  locate(out: Float64Array, at: number): number {
    const distance = out[at];
    const distances = this.#distances;
    if (!(distance > 0 && distance < this.length)) {
      out[at] = distance > 0 ? 1 : 0;
      return this.#cubicOfPiece[distance > 0 ? distances.length - 2 : 0];
    }
    const step = Math.floor((distance / this.length) * (this.#pieceAtStep.length - 2));
    let piece = this.#pieceAtStep[step];
    let end = this.#pieceAtStep[step + 1] + 1;
    // It runs at least once, so V8 has seen it before it compiles this method, and need not do so again in mid-play.
    do {
      const middle = (piece + end) >> 1;
      if (distances[middle] <= distance) piece = middle;
      else end = middle;
    } while (end - piece > 1);
    const share = (distance - distances[piece]) / (distances[piece + 1] - distances[piece]);
    let t = 0;
    for (let term = TERMS - 1; term >= 0; term--) t = t * share + this.#terms[piece * TERMS + term];
    out[at] = Math.min(1, Math.max(0, t));
    return this.#cubicOfPiece[piece];
  }

  /** Replaces the parameter in `out[at]` by the point there on one cubic. Along a straight one, it is the share of the way. */
  pointOn(cubic: number, out: Float64Array, at: number): void {
    const { dimensions } = this;
    const controls = this.#controls;
    const t = out[at];
    const rest = 1 - t;
    const ofChord = this.#straight[cubic] ? t : t * t * (3 - 2 * t);
    for (let axis = 0, from = 4 * cubic * dimensions; axis < dimensions; axis++, from += 4) {
      const start = controls[from];
      const end = controls[from + 3];
      const bend = 3 * rest * t * (rest * controls[from + 1] + t * controls[from + 2]);
      out[at + axis] = t === 1 ? end : start + (end - start) * ofChord + bend;
    }
  }
}
