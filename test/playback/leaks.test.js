import { Clip, Clock, MediaTimer, Mixer, Sequence, spring, Timeline, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { countAlive } from "../support/garbage.js";
import { slide } from "../support/slide.js";
import { crowd, trackOf } from "./stage.js";

/**
 * `setUp(clock)` returns one round of work, which returns an object that it is done with. While the clock and all that
 * the work holds live on, those objects must be collected. The last two may linger, as they do not add up.
 */
async function expectNoLeak(setUp) {
  const clock = crowd(new Clock());
  const round = setUp(clock);
  const references = Array.from({ length: 50 }, () => new WeakRef(round()));
  expect(await countAlive(references.slice(0, -2))).toBe(0);
  round();
  clock.advance(1);
}

describe.each([
  ["tween", (player) => tween(player, { position: { x: 1 } })],
  ["spring", (player) => spring(player, { position: { x: 1 } })],
  ["sequence", (player) => new Sequence().add(tween(player, { position: { x: 1 } }))],
  ["timeline", (node) => new Timeline(new Clip({ tracks: [trackOf("position", [[0], [1]])] }), { root: { node } })],
])("an inner object that a lasting target has replaced is collected once its %s", (_, animate) => {
  test.each([
    ["has completed", (clock) => clock.advance(5)],
    ["is aborted", (_clock, playable) => playable.abort()],
    ["is reset", (_clock, playable) => playable.reset()],
    ["is aborted with its target", (clock, _playable, player) => clock.abort(player)],
    ["is taken off its clock", (clock, playable) => clock.remove(playable)],
    ["has gone to another root", (_clock, playable) => new Clock().play(playable)],
  ])("%s", (_name, end) =>
    expectNoLeak((clock) => {
      const player = {};
      return () => {
        player.position = { x: 0, y: 0, z: 0 };
        const playable = clock.play(animate(player));
        clock.advance(0.1);
        end(clock, playable, player);
        return player.position;
      };
    }),
  );
});

describe("a mixer that plays on lets go of", () => {
  const clip = slide(0, 1);
  const mixerOn = (clock) => clock.play(new Mixer({ root: { box: { x: 0 } } }));

  test.each([{}, { delay: 0.05 }, { sync: "gait" }, { sync: "gait", delay: 0.05 }, { sync: "gait", delay: 9 }])(
    "a layer with %o that has been faded out and removed",
    (options) =>
      expectNoLeak((clock) => {
        const mixer = mixerOn(clock);
        mixer.add(clip, options);
        return () => {
          mixer.crossfade(mixer.add(clip, { ...options, weight: 0 }), 0.1);
          clock.advance(0.25);
          return mixer.remove(mixer.layers[0]);
        };
      }),
  );

  test("a removed layer that others joined its sync group behind", () =>
    expectNoLeak((clock) => {
      const mixer = mixerOn(clock);
      return () => {
        const leader = mixer.add(clip, { sync: "gait" });
        mixer.add(clip, { sync: "gait", delay: 0.05 });
        clock.advance(0.25);
        return mixer.remove(leader);
      };
    }));

  test("a one-shot that has ended", () =>
    expectNoLeak((clock) => {
      const mixer = mixerOn(clock);
      return () => {
        const shot = mixer.playOnce(clip, { delay: 0.05 });
        clock.advance(2);
        return shot;
      };
    }));
});

test("a media timer lets go of a client that has been removed", () =>
  expectNoLeak((clock) => {
    const timer = new MediaTimer(clock, { interval: 1, loop: true, startTime: 0 });
    return () => {
      const box = { x: 0 };
      const remove = timer.addClient(tween(box, { x: 1 }));
      clock.advance(0.1);
      remove();
      return box;
    };
  }));

test("an emitter lets go of a listener that has been removed", () =>
  expectNoLeak((clock) => {
    const timer = clock.every(1);
    for (let count = 0; count < 200; count++) timer.on("timeout", () => {});
    return () => {
      const handler = () => {};
      timer.on("timeout", handler)();
      return handler;
    };
  }));

test("a clock lets go of a child clock that has been disposed of", () =>
  expectNoLeak((clock) => () => {
    const child = clock.child();
    child.play(tween({ x: 0 }, { x: 1 }));
    clock.advance(0.1);
    child.dispose();
    return child;
  }));

test("a paused playable stays on its clock, with its target, until it is aborted", async () => {
  const clock = new Clock();
  const paused = [{ x: 0 }].map((box) => clock.play(tween(box, { x: 1 })).pause() && new WeakRef(box));
  expect(await countAlive(paused)).toBe(1);
  clock.abort();
  expect(await countAlive(paused)).toBe(0);
  expect(clock.time).toBe(0);
});

test("a light tween's target is collected once it has completed, also when the clock knows its tweens by target", () =>
  expectNoLeak((clock) => () => {
    const box = { x: 0 };
    clock.play(tween(box, { x: 1 }));
    clock.abort({});
    clock.advance(1);
    return box;
  }));

test("a light tween that moves to another clock lets go of the one that it left", async () => {
  const moving = tween({ x: 0 }, { x: 1 });
  function leave() {
    const [old, box] = [crowd(new Clock()), { x: 0 }];
    old.play(tween(box, { x: 1 }));
    old.play(moving);
    new Clock().play(moving);
    return new WeakRef(box);
  }
  expect(await countAlive([leave()])).toBe(0);
  expect(moving.status).toBe("playing");
});
