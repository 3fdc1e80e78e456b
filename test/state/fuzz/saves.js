// The sound saves that the fuzzer damages. Each is `{ bytes, lend }`, and `lend()` gives fresh names to open it with.
import {
  along,
  by,
  Clip,
  Clock,
  Component,
  colorTo,
  cubicBezier,
  Field,
  glide,
  MediaTimer,
  Mixer,
  MotionPath,
  Pose,
  Rig,
  Router,
  SceneNode,
  Sequence,
  StateMachine,
  set,
  shake,
  slerpTo,
  spring,
  Timeline,
  TimerComponent,
  through,
  turnTo,
  tween,
  tweenValue,
} from "escapement";
import { bound, serialize } from "escapement/state";
import fc from "fast-check";
import { program } from "../../laws/programs/program.js";
import { canTravel, namesOf, SAVEABLE, saveStage } from "../../laws/stage/luggage.js";
import { Stage } from "../../laws/stage/stage.js";

class Model {
  position = { x: 0, y: 0, z: 0 };
  quaternion = { x: 0, y: 0, z: 0, w: 1 };
  weights = [0, 0];
  tint = 0x336699;
  angle = 0;
  constructor() {
    Object.defineProperty(this, "id", { value: 7, enumerable: true });
  }
  get size() {
    return 1;
  }
}

class Spin extends Component {
  update() {}
}

class Cutscene extends Sequence {
  title = "Intro";
}

export const CLASSES = { Model, Spin, Cutscene };

const rig = new Rig([{ name: "hip" }]);
const clips = [1, 0.7].map(
  (time) =>
    new Clip({
      tracks: [
        {
          name: "hip",
          property: "position",
          keys: [
            { time: 0, value: [0, 0, 0] },
            { time, value: [1, 2, 0] },
          ],
        },
      ],
      markers: [{ name: "step", start: 0.2, duration: 0.3 }],
    }),
);

/** `touched()` is a text that changes when a named object does, or when a setter or a media client is told a value. */
function lendModels() {
  let calls = 0;
  const call = (value) => (typeof value === "number" ? ++calls : true);
  const [hero, video] = [new Model(), { duration: 4, seek: call }];
  return { names: { ...CLASSES, rig, clips, hero, video, call }, touched: () => JSON.stringify([calls, hero, video]) };
}

const SCENES = {
  data(_, { call }) {
    const numbers = Float64Array.of(1, 2, 3);
    const list = Object.assign([1, "two", 3n], { 5: null, note: "\ud800" });
    return [numbers, numbers.subarray(1), new Map([[list, new Set([new Model().position])]]), bound(call, list)];
  },
  tweens(clock, { hero, call }) {
    const path = new MotionPath([
      [0, 0],
      [3, 4],
      [6, 0],
    ]);
    clock.play(tween(hero, { tint: colorTo(0xff0000), angle: turnTo(300) }, { duration: 2, onComplete: call })).pause();
    clock.play(tween(hero.quaternion, slerpTo([0, 1, 0, 0]), { repeat: 3, yoyo: true, repeatDelay: 0.1 }));
    clock.play(tween(hero.position, along(path), { duration: 2, ease: cubicBezier(0.3, 0, 0.6, 1.3) }));
    return clock.child({ revertible: true }).play(spring(hero.weights, { 0: 1 }, { duration: 2, velocity: 3 }));
  },
  sequence(clock, { hero, call }) {
    const inner = new Sequence({ repeat: 1 }).add(tween(hero, { position: { x: by(2), y: through(1, 3) } }));
    const cutscene = new Cutscene().add(set(hero, { angle: 5 })).add(inner);
    return clock.play(cutscene.join(tweenValue(0, 1, call, { duration: 1 })).addCallback(call));
  },
  machine(clock, { hero, call }) {
    const states = { up: tween(hero, { angle: 1 }), down: spring(hero, { angle: 0 }) };
    const transitions = [
      { from: "up", to: "down", on: "completed", when: call },
      { from: "*", to: "up", on: "completed" },
    ];
    return new StateMachine(clock, { initial: "up", states, transitions });
  },
  media(clock, { hero, video, call }) {
    const timer = new MediaTimer(clock, { startTime: 0, loop: true });
    const [router, field] = [new Router(clock), new Field(0)];
    timer.addClient(video);
    timer.addClient(tween(hero.position, { z: 1 }, { duration: 2 }));
    router.connect(timer, "fraction", field, "value");
    router.connect(field, "changed", hero, "angle");
    field.on("changed", call);
    return [timer, router, field];
  },
  offsets(clock, { hero }) {
    clock.play(glide(hero.position, { x: { velocity: 12, snap: 5 } }));
    clock.play(tween(hero.position, { x: 3 }, { additive: true, duration: 0.2 }));
    return clock.play(shake(hero.position, { x: 1, y: 1 }, { duration: 1 }));
  },
  timeline(clock, { hero, clips, call }) {
    const timeline = clock.play(new Timeline(clips[0], { root: { hip: hero }, repeat: 2 }));
    timeline.retarget({ property: "position" }, { to: { x: 5, y: 0, z: 0 } });
    timeline.on("marker", call);
    return timeline;
  },
  mixer(clock, { rig, clips, call }) {
    const mixer = clock.play(new Mixer({ root: new Pose(rig), rootMotion: { node: "hip", axes: "x" } }));
    mixer.addBlend(clips.map((clip, at) => ({ clip, at }))).moveTo(1, 1);
    mixer.on("marker", call);
    return [mixer, mixer.playOnce(clips[0])];
  },
  tree(clock, { call }) {
    const root = new SceneNode("root", { clock });
    const ship = root.add(new SceneNode("ship"));
    ship.addComponent(new Spin(), "spin");
    ship.addComponent(new TimerComponent(0.3)).on("timeout", call);
    clock.advance(0.1);
    root.add(new SceneNode("spark")).queueFree();
    return root;
  },
};

function saveScene(make) {
  const { names } = lendModels();
  const clock = new Clock();
  const made = make(clock, names);
  if (make !== SCENES.tree) clock.advance(0.4);
  return { bytes: serialize({ clock, made }, names), lend: lendModels };
}

/** A program's handlers need its stage, so functions that do nothing stand in for them. */
async function saveProgram(drawn) {
  const stage = await Stage.open(drawn, SAVEABLE);
  for (const input of drawn.inputs.slice(0, 1 + (drawn.salt % 3))) stage.feed(input);
  if (!canTravel(stage)) return [];
  const isHandler = (named) => typeof named === "function" && !named.prototype;
  const lend = () => {
    const { names: models, touched } = lendModels();
    const { call } = models;
    const entries = Object.entries(namesOf(stage, drawn));
    const names = Object.fromEntries(entries.map(([name, named]) => [name, isHandler(named) ? call : named]));
    return { names, touched };
  };
  return [{ bytes: saveStage(stage), lend }];
}

export const sceneSaves = () => Object.values(SCENES).map(saveScene);

/** The random programs of the laws have every kind of playable, in states that nobody would think of. */
export async function programSaves(count, seed) {
  const saves = [];
  for (const drawn of fc.sample(program, { numRuns: count, seed, unbiased: true }))
    saves.push(...(await saveProgram(drawn)));
  return saves;
}
