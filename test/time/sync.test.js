import { MediaTimer, Mixer, tween } from "escapement";
import { expect } from "vitest";
import { near, playables, sliced, staged } from "../playback/stage.js";
import { slide } from "../support/slide.js";

const kinds = [
  ...playables.map((kind) => ({ ...kind, move: (clock, box) => clock.play(kind.ramp(box, { x: 100 })) })),
  { name: "mixer", move: (clock, box) => clock.play(new Mixer({ root: { box } })).add(slide(0, 100)) },
  {
    name: "media client",
    move: (clock, box) =>
      new MediaTimer(clock, { startTime: clock.time }).addClient(tween(box, { x: 100 }, { duration: 1 })),
  },
];

const holders = {
  object: (box) => ({ box }),
  array: (box) => [box],
  "array of all sorts": (box) => [1, null, "two", undefined, box],
  map: (box) => new Map([["box", box]]),
  set: (box) => new Set([box]),
};

/** What `read` gives at 0.55 s, just after `object` has been synced. */
function readAfterSync({ clock, run }, object, read) {
  let seen;
  clock.after(0.55, () => {
    clock.sync(object);
    seen = read();
  });
  run(1);
  return seen;
}

staged("sync covers what an object, an array, a Map or a Set holds", kinds, (stage) => {
  const seen = {};
  for (const [name, hold] of Object.entries(holders)) {
    const box = { x: 0 };
    stage.move(stage.clock, box);
    seen[name] = readAfterSync(stage, hold(box), () => box.x);
  }
  expect(seen).toEqual(Object.fromEntries(Object.keys(holders).map((name) => [name, near(55)])));
});

sliced("sync covers the numbers of an array or a typed array", (stage) => {
  for (const numbers of [[0, 0], new Float64Array(2)]) {
    stage.clock.play(tween(numbers, { 1: 100 }, { duration: 1 }));
    expect(readAfterSync(stage, numbers, () => numbers[1])).toEqual(near(55));
  }
});

sliced("sync covers an inner object that is animated through a getter", (stage) => {
  class Sprite {
    #position = { x: 0 };
    get position() {
      return this.#position;
    }
  }
  const sprite = new Sprite();
  stage.clock.play(tween(sprite, { position: { x: 100 } }, { duration: 1 }));
  expect(readAfterSync(stage, sprite, () => sprite.position.x)).toEqual(near(55));
});
