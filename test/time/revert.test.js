import { Clock, Mixer, Sequence, set, spring, Timeline, tween } from "escapement";
import { expect, test } from "vitest";
import { slide } from "../support/slide.js";

const second = { duration: 1 };

function open() {
  const clock = new Clock();
  return { clock, scope: clock.child({ revertible: true }), box: { x: 1, y: 2, label: "a", size: [3, 4] } };
}

test("on a plain object, a playable's revert is its reset", () => {
  const { clock, box } = open();
  const motion = clock.play(tween(box, { x: 9 }, { ...second, from: { x: 5 } }));
  clock.advance(0.5);
  expect(motion.revert()).toBe(motion);
  expect([box.x, motion.status, motion.time]).toEqual([1, "idle", 0]);
});

test.each([
  ["a tween", (scope, box) => scope.play(tween(box, { x: 9, size: [0, 0] }, second))],
  [
    "a tween that shows its from value and waits",
    (scope, box) => scope.play(tween(box, { x: 9 }, { delay: 5, from: { x: 7 } })),
  ],
  ["a tween that was sought before it was played", (scope, box) => scope.play(tween(box, { x: 9 }, second).seek(0.25))],
  ["a spring", (scope, box) => scope.play(spring(box, { x: 9 }))],
  ["a set", (scope, box) => scope.play(set(box, { label: "b" }))],
  ["a sequence", (scope, box) => scope.play(new Sequence().add(tween(box, { x: 5 })).add(tween(box, { x: 9, y: 9 })))],
  ["a timeline", (scope, box) => scope.play(new Timeline(slide(5, 9), { root: { box } }))],
  ["a mixer", (scope, box) => scope.play(new Mixer({ root: { box } })).add(slide(5, 9))],
  [
    "a tween on a clock below",
    (scope, box) =>
      scope
        .child()
        .child()
        .play(tween(box, { x: 9 })),
  ],
])("a revertible clock undoes %s", (_, start) => {
  const { clock, scope, box } = open();
  const before = structuredClone(box);
  start(scope, box);
  clock.advance(0.5);
  expect(box).not.toEqual(before);
  scope.revert();
  expect(box).toEqual(before);
  clock.advance(9);
  expect(box).toEqual(before);
});

test("it puts back the first value found, and leaves what other clocks animate", () => {
  const { clock, scope, box } = open();
  clock.play(tween(box, { y: 12 }, { duration: 10 }));
  for (const x of [5, 9]) {
    scope.play(tween(box, { x }, second));
    clock.advance(2);
  }
  scope.revert();
  clock.advance(1);
  expect([box.x, box.y]).toEqual([1, 7]);
});

test("an inner clock goes back to its own first value, and the outer one further", () => {
  const { clock, scope, box } = open();
  scope.play(tween(box, { x: 5 }, second));
  clock.advance(1);
  const inner = scope.child({ revertible: true });
  inner.play(tween(box, { x: 9, y: 9 }, second));
  clock.advance(1);
  inner.revert();
  expect([box.x, box.y]).toEqual([5, 2]);
  scope.revert();
  expect([box.x, box.y]).toEqual([1, 2]);
});

test("a handler can revert it in the middle of a frame", () => {
  const { clock, scope, box } = open();
  const motion = scope.play(tween(box, { x: 9 }, second));
  clock.after(0.25, () => scope.revert());
  clock.advance(0.5);
  expect([box.x, motion.status === "playing"]).toEqual([1, false]);
});

test("afterwards it refuses anything new, and a second revert writes nothing", () => {
  const { clock, scope, box } = open();
  scope.play(tween(box, { x: 9 }));
  clock.advance(1);
  scope.revert();
  box.x = 4;
  scope.revert();
  expect(box.x).toBe(4);
  expect(() => scope.play(tween(box, { x: 9 }))).toThrow(/disposed/);
});

test("any other clock refuses revert, and goes on", () => {
  const { clock, scope, box } = open();
  const below = scope.child();
  below.play(tween(box, { x: 9 }, second));
  for (const other of [clock, below]) expect(() => other.revert()).toThrow("revertible: true");
  expect(() => clock.child({ revertible: 1 })).toThrow("revertible must be a boolean, but is 1.");
  clock.advance(1);
  expect(box.x).toBe(9);
});
