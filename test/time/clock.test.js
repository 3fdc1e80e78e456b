import { Clock, Sequence, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { crowd, failWith, near, playables, sliced, staged, timelines, tweens } from "../playback/stage.js";
import { slicings } from "../support/slicings.js";

describe("advancing", () => {
  test.each([
    [600, 1 / 60, 10],
    [3, 0.1, 0.3],
    [1440, 1 / 144, 10],
    [1100, 1 / 11, 100],
    [10_000, 1e-10 * 5, 5e-6],
  ])("%d steps of %d make exactly %d", (count, step, time) => {
    const clock = new Clock();
    for (let index = 0; index < count; index++) clock.advance(step);
    expect(clock.time).toBe(time);
  });

  sliced("an event due exactly at the step's end fires in that step", ({ clock, run, note, heard }) => {
    clock.after(0.3, () => note("due"));
    run(0.3);
    expect(heard()).toBe("due@0.3");
  });

  sliced("what is due now fires later in this advance, or else in the next", ({ clock, run, note, heard }) => {
    clock.after(0, () => note("first"));
    expect(heard()).toBe("");
    clock.advance(0);
    expect(heard()).toBe("first@0");
    clock.after(1, () => {
      clock.after(0, () => note("inner"));
      note("outer");
    });
    run(1);
    expect(heard()).toBe("outer@1 inner@1");
  });

  staged("a chain started from completions loses no time at its joins", playables, ({ clock, run, ramp }) => {
    const ends = [];
    let latest;
    function next() {
      latest = clock.play(ramp({ x: 0 }, { x: 1 }, { duration: 0.35 }));
      latest.on("completed", () => ends.push(clock.time));
      latest.on("completed", next);
    }
    next();
    run(10);
    expect([ends.length, ends.at(-1), latest.time]).toEqual([28, 9.8, 0.2]);
  });

  staged("completions come in time order, each at its own instant", playables, ({ clock, run, ramp, note, heard }) => {
    for (const [name, duration] of Object.entries({ A: 0.9, B: 0.3, C: 0.6 })) {
      clock.play(ramp({ x: 0 }, { x: 1 }, { duration, onComplete: () => note(name) }));
    }
    run(1);
    expect(heard()).toBe("B@0.3 C@0.6 A@0.9");
  });

  test("a root clock's rate scales advance, and advanceTo takes the clock's own time", () => {
    const clock = new Clock();
    const times = [];
    clock.every(1, () => times.push(clock.time));
    clock.rate = 0.5;
    clock.advance(3);
    expect(clock.time).toBe(1.5);
    clock.advanceTo(3.25);
    expect(clock.time).toBe(3.25);
    clock.advance(1);
    expect([clock.time, clock.rate, times]).toEqual([3.75, 0.5, [1, 2, 3]]);
  });

  sliced("a handler that changes the root's rate changes the rest of the step", ({ clock, run }) => {
    clock.after(0.5, () => {
      clock.rate = 3;
    });
    run(1);
    expect(clock.time).toBe(2);
  });

  sliced("a paused root clock stands still, and fires nothing", ({ clock, run, note, heard }) => {
    clock.after(0.5, () => clock.pause());
    clock.after(0.5, () => note("tie"));
    run(2);
    clock.advanceTo(5);
    expect([clock.time, clock.paused, heard()]).toEqual([0.5, true, ""]);
    clock.resume();
    run(1);
    expect([clock.time, heard()]).toEqual([1.5, "tie@0.5"]);
  });

  test.each([
    [(clock) => clock.advance(-1), "seconds must be 0 or more, but is -1"],
    [(clock) => clock.advance(Number.NaN), "seconds must be a finite number"],
    [(clock) => clock.advance(Infinity), "seconds must be a finite number"],
    [(clock) => clock.advance("1"), 'but is "1"'],
    [(clock) => clock.advance(1.7e12), "milliseconds"],
    [(clock) => clock.advanceTo(0.5), "time must be 1 or later"],
    [(clock) => clock.frame(-1), "seconds must be 0 or more"],
    [(clock) => clock.frame(1, "draw"), "render must be a function"],
    [(clock) => clock.child().advance(1), "root clock"],
    [(clock) => clock.child().advanceTo(1), "root clock"],
    [(clock) => clock.child().frame(1), "root clock"],
    [(clock) => clock.child().on("preRender", () => {}), "root clock"],
    [(clock) => Object.assign(clock, { rate: -1 }), "rate must be 0 or more"],
    [(clock) => clock.play({}), "playable must be"],
    [(clock) => clock.play(tween({ x: 0 }, { x: 1 }), "back"), "direction must be one of"],
    [(clock) => clock.abort(3), "object must be an object"],
    [() => new Clock({ exactRead: true }), '"exactRead"'],
    [() => new Clock({ onError: true }), "onError must be a function"],
    [() => new Clock({ maxEventsPerAdvance: 0 }), "maxEventsPerAdvance must be 1 or more"],
  ])("bad input is refused, and nothing changes: $1", (call, message) => {
    const clock = new Clock();
    clock.advance(1);
    expect(() => call(clock)).toThrow(message);
    expect([clock.time, clock.rate]).toEqual([1, 1]);
  });

  test.each(["advance", "advanceTo", "frame"])("%s is refused inside a handler", (method) => {
    const clock = new Clock();
    clock.after(0.5, () => clock[method](2));
    expect(() => clock.advance(1)).toThrow("inside a handler");
    expect(clock.time).toBe(1);
  });
});

describe("ties", () => {
  staged("start and resume renew the start order", playables, ({ clock, run, ramp, note, heard }) => {
    const [a, b] = [..."ABC"].map((name) => clock.play(ramp({ x: 0 }, { x: 1 }, { onComplete: () => note(name) })));
    b.start();
    a.pause().resume();
    run(1);
    expect(heard()).toBe("C@1 B@1 A@1");
  });

  staged("repeats keep the start order, and a timer's reset renews it", playables, (stage) => {
    const { clock, run, ramp, note, watch, heard } = stage;
    const timer = clock.every(0.5, () => note("timer"));
    watch(clock.play(ramp({ x: 0 }, { x: 1 }, { duration: 0.5, repeat: Infinity })), "cycled");
    clock.after(1, () => note("once"));
    run(1);
    expect(heard()).toBe("timer@0.5 cycled@0.5 timer@1 cycled@1 once@1");
    timer.reset();
    run(0.5);
    expect(heard()).toBe("cycled@1.5 timer@1.5");
  });

  sliced("start order holds across clocks", ({ clock, run, note, heard }) => {
    const [fast, slow] = [2, 0.5].map((rate) => Object.assign(clock.child(), { rate }));
    slow.after(0.5, () => note("a"));
    fast.after(2, () => note("b"));
    clock.after(1, () => note("c"));
    slow.after(0.5, () => note("d"));
    run(1);
    expect(heard()).toBe("a@1 b@1 c@1 d@1");
  });
});

describe("child clocks", () => {
  sliced("a child starts at 0, and rates multiply", ({ clock, run }) => {
    run(1);
    const child = Object.assign(clock.child(), { rate: 2 });
    const grandchild = Object.assign(child.child(), { rate: 0.25 });
    expect(child.time).toBe(0);
    run(3);
    expect([clock.time, child.time, grandchild.time]).toEqual([4, 6, 1.5]);
  });

  staged("a change of rate takes effect at its own instant", playables, ({ clock, run, ramp, box, crowded }) => {
    const child = crowded ? crowd(clock.child()) : clock.child();
    child.play(ramp(box, { x: 100 }));
    clock.after(0.5, () => {
      child.rate = 0.5;
    });
    run(1);
    expect(box.x).toBe(75);
  });

  sliced("100 chained waits of 0.1 at rate 2.7 end at exactly 10", ({ clock, run }) => {
    const child = Object.assign(clock.child(), { rate: 2.7 });
    const times = [];
    const wait = () => child.after(0.1, () => times.push(child.time) < 100 && wait());
    wait();
    run(4);
    expect(times).toEqual(Array.from({ length: 100 }, (_, index) => (index + 1) / 10));
  });

  staged("pausing holds all that is below, with its values as at that instant", playables, (stage) => {
    const { clock, run, ramp, box, note, heard, crowded } = stage;
    const child = clock.child();
    const grandchild = crowded ? crowd(child.child()) : child.child();
    const slide = grandchild.play(ramp(box, { x: 100 }, { onComplete: () => note("done") }));
    child.after(0.5, () => note("timer"));
    clock.after(0.25, () => {
      child.pause();
      note(box.x);
    });
    run(2);
    expect([heard(), box.x, slide.status, child.paused, grandchild.paused]).toEqual([
      "25@0.25",
      25,
      "playing",
      true,
      false,
    ]);
    child.resume();
    run(1);
    expect(heard()).toBe("timer@2.25 done@2.75");
  });

  staged("dispose aborts all that is below, for good", playables, ({ clock, run, ramp, box, watch, heard }) => {
    const child = clock.child();
    const grandchild = child.child();
    const slide = watch(grandchild.play(ramp(box, { x: 100 })), "aborted completed");
    const resting = watch(child.play(ramp(box, { y: 100 })).pause(), "aborted", "resting ");
    clock.after(0.25, () => child.dispose());
    const timer = watch(child.every(0.25), "timeout");
    run(2);
    expect([heard(), box.x, timer.status]).toEqual(["aborted@0.25 resting aborted@0.25", 25, "aborted"]);
    for (const start of [
      () => slide.start(),
      () => resting.resume(),
      () => timer.reset(),
      () => child.after(1),
      () => child.child(),
      () => grandchild.play(ramp(box, { x: 1 })),
    ]) {
      expect(start).toThrow("disposed");
    }
    child.resume();
    run(2);
    expect([heard(), box.x]).toEqual(["", 25]);
    clock.play(slide);
    run(1);
    expect(heard()).toBe("completed@5");
  });
});

describe("what a handler sees", () => {
  staged("its own playable's values are exact", playables, ({ clock, run, ramp, box, note, heard }) => {
    const slide = clock.play(ramp(box, { x: 100 }, { repeat: 1, yoyo: true }));
    for (const name of ["cycled", "completed"]) slide.on(name, () => note(box.x));
    run(2);
    expect(heard()).toBe("100@1 0@2");
  });

  staged("another object holds the last value written, until sync", playables, ({ clock, ramp, box, note, heard }) => {
    const holder = { position: box };
    clock.play(ramp(box, { x: 100 }));
    clock.advance(0.125);
    clock.after(0.125, () => {
      note(box.x);
      clock.sync(box);
      note(box.x);
    });
    clock.after(0.375, () => {
      clock.sync(holder);
      note(box.x);
    });
    clock.advance(1);
    expect(heard()).toBe("12.5@0.25 25@0.25 50@0.5");
  });

  describe.each(slicings)("with exactReads ($name)", ({ run }) => {
    test.each(playables)("a $name on any clock is exact at every event", ({ ramp, crowded }) => {
      const clock = new Clock({ exactReads: true });
      const box = { x: 0 };
      const seen = [];
      (crowded ? crowd(clock.child()) : clock.child()).play(ramp(box, { x: 100 }));
      clock.every(0.125, () => seen.push(box.x));
      run(clock, 0.6);
      expect(seen).toEqual([12.5, 25, 37.5, 50]);
    });
  });

  staged("a new tween reads an exact start value", tweens, ({ clock, run, ramp, box, watch, heard }) => {
    watch(clock.play(ramp(box, { x: 10 })), "aborted completed");
    clock.after(0.25, () => clock.play(ramp(box, { x: 10 })));
    run(0.75);
    expect([heard(), box.x]).toEqual(["aborted@0.25", 6.25]);
  });

  describe.each([
    ["pause", (_, slide) => slide.pause()],
    ["abort", (_, slide) => slide.abort()],
    ["clock.remove", (clock, slide) => clock.remove(slide)],
    ["clock.abort", (clock) => clock.abort()],
    ["clock.abort of an object", (clock, _, box) => clock.abort(box)],
    ["clock.pause", (clock) => clock.pause()],
    ["clock.dispose", (clock) => clock.dispose()],
  ])("%s", (_, stop) => {
    staged("leaves the values as at that instant", playables, ({ clock, run, ramp, box, note, heard }) => {
      const slide = clock.play(ramp(box, { x: 100 }));
      clock.after(0.375, () => {
        stop(clock, slide, box);
        note(box.x);
      });
      run(2);
      expect([heard(), box.x]).toEqual(["37.5@0.375", 37.5]);
    });
  });

  sliced("abort(object) stops what animates it, through nested properties too, and nothing else", ({ clock, run }) => {
    const [hero, other] = [0, 0].map(() => ({ alpha: 0, position: { x: 0 } }));
    const all = [
      clock.play(tween(hero, { position: { x: 1 } })),
      clock.child().play(tween(hero, { alpha: 1 }, { delay: 5 })),
      clock.play(new Sequence().addInterval(5).add(tween(hero, { alpha: 1 }))),
      clock.play(tween(other, { alpha: 1 })),
      clock.after(1),
    ];
    run(0.1);
    clock.abort(hero);
    expect(all.map(({ status }) => status)).toEqual(["aborted", "aborted", "aborted", "playing", "playing"]);
    clock.abort();
    expect(all.map(({ status }) => status)).toEqual(Array(5).fill("aborted"));
  });
});

describe("errors", () => {
  function threeTimers(clock) {
    const ran = [];
    for (const time of [0.1, 0.2, 0.3]) clock.after(time, () => ran.push(time));
    clock.after(0.2, failWith("broken"));
    return ran;
  }

  test("advance finishes its work and then throws a handler's error", () => {
    const clock = new Clock();
    const box = { x: 0 };
    const ran = threeTimers(clock);
    clock.play(tween(box, { x: 10 }, { duration: 2 }));
    expect(() => clock.advance(1)).toThrow(new Error("broken"));
    expect([ran, clock.time, box.x]).toEqual([[0.1, 0.2, 0.3], 1, 5]);
    expect(() => clock.advance(1)).not.toThrow();
  });

  test("several errors come as one AggregateError, in order", () => {
    const clock = new Clock();
    clock.after(0.2, failWith("second"));
    clock.child().after(0.1, failWith("first"));
    expect(() => clock.advance(1)).toThrow(
      expect.objectContaining({ name: "AggregateError", errors: [new Error("first"), new Error("second")] }),
    );
  });

  test("onError receives each error at its instant, and nothing is thrown", () => {
    const errors = [];
    const clock = new Clock({ onError: ({ message }) => errors.push([message, clock.time]) });
    const ran = threeTimers(clock);
    clock.advance(1);
    expect([ran, errors]).toEqual([[0.1, 0.2, 0.3], [["broken", 0.2]]]);
  });

  test.each(playables)("a property's setter that throws keeps a $name from nothing else", ({ ramp, crowded }) => {
    const errors = [];
    const clock = new Clock({ onError: ({ message }) => errors.push(message) });
    const box = { x: 0, y: 0 };
    if (crowded) crowd(clock);
    clock.play(ramp(box, { x: 10, y: 10 }));
    Object.defineProperty(box, "x", { get: () => 0, set: failWith("frozen") });
    clock.advance(0.5);
    expect([box.y, errors]).toEqual([5, ["frozen"]]);
  });

  test("past maxEventsPerAdvance it throws at the instant reached, and loses nothing", () => {
    const clock = new Clock({ maxEventsPerAdvance: 10 });
    const box = { x: 0 };
    let count = 0;
    clock.every(0.1, () => count++);
    clock.play(tween(box, { x: 10 }, { duration: 10 }));
    expect(() => clock.advance(1.5)).toThrow("maxEventsPerAdvance");
    expect([count, clock.time, box.x]).toEqual([10, 1, near(1)]);
    clock.advance(1);
    expect([count, clock.time]).toEqual([20, 2]);
  });

  test("something that restarts itself in no time is an error, not a hang", () => {
    const clock = new Clock({ maxEventsPerAdvance: 1000 });
    const blink = clock.play(tween({ x: 0 }, { x: 1 }, { duration: 0, onComplete: () => blink.start() }));
    expect(() => clock.advance(1)).toThrow("maxEventsPerAdvance");
    expect(clock.time).toBe(0);
  });

  test.each([...tweens, ...timelines])("the unheard cycles of a $name are skipped, and do not count", (kind) => {
    const clock = new Clock({ maxEventsPerAdvance: 10 });
    const box = { x: 0 };
    if (kind.crowded) crowd(clock);
    const loop = clock.play(kind.ramp(box, { x: 100 }, { duration: 0.001, repeat: Infinity, yoyo: true }));
    clock.advance(100_000.001_25);
    expect(box.x).toEqual(near(75));
    const times = [];
    loop.on("cycled", () => times.push(clock.time));
    clock.advance(0.002);
    expect(times).toEqual([100_000.002, 100_000.003]);
  });
});

describe("frames", () => {
  const PHASES = ["preUpdate", "postUpdate", "preRender", "postRender"];

  test("the phases come in order, and all have the time of the frame's end", () => {
    const clock = Object.assign(new Clock(), { rate: 2 });
    const log = [];
    clock.advance(0.5);
    for (const phase of PHASES)
      clock.on(phase, ({ time, delta }) => log.push(`${phase} ${time} ${delta} ${clock.time}`));
    clock.after(0.25, () => log.push("timer"));
    clock.frame(0.25, () => log.push("render"));
    expect(log).toEqual([
      "preUpdate 1.5 0.5 1",
      "timer",
      "postUpdate 1.5 0.5 1.5",
      "preRender 1.5 0.5 1.5",
      "render",
      "postRender 1.5 0.5 1.5",
    ]);
    clock.advance(1);
    expect(log).toHaveLength(6);
  });

  test.each(PHASES)("returning false from %s stops the later handlers of that phase in that frame", (stopped) => {
    const clock = new Clock();
    const log = [];
    clock.once(stopped, () => false);
    for (const phase of PHASES) clock.on(phase, () => log.push(phase));
    clock.frame(1);
    clock.frame(1);
    expect(log).toEqual([...PHASES.filter((phase) => phase !== stopped), ...PHASES]);
  });

  test("errors in a phase, a handler and render are thrown after the whole frame", () => {
    const clock = new Clock();
    let ended = false;
    clock.on("preUpdate", failWith("phase"));
    clock.after(0.5, failWith("timer"));
    clock.on("postRender", () => {
      ended = true;
    });
    expect(() => clock.frame(1, failWith("render"))).toThrow("3 handlers threw");
    expect([ended, clock.time]).toEqual([true, 1]);
  });
});

test("a root clock can begin at a time, from which its timers and children count", () => {
  const clock = new Clock({ time: 12.5 });
  const child = clock.child();
  const times = [];
  clock.after(1, () => times.push(clock.time, child.time));
  clock.advanceTo(14);
  expect([...times, clock.time]).toEqual([13.5, 1, 14]);
  expect(() => new Clock({ time: -1 })).toThrow("time must be 0 or more");
});
