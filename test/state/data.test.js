import { runInNewContext } from "node:vm";
import { by, Clock, cssEasing, cubicBezier, MotionPath, steps, tween } from "escapement";
import { bound, checksum, deserialize, serialize } from "escapement/state";
import { describe, expect, test } from "vitest";

const travelled = (value, names) => deserialize(serialize(value, names), names);

describe("by value", () => {
  test.each([
    [[undefined, null, true, false, 0, -0, NaN, Infinity, -Infinity, 0.1, 2 ** 53, -(2 ** 40), 5e-324]],
    [["", "é🙂", "\ud800 half a pair", `\ufeff${"long ".repeat(99)}`, 0n, -(2n ** 100n)]],
    [{ list: Object.assign([1], { 3: 4, note: "holes" }), bare: Object.assign(Object.create(null), { a: 1 }) }],
    [new Map([[{ id: 1 }, new Set([1, "a", {}])]])],
    [[Float32Array.of(0.1, -0), BigInt64Array.of(-5n), Uint8ClampedArray.of(255), new DataView(new ArrayBuffer(3))]],
    [7],
    [undefined],
  ])("gives the same data back (%#)", (data) => {
    expect(travelled(data)).toStrictEqual(data);
  });

  test("takes a typed array whose buffer is of another realm, as they are in Jest", () => {
    const numbers = new Float64Array(runInNewContext("new ArrayBuffer(16)")).fill(0.5);
    expect(travelled(numbers)).toStrictEqual(Float64Array.of(0.5, 0.5));
  });

  test("keeps identity, cycles and shared buffers", () => {
    const numbers = new Float64Array(4);
    const hero = { numbers, tail: numbers.subarray(2) };
    hero.self = hero;
    const [first, second] = travelled([hero, new Set([hero])]);
    first.tail[0] = 5;
    expect([first === hero, first.self === first, second.has(first), first.numbers[2]]).toEqual([false, true, true, 5]);
  });

  test("a list of 100,000 links needs no stack", () => {
    let head;
    for (let index = 0; index < 100_000; index++) head = { next: head };
    let count = 0;
    for (let link = travelled(head); link; link = link.next) count++;
    expect(count).toBe(100_000);
  });

  test("an instance of a named class gets its own fields, and runs no constructor or setter", () => {
    let calls = 0;
    class Enemy {
      health = 3;
      constructor() {
        calls++;
      }
      set shield(_) {
        calls++;
      }
    }
    const enemy = Object.defineProperty(new Enemy(), "shield", { value: 1, enumerable: true });
    const opened = travelled(enemy, { Enemy });
    expect([opened instanceof Enemy, { ...opened }, calls]).toEqual([true, { health: 3, shield: 1 }, 1]);
  });

  test("a key named __proto__ stays a key", () => {
    const opened = travelled(JSON.parse('{ "__proto__": { "isAdmin": true }, "constructor": 1 }'));
    expect([Object.keys(opened), opened.isAdmin, {}.isAdmin]).toEqual([
      ["__proto__", "constructor"],
      undefined,
      undefined,
    ]);
  });

  test("easings, motions and paths travel", () => {
    const path = new MotionPath([
      [0, 0],
      [3, 4],
      [6, 0],
    ]);
    const eases = [cubicBezier(0.3, -0.4, 0.6, 1.3), steps(3), cssEasing("linear(0, 0.8 20%, 1)")];
    const opened = travelled({ path, eases, nudge: by(3) });
    expect(opened.eases.map((ease) => ease(0.4))).toEqual(eases.map((ease) => ease(0.4)));
    expect(opened.path.pointAt(2.5)).toEqual(path.pointAt(2.5));
    const box = { x: 1 };
    tween(box, { x: opened.nudge }).finish();
    expect(box.x).toBe(4);
  });
});

describe("by name", () => {
  const add = (counter, step, more = 0) => (counter.count += step + more);

  test("bound takes its values along, and its caller's arguments follow them", () => {
    const counter = { count: 0 };
    const opened = travelled({ counter, hit: bound(bound(add, counter), 2) }, { add });
    expect([opened.hit(10), opened.counter.count, counter.count]).toEqual([12, 12, 0]);
  });

  test("a name covers what its object holds directly, and a direct name wins", () => {
    const [first, second, other] = [() => 1, () => 2, () => 3];
    const bytes = serialize([first, second], { handlers: [first, second], second });
    expect(deserialize(bytes, { handlers: [other, other], second: first })).toEqual([other, first]);
  });

  test("names may be a function, which is asked once for each name that the save uses", () => {
    const model = () => new (class Model {})();
    const names = { orc1: model(), orc2: model(), unused: model() };
    const asked = [];
    const opened = deserialize(serialize([names.orc1, names.orc2, names.orc1], names), (name) => ({
      made: asked.push(name),
    }));
    expect([asked, opened]).toEqual([
      ["orc1", "orc2"],
      [{ made: 1 }, { made: 2 }, { made: 1 }],
    ]);
  });

  test("all the missing names are listed, and nothing inherited counts as given", () => {
    const names = { add, toString: () => {}, clips: [() => {}, () => {}] };
    const bytes = serialize([add, names.toString, names.clips[1]], names);
    expect(() => deserialize(bytes, { clips: [add] })).toThrow(
      expect.objectContaining({
        name: "FormatError",
        message: expect.stringContaining('"add", "toString", "clips[1]"'),
      }),
    );
  });
});

describe("what cannot travel is refused, with its path and the way out", () => {
  class Orc {}
  const stats = { health: 3 };

  test.each([
    [{ enemies: [{ onHit() {} }] }, {}, /game\.enemies\[0\]\.onHit: it is a function \(onHit\).*bound\(/],
    [{ boss: new Orc() }, {}, /game\.boss: it is an instance of Orc.*Add the class to names/],
    [{ since: new Date() }, { Date }, /game\.since: it is an instance of Date/],
    [{ byId: new Map([["a b", Promise.resolve()]]) }, {}, /game\.byId\["a b"\]: it is an instance of Promise/],
    [{ id: Symbol() }, {}, /game\.id: it is a symbol/],
    [
      {
        get speed() {
          return 1;
        },
      },
      {},
      /game\.speed: it is a getter/,
    ],
    [{ stats }, { hero: { stats } }, /game\.stats: it is data that is also reached by name, as hero\.stats/],
    [{ stats }, { hero: { userData: [stats] } }, /also reached by name, within hero\.userData/],
    [{}, { clock: new Clock() }, /names\.clock must be left out/],
  ])("%#", (game, names, message) => {
    for (const call of [serialize, checksum]) expect(() => call({ game }, names)).toThrow(message);
  });
});

test("a checksum is 16 hex digits, and tells apart values that only look alike", () => {
  const shared = {};
  const values = [
    0,
    -0,
    "0",
    [0],
    [[0]],
    { 0: 0 },
    null,
    undefined,
    false,
    0n,
    [shared, shared],
    [{}, {}],
    Int8Array.of(0),
    Uint8Array.of(0),
  ];
  const sums = values.map((value) => checksum(value));
  expect(sums.filter((sum) => /^[0-9a-f]{16}$/.test(sum))).toEqual([...new Set(sums)]);
});
