import { cssEasing, cubicBezier, steps } from "escapement";
import { expect, test } from "vitest";
import { describeEase, easeFromDescription } from "../../src/curves/ease-description.js";
import { EASE_NAMES, readyEase } from "../../src/curves/easing.js";

const samples = (easing) => Array.from({ length: 98 }, (_, index) => easing(index / 97));

test("every named ease is described by its name", () => {
  for (const name of EASE_NAMES) {
    expect(describeEase(readyEase("ease", name))).toBe(name);
    expect(easeFromDescription(name)).toBe(readyEase("ease", name));
  }
});

test.each([
  ["a Bézier curve", cubicBezier(1 / 3, -1e-7, Number.MIN_VALUE, 1e21)],
  ["a Bézier curve with -0", cubicBezier(-0, -0, 1, -0)],
  ["steps", steps(7, "jump-none")],
  ["very many steps", steps(1e21)],
  ...["linear", "EASE-in", "step-start", "linear(0, /* peak */ 1.2 30% 40%, 1"].map((text) => [text, cssEasing(text)]),
])("%s comes back from its description with the same bits", (_, easing) => {
  const again = easeFromDescription(describeEase(easing));
  expect(samples(again)).toEqual(samples(easing));
  expect(describeEase(again)).toBe(describeEase(easing));
});

test("a user's function has no description, whatever properties it has", () => {
  expect(describeEase(Object.assign((t) => t, cssEasing("ease"), { css: "ease" }))).toBeUndefined();
});

test("unknown text is refused", () => {
  expect(() => easeFromDescription("wobble")).toThrow(RangeError);
});
