import { Clip, Clock, MediaTimer, Mixer, Pose, Rig, Sequence, shake, tween } from "escapement";
import { expect, test } from "vitest";
import { playables, sliced, staged, trackOf } from "../playback/stage.js";

const move = (object, props, options) => tween(object, props, { duration: 1, ...options });

staged("the keys stop where they are, until it is started again", playables, ({ clock, box, ramp, run }) => {
  const playable = clock.play(ramp(box, { x: 100, y: 100 }, { repeat: 1 }));
  clock.after(0.25, () => clock.abort(box, ["x"]));
  run(0.5);
  playable.pause().resume();
  run(1.25);
  expect([box, playable.status]).toEqual([{ x: 25, y: 75 }, "playing"]);
  playable.start();
  run(0.5);
  expect(box).toEqual({ x: 50, y: 50 });
});

staged("what has no key left is aborted", playables, ({ clock, box, ramp, run }) => {
  const playable = clock.play(ramp(box, { x: 100, y: 100 }));
  run(0.5);
  expect(["x", "x", "y"].map((key) => clock.abort(box, [key]) ?? playable.status)).toEqual([
    "playing",
    "playing",
    "aborted",
  ]);
});

sliced("it reaches what is waiting, and the later children of a sequence", ({ clock, box, run }) => {
  const other = { x: 0 };
  clock.play(move(box, { x: 1, y: 1 }, { delay: 3 }));
  clock.play(new Sequence().add(move(other, { x: 5 })).add(move(box, { x: 9 })));
  clock.abort(box, ["x"]);
  run(5);
  expect([box, other]).toEqual([{ x: 0, y: 1 }, { x: 5 }]);
});

test("an offset stays, and a shake leaves nothing", () => {
  const [clock, box] = [new Clock(), { x: 0, y: 0 }];
  const offset = clock.play(move(box, { x: 10, y: 10 }, { additive: true }));
  clock.play(shake(box, { x: 3, y: 3 }, { duration: 1 }));
  clock.advance(0.5);
  clock.abort(box, ["x"]);
  expect(box.x).toBe(5);
  clock.advance(1);
  expect(box).toEqual({ x: 5, y: 10 });
  offset.start();
  expect(box).toEqual({ x: 0, y: 0 });
});

test("a mixer does not take the keys back, even when its layers change, and takes what others lose", () => {
  const [clock, node] = [new Clock(), { x: 0, y: 0, z: 0 }];
  const clipOf = (...keys) => new Clip({ tracks: keys.map((key) => trackOf(key, [0, 100], 10)) });
  const mixer = clock.play(new Mixer({ root: { node } }));
  mixer.add(clipOf("x", "y"));
  const side = clock.child();
  side.play(move(node, { y: -1, z: -1 }, { duration: 9 }));
  clock.advance(1);
  clock.abort(node, ["x"]);
  side.abort(node, ["y"]);
  mixer.add(clipOf("x", "z"), { weight: 0 });
  clock.advance(1);
  expect([node.x, node.y]).toEqual([10, 20]);
});

test("a key may name an inner object, or an item of a list", () => {
  const [clock, ship] = [new Clock(), { x: 0, position: { x: 0 }, list: [0, 0] }];
  clock.play(move(ship, { x: 1, position: { x: 1 }, list: [1, 1] }));
  clock.abort(ship, ["position"]);
  clock.abort(ship.list, [1]);
  clock.advance(1);
  expect(ship).toEqual({ x: 1, position: { x: 0 }, list: [1, 0] });
});

test("a joint's position is told from the rest of its pose", () => {
  const joint = new Pose(new Rig([{ name: "hip" }])).joint("hip");
  const clock = new Clock();
  clock.play(move(joint, { position: [1, 1, 1], scale: [2, 2, 2] }));
  clock.abort(joint, ["position"]);
  clock.advance(1);
  expect([...joint.position, ...joint.scale]).toEqual([0, 0, 0, 2, 2, 2]);
});

test("a media timer's clients lose the keys too", () => {
  const [clock, box] = [new Clock(), { x: 0, y: 0 }];
  const timer = new MediaTimer(clock, { startTime: 0 });
  timer.addClient(move(box, { x: 100, y: 100 }));
  clock.advance(0.25);
  clock.abort(box, ["x"]);
  clock.advance(0.25);
  expect([box, timer.isActive]).toEqual([{ x: 25, y: 50 }, true]);
  clock.abort(box, ["y"]);
  expect(timer.isActive).toBe(false);
});

test("an empty list takes nothing, and bad keys are refused", () => {
  const [clock, box] = [new Clock(), { x: 0 }];
  const playable = clock.play(move(box, { x: 1 }));
  clock.abort(box, []);
  expect(() => clock.abort(box, "x")).toThrow("keys must be an array");
  expect(() => clock.abort(box, ["x", "z"])).toThrow('each key must be a property of the object, but is "z"');
  expect(() => clock.abort(undefined, ["x"])).toThrow("object must be an object");
  expect(playable.status).toBe("playing");
});
