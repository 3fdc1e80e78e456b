import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";

/** A transform in a style sheet, and the parts that are read from it. */
const STARTS = [
  ["translate(-50%, -50%)", { x: -50, y: -20 }],
  ["translate(5px, 6px) rotate(30deg) scale(2)", { x: 5, y: 6, angle: 30, scale: 2, scaleX: 1, skewX: 0 }],
  ["rotate(180deg)", { angle: 180, scale: 1, angleX: 0 }],
  ["scale(0)", { scale: 0, scaleX: 1, angle: 0 }],
  ["scaleX(0)", { scale: 1, scaleX: 0, scaleY: 1, angle: 0 }],
  ["scaleY(0)", { scale: 1, scaleX: 1, scaleY: 0, angle: 0 }],
  ["scaleX(-1)", { scaleX: -1, scaleY: 1, angle: 0 }],
  ["scaleY(-1)", { scaleX: 1, scaleY: -1, angle: 0 }],
  ["rotate(-100deg) skewX(20deg) scale(2, 3)", { angle: -100, skewX: 20, scaleX: 2, scaleY: 3 }],
  ["skewY(15deg)", { angle: 15, skewX: 15 }],
  ["rotateY(180deg)", { angleY: 180, angleX: 0, angle: 0, scale: 1 }],
  ["rotateX(180deg)", { angleY: 0, angleX: 180, angle: 0 }],
  ["rotateY(90deg)", { angleY: 90, angleX: 0, angle: 0 }],
  [
    "perspective(500px) translateZ(40px) rotateX(20deg) rotateY(-30deg) rotate(10deg)",
    { z: 40, angleX: 20, angleY: -30, angle: 10 },
  ],
];

describeBrowsers("the transform of style(element)", () => {
  test("its parts move independently, each at its own pace", async () => {
    const page = await openStage();
    const { same, values } = await page.evaluate(() => {
      play(tween(style(box), { x: 100 }, { duration: 1 }));
      play(tween(style(box), { y: "100%" }, { duration: 2 }));
      play(tween(style(box), { angle: 180, scale: 3 }, { duration: 1, delay: 0.5 }));
      const values = [0.5, 0.5, 1].map((seconds) => {
        clock.advance(seconds);
        return css(box, "transform");
      });
      return { same: style(box) === style(document.getElementById("box")), values };
    });
    expect(same).toBe(true);
    expect(values).toEqual([
      "matrix(1, 0, 0, 1, 50, 10)",
      "matrix(0, 2, -2, 0, 100, 20)",
      "matrix(-3, 0, 0, -3, 100, 40)",
    ]);
  });

  test("a style sheet's transform gives the start values, and survives a write", async () => {
    const page = await openStage('<style id="rules"></style>');
    const seen = await page.evaluate(
      (starts) =>
        starts.map(([transform, wanted]) => {
          const element = document.getElementById("box").cloneNode();
          document.body.append(element);
          rules.textContent = `#box { transform: ${transform} }`;
          const matrix = () => [...new DOMMatrix(css(element, "transform")).toFloat64Array()];
          const before = matrix();
          const parts = Object.fromEntries(Object.keys(wanted).map((name) => [name, style(element)[name]]));
          style(element).x += 0;
          const change = Math.max(...matrix().map((value, at) => Math.abs(value - before[at])));
          return [transform, parts, element.style.transform !== "" && change < 1e-4];
        }),
      STARTS,
    );
    expect(seen).toEqual(STARTS.map((start) => [...start, true]));
  });

  test("an SVG transform attribute and a detached element's inline style give start values too", async () => {
    const page = await openStage('<svg><g id="group" transform="translate(3 4) rotate(90)"/></svg>');
    const values = await page.evaluate(() => {
      const loose = Object.assign(document.createElement("div"), { style: "transform: translateX(8px); width: 6px" });
      play(tween(style(loose), { x: 0, opacity: 0, width: 0 }, { duration: 1 })).seek(0.5);
      return [style(group).x, style(group).angle, loose.style.cssText.replace(", 0px", "")];
    });
    expect(values).toEqual([3, 90, "transform: translate(4px); width: 3px; opacity: 0.5;"]);
  });

  test("whole turns and units are kept from one tween to the next, until something else writes", async () => {
    const page = await openStage();
    const values = await page.evaluate(() => {
      play(tween(style(box), { angle: 720, x: "100%", opacity: 0.5 })).finish();
      const kept = [style(box).angle, style(box).x];
      play(tween(style(box), { angle: by(90), x: by(20) }, { duration: 1 })).seek(0.5);
      const going = [style(box).angle, css(box, "transform").split(", ")[4]];
      clock.abort();
      box.style.cssText = "transform: translateX(7px); opacity: 0.25";
      return [kept, going, [style(box).angle, style(box).x, style(box).opacity]];
    });
    expect(values).toEqual([
      [720, "100%"],
      [765, "110"],
      [0, 7, 0.25],
    ]);
  });
});
