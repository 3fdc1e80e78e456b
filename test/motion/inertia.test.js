import { Clock, glide, Sequence, spring, tween } from "escapement";
import { describe, expect, test } from "vitest";
import { crowd, near, playables, staged } from "../playback/stage.js";

describe("a spring's velocity", () => {
  const valueWith = (velocity) => {
    const card = { x: 0 };
    spring(card, { x: 0 }, { velocity }).seek(0.1);
    return card.x;
  };

  test("may be given for each property, at any depth, and the others inherit theirs", () => {
    const [clock, card] = [new Clock(), { x: 0, y: -1, tilt: [0, 0] }];
    clock.play(tween(card, { y: 9 }, { duration: 1 }));
    clock.advance(0.1);
    clock.play(spring(card, { x: 0, y: 0, tilt: [0, 0] }, { velocity: { x: 900, tilt: { 1: -200 } } }));
    clock.advance(0.1);
    expect([card.x, card.y, ...card.tilt]).toEqual(near([900, 10, 0, -200].map(valueWith)));
  });

  test.each([
    [{ y: 1 }, "velocity.y must be for a property of props"],
    [{ x: { y: 1 } }, "velocity.x must be a finite number"],
    [{ z: { y: 1 } }, "velocity.z.y must be for a property of props"],
    [{ x: Number.NaN }, "velocity.x must be a finite number"],
    [null, "velocity must be a finite number"],
  ])("is refused as %o", (velocity, message) => {
    expect(() => spring({ x: 0, y: 0 }, { x: 1 }, { velocity })).toThrow(message);
  });
});

describe("glide", () => {
  test.each([
    [{ velocity: 1200 }, 400],
    [{ velocity: 1200, snap: 150 }, 450],
    [{ velocity: 1200, snap: [900, 380, 0] }, 380],
    [{ velocity: 1200, snap: 150, max: 420 }, 420],
    [{ velocity: -1200, min: 0 }, 0],
    [{ velocity: -100, snap: 100 }, 0],
    [{ min: 50 }, 50],
  ])("with %o follows its formula from 10, and rests at exactly %s", (inertia, rest) => {
    const list = { y: 10 };
    const gliding = glide(list, { y: inertia });
    const a = 10 - rest;
    const b = (inertia.velocity ?? 0) + a / 0.325;
    expect(gliding.duration).toBe(3.9);
    for (const t of [0, 0.1, 1, 3.8])
      expect(gliding.seek(t) && list.y).toEqual(near(rest + (a + b * t) * Math.exp(-t / 0.325)));
    expect(gliding.finish() && list.y).toBe(rest);
  });

  staged("inherits the velocity of what it takes over from", playables, ({ clock, box, ramp, run }) => {
    clock.play(ramp(box, { x: 100 }));
    clock.after(0.5, () => clock.play(glide(box, { x: {} }, { timeConstant: 0.1 })));
    run(2);
    expect(box.x).toBeCloseTo(60, 6);
  });

  test("moves inner objects, and reads its start value where a sequence reaches it", () => {
    const puck = { position: { x: 0 }, velocity: [0] };
    const props = { position: { x: { velocity: 10 } }, velocity: [{ velocity: 2 }] };
    new Sequence()
      .add(tween(puck.position, { x: 5 }))
      .add(glide(puck, props, { timeConstant: 0.5 }))
      .finish();
    expect(puck).toEqual({ position: { x: 10 }, velocity: [1] });
  });

  test.each([
    [{ y: 5 }, {}, "props.y must be an object such as { velocity: 100 }"],
    [{ z: {} }, {}, "target.z must be a finite number"],
    [{ y: { speed: 1 } }, {}, '"speed"'],
    [{ y: { velocity: Infinity } }, {}, "props.y.velocity must be a finite number"],
    [{ y: { min: 2, max: 1 } }, {}, "props.y.max must be 2 or more"],
    [{ y: { snap: 0 } }, {}, "props.y.snap must be above 0"],
    [{ y: { snap: [] } }, {}, "props.y.snap must be a step, or one value or more"],
    [{ y: { snap: [1, "2"] } }, {}, "props.y.snap[1] must be a finite number"],
    [{ y: { velocity: 1e308 } }, { timeConstant: 9 }, "velocity times timeConstant must be a finite number"],
    [{ y: {} }, { timeConstant: 0 }, "timeConstant must be above 0"],
  ])("refuses %o with %o", (props, options, message) => {
    expect(() => glide({ y: 0 }, props, options)).toThrow(message);
  });
});

test("a restore that takes a blend from a glide in a batch leaves the batch's other rows alone", () => {
  const clock = crowd(new Clock({ onError() {} }));
  const flung = { x: { velocity: 10 }, y: { velocity: 10 } };
  const [bystander, box] = [0, 1].map(() => ({ x: 0, y: 0 }));
  clock.play(glide(bystander, flung));
  const broken = glide(box, flung);
  box.y = Number.NaN;
  clock.play(broken);
  const snapshot = clock.snapshot();
  broken.reset();
  box.y = 0;
  broken.start();
  clock.restore(snapshot);
  clock.advance(0.5);
  expect(box.x).toBeGreaterThan(1);
  expect(bystander).toEqual({ x: box.x, y: box.x });
});
