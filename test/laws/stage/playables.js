// Builds the playables that `programs/playables.js` describes.
import {
  by,
  Clip,
  colorTo,
  cubicBezier,
  Mixer,
  Sequence,
  set,
  slerpTo,
  spring,
  steps,
  Timeline,
  through,
  tween,
  tweenValue,
} from "escapement";
import { pick } from "../programs/parts.js";
import { glideOf, pathOf, shakeOf, turnTo } from "./motions.js";
import { turnOf } from "./objects.js";

const EASES = { steps: steps(3), bezier: cubicBezier(0.3, -0.4, 0.6, 1.3) };

/** An endless loop of a few units would be correct, but would fire a billion events a second. */
export const canLoop = (seconds) => seconds > 0.01;

function timingOf({ timing = {} }, duration) {
  return timing.repeat === "endless" ? { ...timing, repeat: canLoop(duration) ? Infinity : 2 } : timing;
}

const easedOptions = (spec) => ({
  ...timingOf(spec, spec.duration),
  duration: spec.duration,
  ease: EASES[spec.ease] ?? spec.ease,
});

function motionOf(move) {
  if (move.by !== undefined) return by(move.by);
  if (move.path) return pathOf(move.path);
  if (move.turnTo !== undefined) return turnTo(move.turnTo);
  if (move.through) return through(...move.through);
  if (move.turn !== undefined) return slerpTo(turnOf(move.turn));
  return move.color === undefined ? move.to : colorTo(move.color);
}

function propsOf(moves, read) {
  let props;
  for (const move of moves) {
    const value = read(move);
    if (value === undefined) continue;
    const [outer, inner] = move.key.split(".");
    props = { ...props, [outer]: inner ? { ...props?.[outer], [inner]: value } : value };
  }
  return props;
}

const additiveOf = ({ additive }) => additive && { additive };

const fromOf = (moves) => propsOf(moves, (move) => move.from);

function valueFor(property, number) {
  if (property === "position") return [number, 1 - number, 2];
  if (property === "orientation") return turnOf(number);
  return property === "visible" ? number > 1 : number;
}

const clips = new WeakMap();

/** A clip is immutable, so every run of one program shares it. */
export function clipOf(spec) {
  if (clips.has(spec)) return clips.get(spec);
  const { duration, tracks, markers } = spec;
  const clip = new Clip({
    duration,
    markers: markers.map(({ at, lasts = 0 }, index) => ({
      name: `m${index}`,
      start: at * duration,
      duration: lasts * duration,
    })),
    tracks: tracks.map(({ property, keys }) => ({
      name: "node",
      property,
      keys: keys
        .map(({ at, value, ease }) => ({ time: at * duration, value: valueFor(property, value), ease }))
        .sort((a, b) => a.time - b.time),
    })),
  });
  clips.set(spec, clip);
  return clip;
}

/** The clips that have been made from descriptions within `source`, each named by the path to its description. */
export function clipsIn(source, path = "clip", found = {}) {
  if (clips.has(source)) found[path] = clips.get(source);
  else if (typeof source === "object") for (const key in source) clipsIn(source[key], `${path}.${key}`, found);
  return found;
}

export function retarget(timeline, { track, from, to, fit }) {
  const { id, property } = pick(timeline.clip.tracks, track);
  if (property === "visible") return;
  const value = (number) => (typeof number === "number" ? valueFor(property, number) : number);
  timeline.retarget(id, { from: value(from), to: value(to), fit });
}

export function addLayer(mixer, spec) {
  const { weight, mode, sync, clip, members, mask, reference } = spec;
  const options = definedIn({
    ...(clip && timingOf(spec, clip.duration)),
    weight,
    mode,
    sync: sync && "gait",
    mask: mask === undefined ? mask : () => mask,
    reference:
      reference && mode === "additive" && (members?.length ?? 1) === 1 ? clipOf(clip ?? members[0].clip) : undefined,
  });
  if (clip) return mixer.add(clipOf(clip), options);
  const memberOf = (member, at) => ({ ...member, clip: clipOf(member.clip), at: spec.inPlane ? [at, at % 2] : at });
  return mixer.addBlend(members.map(memberOf), options);
}

export const definedIn = (options) =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));

export const easeOf = (name) => EASES[name] ?? name;

/** An offset that would lead before 0 is refused, which must leave the child free to be placed again. */
function placeWithOffset(sequence, call, child, offset) {
  try {
    sequence[call](child, { offset });
  } catch (error) {
    if (!/leads before 0/.test(error.message)) throw error;
    sequence[call](child);
  }
}

const builders = {
  tween: (spec, { object }) =>
    tween(object(spec), propsOf(spec.moves, motionOf), {
      ...easedOptions(spec),
      ...additiveOf(spec),
      from: fromOf(spec.moves),
    }),

  shake: (spec, { object }) =>
    shakeOf(
      object(spec),
      propsOf(spec.moves, () => 3),
      spec,
      timingOf(spec, spec.duration),
    ),

  glide: (spec, { object }) =>
    glideOf(
      object(spec),
      propsOf(spec.moves, ({ key, ...inertia }) => inertia),
      spec,
      timingOf(spec, 1),
    ),

  tweenValue: (spec, { setter }, name) => tweenValue(1, spec.to, setter(name), easedOptions(spec)),

  set: (spec, { object }) => set(object(spec), { [spec.key]: spec.key === "label" ? `at ${spec.to}` : spec.to }),

  spring(spec, { object }) {
    const { duration, bounce, velocity, moves } = spec;
    const physics = duration === undefined ? { stiffness: 400, damping: 40 * (1 - bounce) } : { duration, bounce };
    return spring(object(spec), propsOf(moves, motionOf), {
      ...timingOf(spec, 1),
      ...physics,
      ...additiveOf(spec),
      velocity: velocity === "each" ? propsOf(moves.slice(0, 1), ({ path }) => (path ? { x: 40 } : 40)) : velocity,
      from: fromOf(moves),
    });
  },

  timeline(spec, { object }) {
    const clip = clipOf(spec.clip);
    const marker = spec.marker === undefined ? undefined : pick(clip.markers, spec.marker);
    const timing = timingOf(spec, (marker ?? clip).duration);
    const timeline = new Timeline(clip, { ...timing, root: { node: object(spec) }, marker: marker?.name });
    if (spec.aim) retarget(timeline, spec.aim);
    return timeline;
  },

  sequence(spec, context, name) {
    const sequence = new Sequence(timingOf(spec, 0));
    spec.items.forEach(({ kind, at, child, seconds, offset }, index) => {
      const itemName = `${name}/${index}`;
      const what = child ? buildPlayable(child, context, itemName) : (seconds ?? context.callback(itemName));
      if (offset !== undefined) placeWithOffset(sequence, kind, what, offset);
      else if (at === undefined) sequence[kind](what);
      else sequence[kind](at, what);
    });
    if (spec.timing?.repeat === "endless" && canLoop(sequence.duration)) sequence.repeat = Infinity;
    return sequence;
  },

  mixer(spec, context, name) {
    const mixer = new Mixer({
      root: { node: context.object(spec) },
      rate: spec.rate,
      ...(spec.rootMotion && { rootMotion: { node: "node", ...spec.rootMotion } }),
    });
    spec.layers.forEach((layer, index) => {
      context.adopt(addLayer(mixer, layer), { ...layer, kind: "layer" }, `${name}.${index}`);
    });
    return mixer;
  },
};

/**
 * `context` gives the `object(spec)` to animate, and the `callback(name)` and `setter(name)` to call. Its
 * `adopt(playable, spec, name)` is told of every playable made, the nested ones too.
 */
export function buildPlayable(spec, context, name) {
  const playable = builders[spec.kind](spec, context, name);
  context.adopt(playable, spec, name);
  return playable;
}
