// Calls that must be refused. Each is `[what the message must say, call]`, and `call` takes the subject and the stage.
// Newer functions are not imported by name, since older revisions of the engine lack them.
import * as engine from "escapement";
import { by, Clip, Clock, colorTo, run, Sequence, set, spring, Timeline, tween, tweenValue } from "escapement";

const assign = (property, value) => (subject) => {
  subject[property] = value;
};

const foreignSnapshot = new Clock().snapshot();
const clip = new Clip({ tracks: [{ name: "node", property: "x", keys: [{ time: 0, value: 0 }] }] });

const playable = [
  [/direction.*"backward"|has left its mixer/, (it) => it.start("backward")],
  [/direction.*-1|has left its mixer/, (it) => it.resume(-1)],
  [/direction.*"back"/, assign("direction", "back")],
  [/time.*finite.*NaN/, (it) => it.seek(Number.NaN)],
  [/time.*milliseconds/, (it) => it.seek(1.7e12)],
  [/"nowhere"/, (it) => it.seek("nowhere")],
  [/emit.*boolean/, (it) => it.seek(0.1, { emit: 1 })],
  [/option.*"emits"/, (it) => it.finish({ emits: true })],
  [/time.*finite.*"1"/, assign("time", "1")],
  [/progress.*finite/, assign("progress", Infinity)],
  [/rate.*0 or more.*-1/, assign("rate", -1)],
  [/repeat.*(whole|on a blend).*1.5/, assign("repeat", 1.5)],
  [/disablesInput.*boolean/, assign("disablesInput", "yes")],
  [/name.*"complete"/, (it) => it.on("complete", () => {})],
  [/handler.*function/, (it) => it.on("cycled", undefined)],
  [/at.*0 or more/, (it) => new Sequence().insert(-1, it)],
];

const onClock = [...playable, [/direction.*"up"/, (it, stage) => stage.clocks.at(-1).play(it, "up")]];

const timeline = [
  [/fit.*"bend"|visible/, (it) => it.retarget(0, { to: it.clip.tracks[0].sample(0), fit: "bend" })],
  [
    /to.*finite|visible/,
    (it) =>
      it.retarget(0, { from: it.clip.tracks[0].sample(0), to: it.clip.tracks[0].sample(0).map(() => Number.NaN) }),
  ],
  [/frameModes.*both/, assign("frameModes", { start: "relative", end: "relative" })],
  [/marker.*"nowhere"/, assign("markerName", "nowhere")],
  [/span.duration.*0 or more/, assign("span", { start: 0, duration: -1 })],
  [/node.*object/, (it) => it.bind(0, "node")],
  [/root.*object/, assign("root", 3)],
];

const interval = [
  [/interval.*0 or more/, assign("interval", -1)],
  [/interval.*finite/, assign("interval", Number.NaN)],
];

export const BAD_CALLS = {
  tween: onClock,
  tweenValue: onClock,
  set: onClock,
  spring: onClock,
  shake: onClock,
  glide: onClock,
  timeline: [...onClock, ...timeline],
  sequence: [
    ...onClock,
    [/child.*playable/, (it) => it.join({})],
    [
      /child.*finite/,
      (it) =>
        it.insert(
          0,
          tweenValue(0, 1, () => {}, { rate: 0 }),
        ),
    ],
    [/itself/, (it) => it.insert(0, it)],
    [/seconds.*0 or more/, (it) => it.insertInterval(0, -1)],
    [/callback.*function/, (it) => it.insertCallback(9, "later")],
    [/label.*"nowhere"/, (it) => it.insertInterval("nowhere", 1)],
  ],
  mixer: [
    ...onClock.filter(([message]) => !/progress|repeat/.test(message.source)),
    [/no end/, assign("progress", 0.5)],
    [/weight.*0 or more/, (it) => it.add(clip, { weight: -1 })],
    [/mode.*"over"/, (it) => it.add(clip, { mode: "over" })],
    [/fadeOut.*0 or more/, (it) => it.playOnce(clip, { fadeOut: -1 })],
    [/members\[1\].at.*another point/, (it) => it.addBlend([0, 0].map((at) => ({ clip, at })))],
    [/mode.*"additive"/, (it) => it.add(clip, { reference: clip })],
    [/slot.*string/, (it) => it.playOnce(clip, { slot: 1 })],
    [/layer.*this mixer's/, (it) => it.remove({})],
    [/seconds.*finite|layer.*must be/, (it) => it.crossfade(it.layers[0], Number.NaN)],
  ],
  layer: [
    ...playable,
    ...timeline,
    [/seconds.*0 or more/, (it) => it.fadeOut(-1)],
    [/weight.*0 or more/, assign("weight", -1)],
    [/weight.*0 or more/, (it) => spring(it, { weight: -1 })],
  ],
  media: [
    [/interval.*above 0/, assign("interval", 0)],
    [/startTime.*milliseconds/, assign("startTime", 1.7e12)],
    [/stopTime.*finite/, assign("stopTime", undefined)],
    [/mediaTime.*finite/, assign("mediaTime", Number.NaN)],
    [/rate.*finite/, assign("rate", Infinity)],
    [/loop.*boolean/, assign("loop", 1)],
    [/client.duration.*0 or more/, (it) => it.addClient({ duration: -1, seek() {} })],
  ],
  x3d: [
    [/"Nobody"/, (it) => it.send("Nobody", "startTime", 0)],
    [/"begin"/, (it) => it.send("First", "begin", 0)],
    [/startTime/, (it) => it.send("First", "startTime", "now")],
  ],
  machine: [
    [/event.*"completed"/, (it) => it.send("completed")],
    [/event.*string/, (it) => it.send(1)],
    [/state.*"nowhere"/, (it) => it.go("nowhere")],
    [/fade.*0 or more/, (it) => it.go(it.state, { fade: -1 })],
  ],
  timer: interval,
  component: interval,
  /** What is in a sequence. */
  child: [
    [/belongs to a sequence/, (it) => it.pause()],
    [/belongs to a sequence/, (it) => it.seek(0.1)],
    [/belongs to a sequence/, assign("rate", 2)],
    [/belongs to a sequence/, assign("repeat", 1)],
    [/belongs to a sequence/, (it, stage) => stage.root.play(it)],
    [/belongs to one sequence/, (it) => new Sequence().add(it)],
  ],
  clock: [
    [/rate.*0 or more/, assign("rate", -0.5)],
    [/rate.*finite/, assign("rate", Infinity)],
    [/rate.*0 or more/, (it) => tween(it, { rate: -1 })],
    [/seconds.*0 or more/, (it) => it.after(-1)],
    [/seconds.*above 0/, (it) => it.every(0)],
    [/handler.*function/, (it) => it.every(1, "tick")],
    [/handler.*function/, (it) => it.input(null)],
    [/playable.*must be/, (it) => it.play({})],
    [/object.*must be/, (it) => it.abort(5)],
    [/seconds.*0 or more|root clock|inside a handler/, (it) => it.advance(-0.1)],
    [/seconds.*finite|root clock|inside a handler/, (it) => it.frame(Number.NaN)],
    [/time.*or later|root clock|inside a handler/, (it) => it.advanceTo(-1)],
    [/snapshot.*this clock|root clock|inside a handler/, (it) => it.restore(foreignSnapshot)],
    [/script.*generator|disposed/, (it) => run(it, () => 3)],
  ],
  object: [
    [/target.size.*finite/, (it) => tween(it, { x: 1, size: 2 })],
    [/target.label.*finite/, (it) => spring(it, { label: 2 })],
    [/props.position.x.*finite/, (it) => tween(it, { position: { x: Number.NaN } })],
    [/from.y/, (it) => tween(it, { x: by(1) }, { from: { y: 0 } })],
    [/duration.*0 or more/, (it) => tween(it, { x: 1 }, { duration: -1 })],
    [/ease.*"quad"/, (it) => tween(it, { x: 1 }, { ease: "quad" })],
    [/repeat.*duration is 0/, (it) => tween(it, { x: 1 }, { duration: 0, repeat: Infinity })],
    [/bounce.*below 1/, (it) => spring(it, { x: 1 }, { bounce: 1 })],
    [/props.tint.*offset/, (it) => tween(it, { x: 1, tint: colorTo(0) }, { additive: true })],
    [/velocity.y/, (it) => spring(it, { x: 1 }, { additive: true, velocity: { y: 1 } })],
    [/amplitude of y.*0 or more/, (it) => engine.shake(it, { x: 1, y: -1 })],
    [/props.x.max.*2 or more/, (it) => engine.glide(it, { x: { min: 2, max: 1 } })],
    [/speed.*along/, (it) => tween(it, { x: 1 }, { speed: 1 })],
    [/key.*property.*"size"/, (it, stage) => stage.root.abort(it, ["x", "size"])],
    [/target.size.*exists/, (it) => set(it, { x: 1, size: 2 })],
    [/marker.*"intro"/, (it) => new Timeline(clip, { root: { node: it }, marker: "intro" })],
  ],
};
