// Puts the actors of a program on the stage, with listeners that write down what they do.
import { MediaTimer, run, tween } from "escapement";
import { pick } from "../programs/parts.js";
import { castMachine } from "./machines.js";
import { makeObject } from "./objects.js";
import { buildPlayable, canLoop } from "./playables.js";

const SIGNALS = ["started", "playing", "paused", "completed"].flatMap((name) => [
  name,
  `${name}Forward`,
  `${name}Reverse`,
]);
const ENDS = [...SIGNALS, "aborted"];
const HEARD = { nothing: [], ends: ENDS, events: [...ENDS, "cycled"], frames: [...ENDS, "cycled", "updated"] };

const hearCallback = (stage, actor, name, _state, _target, direction) => stage.hear(actor, name, "callback", direction);
const hearEvent = (stage, actor, name, event, { time, status }) => stage.hear(actor, name, event, time, status);
const hearMarker = (stage, actor, name, marker, direction) => stage.hear(actor, name, "marker", marker.name, direction);
const hearSpanEnd = (stage, actor, name, marker, outcome) =>
  stage.hear(actor, name, "markerEnded", marker.name, outcome);
const hearTimeout = (stage, { actor, name, subject }) => stage.hear(actor, name, "timeout", subject.elapsed);

function hearSetter(stage, actor, name, value) {
  if (stage.fromsUnheard && value === 1) return stage.told.delete(name);
  stage.told.set(name, value);
  stage.hearFrame(actor, name, "setter", value);
}

/** Everything that is made for one actor shares an object of its own, and the actor's reactions. */
export function contextOf(stage, actor) {
  return {
    object({ shared }) {
      return shared === undefined || actor.keepsApart ? actor.object : stage.shared[shared];
    },
    callback: (name) => stage.closure("callback", hearCallback, actor, name),
    setter: (name) => stage.closure("setter", hearSetter, actor, name),
    adopt(playable, { kind, spans, hears = "nothing" }, name) {
      stage.add({
        kind,
        name,
        subject: playable,
        actor,
        nested: name !== actor.name && kind !== "layer",
        inSequence: name.includes("/"),
        calls: [],
      });
      for (const event of HEARD[hears]) {
        if (event === "updated") playable.on(event, stage.hearingFrames(actor, name, event));
        else playable.on(event, stage.closure("event", hearEvent, actor, name, event, playable));
      }
      if ((kind === "timeline" || kind === "layer") && HEARD[hears].includes("cycled")) {
        playable.on("marker", stage.closure("marker", hearMarker, actor, name));
      }
      if (spans) playable.on("markerEnded", stage.closure("spanEnd", hearSpanEnd, actor, name));
      for (const event of stage.hearsAll) playable.on(event, () => {});
    },
  };
}

const REFUSED_START = /has been disposed of|to start in reverse|repeat must be finite/;

function castPlayable(stage, actor, spec, begins) {
  const playable = buildPlayable(spec, contextOf(stage, actor), actor.name);
  if (begins === "idle") actor.clock.add(playable);
  else playOrAdd(actor.clock, playable, begins);
}

/** Only `play` leaves a tween light, unlike `add` and `start`. What it refuses is added, so that snapshots cover it. */
export function playOrAdd(clock, playable, direction) {
  try {
    clock.play(playable, direction);
  } catch (error) {
    if (REFUSED_START.test(error?.message)) clock.add(playable);
    throw error;
  }
}

const casts = {
  timer(stage, actor, { interval, once }) {
    const { clock, name } = actor;
    const part = { kind: "timer", name, actor };
    const handler = stage.closure("timeout", hearTimeout, part);
    part.subject = once === undefined ? clock.every(interval, handler) : clock.after(once, handler);
    stage.add(part);
  },

  crowd(stage, actor, { size, duration, repeat }) {
    for (let index = 0; index < size; index++) {
      const object = { x: index, y: 0 };
      const options = {
        duration: duration * (1 + (index % 3)),
        repeat: repeat === "endless" ? Infinity : repeat,
        yoyo: index % 2 === 1,
        onComplete: index % 3 === 2 ? stage.hearing(actor, `${actor.name}+${index}`, "completed") : undefined,
      };
      const member = actor.clock.play(tween(object, { x: 10, y: -index }, options));
      stage.extras.push(object);
      if (index < 2) contextOf(stage, actor).adopt(member, { kind: "tween", hears: "ends" }, `${actor.name}+${index}`);
      else for (const event of stage.hearsAll) member.on(event, () => {});
    }
  },

  script(stage, actor, { steps }) {
    const { name } = actor;
    const yieldFor = ({ kind, seconds, child, who }, index) => {
      if (kind === "fail") throw stage.makeError();
      if (kind === "play") return actor.clock.add(buildPlayable(child, contextOf(stage, actor), `${name}+${index}`));
      return kind === "wait" ? seconds : (pick(stage.playables(), who)?.subject ?? 0);
    };
    function* script() {
      stage.liveScripts++;
      try {
        for (const [index, step] of steps.entries()) stage.note(actor, name, "stepped", yield yieldFor(step, index));
      } finally {
        stage.liveScripts--;
        stage.note(actor, name, "left");
      }
    }
    stage.add({ kind: "script", name, subject: stage.forResult(() => run(actor.clock, script)), actor });
  },

  machine(stage, actor, spec) {
    castMachine(stage, actor, spec, (state, begins) => {
      const own = makeActor(stage, state, actor.clock);
      stage.guard(() => castPlayable(stage, own, state, begins));
      return stage.parts.find(({ name }) => name === own.name).subject;
    });
  },

  media(stage, actor, { kind, hears, clients, interval, ...fields }) {
    const { name } = actor;
    const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
    const context = contextOf(stage, actor);
    if (stage.clientsApart) context.object = () => actor.object;
    if (stage.clientsUnheard)
      context.setter = (name) => (value) => (value === 1 ? stage.told.delete(name) : stage.told.set(name, value));
    const playables = clients.map((client, index) => {
      const own = stage.clientsUnheard && index > 0 && makeObject();
      if (own) stage.extras.push(own);
      return buildPlayable(client, own ? { ...context, object: () => own } : context, `${name}.${index}`);
    });
    const measurable = playables.some((client) => canLoop(client.duration));
    const timer = new MediaTimer(actor.clock, { ...given, interval: interval ?? (measurable ? -1 : 1) });
    stage.add({ kind, name, subject: timer, actor });
    for (const event of ["isActive", "cycleTime", "duration"]) timer.on(event, stage.hearing(actor, name, event));
    if (hears === "frames") timer.on("fraction", stage.hearingFrames(actor, name, "fraction"));
    if (hears === "events") {
      const client = { duration: 0, seek: stage.hearingFrames(actor, name, "seek") };
      stage.guard(() => timer.addClient(client));
    }
    for (const client of playables) stage.guard(() => timer.addClient(client));
  },
};

const sharesObjects = ({ shared, child, items, steps, clients }) =>
  shared !== undefined || (child ? sharesObjects(child) : (items ?? steps ?? clients ?? []).some(sharesObjects));

export function makeActor(stage, spec, clock) {
  const actor = {
    name: `${spec.kind}${stage.actors.length}`,
    clock,
    object: makeObject(),
    alone: !sharesObjects(spec),
    hasRootMotion: spec.rootMotion !== undefined,
  };
  stage.actors.push(actor);
  return actor;
}

export function cast(stage, actor, spec, begins = "forward") {
  (casts[spec.kind] ?? castPlayable)(stage, actor, spec, begins);
}
