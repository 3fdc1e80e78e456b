import { tween } from "escapement";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { slicings } from "../support/slicings.js";
import { hold, marked, ramp, stage } from "./stage.js";

const line = (...points) => points.map((at) => ({ clip: hold(10 * at), at }));

describe("on a line", () => {
  test.each([
    [-5, 0, [0, 1, 0]],
    [0.5, 0.5, [0, 0.75, 0.25]],
    [2, 2, [0, 0, 1]],
    [3.5, 3.5, [0.75, 0, 0.25]],
    [9, 4, [1, 0, 0]],
  ])("%d is clamped to %d, and its two neighbours share the weight", (given, value, weights) => {
    const { clock, arm, mixer } = stage();
    const blend = mixer.addBlend(line(4, 0, 2));
    expect(blend.value).toBe(4);
    blend.value = given;
    clock.advance(0.1);
    expect([blend.value, blend.weights, arm.angle]).toEqual([value, weights, 10 * value]);
  });

  test("moveTo follows its ease, can be interrupted without a jump, and ends when the value is set", () => {
    const { clock, arm, mixer } = stage();
    const blend = mixer.addBlend(line(0, 4)).moveTo(4, 1, { ease: "quadIn" });
    clock.advance(0.5);
    blend.moveTo(3, 1);
    expect([blend.value, arm.angle]).toEqual([1, 10]);
    clock.advance(0.5);
    expect(blend.value).toBe(2);
    blend.value = 2;
    clock.advance(1);
    expect(arm.angle).toBe(20);
  });

  test("a tween of its value shows in the same frame", () => {
    const { clock, arm, mixer } = stage();
    clock.play(tween(mixer.addBlend(line(0, 4)), { value: 4 }, { duration: 1 }));
    clock.advance(0.25);
    expect(arm.angle).toBe(10);
  });
});

describe("in a plane", () => {
  const point = fc.tuple(fc.integer({ min: -5, max: 5 }), fc.integer({ min: -5, max: 5 }));
  const points = fc.uniqueArray(point, { minLength: 1, maxLength: 7, selector: String });

  test("weights add up to 1, and a point has all of it when the value is there", () => {
    const check = (all, [x, y]) => {
      const blend = stage().mixer.addBlend(all.map((at) => ({ clip: hold(1), at })));
      blend.value = [x * 1.37, y * 0.71];
      expect(Math.min(...blend.weights)).toBeGreaterThanOrEqual(0);
      expect(blend.weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 12);
      blend.value = all.at(-1);
      expect(blend.weights).toEqual(all.map((at) => +(at === all.at(-1))));
    };
    fc.assert(fc.property(points, point, check), { seed: 1 });
  });

  test("influence falls in bands towards each other point", () => {
    const { clock, arm, mixer } = stage();
    const corners = [
      [0, 0],
      [1, 0],
      [0, 1],
    ];
    const blend = mixer.addBlend(corners.map((at, index) => ({ clip: hold(100 * index), at })));
    blend.moveTo([1, 0.5], 1);
    clock.advance(0.5);
    // At (0.5, 0.25) the influences are 0.5, 0.5 and 0.25.
    expect([blend.value, blend.weights]).toEqual([
      [0.5, 0.25],
      [0.4, 0.4, 0.2],
    ]);
    expect(arm.angle).toBeCloseTo(80, 12);
  });
});

describe("members", () => {
  test("keep one phase, over the weighted mean of their durations at their rates", () => {
    const { clock, arm, mixer } = stage();
    mixer.addBlend([
      { clip: ramp(0, 1, 1), at: 0 },
      { clip: ramp(0, 1, 1), at: 1, rate: 2 },
    ]).value = 0.5;
    clock.advance(0.375);
    expect(arm.angle).toBeCloseTo(0.5, 8);
  });

  test("an idle that is not synced keeps its own time, and does not slow the walk", () => {
    const { clock, arm, mixer } = stage();
    mixer.addBlend([
      { clip: ramp(0, 100, 10), at: 0, sync: false },
      { clip: ramp(0, 1, 1), at: 1 },
    ]).value = 0.5;
    clock.advance(2.5);
    expect(arm.angle).toBeCloseTo((25 + 0.5) / 2, 8);
  });

  test("reverse mirrors the values and the markers", () => {
    const { clock, arm, mixer, heard } = stage();
    mixer.addBlend([{ clip: ramp(0, 8, 1, [{ name: "step", start: 0.25 }]), at: 0, reverse: true }]);
    clock.advance(0.875);
    expect([arm.angle, heard]).toEqual([1, ["step@0.75"]]);
  });

  const accelerate = (run) => {
    const { clock, arm, mixer, heard } = stage();
    const blend = mixer.addBlend([
      { clip: hold(0), at: 0, sync: false },
      { clip: ramp(0, 1, 1, [{ name: "step", start: 0.5 }]), at: 1 },
      { clip: ramp(0, 3, 0.6, [{ name: "step", start: 0.2 }]), at: 3 },
    ]);
    blend.moveTo(3, 2.5, { ease: "sineInOut" });
    run(clock, 4);
    return [arm.angle, heard];
  };

  test.each(slicings)("a move gives the same pose and steps at any frame rate ($name)", ({ run }) => {
    const [angle, steps] = accelerate(run);
    expect([angle, steps]).toEqual(accelerate((clock, seconds) => clock.advance(seconds)));
    expect(steps).toHaveLength(6);
  });
});

describe("as one layer", () => {
  test("it is listed, crossfaded, paused and removed as one, and its markers name it", () => {
    const { clock, arm, mixer } = stage();
    const base = mixer.add(hold(100));
    const blend = mixer.addBlend([...line(0, 2), { clip: marked(1, ["a", 0.25]), at: 9 }], { weight: 0 });
    blend.value = 1;
    mixer.crossfade(blend, 1);
    clock.advance(0.5);
    expect([mixer.layers, blend.weight, blend.weights, arm.angle]).toEqual([[base, blend], 0.5, [0.5, 0.5, 0], 55]);
    const sources = [];
    mixer.on("marker", (_marker, _direction, layer) => sources.push(layer));
    blend.value = 9;
    clock.advance(1);
    blend.pause();
    clock.advance(3);
    expect(sources).toHaveLength(1);
    expect(sources[0]).toBe(blend);
    expect([mixer.remove(blend).status, mixer.layers.length]).toEqual(["aborted", 1]);
  });

  test.each([
    [{ mode: "override", weight: 0.5 }, 55],
    [{ mode: "override", mask: () => 0.25 }, 77.5],
    [{ mode: "additive", reference: hold(4) }, 106],
  ])("its mean joins the mix by %o", (options, angle) => {
    const { clock, arm, mixer } = stage();
    mixer.add(hold(100));
    mixer.addBlend(line(0, 2), options).value = 1;
    clock.advance(0.1);
    expect(arm.angle).toBe(angle);
  });

  test.each([
    [[], /members.*at least one/],
    [[{ clip: {}, at: 0 }], /members\[0\]\.clip/],
    [line(1, 1), /members\[1\]\.at.*another point/],
    [[...line(1), { clip: hold(0), at: [0, 1] }], /members\[1\]\.at/],
    [[{ clip: hold(0), at: 0, rate: 0 }], /members\[0\]\.rate/],
    [[{ clip: hold(0), at: 0, weight: 1 }], /weight/],
  ])("bad members are refused, and add nothing (%#)", (members, message) => {
    const { mixer } = stage();
    expect(() => mixer.addBlend(members)).toThrow(message);
    expect(mixer.layers).toEqual([]);
  });
});
