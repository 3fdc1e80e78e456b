// Descriptions of playables, which `stage/playables.js` builds.
import fc from "fast-check";
import {
  choice,
  ease,
  flag,
  fraction,
  instant,
  length,
  list,
  number,
  oneIn,
  period,
  rate,
  record,
  repeat,
  runningRate,
  tagged,
  weighted,
} from "./parts.js";

/** A sequence refuses a child that is endless or has rate 0. */
export const timingOf = (inSequence) =>
  oneIn(
    2,
    record({
      delay: oneIn(3, length),
      repeat: weighted([1, fc.constant(undefined)], [2, inSequence ? fc.constantFrom(1, 2, 3) : repeat]),
      repeatDelay: oneIn(3, length),
      yoyo: flag(2),
      rate: oneIn(2, inSequence ? runningRate : rate),
      disablesInput: flag(10),
    }),
  );

/** One of the objects that all playables share and fight over. Without it, an actor animates an object of its own. */
const shared = fc.constantFrom(undefined, undefined, 0, 0, 1);

/** Who listens decides the path taken: unheard cycles are skipped, and tweens without `updated` are batched. */
export const hears = fc.constantFrom("events", "events", "ends", "nothing", "frames");

const key = fc.constantFrom("x", "x", "y", "position.x", "position.y");

const straight = record({ key, to: number, from: oneIn(4, number) });

const move = weighted(
  [8, straight],
  [2, record({ key, by: number, from: oneIn(4, number) })],
  [2, record({ key, through: list(number, 3, 1), from: oneIn(4, number) })],
  [1, record({ key: fc.constant("orientation"), turn: choice })],
  [1, record({ key: fc.constant("tint"), color: fc.constantFrom(0xff8000, 0x0000ff) })],
);

export const clip = record({
  duration: weighted([12, period], [1, fc.constant(0)]),
  tracks: list(
    record({
      property: fc.constantFrom("x", "x", "y", "position", "orientation", "visible"),
      keys: list(record({ at: fraction, value: number, ease: oneIn(4, fc.constantFrom("hold", "quadIn")) }), 3, 1),
    }),
    2,
    1,
  ),
  markers: list(record({ at: fraction, lasts: oneIn(3, fraction) }), 3),
});

export const aim = record({
  track: choice,
  from: oneIn(3, number),
  to: weighted([4, number], [1, fc.constant(null)]),
  fit: oneIn(2, fc.constant("warp")),
});

export function playableOf(depth, inSequence) {
  const common = { timing: timingOf(inSequence), hears };
  const eased = { ...common, duration: length, ease: oneIn(3, ease) };
  const kinds = [
    [6, tagged("tween", { ...eased, shared, moves: list(move, 2, 1) })],
    [1, tagged("tweenValue", { ...eased, to: number })],
    [1, tagged("set", { hears, shared, key: fc.constantFrom("x", "y", "label"), to: number })],
    [
      2,
      tagged("spring", {
        ...common,
        shared,
        moves: list(move, 2, 1),
        duration: oneIn(2, period),
        bounce: fc.constantFrom(0, 0.4, -0.4),
        velocity: oneIn(4, number),
      }),
    ],
    [3, tagged("timeline", { ...common, shared, clip, marker: oneIn(5, choice), aim: oneIn(4, aim) })],
  ];
  if (depth === 0) return weighted(...kinds);
  const child = playableOf(depth - 1, true);
  const item = weighted(
    [3, tagged("add", { child })],
    [1, tagged("join", { child })],
    [2, tagged("insert", { at: instant, child })],
    [2, tagged("addCallback")],
    [1, tagged("insertCallback", { at: instant })],
    [1, tagged("addInterval", { seconds: length })],
    [1, tagged("insertInterval", { at: instant, seconds: length })],
  );
  return weighted(...kinds, [inSequence ? 4 : 6, tagged("sequence", { ...common, items: list(item, depth + 3) })]);
}

export const playable = playableOf(2, false);

/** Children with offsets, the last of them looping for ever, perhaps within a sequence of the same kind. */
function endlessSequenceOf(depth) {
  const child = playableOf(1, true);
  const offset = oneIn(2, fc.constantFrom(-0.25, -0.1, 0.2, 1 / 3));
  const loop = record({ spec: playableOf(depth, true), yoyo: flag(2) }).map(({ spec, yoyo }) =>
    spec.kind === "set" ? spec : { ...spec, timing: { ...spec.timing, yoyo, repeat: "endless" } },
  );
  const endless = depth > 0 ? weighted([3, loop], [1, endlessSequenceOf(depth - 1)]) : loop;
  const before = list(weighted([2, tagged("add", { child, offset })], [1, tagged("join", { child, offset })]), 2);
  const after = list(
    weighted(
      [2, tagged("join", { child: weighted([1, child], [1, endless]), offset })],
      [1, tagged("insert", { at: instant, child })],
      [1, tagged("insertCallback", { at: instant })],
    ),
    2,
  );
  const items = fc.tuple(before, tagged("add", { child: endless, offset }), after).map((drawn) => drawn.flat());
  return tagged("sequence", { hears, timing: record({ delay: oneIn(3, length), rate: oneIn(3, runningRate) }), items });
}

export const endlessSequence = endlessSequenceOf(1);

export const smallPlayable = playableOf(0, false);

export const layer = record({
  clip,
  hears,
  weight: oneIn(2, fraction),
  mode: oneIn(3, fc.constantFrom("override", "additive")),
  sync: flag(2),
  timing: timingOf(false),
});

export const mixer = tagged("mixer", { shared, hears, rate: oneIn(4, rate), layers: list(layer, 3, 1) });

const plainTiming = oneIn(3, record({ repeat: fc.constantFrom(1, 2), repeatDelay: oneIn(3, period), yoyo: flag(2) }));
const plain = { timing: plainTiming, hears: fc.constantFrom("events", "nothing") };
const plainTween = tagged("tween", {
  ...plain,
  shared,
  duration: period,
  ease: oneIn(3, ease),
  moves: list(straight, 2, 1),
});

const plainSequenceOf = (child) =>
  tagged("sequence", {
    ...plain,
    items: list(weighted([2, tagged("add", { child })], [1, tagged("insert", { at: instant, child })]), 3, 1),
  });

/** What a busy clock hands to its batches: straight tweens at rate 1, alone or in sequences. */
export const batchable = weighted(
  [1, plainTween],
  [2, plainSequenceOf(weighted([4, plainTween], [1, plainSequenceOf(plainTween)]))],
);

export const timeline = tagged("timeline", { timing: timingOf(false), hears, shared, clip });
