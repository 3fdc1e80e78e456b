// Whatever name is not in the public API is the user's: to set by mistake, or to use in a subclass.
import { readFileSync } from "node:fs";
import * as engine from "escapement";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { slide } from "../support/slide.js";

const { Clock, Field, MediaTimer, Mixer, Router, SceneNode, Sequence, Timeline, TimerComponent, tween } = engine;

const report = readFileSync(new URL("../../api/escapement.api.md", import.meta.url), "utf8");
const { statements } = ts.createSourceFile("api.ts", report.match(/```ts([\s\S]*)```/)[1], ts.ScriptTarget.Latest);

const isStatic = ({ modifiers = [] }) => modifiers.some(({ kind }) => kind === ts.SyntaxKind.StaticKeyword);

/** The members that the API report gives a class or interface, with the inherited ones. */
function reportedMembers(type, statics = false) {
  if (type === "Error") return [];
  const { members, heritageClauses = [] } = statements.find(({ name, members }) => members && name?.text === type);
  return [
    ...members.filter((member) => isStatic(member) === statics).map(({ name }) => name?.text),
    ...heritageClauses.flatMap(({ types }) =>
      types.flatMap(({ expression }) => reportedMembers(expression.text, statics)),
    ),
  ];
}

const BUILT_IN = [null, Object.prototype, Function.prototype, Error];

const namesOn = (object) =>
  BUILT_IN.includes(object) ? [] : [...Object.getOwnPropertyNames(object), ...namesOn(Object.getPrototypeOf(object))];

const second = { duration: 1 };
const box = () => ({ x: 0 });

describe("has no member by a name outside the API report, even after playing and a restore:", () => {
  const made = [
    ["a root clock", "Clock", (clock) => clock],
    ["a child clock", "Clock", (clock) => clock.child()],
    ["the default clock", "Clock", () => engine.defaultClock],
    ["a snapshot", "Snapshot", (clock) => clock.snapshot()],
    ["a timer", "IntervalTimer", (clock) => clock.every(0.1)],
    ["a tween", "Playable", (clock) => clock.play(tween(box(), { x: 1 }, second))],
    ["a spring", "Playable", (clock) => clock.play(engine.spring(box(), { x: 1 }))],
    ["a set", "Playable", (clock) => clock.play(engine.set(box(), { x: 1 }))],
    ["a tweenValue", "Playable", (clock) => clock.play(engine.tweenValue(0, 1, () => {}, second))],
    ["a sequence", "Sequence", (clock) => clock.play(new Sequence().add(tween(box(), { x: 1 }, second)))],
    [
      "a script",
      "Script",
      () =>
        engine.run(new Clock(), function* () {
          yield 1;
        }),
    ],
    ["a motion", "Motion", () => engine.by(1)],
    ["a turn", "Motion", () => engine.slerpTo([0, 0, 0, 1])],
    ["a clip", "Clip", () => slide(0, 1)],
    ["a timeline", "Timeline", (clock) => clock.play(new Timeline(slide(0, 1), { root: { box: box() } }))],
    ["a mixer", "Mixer", (clock) => clock.play(new Mixer())],
    ["a layer", "Layer", (clock) => clock.play(new Mixer({ root: { box: box() } })).add(slide(0, 1), { sync: "gait" })],
    ["a media timer", "MediaTimer", (clock) => new MediaTimer(clock, { interval: 1, startTime: 0 })],
    ["a field", "Field", () => new Field(0)],
    ["a router", "Router", (clock) => new Router(clock)],
    ["a node", "SceneNode", (clock) => new SceneNode("root", { clock }).add(new SceneNode())],
    ["a component", "Component", (clock) => new SceneNode("root", { clock }).addComponent(new engine.Component())],
    [
      "a timer component",
      "TimerComponent",
      (clock) => new SceneNode("root", { clock }).addComponent(new TimerComponent(1)),
    ],
  ];

  test.each(made)("%s", (_, type, make) => {
    const clock = new Clock();
    const object = make(clock);
    const snapshot = clock.snapshot();
    clock.advance(0.5);
    clock.restore(snapshot);
    const allowed = ["constructor", ...reportedMembers(type)];
    expect(namesOn(object).filter((name) => !allowed.includes(name))).toEqual([]);
  });
});

const classNames = statements.filter(ts.isClassDeclaration).map(({ name }) => name.text);

test.each(Object.entries(engine).filter(([name]) => classNames.includes(name)))(
  "the class %s has no static member outside the API report",
  (type, Class) => {
    const allowed = ["length", "name", "prototype", ...reportedMembers(type, true)];
    expect(namesOn(Class).filter((name) => !allowed.includes(name))).toEqual([]);
  },
);

describe("names that a user may well choose", () => {
  const WORDS = "speed state show render cancel parent host order length position touch change emit fire tick world";

  /** A subclass in which each of the words is a property that throws when it is read or written. */
  function subclassOf(Base) {
    class Subclass extends Base {}
    const taken = reportedMembers(Base.name);
    for (const word of WORDS.split(" ").filter((word) => !taken.includes(word))) {
      const refuse = () => {
        throw new Error(`The engine used the ${word} of a subclass of ${Base.name}.`);
      };
      Object.defineProperty(Subclass.prototype, word, { get: refuse, set: refuse });
    }
    return Subclass;
  }

  function playScene(classOf) {
    const make = (Base, ...values) => new (classOf(Base))(...values);
    const boxes = Array.from({ length: 4 }, box);
    const clock = make(Clock);
    const field = make(Field, 0);
    clock.play(make(Sequence).add(tween(boxes[0], { x: 10 }, second)));
    clock.play(make(Timeline, slide(0, 20), { root: { box: boxes[1] } }));
    clock.play(make(Mixer, { root: { box: boxes[2] } })).add(slide(0, 30));
    const media = make(MediaTimer, clock, { startTime: 0 });
    media.addClient(tween(boxes[3], { x: 40 }, second));
    make(Router, clock).connect(media, "fraction", field, "value");
    const timer = make(SceneNode, "root", { clock }).addComponent(make(TimerComponent, 2));
    clock.advance(0.25);
    const snapshot = clock.snapshot();
    clock.abort();
    clock.restore(snapshot);
    clock.advance(0.25);
    return [...boxes.map(({ x }) => x), field.value, timer.elapsed];
  }

  test.each([
    ["the classes themselves", (Base) => Base],
    ["subclasses that use them", subclassOf],
  ])("a scene plays the same with %s", (_, classOf) => {
    expect(playScene(classOf)).toEqual([5, 10, 15, 20, 0.5, 0.5]);
  });

  test("can be set on a tween and its clock, to no effect", async () => {
    const clock = new Clock();
    const target = box();
    const moving = clock.play(tween(target, { x: 100 }, second));
    for (const word of WORDS.split(" ")) for (const object of [clock, moving]) object[word] = 2;
    clock.advance(0.5);
    expect(target.x).toBe(50);
    clock.advance(0.5);
    expect(await moving.finished).toBe("completed");
  });

  test("are left alone by restore, whether or not their object has changed", () => {
    const clock = new Clock();
    const objects = [clock, clock.child(), clock.every(0.1), clock.after(9), clock.play(new Mixer())];
    objects.push(...[0.1, 9].map((duration) => clock.play(tween(box(), { x: 1 }, { duration }))));
    for (const object of objects) object.tag = "old";
    const snapshot = clock.snapshot();
    clock.advance(0.5);
    for (const object of objects) Object.assign(object, { tag: "new", added: true });
    clock.restore(snapshot);
    expect(objects.map(({ tag, added }) => [tag, added])).toEqual(objects.map(() => ["new", true]));
  });
});
