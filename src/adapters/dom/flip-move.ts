import { byAxis, composed, inverted, type Linear, mapped, type Pair } from "./plane.js";

/** One element's way in a flip, from where it was seen to where it lies. */
export interface Move {
  /** Its centre on the screen, at the end. */
  readonly centre: Pair;
  /** From there to its centre at the start. */
  readonly shift: Pair;
  /** Its size at the start, over its size at the end. */
  readonly stretch: Pair;
  /** From its transform origin to its centre, in its own pixels and before `turn`. */
  readonly lever: Pair;
  /** Its own `rotate`, which turns the axes that `scale` stretches. */
  readonly turn: Linear;
  readonly toScreen: Linear;
  /** The index of its nearest ancestor in the same flip, or -1. */
  readonly carrier: number;
}

/** What a flip adds to an element at one moment. */
export interface Offset {
  readonly move: Move;
  readonly translate: Pair;
  readonly scale: Pair;
}

/** Children are scaled back by the inverse of a scale, so that must stay above 0, also when a spring overshoots. */
const LEAST_SCALE = 1e-3;

/** The offset of one element while the share `left` of the way is still to go, or null if it needs none. */
export function offsetAt(moves: readonly Move[], index: number, left: number): Offset | null {
  const move = moves[index];
  const carrier: Move | undefined = moves[move.carrier];
  const wanted = centreAt(move, left);
  const centre = carrier ? beforeCarrying(wanted, carrier, left) : wanted;
  const scale = byAxis((axis) => scaleAt(move, axis, left) / (carrier ? scaleAt(carrier, axis, left) : 1));
  const shift = mapped(
    inverted(move.toScreen),
    byAxis((axis) => centre[axis] - move.centre[axis]),
  );
  // Scaling about the transform origin moves the centre too.
  const drift = mapped(
    move.turn,
    byAxis((axis) => (scale[axis] - 1) * move.lever[axis]),
  );
  const translate = byAxis((axis) => shift[axis] - drift[axis]);
  const shows = translate.some((pixels) => Math.abs(pixels) > 1e-3) || scale.some((by) => Math.abs(by - 1) > 1e-6);
  return shows ? { move, translate, scale } : null;
}

function centreAt({ centre, shift }: Move, left: number): Pair {
  return byAxis((axis) => centre[axis] + shift[axis] * left);
}

function scaleAt({ stretch }: Move, axis: number, left: number): number {
  return Math.max(LEAST_SCALE, 1 + (stretch[axis] - 1) * left);
}

/** The point of the screen that the ancestor's own move takes to `point`. */
function beforeCarrying(point: Pair, carrier: Move, left: number): Pair {
  const centre = centreAt(carrier, left);
  const axes = composed(carrier.toScreen, carrier.turn);
  const scaled = mapped(
    inverted(axes),
    byAxis((axis) => point[axis] - centre[axis]),
  );
  const unscaled = mapped(
    axes,
    byAxis((axis) => scaled[axis] / scaleAt(carrier, axis, left)),
  );
  return byAxis((axis) => carrier.centre[axis] + unscaled[axis]);
}
