import * as exported from "escapement/math";
import { expect, test } from "vitest";
import { SPECIAL } from "./arguments.js";
import { fixedPoint } from "./reference.js";

const math = { ...exported };
const { acos, asin, atan2, cos, exp, hypot, log, pow, sin, tan } = math;

const singles = SPECIAL.map((x) => [x]);
const pairs = SPECIAL.flatMap((x) => SPECIAL.map((y) => [x, y]));

test.each([
  ...["sin", "cos", "tan", "asin", "acos", "exp", "log"].map((name) => [name, singles]),
  ["atan2", pairs],
  ["pow", pairs],
  ["hypot", [[], ...singles, ...pairs]],
])("%s agrees with the platform on zeros, infinities, NaN and the ends of the range", (name, lists) => {
  const wrong = lists.filter((given) => {
    const [ours, theirs] = [math[name](...given), Math[name](...given)];
    if (theirs === 0 || !Number.isFinite(theirs)) return !Object.is(ours, theirs);
    return !(Math.abs(ours - theirs) <= Math.abs(theirs) * 2 * Number.EPSILON);
  });
  expect(wrong).toEqual([]);
});

test("well-known values are the nearest doubles", () => {
  const { PI } = Math;
  expect([sin(PI / 2), cos(0), cos(PI), sin(PI), tan(PI / 4)]).toEqual([
    1,
    1,
    -1,
    1.2246467991473532e-16,
    1 - 2 ** -53,
  ]);
  expect([asin(1), asin(-1), acos(0), acos(-1), acos(1)]).toEqual([PI / 2, -PI / 2, PI / 2, PI, 0]);
  expect([atan2(1, 1), atan2(0, -1), atan2(-0, -0), atan2(-1, 0)]).toEqual([PI / 4, PI, -PI, -PI / 2]);
  expect(atan2(Infinity, -Infinity)).toBe((3 * PI) / 4);
  expect([exp(0), exp(1), log(1), log(Math.E), log(2), log(10)]).toEqual([1, Math.E, 0, 1, Math.LN2, Math.LN10]);
  expect([hypot(3, 4), hypot(2, -3, 6), hypot(-7)]).toEqual([5, 7, 7]);
});

test("a power that a double can hold is exact", () => {
  for (let base = 2n; base < 200n; base++) {
    for (let exponent = 1n; base ** exponent < 2n ** 53n; exponent++) {
      expect(pow(-Number(base), Number(exponent))).toBe(Number((-base) ** exponent));
    }
    expect(pow(Number(base * base), 0.5)).toBe(Number(base));
  }
  for (let exponent = -1074, power = Number.MIN_VALUE; exponent <= 1024; exponent++, power *= 2) {
    expect(pow(2, exponent)).toBe(power);
  }
});

test("the cosine keeps its digits at the double that lies nearest to a quarter turn", () => {
  const angle = 6381956970095103 * pow(2, 797);
  const reference = fixedPoint(1400);
  expect(Math.abs(cos(angle))).toBeLessThan(1e-18);
  expect(reference.unitsOff(cos(angle), reference.cos(reference.from(angle)))).toBeLessThan(1);
});
