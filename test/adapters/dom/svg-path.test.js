import * as dom from "escapement/dom";
import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";

// Vitest would rewrite an imported name inside the functions that run in the page.
const { svgPath } = dom;

const PATHS = [
  "M10 20L110 20 110 90",
  "m10 20 30 40h50v-30H200V90z",
  "M10,80C40,10 65,10 95,80S150,150 180,80s30-40 50 0",
  "M10 80Q52.5 10 95 80T180 80t40 20L0 0T50 50S70 90 100 20",
  "M10 50A40 40 0 0 1 90 50",
  "M10 50a40 40 0 0180 0a20 20 0 1020 20",
  "M80 80A45 25 30 1 1 125 100a45 25-70 0 0 30 30A30 60 200 1 0 140 90a50 50 0 0 1 20 5",
  "M0 0A5 8 20 0 0 100 40",
  "M0 0A0 8 0 0 0 100 40A9 9 0 1 1 100 40l10 0",
  "M.5.5l1e2-.5e1\n\t+20+30",
  "M10 10h50v50zl-40 80",
  "M0 0h100M300 300m-100-100v60M9 9",
  "M0 0C0 0 100 0 100 0C200 100 0 100 100 0",
];

describeBrowsers("svgPath", () => {
  test("it has the browser's length and points for every command", async () => {
    const page = await openStage('<svg><path id="track"/></svg>');
    const errors = await page.evaluate(
      (paths) =>
        paths.map((text) => {
          track.setAttribute("d", text);
          const [path, length] = [svgPath(track), track.getTotalLength()];
          const gaps = Array.from({ length: 38 }, (_, step) => {
            const [x, y] = path.pointAt((path.length * step) / 37);
            const point = track.getPointAtLength(Math.min((length * step) / 37, length - 1e-3));
            return Math.hypot(x - point.x, y - point.y);
          });
          return Math.max(Math.abs(path.length - length), ...gaps) / length;
        }),
      PATHS,
    );
    // Browsers measure curves to about a thousandth.
    expect(PATHS.filter((_, index) => !(errors[index] < 1e-3))).toEqual([]);
  });

  test("an element goes along it at a steady speed, facing the way", async () => {
    const page = await openStage(`<svg width="400" height="400" viewBox="0 0 200 200" style="position: fixed; top: 0">
      <path id="track" d="M20 100a80 80 0 0 1 160 0"/><circle id="icon" r="4"/></svg>`);
    const seen = await page.evaluate(() => {
      const motion = play(tween(style(icon), along(svgPath(track), { heading: "angle" }), { speed: 80 }));
      return [0, 0.25, 0.5, 1].map((progress) => {
        motion.progress = progress;
        const { x, y, width, height } = icon.getBoundingClientRect();
        return [x + width / 2, y + height / 2, style(icon).angle, motion.duration];
      });
    });
    const corner = 200 - 160 * Math.SQRT1_2;
    const wanted = [
      [40, 200, -90],
      [corner, corner, -45],
      [200, 40, 0],
      [360, 200, 90],
    ];
    expect(seen).toEqual(wanted.map((row) => [...row, Math.PI].map((number) => expect.closeTo(number, 1))));
  });
});

test("an arc is within a hundred-thousandth of its radius, and needs no page", () => {
  const circle = svgPath("M100 0A100 100 0 1 1 -100 0A100 100 0 1 1 100 0");
  for (let distance = 0; distance < 628; distance += 7) {
    expect(Math.abs(Math.hypot(...circle.pointAt(distance)) - 100)).toBeLessThan(1e-3);
  }
  expect(circle.length).toBeCloseTo(200 * Math.PI, 2);
});

test("a path that ends where it begins goes round again, and another stops", () => {
  for (const text of ["M0 0h10v10h-10z", "M0 0h10v10h-10v-10"]) expect(svgPath(text).pointAt(45)).toEqual([5, 0]);
  expect(svgPath("M0 0h10v10h-10").pointAt(45)).toEqual([0, 10]);
  expect([svgPath("M3 4").length, svgPath("M3 4").pointAt(1)]).toEqual([0, [3, 4]]);
});

test.each([
  ["#track", 'but is "#track". For an element, use querySelector.'],
  ["", "Path data begins with M."],
  ["L1 1", "Path data begins with M."],
  ["M0 0L5", "Unterminated command"],
  ["M0 0X5", 'Unexpected character "X"'],
  ["M0 0L1e999 0", "too large"],
  [null, "path must be a <path> element, or path data"],
  [{ localName: "circle" }, "path must be a <path> element, or path data"],
  [{ localName: "path", getAttribute: () => null }, 'the d of path must be path data, but is "".'],
])("%j is refused", (path, message) => expect(() => svgPath(path)).toThrow(message));
