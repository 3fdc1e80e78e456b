// What handlers and inputs do. Each action names the kinds of thing that it applies to.
import { pick } from "../programs/parts.js";
import { cast, contextOf, makeActor } from "./actors.js";
import { glide } from "./glides.js";
import { addLayer, canLoop, clipOf, definedIn, easeOf, retarget } from "./playables.js";

export const ON_CLOCK = ["tween", "tweenValue", "set", "spring", "shake", "glide", "timeline", "sequence", "mixer"];
export const PLAYABLES = [...ON_CLOCK, "layer"];
const TIMELINES = ["timeline", "layer"];

const opposite = (direction) => (direction === "forward" ? "reverse" : "forward");

const pointFor = (blend, { x, y }) => (Array.isArray(blend.value) ? [x, y] : x);

const on = (kinds, apply, nestedToo = false) => ({ kinds, apply, nestedToo });
const assign =
  (property) =>
  (subject, { to }) => {
    subject[property] = to;
  };

/** `apply(subject, action, stage, part)`. */
export const steering = {
  start: on(PLAYABLES, (playable, { direction }) => playable.start(direction)),
  pause: on([...PLAYABLES, "timer"], (subject) => subject.pause()),
  resume: on([...PLAYABLES, "timer"], (subject, { direction }) => subject.resume(direction)),
  turn: on(PLAYABLES, (playable) => {
    playable.direction = opposite(playable.direction);
  }),
  seek: on(PLAYABLES, (playable, { to, emit }) => playable.seek(to, { emit })),
  progress: on(PLAYABLES, assign("progress")),
  finish: on(PLAYABLES, (playable, { emit }) => playable.finish({ emit })),
  reset: on([...PLAYABLES, "timer", "component"], (subject) => subject.reset()),
  abort: on([...PLAYABLES, "timer", "script", "machine"], (subject) => subject.abort()),
  rate: on(PLAYABLES, assign("rate")),
  repeat: on(PLAYABLES, (playable, { to }) => {
    playable.repeat = to !== "endless" ? to : canLoop(playable.duration) ? Infinity : 1;
  }),
  move: on(ON_CLOCK, (playable, { clock }, stage) => stage.clockAt(clock).play(playable)),
  remove: on(ON_CLOCK, (playable, _, stage, { actor }) => {
    if (actor.travels) stage.second.visited = true;
    // A handler's error comes out of one call, and must not keep the later calls from being made.
    for (const clock of [...stage.clocks, stage.second?.clock]) stage.guard(() => clock?.remove(playable));
  }),
  cross: on(ON_CLOCK, (playable, { how, back }, stage, { actor }) => {
    if (!actor.travels) return;
    stage.second.visited ||= !back;
    (back ? actor.clock : stage.second.clock)[how](playable);
  }),
  glideRate: on(PLAYABLES, (playable, action, stage, { actor }) => {
    if (stage.perFrame && !actor.travels) glide(stage, playable, "rate", action);
  }),
  interval: on(["timer", "component", "media"], assign("interval")),
  retarget: on(TIMELINES, (timeline, { aim }) => retarget(timeline, aim), true),
  rebind: on(
    ["timeline"],
    (timeline, { shared, track }, stage, { actor }) => {
      if (actor.keepsApart || (stage.clientsApart && actor.name.startsWith("media"))) return;
      actor.alone = false;
      timeline.bind(pick(timeline.clip.tracks, track).id, stage.shared[shared]);
    },
    true,
  ),
  excerpt: on(TIMELINES, (timeline, { marker }) => {
    timeline.markerName = marker === undefined ? undefined : pick(timeline.clip.markers, marker)?.name;
  }),

  weight: on(["layer"], assign("weight")),
  // A synced layer's weight sets its group's pace, which makes it a per-frame output that steers time. Travel, too, is a
  // sum over the weights that each frame has set.
  glideWeight: on(["layer"], (layer, action, stage, { actor }) => {
    if ((stage.perFrame || !(layer.sync || actor.hasRootMotion)) && !actor.travels)
      glide(stage, layer, "weight", action);
  }),
  crossfade: on(["layer"], (layer, { seconds, restart }, stage, { actor }) =>
    stage.mixerOf(actor).crossfade(layer, seconds, definedIn({ restart })),
  ),
  fadeOut: on(["layer"], (layer, { seconds }) => layer.fadeOut(seconds)),
  blendValue: on(["layer"], (layer, { to }) => {
    if (layer.weights) layer.value = pointFor(layer, to);
  }),
  moveTo: on(["layer"], (layer, { to, seconds, ease }) =>
    layer.moveTo?.(pointFor(layer, to), seconds, { ease: easeOf(ease) }),
  ),
  removeLayer: on(["layer"], (layer, _, stage, { actor }) => stage.mixerOf(actor).remove(layer)),
  playOnce: on(["mixer"], (mixer, { clip, fadeIn, fadeOut, slot }) =>
    mixer.playOnce(clipOf(clip), definedIn({ fadeIn, fadeOut, slot })),
  ),
  addLayer: on(["mixer"], (mixer, { layer }, stage, { actor }) => {
    const added = stage.forResult(() => addLayer(mixer, layer));
    contextOf(stage, actor).adopt(added, { ...layer, kind: "layer" }, `${actor.name}+${stage.parts.length}`);
  }),
  takeTravel: on(["mixer"], (mixer, _, stage, { name }) => {
    stage.trace.push([name, "took", stage.root.time, mixer.takeTravel()]);
  }),

  sendEvent: on(["machine"], (machine, { event }) => machine.send(event)),
  go: on(["machine"], (machine, { to, fade }, _, { states }) => machine.go(pick(states, to), { fade })),

  schedule: on(["media"], (timer, { field, offset }, _, { actor }) => {
    timer[field] = actor.clock.time + offset;
  }),
  mediaRate: on(["media"], assign("rate")),
  mediaField: on(["media"], (timer, { field, to }) => {
    timer[field] = to > 0.001 ? to : 0;
  }),
  loop: on(["media"], (timer) => {
    timer.loop = !timer.loop;
  }),
  send: on(["x3d"], (scene, { field, offset }, _, { actor }) => scene.send("First", field, actor.clock.time + offset)),
};

/** `(stage, action)`. */
const general = {
  spawn(stage, { is, clock }) {
    cast(stage, makeActor(stage, is, stage.clockAt(clock)), is);
  },
  clockRate(stage, { clock, to }) {
    stage.clockAt(clock).rate = to;
  },
  glideClock(stage, action) {
    if (stage.perFrame) glide(stage, stage.clockAt(action.who), "rate", action);
  },
  clockToggle(stage, action) {
    const clock = stage.clockAt(action.clock);
    if (clock.paused) clock.resume();
    else clock.pause();
  },
  clockEnd(stage, { clock, how }) {
    if (how === "object") stage.root.abort(pick(stage.shared, clock));
    else stage.clockAt(clock)[how]();
  },
  abortKeys(stage, { keys }) {
    stage.root.abort(stage.shared[0], keys);
  },
  write(stage, { field, to }) {
    pick(stage.fields, field).value = to;
  },
  input(stage, { clock }) {
    stage.clockAt(clock).input(() => stage.hear(stage.director, "input", "ran"));
  },
  node(stage, action) {
    if (stage.nodes.length === 0) return;
    const { node, parent } = pick(stage.nodes, action.node);
    if (action.how === "queueFree") node.queueFree();
    else if (action.how === "remove" && node.parent) parent.remove(node);
    else if (action.how === "add" && !node.parent) parent.add(node);
  },
};

/** Performs an action, for a handler of `actor` if one is given. */
export function perform(stage, action, actor) {
  if (action.kind in general) return general[action.kind](stage, action);
  const { kinds, nestedToo } = steering[action.kind];
  const fitting = stage.parts.filter((part) => kinds.includes(part.kind) && (nestedToo || !part.nested));
  const own = action.who === undefined ? fitting.find((part) => part.actor === actor) : undefined;
  const part = own ?? pick(fitting, action.who);
  if (part) steer(stage, part, action);
}

export function steer(stage, part, action) {
  part.calls?.push(action.kind);
  steering[action.kind].apply(part.subject, action, stage, part);
}
