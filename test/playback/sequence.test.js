import { by, Clock, Sequence, stagger, tween, tweenValue } from "escapement";
import { describe, expect, test } from "vitest";
import { aloneAndCrowded, near, outcomeOf, playables, staged } from "./stage.js";

const second = { duration: 1 };
const wait = (duration, options) => tween({ x: 0 }, { x: 1 }, { duration, ...options });
const SPAN = "started completed";

describe("layout", () => {
  test("add appends, and a seek shows any instant", () => {
    const box = { x: 0 };
    const walk = new Sequence()
      .add(tween(box, { x: 10 }, second))
      .addInterval(0.5)
      .add(tween(box, { x: 30 }, second));
    expect(walk.duration).toBe(2.5);
    expect([2, 1.2, 0.5].map((time) => walk.seek(time) && box.x)).toEqual([20, 10, 5]);
  });

  aloneAndCrowded(
    "join begins with the last child put in, and add follows the end of all",
    ({ clock, run, watch, heard }) => {
      const child = (name, ...rest) => watch(wait(...rest), "started", `${name} `);
      const sequence = new Sequence()
        .join(child("a", 1))
        .add(child("b", 1, { delay: 0.5 }))
        .addInterval(0.25)
        .join(child("c", 3))
        .insert(0.25, child("d", 1))
        .join(child("e", 1))
        .add(child("f", 1));
      clock.play(sequence);
      run(5);
      expect(heard().replaceAll(" started", "")).toBe("a@0 d@0.25 e@0.25 c@1 b@1.5 f@4");
    },
  );

  staged("a child's delay shifts it, and its rate and repeats count", playables, (stage) => {
    const { clock, ramp, box, trace, watch, heard } = stage;
    const child = ramp(box, { x: 10 }, { delay: 1, rate: 2, repeat: 2, repeatDelay: 0.5, yoyo: true });
    const sequence = clock.play(new Sequence().add(watch(child, `${SPAN} cycled`)));
    expect(sequence.duration).toBe(3);
    expect(trace([1.125, 0.75, 2], () => [box.x, child.time])).toEqual([
      [2.5, 0.25],
      [7.5, 1.75],
      [10, 4],
    ]);
    expect(heard()).toBe("started@1 cycled@1.75 cycled@2.5 completed@3");
  });

  aloneAndCrowded("insertInterval moves all that begins at or after it", ({ clock, run, note, watch, heard }) => {
    const sequence = new Sequence()
      .add(watch(wait(1), SPAN, "A "))
      .addCallback(note, "callback")
      .addLabel("second")
      .add(watch(wait(1), SPAN, "B "))
      .insert(0.5, watch(wait(0.75), "completed", "across "))
      .insertInterval(1, 0.5);
    clock.play(sequence);
    run(3);
    expect(heard()).toBe("A started@0 A completed@1 across completed@1.25 callback@1.5 B started@1.5 B completed@2.5");
    expect([sequence.duration, sequence.seek("second").time]).toEqual([2.5, 1.5]);
  });

  aloneAndCrowded("addInterval moves nothing", ({ clock, run, note, heard }) => {
    const sequence = clock.play(new Sequence().add(wait(1)).addCallback(note, "callback").addInterval(0.5));
    run(2);
    expect([heard(), sequence.duration]).toEqual(["callback@1", 1.5]);
  });

  test.each([
    [(sequence) => sequence.insert(3, wait(1)), 4],
    [(sequence) => sequence.insertCallback(3, () => {}), 3],
    [(sequence) => sequence.insertInterval(3, 1), 4],
    [(sequence) => sequence.insertInterval(0.5, 1), 2],
    [(sequence) => sequence.insert(0.25, wait(0.5)), 1],
    [(sequence) => sequence.addLabel("end").addInterval(1).insert("end", wait(2)), 3],
  ])("on a length of 1, %s makes it %d", (edit, duration) => {
    expect(edit(new Sequence().add(wait(1))).duration).toBe(duration);
  });

  aloneAndCrowded("stagger begins one playable for each item, evenly apart", ({ clock, run }) => {
    const boxes = [{ x: 0 }, { x: 0 }, { x: 0 }];
    const wave = stagger(new Set(boxes), 0.25, (box, index) => tween(box, { x: 4 * (index + 1) }, second), { rate: 2 });
    clock.play(wave);
    run(0.375);
    expect([wave.duration, boxes.map(({ x }) => x)]).toEqual([1.5, [3, 4, 3]]);
  });
});

describe("callbacks", () => {
  aloneAndCrowded(
    "an endless sequence fires the callbacks on its ends in every cycle",
    ({ clock, run, note, heard }) => {
      const loop = new Sequence({ repeat: Infinity });
      clock.play(loop.insertCallback(1, note, "c").insertCallback(0, note, "a").insertCallback(0.5, note, "b"));
      run(2.25);
      expect(heard()).toBe("a@0 b@0.5 c@1 a@1 b@1.5 c@2 a@2");
    },
  );

  aloneAndCrowded(
    "things at one instant keep the order in which they were put in",
    ({ clock, run, note, watch, heard }) => {
      const sequence = new Sequence()
        .insertCallback(1, note, "a")
        .insert(1, watch(wait(1), SPAN, "late "))
        .insert(0, new Sequence().insertCallback(1, note, "b"))
        .insertCallback(1, note, "c")
        .insert(0, watch(wait(1), SPAN, "early "));
      clock.play(sequence);
      run(2);
      expect(heard()).toBe("early started@0 a@1 late started@1 b@1 c@1 early completed@1 late completed@2");
      sequence.start("reverse");
      run(2);
      expect(heard()).toBe("late started@2 early started@3 c@3 b@3 late completed@3 a@3 early completed@4");
    },
  );

  aloneAndCrowded(
    "a callback sees the values of the whole sequence at its instant",
    ({ clock, run, box, note, heard }) => {
      const inner = new Sequence().insertCallback(0.25, () => note(`${box.x},${box.y}`));
      clock.play(
        new Sequence()
          .add(inner)
          .join(tween(box, { x: 4 }, second))
          .join(tween(box, { y: 8 }, second)),
      );
      run(1);
      expect(heard()).toBe("1,2@0.25");
    },
  );

  aloneAndCrowded(
    "target reaches every callback and setter, unless a nested sequence has its own",
    ({ clock, run }) => {
      const seen = new Set();
      const probe = (name, options) =>
        new Sequence(options)
          .addCallback((state, target, direction) => seen.add(`${state} ${target} ${direction}`), name)
          .add(tweenValue(0, 1, (_, target) => seen.add(`${name} setter ${target}`)));
      const outer = probe("outer")
        .add(probe("plain"))
        .add(probe("own", { target: "B" }));
      outer.target = "A";
      clock.play(outer);
      run(1);
      expect([...seen].sort()).toEqual([
        "outer A forward",
        "outer setter A",
        "own B forward",
        "own setter B",
        "plain A forward",
        "plain setter A",
      ]);
    },
  );
});

describe("start values", () => {
  const legs = (box) =>
    new Sequence()
      .insert(2, tween(box, { x: by(100) }, second))
      .insert(0, new Sequence().add(tween(box, { x: by(1) }, second)).add(tween(box, { x: by(10) }, second)));

  test("children capture in time order, also when a seek jumps over them", () => {
    const box = { x: 0 };
    const sequence = legs(box);
    expect([2.5, 0.5, 3, 1.5, 0].map((time) => sequence.seek(time) && box.x)).toEqual([61, 0.5, 111, 6, 0]);
  });

  aloneAndCrowded("a first run in reverse captures in time order too", ({ clock, box, trace }) => {
    clock.play(legs(box), "reverse");
    expect(trace([0, 0.5, 1, 1, 1], () => box.x)).toEqual([111, 61, 6, 0.5, 0]);
  });

  aloneAndCrowded("a child reads its start value when the playhead enters it", ({ clock, run, box }) => {
    const sequence = new Sequence().addInterval(1).addCallback(() => Object.assign(box, { x: 6 }));
    clock.play(sequence.add(tween(box, { x: 10 }, second)));
    run(1.5);
    expect(box.x).toBe(8);
  });

  aloneAndCrowded("going back past a child puts back the value that it found", ({ clock, box, trace }) => {
    const jump = tween(box, { x: 30 }, { duration: 1, from: { x: 20 } });
    clock.play(
      new Sequence({ repeat: 1, yoyo: true })
        .add(tween(box, { x: 10 }, second))
        .addInterval(1)
        .add(jump),
    );
    expect(trace([1.5, 1, 1, 1, 1, 1], () => box.x)).toEqual([10, 25, 25, 10, 5, 0]);
  });

  aloneAndCrowded("each cycle of a loop begins from the first values", ({ clock, box, trace }) => {
    clock.play(
      new Sequence({ repeat: Infinity }).add(tween(box, { x: 10 }, second)).add(tween(box, { y: 10 }, second)),
    );
    expect(trace([1.5, 1, 1], () => [box.x, box.y])).toEqual([
      [10, 5],
      [5, 0],
      [10, 5],
    ]);
  });

  aloneAndCrowded("a staggered entrance does not flash, either way, and reset undoes it", ({ clock, trace }) => {
    const cards = [{ alpha: 1 }, { alpha: 1 }, { alpha: 1 }];
    const alphas = () => cards.map(({ alpha }) => alpha);
    const fadeIn = (card) => tween(card, { alpha: 1 }, { duration: 1, from: { alpha: 0 } });
    const entrance = clock.play(stagger(cards, 1, fadeIn, { delay: 1 }));
    expect(alphas()).toEqual([0, 0, 0]);
    expect(trace([2.5], alphas)).toEqual([[1, 0.5, 0]]);
    entrance.direction = "reverse";
    expect(trace([1, 1], alphas)).toEqual([
      [0.5, 0, 0],
      [0, 0, 0],
    ]);
    entrance.reset();
    expect(alphas()).toEqual([1, 1, 1]);
  });
});

describe("children", () => {
  staged("they emit as the playhead plays through them, and not in a seek", playables, async (stage) => {
    const { clock, run, ramp, box, watch, heard } = stage;
    const child = watch(ramp(box, { x: 10 }), "startedForward completedForward startedReverse completedReverse");
    const sequence = new Sequence({ repeat: 1, yoyo: true }).addInterval(1).add(child).addInterval(1);
    const { finished } = child;
    sequence.seek(3).seek(0);
    expect([heard(), child.status]).toEqual(["", "idle"]);
    clock.play(sequence);
    run(1.5);
    expect([child.status, child.progress]).toEqual(["playing", 0.5]);
    run(1);
    expect([child.status, await outcomeOf(finished)]).toEqual(["completed", "completed"]);
    run(4);
    expect(heard()).toBe("startedForward@1 completedForward@2 startedReverse@4 completedReverse@5");
  });

  test("aborting a sequence settles the promises of its children", async () => {
    const children = [wait(1), wait(1)];
    const promises = children.map(({ finished }) => finished);
    new Clock().play(new Sequence().add(children[0]).add(new Sequence().add(children[1]))).abort();
    expect(await outcomeOf(Promise.all(promises))).toEqual(["aborted", "aborted"]);
  });

  describe.each(playables)("a $name in a sequence", ({ ramp }) => {
    test.each([
      ...["start", "resume", "pause", "finish", "abort", "reset"].map((call) => [call, (child) => child[call]()]),
      ["seek", (child) => child.seek(0.5)],
      ["rate", (child) => Object.assign(child, { rate: 2 })],
      ["repeat", (child) => Object.assign(child, { repeat: 2 })],
      ["direction", (child) => Object.assign(child, { direction: "reverse" })],
      ["clock.play", (child) => new Clock().play(child)],
      ["a second sequence", (child) => new Sequence().add(child)],
    ])("refuses %s", (_, steer) => {
      const child = ramp({ x: 0 }, { x: 1 });
      const sequence = new Sequence().add(child);
      expect(() => steer(child)).toThrow(/belongs to (a|one) sequence/);
      expect([sequence.duration, child.totalDuration]).toEqual([1, 1]);
    });
  });

  test.each([
    [(sequence) => sequence.add(wait(1, { rate: 0 })), "finite"],
    [(sequence) => sequence.add(sequence), "not to itself"],
    [(sequence) => sequence.add(new Clock().play(wait(1))), "playing or paused"],
    [(sequence) => sequence.add(() => {}), "child must be"],
    [(sequence) => sequence.insert(-1, wait(1)), "at must be 0 or more"],
    [(sequence) => sequence.insert("outro", wait(1)), '(intro), but is "outro"'],
    [(sequence) => sequence.seek("outro"), '(intro), but is "outro"'],
    [(sequence) => sequence.addLabel("intro"), "not in use yet"],
    [(sequence) => sequence.addInterval(-1), "seconds must be 0 or more"],
    [(sequence) => sequence.insertCallback(5, "call"), "callback must be a function"],
    [(sequence) => new Sequence().add(sequence) && sequence.addInterval(1), "belongs to a sequence"],
  ])("bad input is refused, and nothing changes: $1", (edit, message) => {
    const sequence = new Sequence().addLabel("intro").add(wait(1));
    expect(() => edit(sequence)).toThrow(message);
    expect(sequence.duration).toBe(1);
  });

  aloneAndCrowded("a sequence that has begun refuses additions until reset", ({ clock, run, box }) => {
    const sequence = clock.play(new Sequence().add(tween(box, { x: 10 }, second)));
    const extra = tween(box, { x: 30 }, second);
    run(2);
    expect(() => sequence.add(extra)).toThrow("Reset it first");
    sequence.reset().add(extra).start();
    run(1.5);
    expect(box.x).toBe(20);
  });
});

test.each(["forward", "reverse"])("a frame of 10,000 children touches only what is moving (%s)", (direction) => {
  const touched = new Set();
  const values = new Float64Array(10_000);
  const spy = (index) => ({
    get x() {
      touched.add(index);
      return values[index];
    },
    set x(x) {
      touched.add(index);
      values[index] = x;
    },
  });
  const clock = new Clock();
  const sequence = stagger(values.keys(), 0.5, (index) => tween(spy(index), { x: 1 }, second));
  clock.play(sequence, direction).seek(2500.25);
  touched.clear();
  clock.advance(0.125);
  expect([...touched]).toEqual([4999, 5000]);
  expect([...values.subarray(4998, 5002)]).toEqual(
    near(direction === "forward" ? [1, 0.875, 0.375, 0] : [1, 0.625, 0.125, 0]),
  );
});

test("a position given as a second argument is refused, and does not append in silence", () => {
  const sequence = new Sequence();
  expect(() => sequence.add(tween({ x: 0 }, { x: 1 }), 2)).toThrow("To choose a time, use insert.");
  expect(() => sequence.addLabel("late", 2)).toThrow(TypeError);
  expect(sequence.duration).toBe(0);
});
