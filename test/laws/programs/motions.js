// Descriptions of additive tweens and springs, shakes, glides, paths and turns, which `stage/motions.js` builds.
import fc from "fast-check";
import { choice, ease, flag, instant, length, list, number, oneIn, period, record, tagged, weighted } from "./parts.js";
import { hears, playableOf, timingOf } from "./playables.js";

/** Nearly all want the same few properties, so that they meet. */
const shared = fc.constantFrom(0, 0, 0, undefined);
const key = fc.constantFrom("x", "x", "x", "y", "position.x");

const offset = weighted(
  [5, record({ key, to: number, from: oneIn(4, number) })],
  [1, record({ key, through: list(number, 2, 1) })],
);

const path = record({
  points: list(fc.tuple(number, number), 4, 2),
  closed: flag(3),
  smooth: fc.boolean(),
  heading: flag(2),
});

const way = weighted(
  [5, record({ key, to: number, from: oneIn(5, number) })],
  [1, record({ key, turnTo: number })],
  [1, record({ key: fc.constant("position"), path })],
);

const inertia = record({
  key,
  velocity: oneIn(2, number),
  max: oneIn(3, number),
  snap: oneIn(3, weighted([1, fc.constant(0.7)], [1, list(number, 3, 1)])),
});

function motionOf(depth, inSequence) {
  const common = { timing: timingOf(inSequence), hears, shared };
  const eased = { ...common, duration: length, ease: oneIn(3, ease) };
  const sprung = {
    ...common,
    duration: period,
    bounce: fc.constantFrom(0, 0.4),
    velocity: oneIn(2, weighted([1, number], [1, fc.constant("each")])),
  };
  const additive = { additive: fc.constant(true), moves: list(offset, 2, 1) };
  const kinds = [
    [6, tagged("tween", { ...eased, ...additive })],
    [5, tagged("tween", { ...eased, moves: list(way, 1, 1) })],
    [1, tagged("spring", { ...sprung, ...additive })],
    [1, tagged("spring", { ...sprung, moves: list(way, 1, 1) })],
    [2, tagged("shake", { ...common, duration: length, seed: choice, moves: list(record({ key }), 2, 1) })],
    [2, tagged("glide", { ...common, duration: period, moves: list(inertia, 2, 1) })],
    [2, playableOf(0, inSequence)],
  ];
  if (depth === 0) return weighted(...kinds);
  const child = motionOf(depth - 1, true);
  const item = weighted(
    [4, tagged("add", { child })],
    [1, tagged("join", { child })],
    [3, tagged("insert", { at: instant, child })],
    [1, tagged("addCallback")],
  );
  const sequence = tagged("sequence", { timing: common.timing, hears, items: list(item, depth + 2, 2) });
  return weighted(...kinds, [inSequence ? 4 : 12, sequence]);
}

export const motion = motionOf(2, false);

export const smallMotion = motionOf(0, false);

export const abortKeys = tagged("abortKeys", { keys: list(fc.constantFrom("x", "y", "position"), 2, 1) });
