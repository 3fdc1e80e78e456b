import {
  by,
  Clip,
  Clock,
  colorTo,
  MediaTimer,
  Mixer,
  Pose,
  Rig,
  Sequence,
  set,
  shake,
  spring,
  through,
  turnTo,
  tween,
} from "escapement";
import { describe, expect, test } from "vitest";
import { aloneAndCrowded, near, playables, sliced, staged, trackOf } from "../playback/stage.js";

const push = (object, props, options) => tween(object, props, { duration: 1, additive: true, ...options });
const move = (object, props, options) => tween(object, props, { duration: 1, ...options });
const HALVES = [0.5, 0.5, 0.5, 0.5];

function mixerTo(node, { x }, { duration }) {
  const mixer = new Mixer({ root: { node } });
  mixer.add(new Clip({ tracks: [trackOf("x", [node.x, x], duration)] }), { repeat: 0 });
  return mixer;
}

describe("an offset on a driver", () => {
  const drivers = [...playables, { name: "mixer", ramp: mixerTo }];

  staged("adds to it, and stays when it ends", drivers, ({ clock, box, ramp, trace }) => {
    clock.play(ramp(box, { x: 100 }, { duration: 2 }));
    clock.play(push(box, { x: 10 }));
    expect(trace([0.5, 0.5, 0.5, 0.25], () => box.x)).toEqual([30, 60, 85, 97.5]);
  });

  staged("may come while the driver is under way", playables, ({ clock, box, ramp, trace }) => {
    clock.play(ramp(box, { x: 100 }, { duration: 2 }));
    clock.after(0.75, () => clock.play(push(box, { x: 10 }, { duration: 0.5 })));
    expect(trace([...HALVES, 1], () => box.x)).toEqual([25, 55, 85, 110, 110]);
  });

  staged("stays on a loop, without a jump at its seams", playables, ({ clock, box, ramp, trace }) => {
    clock.play(ramp(box, { x: 4 }, { repeat: Infinity, yoyo: true }));
    clock.play(push(box, { x: 10 }, { duration: 0.5 }));
    expect(trace([...HALVES, ...HALVES], () => box.x)).toEqual([12, 14, 12, 10, 12, 14, 12, 10]);
  });

  aloneAndCrowded("is left out of a start value while it moves", ({ clock, box, trace }) => {
    clock.play(push(box, { x: 10 }));
    clock.after(0.5, () => clock.play(move(box, { x: 100 })));
    expect(trace(HALVES, () => box.x)).toEqual([5, 60, 110, 110]);
  });

  aloneAndCrowded("passes into the start value of a driver that takes over", ({ clock, box, trace }) => {
    clock.play(move(box, { x: 100 }, { duration: 2 }));
    clock.play(push(box, { x: 10 }, { duration: 0.5 }));
    clock.after(1, () => clock.play(move(box, { x: 0 })));
    expect(trace(HALVES, () => box.x)).toEqual([35, 60, 30, 0]);
  });

  sliced("passes into the start value of a sequence's next child, unless that loops", ({ clock, box, trace }) => {
    for (const [key, repeat] of Object.entries({ x: 0, y: 1 })) {
      clock.play(new Sequence({ repeat }).add(move(box, { [key]: 100 })).add(move(box, { [key]: 0 })));
    }
    clock.play(push(box, { x: 10, y: 10 }, { duration: 0.5 }));
    expect(trace([1, 0.5, 0.5, 0.5], () => `${box.x} ${box.y}`)).toEqual(["110 110", "55 60", "0 10", "0 60"]);
  });

  test("outlasts a pause of the driver, but not its end", () => {
    const [clock, box] = [new Clock(), { x: 0 }];
    const driver = clock.play(move(box, { x: 100 }, { duration: 2 }));
    clock.play(push(box, { x: 10 }));
    clock.advance(0.5);
    driver.pause();
    clock.advance(1);
    driver.resume();
    expect(box.x).toBe(35);
    driver.pause().abort().start();
    expect(box.x).toBe(0);
  });

  test("is taken back from the driver's sum", () => {
    const [clock, box] = [new Clock(), { x: 0 }];
    clock.play(move(box, { x: 100 }, { duration: 4 }));
    const [forth, back] = [10, -10].map((x) => clock.play(push(box, { x })));
    clock.advance(2);
    expect([box.x, forth.seek(0.5) && box.x, back.reset() && box.x]).toEqual([50, 45, 55]);
  });

  test("writes the property once a frame, and a handler reads it as at its instant", () => {
    const [clock, written] = [new Clock(), []];
    const box = Object.defineProperty({}, "x", { get: () => written.at(-1) ?? 0, set: (x) => written.push(x) });
    let seen;
    clock.play(push(box, { x: 8 }, { duration: 2 }));
    clock.play(move(box, { x: 100 }, { duration: 2 }));
    clock.play(push(box, { x: 10 }, { onComplete: () => (seen = box.x) }));
    written.splice(0, written.length - 1);
    clock.advance(0.5);
    expect(written).toEqual([0, 32]);
    clock.advance(1);
    expect(seen).toBe(64);
  });

  test("a mixer finds the base as its rest value", () => {
    const [clock, node] = [new Clock(), { x: 0 }];
    clock.play(push(node, { x: 10 }, { duration: 2 }));
    clock.advance(1);
    const mixer = new Mixer({ root: { node } });
    clock.play(mixer).add(new Clip({ tracks: [trackOf("x", [100, 100])] }), { weight: 0.5 });
    expect(node.x).toBe(55);
  });

  test("that has ended stays on a mixer whose other properties go", () => {
    const [clock, node] = [new Clock(), { x: 0, y: 0 }];
    const mixer = clock.play(new Mixer({ root: { node } }));
    const [first] = ["y", "x"].map((key) => mixer.add(new Clip({ tracks: [trackOf(key, [0, 4], 4)] })));
    clock.play(push(node, { x: 10 }));
    clock.advance(2);
    mixer.remove(first);
    clock.advance(1);
    expect(node).toEqual({ x: 13, y: 0 });
  });

  test("adds to a media timer's client", () => {
    const [clock, box] = [new Clock(), { x: 0 }];
    new MediaTimer(clock, { startTime: 0 }).addClient(move(box, { x: 100 }, { duration: 2 }));
    clock.play(push(box, { x: 10 }));
    expect(HALVES.map((step) => clock.advance(step) ?? box.x)).toEqual([30, 60, 85, 110]);
  });

  test("adds to a joint of a pose, and leaves another pose of the rig alone", () => {
    const clock = new Clock();
    const rig = new Rig([{ name: "node" }]);
    const keys = [0, 4].map((time) => ({ time, value: [time, 0, 0] }));
    const clip = new Clip({ tracks: [{ name: "node", property: "position", keys }] });
    const joints = [new Pose(rig), new Pose(rig)].map((pose) => {
      clock.play(new Mixer({ root: pose })).add(clip);
      return pose.joint("node");
    });
    clock.play(push(joints[0], { position: [10] }));
    const seen = [0.5, 1.5].map((step) => clock.advance(step) ?? joints.map(({ position }) => position[0]));
    expect(seen).toEqual([
      [5.5, 0.5],
      [12, 2],
    ]);
  });

  test("on a layer's weight shows in the same frame", () => {
    const [clock, node] = [new Clock(), { x: 0 }];
    const mixer = clock.play(new Mixer({ root: { node } }));
    const layer = mixer.add(new Clip({ tracks: [trackOf("x", [100, 100])] }), { weight: 0.5 });
    clock.play(push(layer, { weight: -1 }));
    expect([0.25, 0.5].map((step) => clock.advance(step) ?? node.x)).toEqual([25, 0]);
  });
});

describe("an offset alone", () => {
  test("starts at 0 or at from, which shows during a delay", () => {
    const [clock, box] = [new Clock(), { x: 100, y: 100, z: 100 }];
    clock.play(push(box, { x: 0, y: through(-20, 0), z: by(2) }, { from: { x: 50, z: 1 }, delay: 1 }));
    expect([0, 1.5, 1].map((step) => clock.advance(step) ?? Object.values(box))).toEqual([
      [150, 100, 101],
      [125, 80, 102],
      [100, 100, 103],
    ]);
  });

  test("lets the base be moved between advances", () => {
    const [clock, box] = [new Clock(), { x: 0 }];
    clock.play(push(box, { x: 8 }));
    for (let frame = 0; frame < 6; frame++) {
      box.x += 100;
      clock.advance(0.25);
    }
    expect(box.x).toBe(608);
  });

  test.each([
    ["seek", (it) => it.seek(0), 0.1],
    ["start", (it) => it.start(), 0.1],
    ["resume", (it) => it.resume("reverse").finish(), 0.1],
    ["reset", (it) => it.reset(), 0.1],
    ["finish", (it) => it.finish(), 0.1 + 1e6],
  ])("that has ended is taken back without rounding: %s", (_, call, x) => {
    const [clock, box] = [new Clock(), { x: 0.1 }];
    const offset = clock.play(push(box, { x: 1e6 }));
    clock.advance(2);
    call(offset);
    expect(box.x).toBe(x);
  });

  test("that is aborted stays, and is taken back from wherever the property has gone", () => {
    const [clock, box] = [new Clock(), { x: 0 }];
    const offset = clock.play(push(box, { x: 10 }));
    clock.advance(0.5);
    offset.abort();
    box.x += 100;
    expect([box.x, offset.reset() && box.x]).toEqual([105, 100]);
  });

  test("can be scrubbed beside an ordinary tween, in either order and on no clock", () => {
    const box = { x: 0 };
    const both = [move(box, { x: 100 }, { duration: 2 }), push(box, { x: 10 })];
    const values = [0.5, 2, 1, 0.5, 0].map((time) => {
      for (const each of both.reverse()) each.seek(time);
      return box.x;
    });
    expect(values).toEqual([30, 110, 60, 30, 0]);
  });

  test.each([Uint8Array, Uint8ClampedArray, Int8Array])("does not wrap round in a %o, nor drift", (Kind) => {
    const [clock, list] = [new Clock(), Kind.of(100)];
    clock.play(push(list, [through(0.7, 1000, -1000, 0)], { duration: 4 }));
    const [min, max] = Kind === Int8Array ? [-128, 127] : [0, 255];
    expect([1, 1, 1, 1].map((step) => clock.advance(step) ?? list[0]).slice(1)).toEqual([max, min, 100]);
  });

  test("is brought up to date by sync, at any depth", () => {
    const [clock, ship] = [new Clock(), { hull: { colour: { r: 0 } } }];
    let seen;
    clock.play(push(ship, { hull: { colour: { r: 1 } } }));
    clock.after(0.25, () => (seen = clock.sync(ship) ?? ship.hull.colour.r));
    clock.advance(1);
    expect(seen).toBe(0.25);
  });

  test("comes back from a snapshot with its base, and with a move that it had yet to notice", () => {
    const [clock, box] = [new Clock(), { x: 1 }];
    clock.play(push(box, { x: 10 }));
    clock.advance(0.5);
    box.x += 100;
    const snapshot = clock.snapshot();
    clock.play(move(box, { x: -7 }));
    clock.advance(3);
    clock.restore(snapshot);
    expect([box.x, clock.advance(1) ?? box.x]).toEqual([106, 111]);
  });

  test("is undone by a revertible clock", () => {
    const [root, box] = [new Clock(), { x: 1 }];
    const clock = root.child({ revertible: true });
    clock.play(push(box, { x: 10 }));
    root.advance(0.5);
    clock.revert();
    expect(box.x).toBe(1);
  });

  test("on a spring moves as an ordinary spring from 0 does", () => {
    const [plain, added] = [{ x: 0 }, { x: 5 }];
    const options = { velocity: 300, bounce: 0.4 };
    const springs = [spring(plain, { x: 2 }, options), spring(added, { x: 2 }, { ...options, additive: true })];
    for (const time of [0.05, 0.3, 1]) {
      for (const each of springs) each.seek(time);
      expect(added.x).toEqual(near(plain.x + 5));
    }
  });

  const box = { x: 0 };
  test.each([
    [() => push(box, { x: colorTo(1) }), "props.x must be a number, by() or through() numbers"],
    [() => push(box, { x: turnTo(1) }), "props.x must be a number, by() or through() numbers"],
    [() => push(box, { y: 1 }), "target.y must be a finite number"],
    [() => tween(box, { x: 1 }, { additive: 1 }), "additive must be a boolean"],
    [() => spring(box, { x: 1 }, { additive: "yes" }), "additive must be a boolean"],
  ])("bad input is refused: %s", (call, message) => expect(call).toThrow(message));
});

describe("in a sequence", () => {
  /** Plays it, and then seeks to the same times backwards, which must give the same values. */
  function valuesOf(build, count) {
    const [clock, box] = [new Clock(), { x: 0 }];
    const sequence = clock.play(build(box));
    const played = Array.from({ length: count }, (_, step) => clock.advance(step && 0.5) ?? box.x);
    const sought = played.map((_, step) => sequence.seek((count - 1 - step) / 2) && box.x);
    expect(sought.reverse()).toEqual(played);
    return played;
  }

  test("an offset displaces no other child", () => {
    const build = (box) => new Sequence().add(move(box, { x: 100 }, { duration: 2 })).join(push(box, { x: 10 }));
    expect(valuesOf(build, 5)).toEqual([0, 30, 60, 85, 110]);
  });

  test("a later child starts from the offsets that have ended, and ends on its own value", () => {
    const build = (box) =>
      new Sequence()
        .add(push(box, { x: 10 }))
        .add(push(box, { x: 10 }))
        .add(move(box, { x: 0 }))
        .add(push(box, { x: 2 }))
        .insert(4.25, set(box, { x: 7 }));
    expect(valuesOf(build, 10)).toEqual([0, 5, 10, 15, 20, 10, 0, 1, 2, 7]);
  });

  test("each cycle begins without the offsets of the last", () => {
    const build = (box) => new Sequence({ repeat: 1 }).add(push(box, { x: 10 })).addInterval(0.5);
    expect(valuesOf(build, 7)).toEqual([0, 5, 10, 0, 5, 10, 10]);
  });

  test("from shows ahead of time only in the property's first child", () => {
    const recoil = (box) => push(box, { x: 0 }, { from: { x: 8 } });
    const build = (box) => new Sequence().addInterval(0.5).add(recoil(box)).add(recoil(box));
    expect(valuesOf(build, 6)).toEqual([8, 8, 4, 8, 4, 0]);
  });

  sliced("an ended child passes into the start value of a tween outside", ({ clock, box, trace }) => {
    clock.play(new Sequence().add(push(box, { x: 10 }, { duration: 0.5 })).addInterval(1));
    clock.after(1, () => clock.play(move(box, { x: 100 })));
    expect(trace(HALVES, () => box.x)).toEqual([10, 10, 55, 100]);
  });
});

describe("shake", () => {
  function sample(options, amplitudes = { x: 5, y: 5 }) {
    const box = { x: 0, y: 0 };
    const shaking = shake(box, amplitudes, { duration: 1, ...options });
    return Array.from({ length: 2001 }, (_, step) => shaking.seek(step / 2000) && { ...box });
  }
  const xs = (...values) => sample(...values).map(({ x }) => x);
  const peak = (values) => Math.max(...values.map(Math.abs));

  test.each([0, 1, 2, 0.5, -7, 1e21])(
    "with seed %s is smooth, bounded, dies away and swings at its frequency",
    (seed) => {
      const values = xs({ seed });
      const steps = values.slice(1).map((x, at) => x - values[at]);
      const crossings = values.filter((x, at) => x * values[at - 1] < 0).length;
      expect([values[0], values.at(-1)]).toEqual([0, 0]);
      expect(peak(values)).toBeLessThanOrEqual(5);
      expect(peak(values)).toBeGreaterThan(2);
      expect(peak(values.slice(1500))).toBeLessThan(5 / 16);
      expect(peak(steps.slice(1).map((step, at) => step - steps[at]))).toBeLessThan(0.08);
      expect(Math.abs(crossings - 40)).toBeLessThanOrEqual(5);
    },
  );

  test("depends on seed, key and time alone", () => {
    expect(xs({}, { x: 5 })).toEqual(xs({}, { y: 1, x: 5 }));
    expect(xs({ seed: 1 })).not.toEqual(xs({ seed: 2 }));
    expect(sample().map(({ y }) => y)).not.toEqual(xs());
  });

  staged("leaves nothing, whether it ends or is aborted", playables, ({ clock, box, ramp, run }) => {
    box.y = 0.1;
    const driver = clock.play(ramp(box, { x: 100 }));
    clock.play(shake(box, { x: 5, y: 5 }));
    const aborted = [shake(box, { y: 3 }, { duration: 9 }), new Sequence().add(shake(box, { x: 3 }, { duration: 9 }))];
    for (const each of aborted) clock.play(each);
    run(0.75);
    expect(box.x).not.toBe(75);
    for (const each of aborted) each.abort();
    expect([box, driver.status]).toEqual([{ x: 75, y: 0.1 }, "playing"]);
  });

  test.each([
    [{ x: -1 }, {}, "the amplitude of x must be 0 or more"],
    [{ x: by(1) }, {}, "the amplitude of x must be a finite number"],
    [{ z: 1 }, {}, "target.z must be a finite number"],
    [{ x: 1 }, { frequency: 0 }, "frequency must be above 0"],
    [{ x: 1 }, { seed: "a" }, "seed must be a finite number"],
    [{ x: 1 }, { ease: "linear" }, '"ease"'],
  ])("refuses %o with %o", (amplitudes, options, message) => {
    expect(() => shake({ x: 0 }, amplitudes, options)).toThrow(message);
  });
});
