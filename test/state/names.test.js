import { Clock, tween, tweenValue } from "escapement";
import { deserialize, serialize } from "escapement/state";
import { expect, test, vi } from "vitest";

// Pixi reads `navigator` as it loads, and Node 20 has none.
vi.stubGlobal("navigator", { userAgent: "" });
const { Container } = await import("pixi.js");

test.each(["__proto__", "constructor"])("a finder that reads a table cannot be made to hand out its %s", (name) => {
  const [clock, target, table] = [new Clock(), { isAdmin: 0 }, {}];
  clock.play(tween(target, { isAdmin: 1 }));
  const bytes = serialize(clock, { [name]: target });
  expect(() => deserialize(bytes, (wanted) => table[wanted])).toThrow(`not given: "${name}"`);
  expect("isAdmin" in {}).toBe(false);
});

test("names that are a Map, and a finder that is asynchronous, are refused", () => {
  const bytes = serialize(test, { test });
  expect(() => serialize(test, new Map())).toThrow("Object.fromEntries");
  expect(() => deserialize(bytes, async () => test)).toThrow("Load it before opening.");
});

test.each([
  ["is read-only", { second: Object.freeze({ x: 0 }) }, /x is read-only/],
  ["throws", { show: () => JSON.parse("{") }, /does not fit the names given/],
])("if one named thing %s, the others keep their values", (_, change, message) => {
  const lend = () => ({ paused: { x: 0 }, first: { x: 0 }, second: { x: 0 }, show() {} });
  const [clock, names, others] = [new Clock(), lend(), { ...lend(), ...change }];
  const [held] = [names.paused, names.first, names.second].map((target) => clock.play(tween(target, { x: 1 })));
  clock.play(tweenValue(0, 1, names.show));
  clock.advance(0.1);
  held.pause();
  expect(() => deserialize(serialize(clock, names), others)).toThrow(
    expect.objectContaining({ name: "FormatError", message: expect.stringMatching(message) }),
  );
  expect([others.paused.x, others.first.x, others.second.x]).toEqual([0, 0, 0]);
});

test.each(["position", "scale", "pivot", "skew", "origin"])("a tween of %s opens on a new Pixi container", (point) => {
  const [clock, saved, fresh] = [new Clock(), new Container(), new Container()];
  clock.play(tween(saved[point], { x: 4 }, { from: { x: 2 }, duration: 1 }));
  clock.advance(0.5);
  const opened = deserialize(serialize(clock, { ship: saved }), { ship: fresh });
  expect(fresh[point].x).toBe(3);
  opened.advance(0.5);
  expect(fresh[point].x).toBe(4);
  expect(new Container()[`_${point}`].x).toBe(point === "scale" ? 1 : 0);
});
