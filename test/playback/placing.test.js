import { Clock, Mixer, Sequence, stagger, tween, tweenValue } from "escapement";
import { describe, expect, test } from "vitest";
import { near, sliced } from "./stage.js";

const wait = (duration, options) => tween({ x: 0 }, { x: 1 }, { duration, ...options });
const bob = (box, options) => tween(box, { y: 8 }, { duration: 2, repeat: Infinity, yoyo: true, ...options });

/** The times at which the playables that `build` makes with `child()` begin, in the order of making. */
function beginnings(build) {
  const clock = new Clock();
  const times = [];
  let count = 0;
  const child = (duration = 1) => {
    const index = count++;
    const playable = wait(duration);
    playable.on("started", () => {
      times[index] = clock.time;
    });
    return playable;
  };
  clock.play(build(child));
  clock.advance(100);
  return times;
}

describe("offsets", () => {
  test("shift add, join and a label", () => {
    const times = beginnings((child) =>
      new Sequence()
        .add(child(), { offset: 0.5 })
        .addLabel("a")
        .add(child(), { offset: -0.2 })
        .join(child(), { offset: 0.1 })
        .join(child())
        .insert({ label: "a", offset: -1 }, child())
        .insert({ label: "a" }, child())
        .add(child()),
    );
    expect(times).toEqual([0.5, 1.3, 1.4, 1.4, 0.5, 1.5, 2.5]);
  });

  test.each([
    [(sequence, child) => sequence.add(child, { offset: -1.5 }), "offset must be -1 or more here, but is -1.5"],
    [(sequence, child) => sequence.join(child, { offset: -0.1 }), "offset must be 0 or more here"],
    [(sequence, child) => sequence.insert({ label: "a", offset: -2 }, child), "leads before 0"],
    [(sequence, child) => sequence.insert({ offset: 1 }, child), "at.label must be a string"],
    [(sequence, child) => sequence.add(child, { offset: NaN }), "offset must be a finite number"],
    [(sequence, child) => sequence.add(child, { ofset: 1 }), "an option's name"],
  ])("a bad one is refused, and the child stays free (%#)", (call, message) => {
    const sequence = new Sequence().add(wait(1)).addLabel("a");
    const child = wait(1);
    expect(() => call(sequence, child)).toThrow(message);
    expect(sequence.add(child).duration).toBe(2);
  });
});

describe("an endless child", () => {
  sliced("follows an intro, and turning round retraces to 0", ({ clock, box, trace, watch, heard }) => {
    const idle = watch(bob(box), "cycled");
    const sequence = clock.play(new Sequence().add(tween(box, { x: 10 }, { duration: 1 })).add(idle));
    watch(sequence, "completed");
    expect(trace([0.5, 1.5, 1.5], () => [box.x, box.y])).toEqual(
      near([
        [5, 0],
        [10, 4],
        [10, 6],
      ]),
    );
    sequence.direction = "reverse";
    expect(trace([1.5, 1.5, 5], () => [box.x, box.y])).toEqual(
      near([
        [10, 4],
        [5, 0],
        [0, 0],
      ]),
    );
    expect(heard()).toBe("cycled@3 cycled@4 completed@7");
  });

  test("makes the sequences around it endless, and a far seek skips its cycles", () => {
    const box = { x: 0, y: 0 };
    const loop = new Sequence({ repeat: Infinity }).add(tween(box, { x: 1 }, { duration: 1 }));
    const nested = new Sequence().addInterval(1).add(new Sequence().add(loop));
    const pair = new Sequence().add(bob(box)).join(wait(0.1, { repeat: Infinity }));
    nested.seek(1e7 + 0.25);
    pair.seek(1e7 + 0.5);
    expect([nested.duration, box.x, box.y]).toEqual([Infinity, 0.25, 2]);
    nested.reset();
    pair.reset();
    expect(box).toEqual({ x: 0, y: 0 });
  });

  test.each([
    (sequence) => sequence.add(wait(1)),
    (sequence) => sequence.addInterval(1),
    (sequence) => sequence.addLabel("late"),
    (sequence) => sequence.addCallback(() => {}),
    (sequence) => Object.assign(sequence, { repeat: 1 }),
    (sequence) => Object.assign(sequence, { progress: 0.5 }),
    (sequence) => sequence.finish(),
    (sequence) => new Clock().play(sequence, "reverse"),
    (sequence) => new Clock().add(sequence).start("reverse"),
  ])("leaves the sequence no end: %s", (call) => {
    const sequence = new Sequence().add(bob({ y: 0 }));
    expect(() => call(sequence)).toThrow("has an endless child");
    expect(sequence.join(wait(1)).insert(5, wait(1)).insertInterval(0, 1).status).toBe("idle");
  });

  test.each([
    [{ repeat: 1 }, () => bob({ y: 0 }), "repeat or yoyo"],
    [{ yoyo: true }, () => bob({ y: 0 }), "repeat or yoyo"],
    [{}, () => bob({ y: 0 }, { rate: 0 }), "finite"],
    [{}, () => new Mixer({ root: {} }), "A mixer"],
    [{}, () => new Sequence({ repeat: Infinity }), "when the duration is 0"],
  ])("is refused where it cannot play (%#)", (options, child, message) => {
    expect(() => new Sequence(options).add(child())).toThrow(message);
  });
});

describe("stagger", () => {
  const spread = (count, options) => beginnings((child) => stagger(Array(count).fill(0), 1, () => child(), options));

  test.each([
    [4, { origin: "last" }, [3, 2, 1, 0]],
    [4, { origin: "center" }, [1, 0, 0, 1]],
    [5, { origin: "center" }, [2, 1, 0, 1, 2]],
    [4, { origin: 1 }, [1, 0, 1, 2]],
    [5, { grid: [3, 2] }, [0, 1, 2, 1, Math.SQRT2]],
    [6, { grid: [3, 2], origin: "center" }, [0.618033989, 0, 0.618033989, 0.618033989, 0, 0.618033989]],
    [5, { ease: "quadIn" }, [0, 0.25, 1, 2.25, 4]],
    [3, { ease: "backIn" }, [0, 0, 2]],
    [1, { ease: "quadIn", origin: "center" }, [0]],
    [0, { origin: "last" }, []],
  ])("spreads %i items with %j", (count, options, times) => {
    expect(spread(count, options)).toEqual(times.map((time) => expect.closeTo(time, 8)));
  });

  test.each([
    [{ origin: 4 }, "an index below 4"],
    [{ origin: "middle" }, '"center"'],
    [{ grid: [3, 1] }, "at least 4"],
    [{ grid: [2.5, 2] }, "grid[0]"],
    [{ grid: [4] }, "[columns, rows]"],
    [{ ease: "quad" }, "ease must be"],
  ])("refuses %j", (options, message) => {
    expect(() => spread(4, options)).toThrow(message);
  });
});

describe("a tweenValue in a sequence", () => {
  const histories = [[], [1.5], [9], [9, 0], [3.5, 2.5]];

  test.each(histories.map((history) => [history]))("tells the same after the seeks %j", (history) => {
    const toldAt = (time) => {
      let told;
      const setter = (value) => {
        told = value;
      };
      const ramp = (from, to) => tweenValue(from, to, setter, { duration: 1 });
      const sequence = new Sequence().insert(1, ramp(0, 100)).insert(3, ramp(200, 300));
      for (const earlier of [...history, time]) sequence.seek(earlier);
      return told;
    };
    expect([0.5, 1.5, 2.5, 3.5, 4].map(toldAt)).toEqual([0, 50, 100, 250, 300]);
  });
});
