import { Clock, MediaTimer, Mixer, Sequence, spring, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { slide } from "../support/slide.js";
import { crowd } from "./stage.js";

const layerOn = (clock, options) => clock.play(new Mixer({ root: { box: { x: 0 } } })).add(slide(0, 1), options);

/** Each goes from 1 to 0 in a second, and passes below 0 on the way. */
const motions = {
  "a tween": (target, props) => tween(target, props, { duration: 1, ease: "backOut" }),
  "a tween with a custom easing": (target, props) =>
    tween(target, props, { duration: 1, ease: (t) => t * (4 - 3 * t) }),
  "a spring": (target, props) => spring(target, props, { duration: 1, bounce: 0.6 }),
  "a sequence": (target, props) => new Sequence().add(tween(target, props, { duration: 1, ease: "elasticOut" })),
};

function valuesOf(clock, motion, target, key) {
  clock.play(motions[motion](target, { [key]: 0 }));
  return Array.from({ length: 70 }, () => {
    clock.advance(1 / 60);
    return target[key];
  });
}

describe.each([
  ["a child clock", "rate", (clock) => clock.child()],
  ["a tween", "rate", (clock) => clock.play(tween({ x: 0 }, { x: 1 }, { duration: 9 }))],
  ["a sequence", "rate", (clock) => clock.play(new Sequence().addInterval(9))],
  ["a mixer", "rate", (clock) => clock.play(new Mixer())],
  ["a layer", "rate", layerOn],
  ["a layer", "weight", layerOn],
  ["a synced layer", "weight", (clock) => layerOn(clock, { sync: "gait" })],
])("%s's %s", (_, key, make) => {
  test.each(Object.keys(motions))("stays at 0 where %s overshoots, and follows it elsewhere", (motion) => {
    const free = valuesOf(new Clock(), motion, { [key]: 1 }, key);
    expect(Math.min(...free)).toBeLessThan(0);
    for (const clock of [new Clock(), crowd(new Clock())])
      expect(valuesOf(clock, motion, make(clock), key)).toEqual(free.map((value) => Math.max(0, value)));
  });

  test.each(Object.entries({ tween, spring }))(
    "is refused an end value below 0 by %s, and by assignment",
    (_name, animate) => {
      const target = make(new Clock());
      const message = new RegExp(`${key}.*0 or more.*-1`);
      expect(() => animate(target, { [key]: -1 })).toThrow(message);
      expect(() => Object.assign(target, { [key]: -1 })).toThrow(message);
      expect(target[key]).toBe(1);
    },
  );
});

test("a rate stays at 0 where its tween is sought to an overshoot", () => {
  const clock = new Clock();
  const game = clock.child();
  clock.add(motions["a tween"](game, { rate: 0 })).seek(0.6);
  expect(game.rate).toBe(0);
});

test("a media timer's rate may be negative, so it can be tweened below 0", () => {
  const clock = new Clock();
  const timer = new MediaTimer(clock, { interval: 9, startTime: 0 });
  clock.play(tween(timer, { rate: -1 }));
  clock.advance(1);
  expect(timer.rate).toBe(-1);
});
