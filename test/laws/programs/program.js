// A whole program: clocks, the actors on them, what their handlers do, and the inputs that come from outside.
import fc from "fast-check";
import { act, everyday, mediaRate, mixing, pruning, scheduling, script, sending, timer } from "./actions.js";
import { EXTENSIONS } from "./extensions.js";
import { FEATURES } from "./features.js";
import {
  choice,
  flag,
  fraction,
  instant,
  length,
  list,
  oneIn,
  period,
  record,
  repeat,
  runningRate,
  tagged,
  weighted,
} from "./parts.js";
import { aim, batchable, hears, mixer, playable, timeline } from "./playables.js";

const media = tagged("media", {
  hears,
  interval: oneIn(2, period),
  clients: list(playable, 2),
  loop: flag(2),
  rate: oneIn(3, mediaRate),
  startTime: weighted([4, instant], [1, fc.constantFrom(undefined, -0.3)]),
  stopTime: oneIn(5, instant),
  mediaStartTime: oneIn(6, period),
  mediaStopTime: oneIn(6, period),
});

/** So many plain tweens that their clock writes them in batches. */
const crowd = tagged("crowd", { size: fc.integer({ min: 6, max: 10 }), duration: period, repeat: oneIn(2, repeat) });

const x3d = tagged("x3d", { interval: period, second: period, loop: flag(2) });

const tree = list(record({ parent: choice, interval: period, once: flag(3), rate: oneIn(3, runningRate) }), 3, 1);

const route = record({
  from: fc.constantFrom("field", "field", "cycleTime", "fraction"),
  source: choice,
  to: fc.constantFrom("field", "field", "progress", "rate", "startTime"),
  destination: choice,
});

/** Without a `wait` there is no advance, so what the actions make due is still pending at the next input. */
const inputOf = (action) =>
  record({ actions: list(action, 2), wait: weighted([7, length], [1, fc.constant(undefined)]) });

/** One list, of items and of the items of lists. */
const joined = (...parts) => fc.tuple(...parts).map((drawn) => drawn.flat());

const actionsOf = (features) => [...everyday, ...features.flatMap((name) => EXTENSIONS[name].actions)];

/** An input that may touch anything. */
export const anyInputOf = (features) =>
  inputOf(weighted(...actionsOf(features), [6, mixing], [6, scheduling], [2, sending], [3, pruning]));

/** How a wait is cut: into equal steps, or at fractions of it. Round fractions often land on an event. */
const slicing = weighted(
  [1, fc.integer({ min: 2, max: 8 })],
  [1, list(weighted([2, fraction], [1, fc.integer({ min: 1, max: 996 }).map((n) => n / 997)]), 4, 1)],
);

/**
 * Programs with more of some actors, and of the actions that go with them, so that these meet often. `first` is what the
 * first actor is, `alarms` are reactions that each program has, and `extras` are further fields of the program.
 */
function programsWith(mix, features) {
  const { first, alarms = [], actors = [], actions = [], nodes = fc.constant(undefined), busy, extras } = mix;
  const action = weighted(...actionsOf(features), ...actions);
  const actorOf = (is) =>
    record({
      is,
      clock: oneIn(2, choice),
      begins: fc.constantFrom("forward", "forward", "forward", "forward", "reverse", "idle"),
    });
  const actor = actorOf(weighted([20, playable], [4, timer], [2, crowd], [2, script], ...actors));
  // At some events of one actor, or of something in it, a handler acts. It does so a few times only, so programs end.
  const reaction = record({
    who: choice,
    on: fc.constantFrom("any", "any", "cue", "cue", "completed", "started", "paused", "aborted", "cycled", "frame"),
    // In place of those events, a timer's: it comes while the others are in mid-flight.
    every: oneIn(2, period),
    skip: oneIn(3, fc.nat(3)),
    times: fc.integer({ min: 1, max: 3 }),
    actions: list(action, 3, 1),
  });
  return record({
    actors: first ? joined(actorOf(first), list(actor, 2)) : list(actor, 4, 1),
    reactions: alarms.length > 0 ? joined(...alarms, list(reaction, 2)) : list(reaction, 5, 1),
    inputs: list(inputOf(action), 5, 2),
    rate: oneIn(6, runningRate),
    clocks: list(record({ parent: choice, rate: runningRate }), 2),
    nodes,
    // Whether the root clock has enough waiting on it to use batches from the start.
    busy: fc.constant(busy),
    routes: oneIn(3, list(route, 4, 1)),
    // A tween of a clock's or a playable's rate.
    ramp: oneIn(10, record({ who: choice, to: runningRate, duration: period })),
    reads: fc.constantFrom("own", "own", "sync", "exactReads"),
    onError: flag(2),
    slicings: list(busy ? fc.integer({ min: 6, max: 16 }) : slicing, 3, 1),
    // For the choices that one property makes.
    salt: fc.nat(999),
    ...extras,
  });
}

const MIXES = [
  [3, {}],
  [2, { actors: [[60, batchable]], busy: true }],
  [1, { actors: [[40, timeline]], actions: [[20, act("retarget", { aim })]] }],
  [2, { actors: [[30, mixer]], actions: [[30, mixing]] }],
  [2, { actors: [[30, media]], actions: [[50, scheduling]] }],
  [1, { actions: [[25, pruning]], nodes: tree }],
  [
    1,
    {
      actors: [
        [5, mixer],
        [5, media],
        [8, x3d],
      ],
      actions: [
        [6, mixing],
        [6, scheduling],
        [12, sending],
        [4, pruning],
      ],
      nodes: oneIn(2, tree),
    },
  ],
];

/** Programs that use no features but these. */
export function programsOf(features) {
  const mixes = [...MIXES, ...features.flatMap((name) => EXTENSIONS[name].mixes.map((mix) => [1, mix]))];
  return weighted(...mixes.map(([weight, mix]) => [weight, programsWith(mix, features)]));
}

export const program = programsOf(FEATURES);
