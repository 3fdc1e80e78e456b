// Opens one damaged save, and throws if anything but a clean refusal or a usable game comes of it.
import assert from "node:assert/strict";
import { Clock, FormatError, IntervalTimer, MediaTimer, Mixer, SceneNode, StateMachine } from "escapement";
import { deserialize, serialize } from "escapement/state";
import { coreOf, Emitter } from "../../../src/events/emitter.ts";

/** The engine's own messages are sentences, and the runtime's, as for a full stack, are not. Its TypeErrors are few. */
function isDeliberate(error) {
  if (!(error instanceof TypeError)) return /[.?]$/.test(error?.message);
  // A write to a read-only property of a model is reported, as in any game, and the clock goes on.
  return /must be|^Cannot save|(read only property 'id'|property size) of .*#<Model>/.test(error.message);
}

/** A forged game may be refused a call, as a true one may: a route can carry a negative rate, for one. */
function attempt(call) {
  try {
    return call();
  } catch (error) {
    for (const each of error instanceof AggregateError ? error.errors : [error]) if (!isDeliberate(each)) throw each;
  }
}

/** The engine's objects that the user's data leads to. */
function handlesIn(root) {
  const seen = new Set([root]);
  for (const each of seen) {
    if (Object(each) !== each) continue;
    const held = each instanceof Map || each instanceof Set ? each.values() : Object.values(each);
    for (const inner of held) seen.add(inner);
  }
  return [...seen].filter((each) => each instanceof Emitter || each instanceof SceneNode);
}

function callsOn(handle) {
  if (handle instanceof Clock) return [() => handle.pause(), () => handle.resume(), () => handle.abort()];
  if (handle instanceof IntervalTimer) return [() => handle.pause(), () => handle.resume(), () => handle.reset()];
  if (handle instanceof MediaTimer) return [() => Object.assign(handle, { rate: 2 })];
  if (handle instanceof StateMachine) return [() => handle.go(handle.state), () => handle.abort()];
  if (handle instanceof SceneNode) return [() => handle.queueFree()];
  if (!("seek" in handle)) return [];
  const steps = ["pause", "resume", "start", "finish", "reset", "abort"].map((name) => () => handle[name]());
  return [...steps, () => handle.seek(0.2), () => Object.assign(handle, { direction: "reverse" })];
}

/** Root motion at a rate of millions is no damage, but it visits every cycle. */
function isRacing(handle) {
  const { odometer, layers } = (handle instanceof Mixer && coreOf(handle).content) || {};
  const rateOf = ({ transport, settings }) => Math.max(transport.timing.rate, settings.member?.rate ?? 0);
  return odometer !== undefined && layers.some((layer) => rateOf(layer) > 1000);
}

function play(game, names, random) {
  const handles = handlesIn(game);
  if (handles.some(isRacing)) return "opened";
  const roots = handles.filter((each) => each instanceof Clock && coreOf(each).isRoot());
  // A short timer is no damage, but ten million events would take a while.
  for (const root of roots) coreOf(root).world.maxEvents = 200;
  const advance = (seconds) => {
    for (const root of roots) attempt(() => root.advance(seconds));
  };
  const snapshots = roots.map((root) => attempt(() => root.snapshot()));
  advance(0);
  advance(0.25);
  attempt(() => serialize(game, names));
  const calls = handles.flatMap(callsOn);
  for (let left = Math.min(calls.length, 6); left > 0; left--) attempt(calls[random(calls.length)]);
  advance(3);
  for (const [index, root] of roots.entries()) attempt(() => root.restore(snapshots[index]));
  advance(3);
  for (const root of roots) assert(Number.isFinite(root.time), "A clock's time is not finite.");
  return roots.length > 0 ? "played" : "opened";
}

/** Gives "refused", "played", or "opened" for a save that has no root clock left, or is too slow to play. */
export function tryToOpen(bytes, lend, random) {
  const { names, touched } = lend();
  const before = touched();
  const basesOf = () => Object.values(names).map(Object.getPrototypeOf);
  const bases = basesOf();
  let game;
  try {
    game = deserialize(bytes, names);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    assert.equal(touched(), before, "A save that was refused has changed a named object.");
    return "refused";
  }
  const outcome = play(game, names, random);
  assert(
    basesOf().every((base, index) => base === bases[index]),
    "A named object has another prototype.",
  );
  return outcome;
}
