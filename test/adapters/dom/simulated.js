import { by, Clock, set, spring, through, tween } from "escapement";
import { clearStyle, morphTo, reduceMotion, style } from "escapement/dom";
import { expect, test } from "vitest";

/**
 * The tests for a DOM that is no browser's. `window` is not made global, so any use of a global `document` would throw.
 * The adapter remembers what a DOM accepts, and so each DOM has a test file of its own.
 */
export function testSimulated({ document }) {
  function make(inline = "", rule = "") {
    document.body.innerHTML = `<style>p { ${rule} }</style><p style="${inline}"></p><svg><path d="M0,0L8-8"/></svg>`;
    return document.querySelector("p");
  }
  const go = (element, props) => new Clock().play(tween(style(element), props, { duration: 1 }));

  test.each([
    ["opacity: 1", "opacity", 0, "0.75"],
    ["", "opacity", 0, "0.75"],
    ["z-index: 0", "zIndex", 8, "2"],
    ["line-height: 1", "lineHeight", 3, "1.5"],
    ["width: 100px", "width", 200, "125px"],
    ["width: 20%", "width", "60%", "30%"],
    ["", "maxHeight", 40, "10px"],
    ["gap: 8px", "gap", by(8), "10px"],
    ["top: 0px", "top", through("8px", 0), "4px"],
    ["padding: 0px 8px", "padding", "8px 16px", "2px 10px"],
    ["filter: blur(8px)", "filter", "blur(0px)", "blur(6px)"],
    ["color: rgb(0, 0, 0)", "color", "#f80", expect.stringMatching(/^rgba?\(64, 34, 0(, 1)?\)$/)],
    ["color: red", "color", "blue", expect.stringMatching(/^rgba?\(191, 0, 64(, 1)?\)$/)],
    ["", "backgroundColor", "rgb(0, 0, 200)", "rgba(0, 0, 200, 0.25)"],
    ["display: none", "display", "flex", "flex"],
  ])("from %j in a style sheet, %s moves to %j", (rule, name, end, quarter) => {
    const element = make("", rule);
    go(element, { [name]: end }).seek(0.25);
    expect(element.style[name]).toEqual(quarter);
  });

  test("a transform moves from its parts, and goes away when it does nothing", () => {
    const element = make("transform: translate(-50%, 8px) rotate(270deg) scale(2)");
    go(element, { y: 0, angle: 360, scale: 1 }).seek(0.5);
    expect(element.style.transform).toBe("translate(-50%, 4px) rotate(315deg) scale(1.5)");
    const plain = make();
    new Clock().play(spring(style(plain), { x: "0%" }, { from: { x: "50%" } })).finish();
    expect(plain.style.transform).toBe("");
  });

  test("an opacity of 0 is written, and is the next start", () => {
    const element = make("", "opacity: 0.5");
    go(element, { opacity: 0 }).finish();
    expect(element.style.opacity).toBe("0");
    go(element, { opacity: 1 }).seek(0.25);
    expect(element.style.opacity).toBe("0.25");
  });

  test("auto cannot be measured, but the end is reached", () => {
    const element = make("height: 0px");
    go(element, { height: "auto" }).finish();
    expect(element.style.height).toBe("auto");
  });

  test("attributes and custom properties move", () => {
    const element = make("--level: 2");
    const path = document.querySelector("path");
    go(element, { "--level": 4, "@data-count": 8 }).seek(0.5);
    go(path, { d: "M 4 4 L 0 0" }).seek(0.5);
    expect([element.style.getPropertyValue("--level"), element.dataset.count, path.getAttribute("d")]).toEqual([
      "3",
      "4",
      "M 2 2 L 4 -4",
    ]);
  });

  test("a line is drawn and morphed, and motion can be reduced", () => {
    const element = make();
    const path = document.querySelector("path");
    go(path, { drawn: 0, d: morphTo("M0 0H16") }).seek(0.25);
    expect([style(path).drawn, path.getAttribute("d")]).toEqual([0.75, "M0 0C3.3333 -2 6.6667 -4 10 -6"]);
    const lefts = ["system", true].map((setting) => {
      const clock = new Clock();
      reduceMotion(clock, setting);
      return clock.play(tween(style(element), { x: 8 }, { duration: 1, from: { x: 0 } })).seek(0.5) && style(element).x;
    });
    expect(lefts).toEqual([4, 8]);
  });

  test("revert and clearStyle undo what was written", () => {
    const element = make("width: 5em;");
    const scope = new Clock().child({ revertible: true });
    scope.play(set(style(element), { x: 4, width: 1, padding: 2, opacity: 0 })).finish();
    expect(element.style.width).toBe("1px");
    scope.revert();
    expect(element.getAttribute("style")).toBe("width: 5em;");
    go(element, { x: 4, width: 1 }).finish();
    clearStyle(element);
    expect(element.style.cssText).toBe("");
  });
}
