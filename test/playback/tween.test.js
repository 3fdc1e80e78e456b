import { by, Clock, colorTo, Sequence, set, slerpTo, steps, through, tween, tweenValue } from "escapement";
import { describe, expect, test } from "vitest";
import { crowd, failWith, near, sliced, staged, tweens } from "./stage.js";

const second = { duration: 1 };
const each = (name, body) => staged(name, tweens, body);

describe("start values", () => {
  each("a tween lasts 0.3 and is linear by default", ({ clock, run, box }) => {
    expect(clock.play(tween(box, { x: 10 })).duration).toBe(0.3);
    run(0.075);
    expect(box.x).toBe(2.5);
  });

  each("they are read when it first begins to move, and then kept", ({ clock, run, box }) => {
    const slide = tween(box, { x: 10 }, { duration: 1, delay: 1, repeat: 1 });
    box.x = 1;
    clock.play(slide);
    run(0.5);
    box.x = 2;
    run(2);
    expect(box.x).toBe(6);
    expect(slide.seek(0.25) && box.x).toBe(4);
    slide.finish().start();
    run(1);
    expect(box.x).toBe(2);
  });

  each("reset forgets them", ({ clock, run, box }) => {
    const slide = clock.play(tween(box, { x: 10 }, second)).reset();
    box.x = 6;
    slide.start();
    run(0.5);
    expect(box.x).toBe(8);
  });

  each("from gives some of them, and shows through the delay", ({ clock, run }) => {
    const sprite = { alpha: 1, position: { x: 1, y: 1 } };
    const props = { alpha: 1, position: { x: 10, y: 10 } };
    const slide = clock.play(tween(sprite, props, { duration: 1, delay: 1, from: { alpha: 0, position: { x: 4 } } }));
    expect(sprite).toEqual({ alpha: 0, position: { x: 4, y: 1 } });
    sprite.position.y = 2;
    run(1.5);
    expect(sprite).toEqual({ alpha: 0.5, position: { x: 7, y: 6 } });
    slide.reset();
    expect(sprite).toEqual({ alpha: 1, position: { x: 1, y: 2 } });
  });

  each("changing props afterwards changes nothing", ({ clock, run, box }) => {
    const props = { x: 10 };
    const from = { x: 2 };
    const slide = tween(box, props, { duration: 1, from });
    props.x = from.x = 99;
    clock.play(slide);
    run(0.5);
    expect(box.x).toBe(6);
  });
});

describe("targets", () => {
  each("nested objects, arrays and typed arrays are written in place", ({ clock, run }) => {
    const parts = { deep: { er: { x: 0, y: 5 } }, list: [0, 1, 2], floats: Float32Array.of(0, 1), points: [{ x: 0 }] };
    const target = { ...parts };
    clock.play(tween(target, { deep: { er: { x: 2 } }, list: { 2: 4 }, floats: [2, 3], points: [{ x: 4 }] }, second));
    run(0.5);
    expect(parts).toEqual({
      deep: { er: { x: 1, y: 5 } },
      list: [0, 1, 3],
      floats: Float32Array.of(1, 2),
      points: [{ x: 2 }],
    });
    for (const name in parts) expect(target[name]).toBe(parts[name]);
  });

  each("a typed array can be both the target and the end values", ({ clock, run }) => {
    const weights = new Float64Array(3);
    clock.play(tween(weights, Float32Array.of(2, 4, 6), second));
    run(0.5);
    expect([...weights]).toEqual([1, 2, 3]);
  });

  each("accessors are used, and the target gains nothing", ({ clock, run }) => {
    class Sprite {
      #x = 0;
      get x() {
        return this.#x;
      }
      set x(x) {
        this.#x = x;
      }
    }
    const sprite = new Sprite();
    clock.play(tween(sprite, { x: 10 }, second));
    run(0.5);
    expect([sprite.x, Reflect.ownKeys(sprite)]).toEqual([5, []]);
  });

  each("a property of any name is written to itself alone", ({ clock, run }) => {
    const names = "x y z alpha opacity rotation angle scale width height value volume".split(" ");
    const target = Object.fromEntries(names.map((name) => [name, 0]));
    clock.play(tween(target, Object.fromEntries(names.map((name, index) => [name, 2 * index])), second));
    run(0.5);
    expect(Object.values(target)).toEqual([...names.keys()]);
  });

  test("a crowd of unlike tweens gives, bit for bit, what each gives alone", () => {
    const options = [
      {},
      { repeat: 3, yoyo: true },
      { repeat: Infinity, repeatDelay: 0.1 },
      { delay: 0.3 },
      { rate: 0.7 },
    ];
    const eases = ["linear", "backOut", "bounceInOut", Math.sqrt];
    const props = [{ x: 0.1 }, { x: 3, y: by(-7) }, { y: 1, x: 2 }, { inner: { x: 1 / 3 }, x: 4 }];
    function start(clockOf) {
      return Array.from({ length: 80 }, (_, index) => {
        const box = { x: 0.7, y: index, inner: { x: 0 } };
        const timing = { duration: 0.2 + index / 70, ease: eases[(index >> 2) % 4], ...options[index % 5] };
        clockOf().play(tween(box, props[index % 4], timing), index % 3 ? "forward" : "reverse");
        return box;
      });
    }
    const clock = new Clock();
    const alone = start(() => clock.child());
    const together = start(() => clock);
    for (let frame = 0; frame < 60; frame++) {
      clock.advance(1 / 20);
      expect(together).toEqual(alone);
    }
  });
});

describe("motions", () => {
  each("an easing is a name or a function, and the end value is exact with either", ({ clock, trace }) => {
    const boxes = ["quadIn", steps(2), (progress) => progress * 0.5].map((ease) => {
      const box = { x: 0 };
      clock.play(tween(box, { x: 16 }, { duration: 1, ease }));
      return box;
    });
    expect(trace([0.75, 0.25], () => boxes.map(({ x }) => x))).toEqual([
      [9, 8, 6],
      [16, 16, 16],
    ]);
  });

  each("a yoyo's way back retraces the easing", ({ clock, trace, box }) => {
    clock.play(tween(box, { x: 16 }, { duration: 1, ease: "quadIn", repeat: 1, yoyo: true }));
    expect(trace([0.25, 1.5], () => box.x)).toEqual([1, 1]);
  });

  each("by is relative to the start value, in every cycle and run", ({ clock, trace, box }) => {
    const slide = tween(box, { x: by(4), y: by(-4) }, { duration: 1, repeat: 1, from: { y: 20 } });
    box.x = 10;
    clock.play(slide);
    expect(trace([1.5, 1], () => [box.x, box.y])).toEqual([
      [12, 18],
      [14, 16],
    ]);
    slide.start();
    expect(trace([3], () => box.x)).toEqual([14]);
  });

  each("through visits evenly spaced values, with the easing over the whole", ({ clock, trace, box }) => {
    clock.play(tween(box, { x: through(8, 0.1) }, second));
    clock.play(tween(box, { y: through(8, 0, 4, 2) }, { duration: 1, ease: "quadIn" }));
    expect(trace([0.25, 0.25, 0.5], () => [box.x, box.y])).toEqual([
      [4, 2],
      [8, 8],
      [0.1, 2],
    ]);
  });

  each("colorTo blends by channel, and an overshoot stays within each", ({ clock, trace }) => {
    const sprite = { tint: 0x0000ff, glow: 0x00ff00 };
    clock.play(tween(sprite, { tint: colorTo(0xc82000) }, second));
    clock.play(tween(sprite, { glow: colorTo(0xff0000) }, { duration: 1, ease: "backOut" }));
    expect(trace([0.5, 0.5], () => [sprite.tint, sprite.glow])).toEqual([
      [0x641080, 0xff0000],
      [0xc82000, 0xff0000],
    ]);
  });

  each("slerpTo turns the short way at constant speed, in an object or an array", ({ clock, run }) => {
    const aboutZ = (degrees) => [0, 0, Math.sin((degrees * Math.PI) / 360), Math.cos((degrees * Math.PI) / 360)];
    const node = { quaternion: { x: 0, y: 0, z: 0, w: 1 }, list: [0, 0, 0, 1] };
    const [x, y, z, w] = aboutZ(120);
    clock.play(tween(node, { quaternion: slerpTo(aboutZ(240)), list: slerpTo({ x, y, z, w }) }, second));
    run(0.25);
    const turned = Object.values(node.quaternion).map((part) => part * Math.sign(node.quaternion.w));
    expect([turned, node.list]).toEqual(near([aboutZ(-30), aboutZ(30)]));
    run(1);
    expect([Object.values(node.quaternion), node.list]).toEqual([aboutZ(240), aboutZ(120)]);
  });

  each("slerpTo can turn the target itself", ({ clock, run }) => {
    const quaternion = { x: 0, y: 0, z: 0, w: 1 };
    clock.play(tween(quaternion, slerpTo([0, 0, 1, 0]), second));
    run(0.5);
    expect(Object.values(quaternion)).toEqual(near([0, 0, Math.SQRT1_2, Math.SQRT1_2]));
  });

  test.each(tweens)("an easing that throws is reported once a frame by a $name, and harms no other", ({ crowded }) => {
    const errors = [];
    const clock = new Clock({ onError: ({ message }) => errors.push(message) });
    const box = { x: 0, y: 0 };
    if (crowded) crowd(clock);
    clock.play(tween(box, { x: 1 }, { duration: 1, ease: (progress) => progress && failWith("bad ease")() }));
    clock.play(tween(box, { y: 1 }, second));
    clock.advance(0.5);
    expect([errors, box]).toEqual([["bad ease"], { x: 0, y: 0.5 }]);
  });
});

describe("tweenValue", () => {
  each("it calls its setter at the start, in each frame, and with the exact end", ({ clock }) => {
    const seen = [];
    clock.play(tweenValue(0.7, 0.1, (...values) => seen.push(values), second));
    for (const step of [0.5, 1, 1]) clock.advance(step);
    expect(seen).toEqual([[0.7], [near(0.4)], [0.1]]);
  });

  sliced("its setter is queued like a handler, so it may steer the tween", ({ clock, run, watch, heard }) => {
    const count = tweenValue(0, 10, (value) => value === 0 && count.pause(), second);
    clock.play(watch(count, "started playing paused"));
    run(2);
    expect([count.status, heard()]).toEqual(["paused", "started@0 playing@0 paused@0"]);
  });

  test("its setter's error is a handler's error", () => {
    const errors = [];
    const clock = new Clock({ onError: ({ message }) => errors.push(message) });
    const count = clock.play(tweenValue(0, 1, failWith("bad setter")));
    clock.advance(1);
    expect([errors, count.status]).toEqual([["bad setter", "bad setter"], "completed"]);
  });
});

describe("set", () => {
  sliced("it assigns values of any type in no time, and undoes that in reverse", ({ clock, run }) => {
    const texture = {};
    const sprite = { visible: false, name: "a", texture: null };
    const change = clock.play(set(sprite, { visible: true, name: "b", texture }));
    run(0);
    expect([sprite, change.duration, change.status]).toEqual([{ visible: true, name: "b", texture }, 0, "completed"]);
    expect(sprite.texture).toBe(texture);
    change.start("reverse");
    run(0);
    expect(sprite).toEqual({ visible: false, name: "a", texture: null });
  });

  sliced("in a sequence it follows the playhead, in play and in a seek", ({ clock, trace }) => {
    const light = { color: "red" };
    const phases = new Sequence({ repeat: 1, yoyo: true })
      .insert(1, set(light, { color: "amber" }))
      .insert(2, set(light, { color: "green" }))
      .addInterval(1);
    clock.play(phases);
    const colors = ["red", "amber", "green", "green", "amber", "red"];
    expect(trace([0.5, 1, 1, 1, 1, 1], () => light.color)).toEqual(colors);
    expect([2.5, 0.5, 4.5, 2].map((time) => phases.seek(time) && light.color)).toEqual([
      "green",
      "red",
      "amber",
      "green",
    ]);
  });
});

test.each([
  [(box) => tween(box, { xx: 1 }), "target.xx must be a finite number, but is undefined"],
  [(box) => tween(box, { name: 1 }), 'target.name must be a finite number, but is "box"'],
  [(box) => tween(box, { inner: { z: 1 } }), "target.inner.z must be"],
  [(box) => tween(box, { inner: 1 }), "target.inner must be a finite number, but is an object"],
  [(box) => tween(box, { x: { y: 1 } }), "target.x must be an object"],
  [(box) => tween(box, { list: [1, 2] }), "target.list.1 must be"],
  [(box) => tween(box, { x: Number.NaN }), "props.x must be a finite number, but is NaN"],
  [(box) => tween(box, { x: "+=1" }), "props.x must be a finite number"],
  [(box) => tween(box, { x: undefined }), "props.x must be a finite number"],
  [(box) => tween(box, { x: 1, duration: 1 }), "third argument"],
  [(box) => tween(box, { x: 1 }, 2), "options must be an object"],
  [(box) => tween(box, { x: 1 }, { from: { x: Infinity } }), "from.x must be a finite number"],
  [(box) => tween(box, { x: 1 }, { from: { y: 1 } }), "from.y must be a property of props too"],
  [(box) => tween(box, { x: 1 }, { ease: "quadout" }), 'but is "quadout"'],
  [(box) => tween(box, JSON.parse('{ "__proto__": { "x": 1 } }')), "target.__proto__"],
  [(box) => tween(box, { x: slerpTo([0, 0, 0, 1]) }), "target.x must be an object"],
  [(box) => tween(box, by(1)), /^props must be/],
  [(box) => set(box, { nmae: "a" }), "target.nmae must be a property that exists"],
  [() => tween(null, { x: 1 }), "target must be an object, but is null"],
  [() => tweenValue(0, Number.NaN, () => {}), "to must be a finite number"],
  [() => tweenValue(0, 1, {}), "setter must be a function"],
  [() => by("1"), "amount must be a finite number"],
  [() => through(), "1 or more"],
  [() => through(1, Number.NaN), "values[1] must be"],
  [() => colorTo("#ff0000"), "color must be a whole number"],
  [() => slerpTo([0, 0, 1]), "quaternion.3 must be"],
])("bad input is refused when the tween is made: $1", (make, message) => {
  const makeBox = () => ({ x: 0, y: 0, name: "box", inner: { x: 0 }, list: [0] });
  const box = makeBox();
  expect(() => make(box)).toThrow(message);
  expect(box).toEqual(makeBox());
});

test("tweens that are made one after another keep their own keys", () => {
  const clock = new Clock();
  const inherited = Object.assign(Object.create({ y: 9 }), { x: 6 });
  const ends = [{ x: 1, y: 2 }, inherited, { y: 3, x: 4 }, { y: 5 }, { y: 7, x: 8 }];
  const boxes = ends.map(() => ({ x: 0, y: 0 }));
  for (const [index, props] of ends.entries()) clock.play(tween(boxes[index], props));
  clock.advance(1);
  expect(boxes).toEqual(ends.map((props) => ({ x: 0, y: 0, ...props })));
});
