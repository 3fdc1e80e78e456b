import { Clock, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { near, outcomeOf, playables, staged } from "./stage.js";

const SIGNALS = ["started", "playing", "paused", "completed"].flatMap((name) => [
  name,
  `${name}Forward`,
  `${name}Reverse`,
]);
const TRANSPORT = "started playing paused completed aborted";
const untimed = (text) => text.replaceAll(/@\S+/g, "");
const each = (name, body) => staged(name, playables, body);

describe("length", () => {
  each("repeats and gaps make the total, and the value holds in a gap", ({ clock, ramp, box, trace, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 }, { repeat: 2, repeatDelay: 0.5 })), "cycled completed");
    expect([slide.duration, slide.totalDuration]).toEqual([1, 4]);
    expect(trace([0.5, 0.75, 0.25, 0.5, 5], () => [box.x, slide.time, slide.progress])).toEqual([
      [5, 0.5, 0.125],
      [10, 1.25, 0.3125],
      [0, 1.5, 0.375],
      [5, 2, 0.5],
      [10, 4, 1],
    ]);
    expect(heard()).toBe("cycled@1.5 cycled@3 completed@4");
  });

  describe.each([false, true])("with yoyo %s", (yoyo) => {
    each("reverse play retraces forward play, through the gaps too", ({ clock, ramp, box, trace, run }) => {
      const slide = clock.play(ramp(box, { x: 8 }, { repeat: 2, repeatDelay: 0.5, yoyo }));
      const spans = [0.125, ...Array(15).fill(0.25)];
      const forward = trace(spans, () => box.x);
      expect(forward).toEqual([1, 3, 5, 7, 8, 8, ...(yoyo ? [7, 5, 3, 1, 0, 0] : [1, 3, 5, 7, 8, 8]), 1, 3, 5, 7]);
      run(1);
      slide.start("reverse");
      expect(trace(spans, () => box.x)).toEqual(forward.reverse());
    });
  });

  each("a yoyo plays every second cycle backwards", ({ clock, ramp, box, trace, watch, heard }) => {
    watch(clock.play(ramp(box, { x: 10 }, { repeat: 2, yoyo: true })), "cycled completed");
    expect(trace([1.25, 2], () => box.x)).toEqual([7.5, 10]);
    expect(heard()).toBe("cycled@1 cycled@2 completed@3");
  });

  each("at a loop's seam, a frame shows the new cycle's first value", ({ clock, ramp, box, trace }) => {
    clock.play(ramp(box, { x: 10 }, { repeat: 3 }));
    expect(trace([1, 1, 1, 1], () => box.x)).toEqual([0, 0, 0, 10]);
  });

  each("an endless playable's progress is that of its present cycle", ({ clock, run, ramp, box }) => {
    const loop = clock.play(ramp(box, { x: 10 }, { repeat: Infinity }));
    run(3.25);
    expect([loop.totalDuration, loop.time, loop.progress]).toEqual([Infinity, 3.25, 0.25]);
    loop.progress = 0.5;
    expect([loop.time, box.x]).toEqual([3.5, 5]);
  });

  each("an endless playable in reverse starts at its duration, and goes below 0", ({ clock, run, ramp, box }) => {
    const loop = clock.play(ramp(box, { x: 10 }, { repeat: Infinity }), "reverse");
    expect([loop.time, box.x]).toEqual([1, 10]);
    run(3.25);
    expect([loop.time, loop.progress, box.x]).toEqual([-2.25, 0.75, 7.5]);
    loop.direction = "forward";
    run(0.5);
    expect([loop.time, box.x]).toEqual([-1.75, 2.5]);
  });

  each("0.7 s at rate 0.7 ends at exactly 1", ({ clock, run, ramp, box, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 }, { duration: 0.7, rate: 0.7 })), "completed");
    run(2);
    expect([heard(), slide.time, slide.duration]).toEqual(["completed@1", 0.7, 0.7]);
  });

  each("repeat can be changed in mid-play", ({ clock, run, ramp, box, watch, heard }) => {
    const loop = watch(clock.play(ramp(box, { x: 10 }, { repeat: Infinity })), "completed");
    run(2.5);
    loop.repeat = 3;
    run(2);
    expect([heard(), box.x]).toEqual(["completed@4", 10]);
    loop.start();
    run(2.5);
    loop.repeat = 0;
    run(1);
    expect([heard(), loop.time, box.x]).toEqual(["completed@7", 1, 10]);
  });

  each("what has no duration completes after start has returned", ({ clock, ramp, box, watch, heard }) => {
    const jump = watch(clock.play(ramp(box, { x: 10 }, { duration: 0, repeat: 2 })), "cycled completed");
    expect(jump.status).toBe("playing");
    clock.advance(0);
    expect([heard(), box.x]).toEqual(["cycled@0 cycled@0 completed@0", 10]);
  });
});

describe("delay", () => {
  each("it is outside time, is not scaled by rate, and writes nothing", ({ clock, run, ramp, box, watch, heard }) => {
    const slide = watch(ramp(box, { x: 10 }, { delay: 1, rate: 2, repeat: 1 }), "started completed");
    box.x = -1;
    clock.play(slide);
    run(0.75);
    expect([slide.status, slide.time, slide.totalDuration, box.x]).toEqual(["playing", 0, 2, -1]);
    box.x = 0;
    run(0.5);
    expect([slide.time, box.x]).toEqual([0.5, 5]);
    run(1);
    expect(heard()).toBe("started@0 completed@2");
  });

  each("it comes first in reverse too, and at every start", ({ clock, ramp, box, trace, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 }, { delay: 1 }), "reverse"), "completed");
    expect(trace([0.5, 0.75, 1.75], () => [slide.time, box.x])).toEqual([
      [1, 0],
      [0.75, 7.5],
      [0, 0],
    ]);
    slide.start("forward");
    expect(trace([1.5, 1], () => box.x)).toEqual([5, 10]);
    expect(heard()).toBe("completed@2 completed@5");
  });

  each("a pause keeps what is left of it", ({ clock, run, ramp, box, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 }, { delay: 1 })), "completed");
    clock.after(0.25, () => slide.pause());
    clock.after(2, () => slide.resume());
    run(5);
    expect(heard()).toBe("completed@3.75");
  });

  each("turning round in it completes where it began", ({ clock, run, ramp, box, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 }, { delay: 1 })), "completedForward completedReverse");
    run(0.5);
    slide.direction = "reverse";
    run(2);
    expect([untimed(heard()), slide.time, box.x]).toEqual(["completedReverse", 0, 0]);
  });

  each("an endless loop that is started again waits at the progress 0", ({ clock, run, ramp, box }) => {
    const slide = clock.play(ramp(box, { x: 10 }, { delay: 1, repeat: Infinity }));
    run(4.5);
    expect(slide.start().progress).toBe(0);
    slide.progress = 0.25;
    expect([slide.time, box.x]).toEqual([0.25, 2.5]);
  });

  each("a seek ends it", ({ clock, run, ramp, box }) => {
    clock.play(ramp(box, { x: 10 }, { delay: 5 })).seek(0.25);
    expect(box.x).toBe(2.5);
    run(0.25);
    expect(box.x).toBe(5);
  });
});

describe("the transport", () => {
  describe.each(["Forward", "Reverse"])("%s", (way) => {
    each("a run emits each signal, and then its twin", ({ clock, run, ramp, box, watch, heard }) => {
      clock.play(watch(ramp(box, { x: 10 }), `${SIGNALS.join(" ")} aborted cycled`), way.toLowerCase());
      run(2);
      expect(heard()).toBe(
        `started@0 started${way}@0 playing@0 playing${way}@0 paused@1 paused${way}@1 completed@1 completed${way}@1`,
      );
    });
  });

  each("each call emits only what changes", ({ clock, ramp, box, watch, heard }) => {
    const slide = watch(clock.add(ramp(box, { x: 10 })), TRANSPORT);
    const script = [
      ["pause", "idle", ""],
      ["resume", "playing", "playing"],
      ["resume", "playing", ""],
      ["pause", "paused", "paused"],
      ["pause", "paused", ""],
      ["abort", "aborted", "aborted"],
      ["abort", "aborted", ""],
      ["finish", "aborted", ""],
      ["start", "playing", "started playing"],
      ["abort", "aborted", "paused aborted"],
      ["resume", "playing", "playing"],
      ["finish", "completed", "paused completed"],
      ["finish", "completed", ""],
      ["abort", "completed", ""],
      ["resume", "completed", ""],
      ["reset", "idle", ""],
      ["start", "playing", "started playing"],
      ["reset", "idle", "paused aborted"],
      ["finish", "completed", "completed"],
    ];
    expect(script.map(([call]) => [call, slide[call]().status, untimed(heard())])).toEqual(script);
  });

  each("state changes first, and events queue in order", ({ clock, ramp, box, watch, heard }) => {
    const slide = watch(clock.add(ramp(box, { x: 10 })), TRANSPORT);
    const statuses = [];
    slide.on("started", () => statuses.push(slide.status, slide.pause().status));
    slide.start();
    expect([statuses, untimed(heard())]).toEqual([["playing", "paused"], "started playing paused"]);
  });

  each(
    "start writes the first value at once, in the given or else the present direction",
    ({ clock, run, ramp, box }) => {
      const slide = clock.play(ramp(box, { x: 10 }));
      run(0.5);
      expect([slide.start().time, box.x]).toEqual([0, 0]);
      expect([slide.start("reverse").time, box.x]).toEqual([1, 10]);
      run(0.5);
      expect([slide.start().direction, box.x]).toEqual(["reverse", 10]);
      expect([clock.play(slide).direction, box.x]).toEqual(["forward", 0]);
    },
  );

  describe.each([
    ["resume", (slide) => slide.resume("reverse")],
    ["direction", (slide) => Object.assign(slide, { direction: "reverse" })],
  ])("%s", (_, turn) => {
    each("turns round on the spot", ({ clock, ramp, box, trace, watch, heard }) => {
      const slide = watch(clock.play(ramp(box, { x: 10 })), "completedForward completedReverse aborted");
      clock.after(0.6, () => turn(slide));
      expect(trace([0.8, 1], () => box.x)).toEqual([near(4), 0]);
      expect(heard()).toBe("completedReverse@1.2");
    });
  });

  each("resume plays on from idle or an end, if anything is left that way", ({ clock, run, ramp, box }) => {
    const slide = clock.add(ramp(box, { x: 10 }));
    expect([slide.resume("reverse").status, slide.direction]).toEqual(["idle", "forward"]);
    slide.seek(0.5).resume();
    run(0.25);
    expect(box.x).toBe(7.5);
    run(1);
    expect(slide.resume("forward").status).toBe("completed");
    slide.resume("reverse");
    run(0.75);
    expect(box.x).toBe(2.5);
  });

  each("a playable restarted from its own completion loses no time", ({ clock, run, ramp, box, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 })), "completedForward completedReverse");
    slide.on("completed", () => slide.start(slide.direction === "forward" ? "reverse" : "forward"));
    run(3.25);
    expect([heard(), box.x]).toEqual(["completedForward@1 completedReverse@2 completedForward@3", 7.5]);
  });

  describe.each([
    [{}, "forward", 1, 10],
    [{}, "reverse", 0, 0],
    [{ delay: 5 }, "forward", 1, 10],
    [{ repeat: 3, yoyo: true }, "forward", 4, 0],
    [{ repeat: Infinity, rate: 5 }, "forward", 3, 10],
    [{ repeat: Infinity, rate: 3, yoyo: true }, "forward", 2, 0],
    [{ repeat: Infinity, rate: 5 }, "reverse", -2, 0],
  ])("with %o, %s", (options, direction, time, x) => {
    each(`finish completes at ${time}`, ({ clock, run, ramp, box, watch, heard }) => {
      const slide = watch(clock.play(ramp(box, { x: 10 }, options), direction), "cycled completed");
      run(0.5);
      heard();
      slide.finish();
      expect([slide.time, box.x, heard()]).toEqual([time, x, "completed@0.5"]);
      run(1);
      expect([slide.time, box.x, heard()]).toEqual([time, x, ""]);
    });
  });

  each("reset puts back what it found, forgets it, and keeps the direction", ({ clock, run, ramp, box }) => {
    const slide = ramp(box, { x: 10 });
    box.x = 3;
    clock.play(slide, "reverse");
    run(0.25);
    expect([slide.reset().status, slide.time, slide.direction, box.x]).toEqual(["idle", 0, "reverse", 3]);
    box.x = 4;
    slide.reset();
    expect(box.x).toBe(4);
    slide.start("forward");
    run(2);
    slide.reset();
    expect(box.x).toBe(4);
  });

  each("remove pauses and detaches, and another clock plays it on", ({ clock, run, ramp, box, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 })), "paused completed");
    run(0.25);
    expect(clock.child().remove(slide).status).toBe("playing");
    expect([clock.remove(slide).status, heard()]).toEqual(["paused", "paused@0.25"]);
    expect(() => slide.resume()).toThrow("on no clock");
    run(1);
    const other = new Clock();
    other.advance(7);
    other.add(slide).resume();
    other.advance(0.5);
    expect(box.x).toBe(7.5);
  });
});

describe("seeking", () => {
  each("it needs no clock, clamps, and emits only updated", ({ ramp, box, watch, heard }) => {
    const slide = watch(ramp(box, { x: 10 }, { repeat: 1, yoyo: true }), `${TRANSPORT} cycled updated`);
    expect([0.5, 1.25, 9, 1, -9].map((time) => [slide.seek(time).time, box.x])).toEqual([
      [0.5, 5],
      [1.25, 7.5],
      [2, 0],
      [1, 10],
      [0, 0],
    ]);
    expect([slide.status, untimed(heard())]).toEqual(["idle", "updated updated updated updated updated"]);
    slide.progress = 0.125;
    expect(box.x).toBe(2.5);
    slide.time = 0.75;
    expect(box.x).toBe(7.5);
  });

  each("a playing playable put at its end has its completion due now", ({ clock, ramp, box, watch, heard }) => {
    const slide = watch(clock.play(ramp(box, { x: 10 })), "completed");
    expect([slide.seek(1).status, box.x, heard()]).toEqual(["playing", 10, ""]);
    clock.advance(0);
    expect(heard()).toBe("completed@0");
    expect([slide.seek(0.5).status, box.x]).toEqual(["completed", 5]);
  });

  each("a seam shows what playing there in the present direction shows", ({ clock, run, ramp, box }) => {
    const slide = clock.play(ramp(box, { x: 10 }, { repeat: 2 }), "reverse");
    run(1);
    expect(box.x).toBe(10);
    slide.seek(0.5).seek(2);
    expect(box.x).toBe(10);
    slide.direction = "forward";
    slide.seek(2.5).seek(2);
    expect(box.x).toBe(0);
  });

  each("updated follows each frame's write, the last one too", ({ clock, ramp, box }) => {
    const seen = [];
    clock.play(ramp(box, { x: 10 }, { delay: 0.5, onUpdate: () => seen.push(box.x) }));
    for (const step of [0.25, 0.5, 0.5, 0.5, 0.5]) clock.advance(step);
    expect(seen).toEqual([2.5, 7.5, 10]);
  });

  each("a listener to updated can be added in mid-play", ({ clock, run, ramp, box }) => {
    const seen = [];
    const loop = clock.play(ramp(box, { x: 10 }, { repeat: Infinity }));
    run(2.25);
    loop.once("updated", () => seen.push(box.x));
    clock.advance(0.25);
    run(1.25);
    expect([seen, box.x]).toEqual([[5], 7.5]);
  });
});

describe("finished", () => {
  describe.each([
    ["finish", "completed", (slide) => slide.finish()],
    ["pause", "pending", (slide) => slide.pause()],
    ["pause and resume", "pending", (slide) => slide.pause().resume()],
    ["seek", "pending", (slide) => slide.seek(0)],
    ["start", "aborted", (slide) => slide.start()],
    ["reset", "aborted", (slide) => slide.reset()],
    ["resume in reverse", "aborted", (slide) => slide.resume("reverse")],
    ["a new direction", "aborted", (slide) => Object.assign(slide, { direction: "reverse" })],
    ["dispose", "aborted", (_, clock) => clock.dispose()],
    ["pause and dispose", "aborted", (slide, clock) => slide.pause() && clock.dispose()],
  ])("after %s", (_, outcome, act) => {
    test.each(playables)(`that of a $name is ${outcome}`, async ({ ramp }) => {
      const clock = new Clock();
      const slide = clock.play(ramp({ x: 0 }, { x: 10 }));
      const { finished } = slide;
      clock.advance(0.5);
      act(slide, clock);
      expect(await outcomeOf(finished)).toBe(outcome);
    });
  });

  each("it can be taken before the start, and after the end", async ({ clock, run, ramp, box }) => {
    const slide = ramp(box, { x: 10 });
    const early = slide.finished;
    clock.play(slide);
    run(1);
    expect([await outcomeOf(early), await outcomeOf(slide.finished)]).toEqual(["completed", "completed"]);
  });

  each("a run that is restarted from its completion has completed", async ({ clock, run, ramp, box }) => {
    const slide = clock.play(ramp(box, { x: 10 }, { onComplete: () => slide.start() }));
    const first = slide.finished;
    run(1.5);
    expect([await outcomeOf(first), await outcomeOf(slide.finished)]).toEqual(["completed", "pending"]);
  });
});

describe("bad input", () => {
  describe.each(playables)("a $name", ({ ramp }) => {
    test.each([
      [{ duration: -1 }, /must be 0 or more|go backwards/],
      [{ delay: -1 }, "delay must be 0 or more"],
      [{ repeat: -1 }, "use Infinity"],
      [{ repeat: 1.5 }, "repeat must be a whole number"],
      [{ repeatDelay: Number.NaN }, "repeatDelay must be a finite number"],
      [{ rate: -1 }, 'direction = "reverse"'],
      [{ yoyo: 1 }, "yoyo must be a boolean"],
      [{ onComplete: "done" }, "onComplete must be a function"],
      [{ loop: true }, '"loop"'],
    ])("refuses the option %o", (options, message) => {
      expect(() => ramp({ x: 0 }, { x: 1 }, options)).toThrow(message);
    });

    test.each([
      ["time", Number.NaN],
      ["progress", "half"],
      ["direction", "backward"],
      ["rate", -1],
      ["rate", Infinity],
      ["repeat", 0.5],
      ["disablesInput", 1],
    ])("refuses %s = %s, and plays on", (property, value) => {
      const clock = new Clock();
      const box = { x: 0 };
      const slide = clock.play(ramp(box, { x: 10 }));
      expect(() => Object.assign(slide, { [property]: value })).toThrow(`${property} must be`);
      clock.advance(0.5);
      expect(box.x).toBe(5);
    });
  });

  test("a tween needs a clock to start, and has no labels", () => {
    expect(() => tween({ x: 0 }, { x: 1 }).start()).toThrow("on no clock");
    expect(() => tween({ x: 0 }, { x: 1 }).seek("end")).toThrow("no labels");
  });
});
