import { boxOf, coordinateAt, lengthOf, type Outline, partOf, refine, reverse, sum } from "./outline.js";
import { isLoop } from "./path-data.js";

/** Two outlines with equally many curves, where each curve of `from` moves to the same curve of `to`. */
export interface Match {
  readonly from: Outline;
  readonly to: Outline;
  /** Whether `to` runs against the direction in which it was drawn. `from` never does. */
  readonly reversed: boolean;
}

/** The share of an outline that its longest curve may have, when corners are not matched with corners. */
const FINE = 1 / 48;

/** Moving corner to corner looks cleanest, so it is given up only for a match with less than this share of its travel. */
const MUCH_LESS = 0.5;

/** How many starting points are tried around a loop, before the search closes in on the best. */
const FIRST_TRIES = 16;

/** Cuts two outlines into equally many curves. If either is a loop, its start and direction are chosen to move little. */
export function matchOutlines(from: Outline, to: Outline): Match {
  const fromIsDenser = from.length >= to.length;
  const [dense, sparse] = fromIsDenser ? [from, to] : [to, from];
  const [coarse, fine] = [dense, refine(dense, FINE)].map((each) => bestFit(each, sparse));
  const best = fine.travel < coarse.travel * MUCH_LESS ? fine : coarse;
  const cut = cutsOf(best).map(([curve, start, end]) => partOf(best.sparse.curves[curve], start, end));
  const { reversed } = best;
  if (fromIsDenser) return { from: best.dense.curves, to: cut, reversed };
  const [start, end] = [cut, best.dense.curves].map((outline) => (reversed ? reverse(outline) : outline));
  return { from: start, to: end, reversed };
}

interface Measured {
  readonly curves: Outline;
  readonly lengths: number[];
}

/** One way to lay two outlines side by side. `sparse` has no more curves than `dense`, and is the one to be reversed. */
interface Fit {
  readonly dense: Measured;
  readonly sparse: Measured;
}

function bestFit(denseCurves: Outline, sparseCurves: Outline): Fit & { reversed: boolean; travel: number } {
  const [dense, forward, backward] = [denseCurves, sparseCurves, reverse(sparseCurves)].map((curves) => ({
    curves,
    lengths: curves.map(lengthOf),
  }));
  const loop = [denseCurves, sparseCurves].find(isLoop);
  const [denseBox, sparseBox] = [denseCurves, sparseCurves].map(boxOf);
  const shift = [0, 1].map((axis) => sparseBox[axis] - denseBox[axis]);
  const attempt = (reversed: boolean, start: number) => {
    const sparse = reversed ? backward : forward;
    const fit =
      loop === denseCurves ? { dense: startAt(dense, start), sparse } : { dense, sparse: startAt(sparse, start) };
    return { ...fit, reversed, start, travel: travelOf(fit, shift) };
  };
  if (!loop) return attempt(false, 0);

  const [asDrawn, reversed] = [false, true].map((reversed) => {
    let best = attempt(reversed, 0);
    const tryStart = (start: number) => {
      const fit = attempt(reversed, (start + loop.length) % loop.length);
      if (isLess(fit.travel, best.travel)) best = fit;
    };
    let step = Math.ceil(loop.length / FIRST_TRIES);
    for (let start = step; start < loop.length; start += step) tryStart(start);
    while (step > 1) {
      step = Math.ceil(step / 2);
      for (const start of [best.start - step, best.start + step]) tryStart(start);
    }
    return best;
  });
  return isLess(reversed.travel, asDrawn.travel) ? reversed : asDrawn;
}

/** A tie within rounding goes to the earlier try, which is nearer to how the path was drawn. */
function isLess(travel: number, other: number): boolean {
  return travel < other * (1 - 1e-9);
}

function startAt({ curves, lengths }: Measured, start: number): Measured {
  const turned = <Item>(items: Item[]) => items.slice(start).concat(items.slice(0, start));
  return { curves: turned(curves), lengths: turned(lengths) };
}

/** The mean squared distance that the outline's points move, apart from the `shift` that they all share. */
function travelOf(fit: Fit, shift: number[]): number {
  const { dense, sparse } = fit;
  const shares = sharesOf(dense.lengths);
  let travel = 0;
  cutsOf(fit).forEach(([curve, start, end], index) => {
    for (let t = 0.25; t < 1; t += 0.5) {
      for (let axis = 0; axis < 2; axis++) {
        const there = coordinateAt(sparse.curves[curve], axis, start + (end - start) * t);
        const way = there - coordinateAt(dense.curves[index], axis, t) - shift[axis];
        travel += (way * way * (shares[index + 1] - shares[index])) / 2;
      }
    }
  });
  return travel;
}

/**
 * For each curve of the dense outline, its counterpart: a curve of the sparse one, and two parameters on that. Each
 * corner of the sparse outline goes to the corner of the dense one that is nearest to being equally far along.
 */
function cutsOf({ dense, sparse }: Fit): [curve: number, start: number, end: number][] {
  const [corners, wanted] = [dense.lengths, sparse.lengths].map(sharesOf);
  const cuts: [number, number, number][] = [];
  for (let curve = 0; curve < sparse.curves.length; curve++) {
    const first = cuts.length;
    // Each of the curves still to come needs one of the dense outline's.
    const limit = dense.curves.length - (sparse.curves.length - 1 - curve);
    let last = limit === dense.curves.length ? limit : first + 1;
    while (last < limit && corners[last] + corners[last + 1] < 2 * wanted[curve + 1]) last++;
    const span = corners[last] - corners[first];
    const parameterAt = (at: number) =>
      span > 0 ? (corners[at] - corners[first]) / span : (at - first) / (last - first);
    for (let at = first; at < last; at++) cuts.push([curve, parameterAt(at), parameterAt(at + 1)]);
  }
  return cuts;
}

/** How far along each corner lies, from 0 to 1. An outline of no length has them evenly spaced. */
function sharesOf(lengths: number[]): number[] {
  const total = sum(lengths);
  const shares = [0];
  for (const length of lengths)
    shares.push(shares[shares.length - 1] + (total > 0 ? length / total : 1 / lengths.length));
  return shares;
}
