import { along, Clock, cubicBezier, MotionPath, shake, tween } from "escapement";
import { checksum, deserialize, serialize } from "escapement/state";
import { expect, test } from "vitest";

test("a named object gets its offsets back, with a move of the base that they had yet to notice", () => {
  const [clock, hero, twin] = [new Clock(), { x: 0 }, { x: 77 }];
  clock.play(tween(hero, { x: 10 }, { duration: 1, additive: true }));
  clock.play(shake(hero, { x: 1 }));
  clock.advance(0.25);
  hero.x += 3;
  const opened = deserialize(serialize(clock, { hero }), { hero: twin });
  expect(twin.x).toBe(hero.x);
  for (const each of [clock, opened]) each.advance(1);
  expect([hero.x, twin.x]).toEqual([13, 13]);
});

test("a checksum counts a path and an easing by their shapes, and does not tell them from their copies", () => {
  const pathTo = (x) => new MotionPath([0, x].map((end) => [end, 1]));
  const [path, ease] = [pathTo(5), cubicBezier(0.1, 0.2, 0.3, 1)];
  const fly = (clock, way = path, by = ease) => {
    clock.play(tween({ x: 0, y: 0 }, along(way), { ease: by }));
    return checksum(clock);
  };
  const clock = new Clock();
  fly(clock);
  const bytes = serialize(clock);
  const sum = fly(clock);
  expect(fly(deserialize(bytes))).toBe(sum);
  expect(fly(deserialize(bytes), pathTo(6))).not.toBe(sum);
  expect(fly(deserialize(bytes), path, cubicBezier(0.1, 0.2, 0.4, 1))).not.toBe(sum);
});
