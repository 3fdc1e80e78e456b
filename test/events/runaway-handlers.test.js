import { Clock, Sequence, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { messagesThrownBy } from "../support/errors.js";

const ramp = (box = { x: 0 }) => tween(box, { x: 100 }, { duration: 1 });

/** The clock plays, fires timers, and takes snapshots, and no old error is left to be thrown. */
function expectHealthy(clock) {
  const box = { x: 0 };
  let timeouts = 0;
  clock.play(ramp(box));
  clock.every(0.25, () => timeouts++);
  const snapshot = clock.snapshot();
  clock.advance(0.5);
  expect([box.x, timeouts]).toEqual([50, 2]);
  clock.restore(snapshot);
  expect(box.x).toBe(0);
}

describe("when the stack overflows", () => {
  const LENGTH = 5000;

  // Where the stack runs out depends on how deep it was to begin with.
  const DEPTHS = Array.from({ length: 6 }, (_, index) => 2 * index);
  const atDepth = (depth, call) => (depth > 0 ? [atDepth(depth - 1, call)] : call());

  /** Each makes a link that calls `next` when it is set off, and returns what sets it off. */
  const links = {
    finish(clock, next) {
      const link = clock.play(ramp());
      link.on("completed", next);
      return () => link.finish();
    },
    abort(clock, next) {
      const link = clock.play(ramp());
      link.on("aborted", next);
      return () => link.abort();
    },
    seek(clock, next) {
      const link = clock.add(new Sequence().insertCallback(0.5, next));
      return () => link.seek(1, { emit: true });
    },
    input: (clock, next) => () => clock.input(next),
  };

  test.each(
    Object.keys(links).flatMap((kind) => ["a call", "a timer", "a timer, with onError"].map((by) => [kind, by])),
  )(
    "a chain of %s handlers, set off by %s, runs to its end or reports the overflow, and the clock lives on",
    (kind, by) => {
      for (const depth of DEPTHS) {
        const errors = [];
        const clock = new Clock(by.endsWith("onError") ? { onError: (error) => errors.push(error.message) } : {});
        let reached = 0;
        const chain = Array.from({ length: LENGTH }, () => links[kind](clock, () => chain[++reached]?.()));
        const begin = () => atDepth(depth, chain[0]);
        if (by !== "a call") clock.after(0, begin);
        errors.push(...messagesThrownBy(by === "a call" ? begin : () => clock.advance(0)));
        if (reached < LENGTH) expect(errors.join()).toMatch(/stack|deep|nest/i);
        else expect(errors).toEqual([]);
        reached = LENGTH;
        clock.abort();
        expectHealthy(clock);
      }
    },
  );

  test.each(DEPTHS)("in a handler that starts tweens as it recurses, none is left half started (from %i)", (depth) => {
    const clock = new Clock();
    const made = [];
    const recurse = () => {
      const box = { x: 0 };
      const moving = tween(box, { x: 1 }, { duration: 1 });
      made[made.length] = [box, moving];
      clock.play(moving);
      return [recurse()];
    };
    clock.after(0, () => atDepth(depth, recurse));
    expect(() => clock.advance(0)).toThrow(RangeError);
    clock.advance(1);
    const outcomes = new Set(made.map(([box, { status }]) => `${status} at ${box.x}`));
    outcomes.delete("idle at 0");
    expect([...outcomes]).toEqual(["completed at 1"]);
    expectHealthy(clock);
  });

  test("in a handler's own recursion, the other handlers still run", () => {
    const clock = new Clock();
    const recurse = () => [clock.time, recurse()];
    const times = [];
    clock.after(0.5, recurse);
    clock.after(0.5, () => times.push(clock.time));
    expect(() => clock.advance(1)).toThrow(RangeError);
    expect([times, clock.time]).toEqual([[0.5], 1]);
    expectHealthy(clock);
  });
});

describe("maxEventsPerAdvance", () => {
  const MOST = 100;

  /** Each sets up handlers that keep one another going for as long as `goOn()` is true, from 0.5 s on. */
  const loops = {
    "a seek in each update"(clock, goOn) {
      const held = clock.play(ramp());
      held.on("updated", () => goOn() && held.seek(0.25));
    },
    "a start at each start"(clock, goOn) {
      const eager = clock.add(ramp());
      eager.on("started", () => goOn() && eager.start());
      clock.after(0.5, () => eager.start());
    },
    "a resume at each pause, and the reverse"(clock, goOn) {
      const torn = clock.play(ramp());
      torn.on("paused", () => goOn() && torn.resume());
      torn.on("playing", () => torn.pause());
      clock.after(0.5, () => torn.pause());
    },
    "two tweens that take a property back from each other"(clock, goOn) {
      const box = { x: 0 };
      const [first, second] = [clock.play(ramp(box)), clock.add(ramp(box))];
      for (const rival of [first, second]) rival.on("aborted", () => goOn() && rival.start());
      clock.after(0.5, () => second.start());
    },
    "a callback that seeks across itself"(clock, goOn) {
      const again = () => goOn() && sequence.seek(0).seek(0.75, { emit: true });
      const sequence = clock.play(new Sequence().add(ramp()).insertCallback(0.5, again));
    },
  };

  test.each(Object.keys(loops))("stops %s, and the clock lives on", (name) => {
    const clock = new Clock({ maxEventsPerAdvance: MOST });
    let turnsLeft = 100 * MOST;
    loops[name](clock, () => turnsLeft-- > 0);
    expect(messagesThrownBy(() => clock.advance(0.5)).join()).toContain("maxEventsPerAdvance");
    expect(turnsLeft).toBeGreaterThan(0);
    turnsLeft = 0;
    clock.abort();
    expectHealthy(clock);
  });

  test.each(Object.keys(loops))("lets %s go round a few times", (name) => {
    const clock = new Clock({ maxEventsPerAdvance: MOST });
    let turnsLeft = 3;
    loops[name](clock, () => turnsLeft-- > 0);
    clock.advance(0.5);
    expect(turnsLeft).toBeLessThan(0);
  });

  test("does not count the updates of a frame, or the endings of one abort", () => {
    const clock = new Clock({ maxEventsPerAdvance: MOST });
    const heard = { updated: 0, aborted: 0 };
    for (let count = 0; count < 5 * MOST; count++) {
      const each = clock.play(ramp());
      for (const name in heard) each.on(name, () => heard[name]++);
    }
    clock.advance(0.25);
    expect(heard.updated).toBe(5 * MOST);
    clock.after(0.1, () => clock.abort());
    clock.advance(0.25);
    expect(heard.aborted).toBe(5 * MOST);
  });
});
