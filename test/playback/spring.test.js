import { by, Clock, Sequence, spring, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { integrate } from "./oscillator.js";
import { playables, sliced, staged, tweens } from "./stage.js";

const KINDS = [
  ["underdamped", { stiffness: 200, damping: 8, mass: 2 }],
  ["critically damped", { stiffness: 50, damping: 20, mass: 2 }],
  ["overdamped", { stiffness: 50, damping: 45, mass: 0.5 }],
];
const [[, BOUNCY]] = KINDS;
const closeTo = (value) => expect.closeTo(value, 5);

describe.each(KINDS)("a spring that is %s", (_, physics) => {
  const path = [0.1, 0.3, 0.7].map((time) => closeTo(integrate(physics, [2, -30], 10, time)[0]));

  staged("follows a numerical integration, and ends exactly", tweens, ({ clock, box, trace, watch, heard }) => {
    const motion = watch(
      clock.play(spring(box, { x: 10 }, { ...physics, velocity: -30, from: { x: 2 } })),
      "completed",
    );
    expect(trace([0.1, 0.2, 0.4], () => box.x)).toEqual(path);
    expect(trace([motion.duration], () => box.x)).toEqual([10]);
    expect(heard()).toBe(`completed@${motion.duration}`);
    expect([0.1, 0.3, 0.7].map((time) => motion.seek(time) && box.x)).toEqual(path);
  });

  test("has the same duration over any distance, with at most 1e-4 of it left", () => {
    const [short, long] = [1, 1e6].map((x) => spring({ x: 0 }, { x }, physics).duration);
    expect(short).toBe(long);
    expect(Math.abs(integrate(physics, [1, 0], 0, short)[0])).toBeLessThan(1.001e-4);
  });

  describe.each(KINDS)("and takes over from one that is %s", (_, first) => {
    const expected = closeTo(integrate(physics, integrate(first, [0, 0], 10, 0.15), -5, 0.25)[0]);

    sliced("inherits its velocity", ({ clock, run, box }) => {
      clock.play(spring(box, { x: 10 }, first));
      clock.after(0.15, () => clock.play(spring(box, { x: -5 }, physics)));
      run(0.4);
      expect(box.x).toEqual(expected);
    });
  });
});

describe.each([
  ["forward", {}, [5, 10]],
  ["reverse", {}, [5, -10]],
  ["forward", { rate: 1.5 }, [7.5, 15]],
  ["forward", { rate: 2.5, repeat: Infinity, yoyo: true }, [7.5, -25]],
  ["forward", { rate: 2.5, repeat: 1, repeatDelay: 1 }, [10, 0]],
])("taking over from %s play with %o", (direction, options, state) => {
  const expected = closeTo(integrate(BOUNCY, state, 0, 0.25)[0]);

  staged(`inherits the velocity ${state[1]}`, playables, ({ clock, run, ramp, box }) => {
    clock.play(ramp(box, { x: 10 }, options), direction);
    clock.after(0.5, () => clock.play(spring(box, { x: 0 }, BOUNCY)));
    run(0.75);
    expect(box.x).toEqual(expected);
  });
});

sliced("each property inherits its own velocity, as seen across clocks", ({ clock, run, box }) => {
  Object.assign(clock.child(), { rate: 2 }).play(tween(box, { x: 10 }, { duration: 2 }));
  clock.after(0.5, () => clock.play(new Sequence().add(spring(box, { x: 0, y: 1 }, BOUNCY))));
  run(0.75);
  expect(box).toEqual({
    x: closeTo(integrate(BOUNCY, [5, 10], 0, 0.25)[0]),
    y: closeTo(integrate(BOUNCY, [0, 0], 1, 0.25)[0]),
  });
});

sliced("a spring inherits from the child before it in one sequence, in a seek too", ({ clock, run, box }) => {
  const make = (target) =>
    new Sequence().add(tween(target, { x: 10 }, { duration: 1 })).insert(0.5, spring(target, { x: 0 }, BOUNCY));
  const sought = { x: 0 };
  make(sought).seek(0.75);
  clock.play(make(box));
  run(0.75);
  expect([box.x, sought.x]).toEqual([closeTo(integrate(BOUNCY, [5, 10], 0, 0.25)[0]), box.x]);
});

sliced("an explicit velocity wins over an inherited one", ({ clock, run, box }) => {
  clock.play(tween(box, { x: 10 }, { duration: 1 }));
  clock.after(0.5, () => clock.play(spring(box, { x: by(1) }, { ...BOUNCY, velocity: 0 })));
  run(0.75);
  expect(box.x).toEqual(closeTo(integrate(BOUNCY, [5, 0], 6, 0.25)[0]));
});

test.each([
  [-0.5, false],
  [0, false],
  [0.5, true],
])("with bounce %d it lasts the given duration, and overshooting is %s", (bounce, overshoots) => {
  const box = { x: 0 };
  const motion = spring(box, { x: 1 }, { duration: 2, bounce });
  const path = Array.from({ length: 200 }, (_, step) => motion.seek(step / 100) && box.x);
  expect([motion.duration, Math.max(...path) > 1, path.at(-1)]).toEqual([2, overshoots, expect.closeTo(1, 3)]);
});

test.each([
  [{ damping: 0 }, "damping must be above 0"],
  [{ stiffness: -1 }, "stiffness must be above 0"],
  [{ mass: 0 }, "mass must be above 0"],
  [{ bounce: 1 }, "bounce must be above -1 and below 1"],
  [{ duration: 1, stiffness: 100 }, "stiffness must be left out"],
  [{ velocity: Number.NaN }, "velocity must be a finite number"],
  [{ ease: "linear" }, '"ease"'],
])("%o is refused", (options, message) => {
  expect(() => spring({ x: 0 }, { x: 1 }, options)).toThrow(message);
});

test("springs in a batch give the bits that they give alone, whatever their damping, keys and direction", () => {
  const play = (listening) => {
    const clock = new Clock();
    const boxes = Array.from({ length: 600 }, (_, index) => {
      const box = { x: index, y: -1, glow: { strength: 0.5 } };
      const props = [{ x: 7 }, { x: 7, y: by(3) }, { y: 2, glow: { strength: 1 } }][index % 3];
      const timing = { repeat: index % 4, yoyo: index % 5 === 0, ...listening };
      const moving = spring(box, props, { bounce: ((index % 7) - 3) / 4, velocity: index % 11, ...timing });
      clock.play(moving, index % 13 === 0 ? "reverse" : "forward");
      return box;
    });
    return Array.from({ length: 20 }, () => {
      clock.advance(0.2);
      return JSON.stringify(boxes);
    });
  };
  expect(play()).toEqual(play({ onUpdate() {} }));
});
