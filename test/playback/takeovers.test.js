// Law 1, where a tween or spring takes a property from a sequence or a mixer.
import { Clock, Mixer, Sequence, spring, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { slicings } from "../support/slicings.js";
import { slide } from "../support/slide.js";
import { crowd } from "./stage.js";

/** Plays a scene under every slicing, alone and in a crowd, and expects the same x at 0.7, 0.9 and 3.9 s. */
function expectOneResult(scene) {
  const results = [(clock) => clock, crowd].flatMap((fill) =>
    slicings.map(({ run }) => {
      const clock = fill(new Clock());
      const box = { x: 0 };
      scene(clock, box);
      return [0.7, 0.2, 3].map((seconds) => {
        run(clock, seconds);
        return box.x;
      });
    }),
  );
  expect(results).toEqual(results.map(() => results[0]));
}

const to = (box, x, duration = 2) => tween(box, { x }, { duration });

const takers = {
  tween: (box) => to(box, 500),
  "short tween": (box) => to(box, 500, 0.05),
  spring: (box) => spring(box, { x: 500 }, { duration: 2 }),
};

describe.each([
  ["overlapping children", (box) => new Sequence().add(to(box, 100)).insert(0.4, to(box, -100))],
  ["children in a row", (box) => new Sequence().add(to(box, 100, 0.4)).add(to(box, -100))],
  ["a nested child", (box) => new Sequence().add(to(box, 100)).insert(0.4, new Sequence().add(to(box, -100)))],
])("a sequence with %s gives one result at every frame rate", (_, make) => {
  const calls = {
    "sought back": (it) => it.seek(0.1),
    "sought back with its cues": (it) => it.seek(0.1, { emit: true }),
    "sought back and paused": (it) => it.seek(0.1).pause(),
    "sought on": (it) => it.seek(1),
    "turned round": (it) => it.resume("reverse"),
    "started again": (it) => it.start(),
  };

  test.each(Object.keys(takers).flatMap((taker) => Object.keys(calls).map((call) => [taker, call])))(
    "when a %s takes its property, and it is then %s",
    (taker, call) =>
      expectOneResult((clock, box) => {
        const sequence = clock.play(make(box));
        clock.after(0.21, () => clock.play(takers[taker](box)));
        clock.after(0.61, () => calls[call](sequence));
      }),
  );
});

describe.each([
  ["a lone layer", "blend", false],
  ["a blending layer", "blend", true],
  ["an override layer", "override", true],
  ["an additive layer", "additive", true],
])("while the weight of %s is animated, a mixer gives one result at every frame rate", (_, mode, hasBase) => {
  const calls = {
    "a tween takes its property": ({ clock, box }) => clock.play(takers.tween(box)),
    "a spring takes its property": ({ clock, box }) => clock.play(takers.spring(box)),
    "it is paused": ({ mixer }) => mixer.pause(),
    "it is aborted": ({ mixer }) => mixer.abort(),
    "a handler syncs its object and reads it": ({ clock, box }) => {
      clock.sync(box);
      clock.play(tween(box, { x: 500 }, { duration: 2, from: { x: box.x } }));
    },
  };

  test.each([tween, spring].flatMap((animate) => Object.keys(calls).map((call) => [animate.name, call, animate])))(
    "by a %s, when %s",
    (_name, call, animate) =>
      expectOneResult((clock, box) => {
        const mixer = clock.play(new Mixer({ root: { box } }));
        if (hasBase) mixer.add(slide(-50, 20));
        clock.play(animate(mixer.add(slide(0, 100), { mode }), { weight: 0.1 }, { duration: 2 }));
        clock.after(0.43, () => calls[call]({ clock, box, mixer }));
      }),
  );
});
