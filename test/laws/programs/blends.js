// Descriptions of mixers with blends, masks, references and slots, and the actions that go with them.
import fc from "fast-check";
import { act } from "./actions.js";
import { ease, flag, fraction, length, list, oneIn, rate, record, runningRate, tagged, weighted } from "./parts.js";
import { clip, hears, layer } from "./playables.js";

/** `spans` has `markerEnded` heard. `mask` is every track's weight, and `reference` stands for the first clip. */
const mixing = { spans: flag(2), mask: oneIn(4, fraction), reference: flag(2) };

const member = record({ clip, rate: oneIn(3, runningRate), reverse: flag(4), sync: oneIn(4, fc.constant(false)) });

export const blend = record({
  members: list(member, 3, 1),
  inPlane: flag(3),
  hears,
  weight: oneIn(2, fraction),
  mode: oneIn(4, fc.constantFrom("override", "additive")),
  ...mixing,
});

const anyLayer = weighted(
  [2, blend],
  [1, fc.tuple(layer, record(mixing)).map(([spec, more]) => ({ ...spec, ...more }))],
);

export const blender = tagged("mixer", {
  shared: oneIn(3, fc.nat(1)),
  hears,
  rate: oneIn(4, rate),
  layers: list(anyLayer, 3, 1),
});

const point = record({ x: fc.constantFrom(1, 0, 0.5, 2, 1.3, 0.25, -1), y: fraction });

export const blending = weighted(
  [3, act("blendValue", { to: point })],
  [4, act("moveTo", { to: point, seconds: length, ease: oneIn(2, ease) })],
  [2, act("crossfade", { seconds: length, restart: flag(2) })],
  [2, act("fadeOut", { seconds: length })],
  [2, act("playOnce", { clip, fadeIn: length, fadeOut: length, slot: fc.constant("arms") })],
  [1, act("addLayer", { layer: anyLayer })],
);
