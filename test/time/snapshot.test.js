import {
  Clock,
  Field,
  MediaTimer,
  Mixer,
  run,
  SceneNode,
  Sequence,
  spring,
  Timeline,
  TimerComponent,
  tween,
} from "escapement";
import { describe, expect, test } from "vitest";
import { countAlive } from "../support/garbage.js";
import { slicings } from "../support/slicings.js";
import { slide } from "../support/slide.js";

const second = { duration: 1 };

/** A clock on which `box.x` goes from 0 to 100 in one second, a quarter of the way through. */
function sliding(options) {
  const clock = new Clock();
  const box = { x: 0 };
  const move = clock.play(tween(box, { x: 100 }, { ...second, ...options }));
  clock.advance(0.25);
  return { clock, box, move };
}

describe("taking a snapshot", () => {
  test("it is refused on a child clock, and so is restoring", () => {
    const clock = new Clock();
    expect(() => clock.child().snapshot()).toThrow(/snapshot is for a root clock/);
    expect(() => clock.child().restore(clock.snapshot())).toThrow(/restore is for a root clock/);
  });

  test("both are refused in the middle of an advance", () => {
    const errors = [];
    const clock = new Clock({ onError: (error) => errors.push(error.message) });
    const snapshot = clock.snapshot();
    clock.after(0.5, () => clock.snapshot());
    clock.after(0.5, () => clock.restore(snapshot));
    clock.advance(1);
    expect(errors).toEqual([
      expect.stringMatching(/^snapshot .* handler/),
      expect.stringMatching(/^restore .* handler/),
    ]);
    expect(clock.time).toBe(1);
  });

  test("it is refused while a run is live, on a child clock too, and allowed once that has ended", () => {
    const clock = new Clock();
    run(clock.child(), function* () {
      yield 1;
    });
    expect(() => clock.snapshot()).toThrow(/while a run is live/);
    clock.advance(1);
    expect(clock.snapshot().time).toBe(1);
  });

  test("only the clock that took it restores it", () => {
    const { clock } = sliding();
    expect(() => clock.restore(new Clock().snapshot())).toThrow(/snapshot must be one that this clock took/);
    expect(() => clock.restore({ time: 0 })).toThrow(/snapshot must be one that this clock took/);
    expect(clock.time).toBe(0.25);
  });
});

describe.each(slicings)("what a snapshot records ($name)", ({ run: pass }) => {
  test("the time and the ticks", () => {
    const { clock } = sliding();
    clock.input(() => {});
    clock.input(() => {});
    const snapshot = clock.snapshot();
    pass(clock, 1);
    clock.input(() => {});
    clock.restore(snapshot);
    expect(clock.now).toEqual({ seconds: 0.25, ticks: 2 });
  });

  test("what is playing, paused or waiting", () => {
    const clock = new Clock();
    const box = { x: 0, y: 0, z: 0 };
    const playing = clock.play(tween(box, { x: 100 }, second));
    const paused = clock.play(tween(box, { y: 100 }, second));
    const waiting = clock.play(tween(box, { z: 100 }, { ...second, delay: 0.5 }));
    const timer = clock.after(0.75);
    pass(clock, 0.25);
    paused.pause();
    const snapshot = clock.snapshot();
    paused.resume();
    pass(clock, 2);
    clock.restore(snapshot);
    expect([playing, paused, waiting, timer].map(({ status }) => status)).toEqual([
      "playing",
      "paused",
      "playing",
      "playing",
    ]);
    expect([playing.time, paused.time, waiting.time, timer.elapsed]).toEqual([0.25, 0.25, 0, 0.25]);
    expect(box).toEqual({ x: 25, y: 25, z: 0 });
    pass(clock, 0.5);
    expect(box).toEqual({ x: 75, y: 25, z: 25 });
    expect(timer.status).toBe("completed");
  });

  test("rates and directions", () => {
    const { clock, box, move } = sliding({ rate: 2 });
    move.direction = "reverse";
    const snapshot = clock.snapshot();
    Object.assign(move, { rate: 0.5, direction: "forward" });
    clock.rate = 3;
    pass(clock, 0.1);
    clock.restore(snapshot);
    pass(clock, 0.125);
    expect([move.rate, move.direction, clock.rate, box.x]).toEqual([2, "reverse", 1, 25]);
  });

  test("all that is on the clocks below it, even one that has since been disposed of", () => {
    const clock = new Clock();
    const inner = Object.assign(clock.child().child(), { rate: 0.5 });
    const box = { x: 0 };
    inner.play(tween(box, { x: 100 }, second));
    pass(clock, 0.5);
    const snapshot = clock.snapshot();
    pass(clock, 0.5);
    inner.pause().dispose();
    clock.restore(snapshot);
    pass(clock, 1);
    expect([inner.time, inner.paused, box.x]).toEqual([0.75, false, 75]);
  });

  test("captured start values", () => {
    const { clock, box, move } = sliding();
    const snapshot = clock.snapshot();
    move.reset();
    box.x = 60;
    move.start();
    pass(clock, 0.5);
    clock.restore(snapshot);
    pass(clock, 0.25);
    expect(box.x).toBe(50);
  });

  test("the velocity that a spring took over", () => {
    const { clock, box } = sliding();
    const bounce = clock.play(spring(box, { x: 25 }));
    const snapshot = clock.snapshot();
    pass(clock, 0.1);
    const overshoot = box.x;
    bounce.reset().start();
    clock.restore(snapshot);
    pass(clock, 0.1);
    expect(overshoot).toBeGreaterThan(27);
    expect(box.x).toBe(overshoot);
  });

  test("a sequence's place among its children and callbacks", () => {
    const clock = new Clock();
    const box = { x: 0 };
    const calls = [];
    const note = (name) => calls.push([name, clock.time]);
    clock.play(
      new Sequence()
        .addCallback(note, "a")
        .add(tween(box, { x: 10 }, second))
        .addCallback(note, "b")
        .add(tween(box, { x: 30 }, second)),
    );
    pass(clock, 0.5);
    const snapshot = clock.snapshot();
    pass(clock, 2);
    clock.restore(snapshot);
    expect(box.x).toBe(5);
    pass(clock, 1);
    expect(box.x).toBe(20);
    expect(calls).toEqual([
      ["a", 0],
      ["b", 1],
      ["b", 1],
    ]);
  });

  test("retargets", () => {
    const clock = new Clock();
    const box = { x: 0 };
    const timeline = clock.play(new Timeline(slide(0, 10), { root: { box } }));
    timeline.retarget(0, { to: 20 });
    const snapshot = clock.snapshot();
    pass(clock, 0.25);
    timeline.retarget(0, { to: 500, fit: "warp" });
    clock.restore(snapshot);
    pass(clock, 0.5);
    expect([box.x, timeline.tracks[0].to]).toEqual([10, [20]]);
  });

  test("a mixer's layers, their weights and a fade that is under way", () => {
    const clock = new Clock();
    const box = { x: 0 };
    const mixer = clock.play(new Mixer({ root: { box } }));
    const walk = mixer.add(slide(8, 8));
    const sprint = mixer.add(slide(16, 16), { weight: 0 });
    mixer.crossfade(sprint, 1);
    pass(clock, 0.25);
    const snapshot = clock.snapshot();
    mixer.crossfade(walk, 0).remove(sprint);
    mixer.playOnce(slide(99, 99));
    pass(clock, 0.5);
    clock.restore(snapshot);
    expect([mixer.layers.length, walk.weight, sprint.weight, box.x]).toEqual([2, 0.75, 0.25, 10]);
    pass(clock, 0.5);
    expect(box.x).toBe(14);
  });

  test("a media timer's run, and the stop that it has been given", () => {
    const clock = new Clock();
    const box = { x: 0 };
    const timer = new MediaTimer(clock, { startTime: 0, stopTime: 0.75 });
    timer.addClient(tween(box, { x: 100 }, second));
    pass(clock, 0.25);
    const snapshot = clock.snapshot();
    timer.stopTime = 0.5;
    pass(clock, 1);
    clock.restore(snapshot);
    expect([timer.isActive, timer.fraction, box.x]).toEqual([true, 0.25, 25]);
    pass(clock, 1);
    expect([timer.isActive, box.x]).toEqual([false, 75]);
  });

  test("claims: a property that was taken goes back, and can be taken again", () => {
    const { clock, box, move } = sliding();
    const snapshot = clock.snapshot();
    clock.play(tween(box, { x: 0 }, second));
    clock.restore(snapshot);
    pass(clock, 0.25);
    expect([move.status, box.x]).toEqual(["playing", 50]);
    clock.play(tween(box, { x: 0 }, second));
    expect(move.status).toBe("aborted");
  });

  test("start order", () => {
    const clock = new Clock();
    const fired = [];
    const first = clock.after(1, () => fired.push("first"));
    clock.after(1, () => fired.push("second"));
    const snapshot = clock.snapshot();
    first.reset();
    pass(clock, 1);
    clock.restore(snapshot);
    pass(clock, 1);
    expect(fired).toEqual(["second", "first", "first", "second"]);
  });
});

describe("restoring", () => {
  test("it brings back the rounding remainder", () => {
    const twoFifthsOfAUnit = 0.4 / 705_600_000;
    const clock = new Clock();
    clock.advance(twoFifthsOfAUnit);
    const snapshot = clock.snapshot();
    clock.advance(twoFifthsOfAUnit);
    clock.restore(snapshot);
    expect(clock.time).toBe(0);
    clock.advance(twoFifthsOfAUnit);
    expect(clock.time).toBe(1 / 705_600_000);
  });

  test("it writes the driven values, and emits nothing", () => {
    const { clock, box, move } = sliding();
    const snapshot = clock.snapshot();
    clock.advance(1);
    const later = clock.play(tween(box, { x: 0 }, second));
    const heard = [];
    for (const name of ["started", "playing", "paused", "completed", "aborted", "cycled", "updated"]) {
      for (const playable of [move, later]) playable.on(name, () => heard.push(name));
    }
    clock.restore(snapshot);
    expect([box.x, heard]).toEqual([25, []]);
  });

  test("it drops what has begun since, whose `finished` says aborted", async () => {
    const { clock } = sliding();
    const snapshot = clock.snapshot();
    const ball = { y: 0 };
    const fired = [];
    const [awaited, unawaited] = [ball, { y: 0 }].map((object) => clock.play(tween(object, { y: 8 }, second)));
    const script = run(clock, function* () {
      yield 0.5;
      fired.push("script");
    });
    const promises = [awaited.finished, script.finished];
    clock.every(0.5, () => fired.push("timer"));
    clock.child().after(0.5, () => fired.push("child clock"));
    clock.advance(0.25);
    clock.restore(snapshot);
    clock.advance(5);
    expect(await Promise.all([...promises, unawaited.finished])).toEqual(["aborted", "aborted", "aborted"]);
    expect([fired, ball.y]).toEqual([[], 2]);
  });

  test("a run that goes on through the restore keeps its `finished`", async () => {
    const { clock, move } = sliding();
    const { finished } = move;
    const snapshot = clock.snapshot();
    move.rate = 0.5;
    clock.restore(snapshot);
    clock.advance(0.75);
    expect(await finished).toBe("completed");
  });

  test("what was idle or had ended goes back to that state", () => {
    const { clock, move: completed } = sliding({ duration: 0.1 });
    const idle = clock.add(tween({ x: 0 }, { x: 1 }));
    const offClock = tween({ x: 0 }, { x: 1 });
    const aborted = clock.play(tween({ x: 0 }, { x: 1 })).abort();
    const spent = clock.after(0);
    clock.advance(0);
    const snapshot = clock.snapshot();
    for (const playable of [completed, idle, offClock, aborted]) clock.play(playable);
    spent.reset();
    clock.restore(snapshot);
    clock.advance(1);
    const statuses = [completed, idle, offClock, aborted, spent].map(({ status }) => status);
    expect(statuses).toEqual(["completed", "idle", "idle", "aborted", "completed"]);
    expect([completed.time, idle.time]).toEqual([0.1, 0]);
  });

  test("snapshots are restored any number of times and in any order, across branches", () => {
    const { clock, box, move } = sliding();
    const fork = clock.snapshot();
    clock.advance(0.5);
    const ahead = clock.snapshot();
    clock.restore(fork);
    move.direction = "reverse";
    clock.advance(0.125);
    const turned = clock.snapshot();
    const seen = [ahead, turned, ahead, fork, fork, turned].map((snapshot) => {
      clock.restore(snapshot);
      clock.advance(0.125);
      return box.x;
    });
    expect(seen).toEqual([87.5, 0, 87.5, 37.5, 37.5, 0]);
  });
});

describe("what is the user's to restore", () => {
  test("listeners stay as they are", () => {
    const { clock, move } = sliding();
    const heard = [];
    const off = move.on("completed", () => heard.push("removed"));
    const snapshot = clock.snapshot();
    off();
    move.on("completed", () => heard.push("added"));
    clock.restore(snapshot);
    clock.advance(1);
    expect(heard).toEqual(["added"]);
  });

  test("so do the user's own properties, and a field's value", () => {
    const { clock, box } = sliding();
    const field = new Field(1);
    box.health = 3;
    const snapshot = clock.snapshot();
    box.health = field.value = 2;
    clock.restore(snapshot);
    expect([box.health, field.value]).toEqual([2, 2]);
  });

  test("so does the shape of a tree; a node that is put back first gets its timer back", () => {
    const clock = new Clock();
    const root = new SceneNode("root", { clock });
    const enemy = root.add(new SceneNode("enemy"));
    const timeouts = [];
    enemy.addComponent(new TimerComponent(1)).on("timeout", () => timeouts.push(clock.time));
    clock.advance(0.75);
    const snapshot = clock.snapshot();
    root.remove(enemy);
    clock.restore(snapshot);
    expect(root.children).toEqual([]);
    root.add(enemy);
    clock.restore(snapshot);
    clock.advance(1);
    expect(timeouts).toEqual([1]);
  });
});

describe("memory", () => {
  const isAlive = async (reference) => (await countAlive([reference])) === 1;

  function playToEnd(clock) {
    const object = { x: 0 };
    clock.play(tween(object, { x: 1 }));
    clock.advance(1);
    return new WeakRef(object);
  }

  test("a held snapshot retains what has changed since, and dropping it frees that", async () => {
    const clock = new Clock();
    const held = [clock.snapshot()];
    const object = playToEnd(clock);
    expect(await isAlive(object)).toBe(true);
    held.pop();
    expect(await isAlive(object)).toBe(false);
    expect(clock.time).toBe(1);
  });

  test("a newer snapshot retains nothing from before it", async () => {
    const clock = new Clock();
    const held = [clock.snapshot()];
    const object = playToEnd(clock);
    held[0] = clock.snapshot();
    expect(await isAlive(object)).toBe(false);
    expect(held[0].time).toBe(1);
  });
});

// Firing all 25,920,000 timeouts takes too long here, so `npm run test:laws` does that.
test("a timer that has run for 30 days fires the last hour's 36,000 timeouts of 0.1 s, each on the dot", () => {
  const clock = new Clock();
  const times = [];
  const timer = clock.every(100, () => times.push(clock.time));
  // Elevenths of an hour lie off the grid.
  const pass = (hours) => {
    for (let step = 0; step < hours * 11; step++) clock.advance(3600 / 11);
  };
  pass(30 * 24 - 1);
  expect(times.splice(0).length).toBe(25_884);
  timer.interval = 0.1;
  pass(1);
  expect(times).toEqual(Array.from({ length: 36_000 }, (_, index) => (25_884_001 + index) / 10));
  expect([clock.time, timer.elapsed]).toEqual([2_592_000, 0]);
});

test("a tween that a restore has dropped is waited for again once it is in a sequence", async () => {
  const clock = new Clock();
  const snapshot = clock.snapshot();
  const dropped = clock.play(tween({ x: 0 }, { x: 1 }, { duration: 1 }));
  clock.restore(snapshot);
  clock.play(new Sequence().addInterval(1).add(dropped));
  const { finished } = dropped;
  clock.advance(2);
  expect(await finished).toBe("completed");
});
