import { Clock, defaultClock, drive, tween } from "escapement";
import { afterEach, describe, expect, test, vi } from "vitest";

const stops = [];

afterEach(() => {
  for (const stop of stops.splice(0)) stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function drivenClock(options) {
  const clock = new Clock();
  stops.push(drive(clock, options));
  return clock;
}

describe("when a test runner swaps the timers", () => {
  /** Each installs its timers, and shows that a tween plays on them. Fake time begins at 0 with every installation. */
  const timers = {
    fake: {
      install: () => vi.useRealTimers().useFakeTimers(),
      play(clock) {
        const box = { x: 0 };
        clock.play(tween(box, { x: 10 }, { duration: 100 }));
        vi.advanceTimersByTime(50_000);
        expect(box.x).toBeCloseTo(5, 1);
        vi.advanceTimersByTime(50_500);
        expect(box.x).toBe(10);
      },
    },
    real: {
      install: () => vi.useRealTimers(),
      async play(clock) {
        const box = { x: 0 };
        clock.play(tween(box, { x: 10 }, { duration: 0.02 }));
        await vi.waitFor(() => expect(box.x).toBe(10), { timeout: 5000, interval: 10 });
      },
    },
  };

  const leftovers = {
    nothing: () => {},
    "a frame": (clock) => clock.play(tween({ x: 0 }, { x: 1 }, { duration: 1e5 })),
    "a sleep": (clock) => clock.after(1e5),
    "a frame of what has been aborted": (clock) => clock.play(tween({ x: 0 }, { x: 1 })).abort(),
  };

  const cases = ["fake fake fake", "real fake real", "fake real fake"].flatMap((order) =>
    Object.keys(leftovers).map((pending) => [order, pending]),
  );

  async function playThrough(order, pending, clock) {
    for (const name of order.split(" ")) {
      timers[name].install();
      await timers[name].play(clock);
      leftovers[pending](clock);
    }
  }

  test.each(cases)("a driven clock plays on %s timers, with %s pending at each swap", (order, pending) =>
    playThrough(order, pending, drivenClock()),
  );

  test.each(cases)("the default clock plays on %s timers, with %s pending at each swap", (order, pending) => {
    stops.push(() => defaultClock.abort());
    return playThrough(order, pending, defaultClock);
  });

  test("a timer that is set after a swap waits its full time, and time never goes back", () => {
    vi.useFakeTimers();
    const clock = drivenClock();
    vi.advanceTimersByTime(60_000);
    expect(clock.time).toBe(60);
    timers.fake.install();
    const times = [];
    clock.after(2, () => times.push(clock.time));
    vi.advanceTimersByTime(1999);
    expect(times).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(times).toEqual([62]);
  });
});

describe("with fixedStep, a clock that only waits", () => {
  const waits = {
    "a timer": (clock, seconds, done) => clock.after(seconds, done),
    "a timer on a slow child clock": (clock, seconds, done) =>
      Object.assign(clock.child(), { rate: 0.5 }).after(seconds / 2, done),
    "a delay": (clock, delay, onComplete) => clock.play(tween({ x: 0 }, { x: 1 }, { delay, duration: 0, onComplete })),
  };

  test.each(
    Object.keys(waits).flatMap((what) => [
      [what, 0.1, 500],
      [what, 0.5, 500],
      [what, 1.2, 1500],
    ]),
  )("sleeps through %s of %d s, until its step ends at %d ms", (what, seconds, milliseconds) => {
    vi.useFakeTimers();
    let doneAt;
    waits[what](drivenClock({ fixedStep: 0.5 }), seconds, () => {
      doneAt = performance.now();
    });
    vi.advanceTimersToNextTimer();
    expect(doneAt).toBe(milliseconds);
  });
});

describe("on animation frames", () => {
  /** Returns a function that gives a frame its timestamp, and calls back at the time `now`. Both are milliseconds. */
  function stubFrames() {
    vi.useFakeTimers();
    const requests = new Set();
    vi.stubGlobal("requestAnimationFrame", (callback) => [...requests.add({ callback })].at(-1));
    vi.stubGlobal("cancelAnimationFrame", (request) => requests.delete(request));
    return (timestamp, now = timestamp) => {
      vi.advanceTimersByTime(now - performance.now());
      for (const request of [...requests]) if (requests.delete(request)) request.callback(timestamp);
    };
  }

  const LATE_FRAMES = [
    [20, 27],
    [40, 41],
    [60, 79],
    [80, 80],
  ];

  test("time follows the frames' timestamps, however late each callback runs", () => {
    const frame = stubFrames();
    const times = [];
    const clock = drivenClock({ render: () => times.push(clock.time) });
    for (const [timestamp, now] of LATE_FRAMES) frame(timestamp, now);
    expect(times).toEqual([0.02, 0.04, 0.06, 0.08]);
  });

  test("a fixedStep of one frame leaves nothing over, however late each callback runs", () => {
    const frame = stubFrames();
    const fractions = [];
    drivenClock({ fixedStep: 0.02, render: (fraction) => fractions.push(fraction) });
    for (const [timestamp, now] of LATE_FRAMES) frame(timestamp, now);
    expect(fractions).toEqual([0, 0, 0, 0]);
  });

  test("a frame that began before a tween was played leaves it at its start, and later frames are even", () => {
    const frame = stubFrames();
    const clock = drivenClock();
    const box = { x: 0 };
    vi.advanceTimersByTime(25);
    clock.play(tween(box, { x: 1000 }, { duration: 1 }));
    frame(20, 26);
    expect([clock.time, box.x]).toEqual([0.025, 0]);
    frame(40, 43);
    expect(box.x).toBeCloseTo(15, 9);
    const before = box.x;
    frame(60, 69);
    expect(box.x - before).toBeCloseTo(20, 9);
  });

  test.each([
    ["dips for two frames, twice", [105, 103, 104, 106, 104, 105, 107], [5, 5, 5, 6, 6, 6, 7]],
    ["is set back", [105, 50, 51, 52, 53], [5, 5, 5, 7, 8]],
    ["is set back a little", [105, 101, 102, 103, 104, 105, 106], [5, 5, 5, 7, 8, 9, 10]],
    ["is set back in two moves", [105, 60, 50, 51, 52], [5, 5, 5, 6, 7]],
    ["is set back and stands still", [105, 0, 0, 0, 0, 3], [5, 5, 5, 5, 5, 8]],
    ["loops", [103, 100, 101, 102, 103, 100, 101, 102], [3, 3, 3, 5, 6, 6, 6, 8]],
  ])("a source that %s is followed from its third low reading in a row", (_, readings, times) => {
    const frame = stubFrames();
    const source = { currentTime: 100 };
    const seen = [];
    const clock = drivenClock({ source, render: () => seen.push(clock.time) });
    for (const [index, reading] of readings.entries()) {
      source.currentTime = reading;
      frame(16 * (index + 1));
    }
    expect(seen).toEqual(times);
  });

  test("a timer fires after its source has been set back, with nothing else to draw", () => {
    const frame = stubFrames();
    const source = { currentTime: 100 };
    const clock = drivenClock({ source });
    const times = [];
    clock.after(8, () => times.push(clock.time));
    for (const [index, reading] of [105, 0, 0, 0, 4].entries()) {
      source.currentTime = reading;
      frame(16 * (index + 1));
    }
    expect(times).toEqual([8]);
  });
});
