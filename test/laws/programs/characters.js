// Descriptions of mixers with root motion and of state machines, and the actions that go with them.
import fc from "fast-check";
import { act } from "./actions.js";
import {
  choice,
  flag,
  fraction,
  length,
  list,
  number,
  oneIn,
  period,
  rate,
  record,
  tagged,
  weighted,
} from "./parts.js";
import { hears, layer, playable, smallPlayable } from "./playables.js";

const trackOf = (property) =>
  fc.tuple(number, number, list(record({ at: fraction, value: number }), 1)).map(([first, last, between]) => ({
    property,
    keys: [{ at: 0, value: first }, ...between, { at: 1, value: last }],
  }));

/** It moves its node, and mostly turns it too. */
const stride = record({
  duration: period,
  tracks: weighted([2, fc.tuple(trackOf("position"), trackOf("orientation"))], [1, fc.tuple(trackOf("position"))]),
  markers: list(record({ at: fraction, lasts: oneIn(3, fraction) }), 2),
});

const striding = fc.tuple(layer, stride).map(([spec, clip]) => ({ ...spec, clip }));

export const walker = tagged("mixer", {
  shared: oneIn(3, fc.nat(1)),
  hears,
  rate: oneIn(4, rate),
  layers: list(weighted([4, striding], [1, layer]), 3, 1),
  rootMotion: record({ axes: fc.constantFrom("xz", "xyz", "y"), turn: fc.constantFrom(true, true, false) }),
});

export const takeTravel = act("takeTravel");

export const walking = weighted(
  [3, takeTravel],
  [1, act("playOnce", { clip: stride, fadeIn: length, fadeOut: length })],
  [1, act("addLayer", { layer: striding })],
);

const event = fc.constantFrom("a", "a", "b");

const transition = record({
  from: weighted([2, fc.constant("*")], [3, list(choice, 2, 1)]),
  to: choice,
  on: weighted([3, event], [3, fc.constant("completed")], [2, record({ marker: fc.constantFrom("m0", "m1") })]),
  when: oneIn(4, choice),
  fade: oneIn(2, length),
});

/** Its states are those of `mixer`'s layers that can be, then `states`, and last a wait of `rest` seconds. */
export const machineOf = (mixer) =>
  tagged("machine", {
    mixer: weighted([2, mixer], [1, fc.constant(undefined)]),
    states: list(weighted([3, smallPlayable], [1, playable]), 2),
    rest: period,
    initial: choice,
    transitions: list(transition, 6, 2),
    unheard: flag(5),
  });

export const commanding = weighted([4, act("sendEvent", { event })], [1, act("go", { to: choice, fade: length })]);
