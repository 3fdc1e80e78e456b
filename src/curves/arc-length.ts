// A cubic's length has no formula, and neither has the parameter at a given length. So a cubic is cut into pieces,
// on each of which a polynomial gives that parameter. Following the curve then takes no root and no iteration.
import { type Cubic, isStraight, sizeOf, velocityAt } from "./cubic.js";

/** How many coefficients a piece's polynomial has. */
export const TERMS = 8;

/** How far along the curve a polynomial may miss, as a share of the cubic's size. */
const TOLERANCE = 1e-11;

/** A polynomial is fitted at the even places of these, and tested at the odd ones. They crowd towards a piece's ends. */
const PLACES = /* @__PURE__ */ Array.from({ length: 2 * TERMS - 1 }, (_, index) => {
  const even = index / (2 * TERMS - 2);
  return even * even * (3 - 2 * even);
});

export interface Piece {
  readonly length: number;
  /** The cubic's parameter as a polynomial in the share of the piece's length, from the constant term up. */
  readonly terms: readonly number[];
}

/** The pieces of a cubic, in order. They are short only where it nearly comes to a standstill. */
export function piecesOf(cubic: Cubic): Piece[] {
  const size = sizeOf(cubic);
  // Lengths are sums of squares, which would overflow or vanish for extreme sizes.
  const unit = size > 1e100 || (size > 0 && size < 1e-100) ? size : 1;
  const velocity = new Float64Array(cubic.start.length);
  const pieces: Piece[] = [];
  if (size === Infinity) return [evenPiece(0, 1, size)];
  if (isStraight(cubic)) return [evenPiece(0, 1, norm(cubic.end.map((end, axis) => end - cubic.start[axis])))];
  cut(0, 0.5);
  cut(0.5, 1);
  return pieces;

  function cut(from: number, to: number): void {
    const parameters = PLACES.map((place) => from + (to - from) * place);
    let length = 0;
    const lengths = parameters.map((t, index) => (length += index && lengthBetween(parameters[index - 1], t)));
    if (!(length > TOLERANCE * size && length < Infinity)) {
      pieces.push(evenPiece(from, to, length));
      return;
    }
    const shares = lengths.map((each) => each / length);
    const terms = fitPolynomial(shares.filter(isEven), parameters.filter(isEven));
    const allowed = (TOLERANCE * size * (to - from)) / length;
    if (shares.every((share, index) => Math.abs(evaluate(terms, share) - parameters[index]) <= allowed)) {
      pieces.push({ length, terms });
    } else {
      cut(from, (from + to) / 2);
      cut((from + to) / 2, to);
    }
  }

  /** Three-point Gauss quadrature of the speed. */
  function lengthBetween(from: number, to: number): number {
    const half = (to - from) / 2;
    const middle = from + half;
    const offset = half * Math.sqrt(0.6);
    return (half / 9) * (5 * speedAt(middle - offset) + 8 * speedAt(middle) + 5 * speedAt(middle + offset));
  }

  function speedAt(t: number): number {
    velocity[0] = t;
    velocityAt(cubic, velocity);
    return norm(velocity);
  }

  function norm(vector: ArrayLike<number>): number {
    let sum = 0;
    for (let axis = 0; axis < vector.length; axis++) sum += (vector[axis] / unit) * (vector[axis] / unit);
    return Math.sqrt(sum) * unit;
  }
}

const isEven = (_: number, index: number) => index % 2 === 0;

function evenPiece(from: number, to: number, length: number): Piece {
  return { length, terms: [from, to - from] };
}

function evaluate(terms: readonly number[], x: number): number {
  return terms.reduceRight((sum, term) => sum * x + term, 0);
}

/** The polynomial through those points, by Newton's divided differences, which are then multiplied out. */
function fitPolynomial(xs: readonly number[], ys: readonly number[]): number[] {
  const terms = ys.slice();
  for (let order = 1; order < TERMS; order++) {
    for (let at = TERMS - 1; at >= order; at--) terms[at] = (terms[at] - terms[at - 1]) / (xs[at] - xs[at - order]);
  }
  for (let order = TERMS - 2; order >= 0; order--) {
    for (let at = order; at < TERMS - 1; at++) terms[at] -= xs[order] * terms[at + 1];
  }
  return terms;
}
