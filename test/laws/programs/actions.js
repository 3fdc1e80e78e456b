// What handlers and inputs do, which `stage/actions.js` performs.
import fc from "fast-check";
import {
  choice,
  direction,
  flag,
  fraction,
  instant,
  length,
  list,
  oneIn,
  period,
  rate,
  repeat,
  tagged,
  weighted,
} from "./parts.js";
import { aim, clip, layer, smallPlayable } from "./playables.js";

export const timer = tagged("timer", { interval: period, once: oneIn(3, length) });

export const script = tagged("script", {
  steps: list(
    weighted(
      [3, tagged("wait", { seconds: length })],
      [3, tagged("play", { child: smallPlayable })],
      [2, tagged("await", { who: choice })],
      [1, tagged("fail")],
    ),
    4,
  ),
});

export const mediaRate = weighted([3, rate], [1, fc.constantFrom(-1, -0.7)]);

/** Without `who`, a handler acts on its own actor where that makes sense. */
export const act = (kind, fields) => tagged(kind, { who: oneIn(2, choice), ...fields });

const offset = fc.constantFrom(0, 0, 0.25, -0.25, 0.1, -2);

export const transport = [
  [4, act("start", { direction: oneIn(2, direction) })],
  [4, act("pause")],
  [5, act("resume", { direction: oneIn(2, direction) })],
  [3, act("turn")],
  [4, act("seek", { to: instant, emit: flag(3) })],
  [1, act("progress", { to: fraction })],
  [2, act("finish", { emit: flag(2) })],
  [2, act("reset")],
  [2, act("abort")],
  [3, act("rate", { to: rate })],
];

export const everyday = [
  ...transport,
  [1, act("repeat", { to: weighted([1, fc.constant(0)], [3, repeat]) })],
  [1, act("move", { clock: choice })],
  [1, act("remove")],
  [1, act("interval", { to: period })],
  [2, act("retarget", { aim })],
  [1, act("rebind", { shared: fc.nat(2), track: choice })],
  [1, act("excerpt", { marker: oneIn(2, choice) })],
  [4, tagged("spawn", { is: weighted([4, smallPlayable], [1, timer], [1, script]), clock: choice })],
  [2, tagged("clockRate", { clock: choice, to: rate })],
  [2, tagged("clockToggle", { clock: choice })],
  [1, tagged("clockEnd", { clock: choice, how: fc.constantFrom("object", "object", "abort", "dispose") })],
  [2, tagged("write", { field: choice, to: fraction })],
  [1, tagged("input", { clock: choice })],
  [3, tagged("throw")],
];

export const mixing = weighted(
  [2, act("weight", { to: fraction })],
  [3, act("crossfade", { seconds: length })],
  [2, act("playOnce", { clip, fadeIn: length, fadeOut: length })],
  [1, act("addLayer", { layer })],
  [1, act("removeLayer")],
);

export const scheduling = weighted(
  [4, act("schedule", { field: fc.constantFrom("startTime", "stopTime", "playTime"), offset })],
  [2, act("mediaRate", { to: mediaRate })],
  [2, act("mediaField", { field: fc.constantFrom("mediaTime", "mediaStartTime", "mediaStopTime"), to: instant })],
  [1, act("loop")],
  [1, act("interval", { to: period })],
);

export const sending = act("send", {
  field: fc.constantFrom("startTime", "stopTime", "pauseTime", "resumeTime"),
  offset,
});

export const pruning = tagged("node", { node: choice, how: fc.constantFrom("queueFree", "remove", "add", "add") });
