// On a busy clock, a plain tween has no transport until something needs one. No result may show that.
import { Clock, spring, tween } from "escapement";
import { afterEach, describe, expect, test, vi } from "vitest";
import { LightTween } from "../../src/tweens/light-tween.js";
import { crowd, near } from "./stage.js";

afterEach(() => vi.restoreAllMocks());

/** Plays a tween of x to 100 in 1 s. `isLight` tells whether it has been left without a transport so far. */
function playLight(options, box = { x: 0, y: 0 }) {
  const clock = crowd(new Clock());
  const toFull = vi.spyOn(LightTween.prototype, "toFull");
  const moving = clock.play(tween(box, { x: 100 }, { duration: 1, ...options }));
  return { clock, box, moving, isLight: () => toFull.mock.contexts.every(({ target }) => target !== box) };
}

test("tweens that start each other at the ends of frames all stay light", () => {
  const times = [];
  const onComplete = () => {
    times.push(clock.time);
    clock.play(tween(box, { x: box.x + 100 }, { duration: 1, onComplete }));
  };
  const { clock, box, isLight } = playLight({ onComplete });
  for (let frame = 0; frame < 7; frame++) clock.advance(0.5);
  expect([times, box.x, isLight()]).toEqual([[1, 2, 3], 350, true]);
});

test.each([
  ["its status", ({ moving }) => expect([moving.status, moving.time]).toEqual(["playing", 0.25]), 75],
  ["a pause", ({ moving }) => moving.pause(), 25],
  ["an abort of its object", ({ clock, box }) => clock.abort(box), 25],
  ["a tween of another key", ({ clock, box }) => clock.play(tween(box, { y: 1 })), 75],
  ["a spring that takes over", ({ clock, box }) => clock.play(spring(box, { x: -5 }, { duration: 0.25 })), -5],
  ["an offset", ({ clock, box }) => clock.play(tween(box, { x: 10 }, { additive: true })), 85],
])("%s makes it full, half-way", (_, touch, later) => {
  const stage = playLight();
  stage.clock.advance(0.25);
  expect(stage.isLight()).toBe(true);
  touch(stage);
  stage.clock.advance(0.5);
  expect([stage.box.x, stage.isLight()]).toEqual([near(later), false]);
});

test("one that has completed can be played back, and reset", async () => {
  const { clock, box, moving, isLight } = playLight({}, { x: 20 });
  clock.advance(2);
  expect([box.x, isLight()]).toEqual([100, true]);
  expect([await moving.finished, moving.time]).toEqual(["completed", 1]);
  moving.resume("reverse");
  clock.advance(0.25);
  expect(box.x).toBe(80);
  moving.reset();
  expect(box.x).toBe(20);
});

test("its events keep their order when its own onComplete restarts it", () => {
  const heard = [];
  const onComplete = () => {
    for (const name of ["completedForward", "started", "aborted"]) moving.once(name, () => heard.push(name));
    moving.start();
    heard.push("returned");
  };
  const { clock, moving } = playLight({ onComplete });
  clock.advance(1.5);
  moving.abort();
  expect(heard).toEqual(["returned", "completedForward", "started", "aborted"]);
});

test("a listener that its onComplete adds hears later events at once", () => {
  const aborted = vi.fn();
  const { clock, moving } = playLight({ onComplete: () => moving.on("aborted", aborted) });
  clock.advance(1);
  moving.start().abort();
  expect(aborted).toHaveBeenCalledOnce();
});

test("a listener that a setter adds in the last write hears the rest", () => {
  const heard = [];
  const listen = () => ["updated", "paused", "completed"].map((name) => moving.on(name, () => heard.push(name)));
  const box = Object.defineProperty({}, "x", { get: () => 0, set: (value) => value === 100 && listen() });
  const { clock, moving } = playLight({}, box);
  clock.advance(1);
  expect(heard).toEqual(["updated", "paused", "completed"]);
});

test("a start value that has stopped being a number is reported", () => {
  const box = { x: 0 };
  const moving = tween(box, { x: 100 });
  box.x = "far";
  expect(() => crowd(new Clock()).play(moving)).toThrow('target.x must be a finite number, but is "far".');
});

test("an error of a getter at the start is reported, even if it comes only once", () => {
  const get = vi.fn(() => 0);
  const moving = tween(Object.defineProperty({}, "x", { get, set() {} }), { x: 100 });
  get.mockImplementationOnce(() => JSON.parse("{"));
  expect(() => crowd(new Clock()).play(moving)).toThrow(SyntaxError);
});

describe("a snapshot", () => {
  test("leaves it light, and brings it back once it has completed", () => {
    const onComplete = vi.fn();
    const { clock, box, moving, isLight } = playLight({ onComplete });
    clock.advance(0.25);
    const snapshot = clock.snapshot();
    expect(isLight()).toBe(true);
    clock.advance(1);
    clock.restore(snapshot);
    expect([box.x, moving.status]).toEqual([25, "playing"]);
    clock.advance(1);
    expect(onComplete).toHaveBeenCalledTimes(2);
  });

  test("of a paused clock keeps its value", () => {
    const { clock, box } = playLight();
    clock.advance(0.25);
    const snapshot = clock.pause().snapshot();
    clock.resume().advance(0.5);
    clock.restore(snapshot);
    expect(box.x).toBe(25);
  });
});
