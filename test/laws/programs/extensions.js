// For each of `features.js`: the `actions` that any input may have, and the `mixes` for `programsWith` that stress it.
import fc from "fast-check";
import { act, mixing, transport } from "./actions.js";
import { blend, blender, blending } from "./blends.js";
import { commanding, machineOf, takeTravel, walker, walking } from "./characters.js";
import { abortKeys, motion, smallMotion } from "./motions.js";
import {
  choice,
  direction,
  flag,
  fraction,
  instant,
  list,
  number,
  oneIn,
  period,
  rate,
  record,
  tagged,
  weighted,
} from "./parts.js";
import { endlessSequence, hears, mixer, playable } from "./playables.js";

const cross = act("cross", { how: fc.constantFrom("play", "play", "add"), back: flag(3) });

const glideOf = (what, to) =>
  act(what, {
    to,
    duration: period,
    by: fc.constantFrom("linear", "backOut", "backIn", "elasticOut", "spring", "spring"),
    clock: oneIn(3, choice),
  });

const weightGlide = glideOf("glideWeight", fraction);
const glidingRate = weighted([2, rate], [1, fc.constant(0)]);
const glide = weighted(
  [2, weightGlide],
  [1, glideOf("glideRate", glidingRate)],
  [1, glideOf("glideClock", glidingRate)],
);

/** Long enough to be under way when a rival comes. */
const long = fc.constantFrom(2, 1, 3, 0.75);

/** A tween or spring of the one property that all the rivals want. */
const onX = { hears, shared: fc.constant(0), moves: list(record({ key: fc.constant("x"), to: number }), 1, 1) };
const rival = weighted(
  [2, tagged("tween", { ...onX, duration: weighted([2, long], [1, period]) })],
  [1, tagged("spring", { ...onX, duration: oneIn(2, long), bounce: fc.constantFrom(0, 0.4) })],
);

const sequenceOf = (child) =>
  tagged("sequence", {
    hears,
    timing: oneIn(4, record({ repeat: fc.constant(1), yoyo: flag(2) })),
    items: list(weighted([1, tagged("add", { child })], [2, tagged("insert", { at: period, child })]), 3, 2),
  });

const ramp = record({
  duration: long,
  tracks: fc
    .tuple(number, number)
    .map((values) => [{ property: "x", keys: values.map((value, at) => ({ at, value })) }]),
  markers: fc.constant([]),
});

const mixerOnX = tagged("mixer", {
  shared: fc.constant(0),
  hears,
  layers: list(record({ clip: ramp, hears, weight: oneIn(2, fraction), sync: flag(5) }), 2, 1),
});

const take = tagged("spawn", { is: rival, clock: fc.constant(0) });

const steerFirst = (kind, fields) => tagged(kind, { who: fc.constant(0), ...fields });
const goBack = weighted([2, steerFirst("seek", { to: instant, emit: flag(4) })], [1, steerFirst("turn")]);

/** A timer's handler that acts once, at one of these times. */
const alarm = (action, ...times) =>
  record({ every: fc.constantFrom(...times), times: fc.constant(1), actions: list(action, 1, 1) });

const setter = record({
  // End values are mostly whole numbers, and values on the way are not.
  when: fc.constantFrom("whole", "changed"),
  skip: oneIn(2, fc.nat(4)),
  times: fc.integer({ min: 1, max: 3 }),
  actions: list(weighted([3, act("abort")], [2, act("start", { direction: oneIn(2, direction) })], ...transport), 2, 1),
});

const addMotion = tagged("spawn", { is: smallMotion, clock: choice });
const motionActions = [
  [15, addMotion],
  [3, abortKeys],
];

const withLayer = ([mixer, layer]) => ({ ...mixer, layers: [layer, ...mixer.layers] });

export const EXTENSIONS = {
  motions: {
    actions: [
      [2, addMotion],
      [1, abortKeys],
    ],
    mixes: [
      { first: motion, actors: [[80, motion]], actions: motionActions },
      {
        first: weighted([2, mixerOnX], [1, rival], [1, sequenceOf(rival)]),
        actors: [[80, motion]],
        alarms: [alarm(addMotion, 0.1, 2 / 11, 0.3)],
        actions: [...motionActions, [4, take], [4, mixing]],
        busy: true,
      },
    ],
  },
  secondRoot: {
    actions: [[6, cross]],
    mixes: [
      {
        first: weighted([4, playable], [1, mixer]),
        actions: [[30, cross]],
        extras: {
          secondRoot: record({
            travellers: fc.integer({ min: 1, max: 2 }),
            restores: fc.constantFrom(["first"], ["first"], ["first", "second"], ["second", "first"]),
          }),
        },
      },
    ],
  },
  glides: {
    actions: [[4, glide]],
    mixes: [
      {
        actors: [[20, mixer]],
        actions: [
          [40, glide],
          [10, mixing],
        ],
      },
      {
        first: mixerOnX,
        alarms: [alarm(weightGlide, 0.1, 2 / 11), alarm(take, 0.25, 0.3, 0.5)],
        actions: [
          [20, weightGlide],
          [10, take],
          [10, goBack],
        ],
      },
    ],
  },
  takeovers: {
    actions: [[2, take]],
    mixes: [
      {
        first: weighted([4, sequenceOf(weighted([6, rival], [1, sequenceOf(rival)]))], [1, mixerOnX]),
        alarms: [alarm(take, 0.1, 2 / 11, 0.3), alarm(goBack, 0.35, 0.7, 1, 1.25)],
        actions: [
          [20, take],
          [20, goBack],
        ],
      },
    ],
  },
  endlessSequences: {
    actions: [],
    mixes: [{ first: endlessSequence, actors: [[10, endlessSequence]] }],
  },
  rootMotion: {
    actions: [[1, takeTravel]],
    mixes: [
      {
        first: walker,
        actors: [[10, walker]],
        actions: [
          [30, mixing],
          [25, walking],
        ],
      },
    ],
  },
  machines: {
    actions: [[1, commanding]],
    mixes: [
      {
        first: machineOf(weighted([1, mixer], [1, walker])),
        actions: [
          [50, commanding],
          [8, mixing],
          [4, takeTravel],
        ],
      },
    ],
  },
  blends: {
    actions: [[2, blending]],
    mixes: [
      {
        first: blender,
        actors: [[10, blender]],
        actions: [
          [50, blending],
          [15, mixing],
        ],
      },
      {
        first: weighted([1, machineOf(blender)], [1, fc.tuple(walker, blend).map(withLayer)]),
        actions: [
          [30, blending],
          [20, commanding],
          [5, takeTravel],
        ],
      },
    ],
  },
  steeringSetters: {
    actions: [],
    mixes: [{ first: weighted([2, rival], [1, sequenceOf(rival)], [3, playable], [1, mixer]), extras: { setter } }],
  },
};
