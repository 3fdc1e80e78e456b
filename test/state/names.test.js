import { Clock, Sequence, tween, tweenValue } from "escapement";
import { checksum, deserialize, serialize } from "escapement/state";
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

test("a playable that writes to a named object leaves the saved values of the others", () => {
  const [game, names, others] = [{ clock: new Clock(), ship: { x: 0 } }, { model: { x: 0 } }, { model: { x: 0 } }];
  const moves = [game.ship, names.model].map((target) => tween(target, { x: 8 }, { duration: 1, ease: "linear" }));
  game.clock.play(new Sequence().add(moves[0]).join(moves[1]));
  game.clock.advance(0.5);
  game.ship.x = 1;
  const opened = deserialize(serialize(game, names), others);
  expect([opened.ship.x, others.model.x]).toEqual([1, 4]);
  expect(checksum(opened, others)).toBe(checksum(game, names));
});
