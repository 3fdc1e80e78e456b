import { Clock } from "escapement";
import { expect, test } from "vitest";
import { sliced } from "../playback/stage.js";

sliced("a timer fires for each whole interval, and carries the remainder", ({ clock, run, watch, heard }) => {
  const timer = watch(clock.every(0.8), "timeout");
  run(2.5);
  expect([heard(), timer.elapsed, timer.interval]).toEqual(["timeout@0.8 timeout@1.6 timeout@2.4", 0.1, 0.8]);
  run(1);
  expect(heard()).toBe("timeout@3.2");
});

sliced("a one-shot fires once, and reset arms it again", ({ clock, run, watch, heard }) => {
  const timer = watch(clock.after(1), "timeout");
  run(3);
  timer.pause().resume().abort().interval = 0.5;
  run(1);
  expect([heard(), timer.status]).toEqual(["timeout@1", "completed"]);
  expect(timer.reset().elapsed).toBe(0);
  run(3);
  expect(heard()).toBe("timeout@4.5");
});

sliced("a one-shot that resets itself keeps exact time", ({ clock, run, watch, heard }) => {
  const timer = watch(
    clock.after(0.3, () => timer.reset()),
    "timeout",
  );
  run(1);
  expect(heard()).toBe("timeout@0.3 timeout@0.6 timeout@0.9");
});

sliced("a shorter interval fires at once what the elapsed time covers", ({ clock, run, watch, heard }) => {
  const timer = watch(clock.every(1), "timeout");
  clock.after(0.9, () => {
    timer.interval = 0.25;
  });
  run(1.25);
  expect(heard()).toBe("timeout@0.9 timeout@0.9 timeout@0.9 timeout@1 timeout@1.25");
});

sliced("a new interval keeps the elapsed time", ({ clock, run, watch, heard }) => {
  const longer = watch(clock.every(1), "timeout", "longer ");
  const once = watch(clock.after(1), "timeout", "once ");
  run(0.9);
  longer.interval = 2;
  once.interval = 0.25;
  expect(longer.elapsed).toBe(0.9);
  run(3.1);
  expect(heard()).toBe("once timeout@0.9 longer timeout@2 longer timeout@4");
});

sliced("a paused timer keeps its elapsed time, also through a new interval", ({ clock, run, watch, heard }) => {
  const timer = watch(clock.every(1), "timeout");
  clock.after(0.75, () => timer.pause());
  run(2);
  timer.interval = 0.5;
  run(1);
  expect([heard(), timer.status, timer.elapsed]).toEqual(["", "paused", 0.75]);
  timer.resume();
  run(0.5);
  expect(heard()).toBe("timeout@3 timeout@3.25");
});

sliced("reset drops the elapsed time, and leaves a paused timer paused", ({ clock, run, watch, heard }) => {
  const timer = watch(clock.every(1), "timeout");
  clock.after(0.75, () => timer.reset());
  run(2);
  timer.pause().reset();
  run(2);
  timer.resume();
  run(1);
  expect(heard()).toBe("timeout@1.75 timeout@5");
});

sliced("a timer aborted in a handler fires no more, even at that instant", ({ clock, run, note, heard }) => {
  const first = clock.every(0.1, () => {
    note("first");
    first.abort();
    second.abort();
  });
  const second = clock.every(0.1, () => note("second"));
  run(1);
  expect([heard(), first.resume().status]).toEqual(["first@0.1", "aborted"]);
});

test.each([
  [(clock) => clock.after(-1), "seconds must be 0 or more"],
  [(clock) => clock.after(Infinity), "seconds must be a finite number"],
  [(clock) => clock.after(() => {}, 1), "seconds must be a finite number, but is a function"],
  [(clock) => clock.every(1, "tick"), "handler must be a function"],
  [(clock) => clock.every(1e-12), "above 0"],
])("a bad timer is refused: $1", (make, message) => {
  expect(() => make(new Clock())).toThrow(message);
});

test("remaining counts down to the next timeout, stands while paused, and is 0 once ended", () => {
  const clock = new Clock();
  const timers = [clock.every(2), clock.after(2), clock.after(4), clock.after(4)];
  clock.advance(0.5);
  timers[2].pause();
  timers[3].abort();
  clock.advance(2.25);
  expect(timers.map((timer) => timer.remaining)).toEqual([1.25, 0, 3.5, 0]);
});
