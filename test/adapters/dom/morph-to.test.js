import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";

const polygon = (points) => `M${points.map((point) => point.map((value) => value.toFixed(3))).join("L")}Z`;
const starPoints = (tips) =>
  Array.from({ length: 2 * tips }, (_, at) =>
    [Math.cos, Math.sin].map((wave) => 100 + (at % 2 ? 45 : 90) * wave((at * Math.PI) / tips)),
  );
const fromIndex = (points, start) => [...points.slice(start), ...points.slice(0, start)];

const SHAPES = {
  square: "M40 40H160V160H40Z",
  triangle: "m100 20 80 150-160 0z",
  circle: "M30 100a70 70 0 10140 0 70 70 0 10-140 0",
  heart: "M100 170C20 110 20 40 70 40q25 0 30 25 5-25 30-25C180 40 180 110 100 170z",
  star: polygon(starPoints(5)),
  ring: "M20 20H180V180H20ZM70 70V130H130V70Z",
  otherRing: "M10 100a90 90 0 10180 0 90 90 0 10-180 0M60 100a40 40 0 1180 0 40 40 0 11-80 0",
  pause: "M40 30h40v140h-40zM120 30h40v140h-40z",
  wave: "M10 100Q40 20 70 100T130 100 190 100",
  menu: "M20 50h160M20 100h160M20 150h160",
};

/** In the page, `morph(from, to)` starts a tween of #shape. `gapTo(text)` is how far its outline strays from another. */
async function openMorphs() {
  const page = await openStage('<svg width="200" height="200"><path id="shape"/><path id="other"/></svg>');
  await page.evaluate(() => {
    window.morph = (from, to, options) => {
      shape.setAttribute("d", from);
      return go(shape, { d: morphTo(to) }, options);
    };
    const pointsOf = (path) => {
      const length = path.getTotalLength();
      return Array.from({ length: 24 }, (_, at) => path.getPointAtLength((length * (at + 0.5)) / 24));
    };
    /** Whether each outline lies within `gap` of the other. */
    window.isNear = (text, gap) => {
      other.setAttribute("d", text);
      shape.parentNode.style.cssText = `stroke: black; stroke-width: ${2 * gap}; stroke-linecap: round; stroke-linejoin: round`;
      return [shape, other].every((path, at, both) =>
        pointsOf(path).every((point) => both[1 - at].isPointInStroke(point)),
      );
    };
    window.fillOf = (path) =>
      Array.from({ length: 100 }, (_, at) => +path.isPointInFill(new DOMPoint((at % 10) * 20 + 7, at * 2 + 3))).join(
        "",
      );
    window.boxOf = () => ["x", "y", "width", "height"].map((name) => Math.round(shape.getBBox()[name]));
  });
  return page;
}

describeBrowsers("morphTo", () => {
  test("any two shapes leave and arrive without a jump in outline or fill, and end on their own text", async () => {
    const page = await openMorphs();
    const faults = await page.evaluate((shapes) => {
      const faults = [];
      for (const [fromName, from] of Object.entries(shapes)) {
        for (const [toName, to] of Object.entries(shapes)) {
          const motion = morph(from, to);
          const check = (what, isRight) => isRight || faults.push(`${fromName} to ${toName}: ${what}`);
          for (const [time, text] of [
            [1e-5, from],
            [1 - 1e-5, to],
          ]) {
            motion.seek(time);
            check(`outline at ${time}`, isNear(text, 0.25));
            check(`fill at ${time}`, fillOf(shape) === fillOf(other));
            check(`text at ${time}`, motion.seek(Math.round(time)) && shape.getAttribute("d") === text);
          }
          check("halfway", motion.seek(0.5) && shape.getTotalLength() > 100 && shape.getBBox().width < 200);
          motion.abort();
        }
      }
      return faults;
    }, SHAPES);
    expect(faults).toEqual([]);
  });

  test("one shape, drawn from another point or the other way round, stays still", async () => {
    const [few, many] = [starPoints(5), starPoints(150)];
    const pairs = [
      [SHAPES.square, "M160 160V40H40V160Z"],
      [SHAPES.square, "M100 160H160V40H40V160Z"],
      [polygon(few), polygon(fromIndex(few, 3).reverse())],
      [polygon(many), polygon(fromIndex(many, 117))],
      [SHAPES.circle, "M128 164.156A70 70 0 0 1 72 35.844A70 70 0 0 1 128 164.156z"],
      [SHAPES.pause, "M160 170h-40v-140h40zM40 170h40v-140h-40z"],
    ];
    const page = await openMorphs();
    const still = await page.evaluate(
      (pairs) => pairs.map(([from, to]) => morph(from, to).seek(0.5) && isNear(from, 0.5)),
      pairs,
    );
    expect(still).toEqual(pairs.map(() => true));
  });

  test("corners go to corners, an open path keeps its direction, and a hole stays open", async () => {
    const page = await openMorphs();
    const seen = await page.evaluate(({ square, ring, otherRing }) => {
      const halfway = (from, to, wanted) => morph(from, to).seek(0.5) && isNear(wanted, 0.01);
      const staysOpen = (from, to) => {
        const motion = morph(from, to);
        return [0.2, 0.45, 0.55, 0.8].every(
          (time) => motion.seek(time) && !shape.isPointInFill(new DOMPoint(100, 100)),
        );
      };
      return [
        halfway(square, "M200 120H0V80H200Z", "M20 60H180V140H20Z"),
        halfway(square, "M1040 40V160H1160V40Z", "M540 40H660V160H540Z"),
        halfway("M0 0L100 0", "M80 100L20 100", "M40 50L60 50"),
        staysOpen(ring, otherRing),
        staysOpen("M40 40V160H160V40Z", ring),
        staysOpen(otherRing, square),
      ];
    }, SHAPES);
    expect(seen).toEqual([true, true, true, true, true, true]);
  });

  test("it takes an element, can be interrupted, sprung and reverted, and starts from a missing or faulty d", async () => {
    const page = await openMorphs();
    const seen = await page.evaluate(({ square, star, circle }) => {
      other.setAttribute("d", star);
      const first = morph(square, other);
      clock.advance(0.5);
      const before = shape.getAttribute("d");
      const second = play(spring(style(shape), { d: morphTo(circle) }));
      clock.advance(1e-3);
      const seen = { noJump: isNear(before, 0.25), exact: second.finish() && shape.getAttribute("d") === circle };
      seen.reverted = first.revert() && shape.getAttribute("d") === square;

      const sizes = Array.from({ length: 60 }, (_, turn) => {
        go(shape, { d: morphTo(turn % 2 ? star : circle) });
        clock.advance(0.3);
        return shape.getAttribute("d").split("C").length;
      });
      seen.staysSmall = Math.max(...sizes) < 100;
      clock.abort();
      shape.removeAttribute("d");
      seen.fromNothing = go(shape, { d: morphTo(square) }).seek(0.5) && boxOf();
      seen.fromFaulty = morph("M0 0H80V80H0ZL", square).seek(0.5) && boxOf();
      seen.withFrom = morph(star, square, { from: { d: "M0 0H80V80H0Z" } }).seek(0.5) && boxOf();
      seen.errors = [() => go(shape, { width: morphTo(star) }), () => morphTo("M0 0L")].map((call) => {
        try {
          return call();
        } catch (error) {
          return error.message;
        }
      });
      return seen;
    }, SHAPES);
    expect(seen).toEqual({
      noJump: true,
      exact: true,
      reverted: true,
      staysSmall: true,
      fromNothing: [70, 70, 60, 60],
      fromFaulty: [20, 20, 100, 100],
      withFrom: [20, 20, 100, 100],
      errors: ['the property for morphTo must be "d", but is "width".', expect.stringContaining('but is "M0 0L"')],
    });
  });
});
