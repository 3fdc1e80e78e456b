import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";

/** Each case: the property, its value in a style sheet, the end value, and the computed values at 25% and at the end. */
const COMPUTED = {
  lengths: [
    ["width", "100px", 200, "125px", "200px"],
    ["width", "100px", "50%", "125px", "200px"],
    ["width", "50%", "4em", "160px", "40px"],
    ["width", "100px", "calc(100% - 2 * 50px)", "150px", "300px"],
    ["width", "100px", "min(75%, 900px)", "150px", "300px"],
    ["width", "100px", "var(--wide)", "150px", "300px"],
    ["width", "0", "auto", "100px", "400px"],
    ["marginLeft", "8px", -8, "4px", "-8px"],
    ["padding", "0 8px", 4, "1px 7px", "4px"],
    ["lineHeight", "20px", 6, "30px", "60px"],
    ["letterSpacing", "normal", "0.4em", "1px", "4px"],
    ["borderRadius", "0", "40%", "10%", "40%"],
  ],
  numbers: [
    ["opacity", "0.8", 0, "0.6", "0"],
    ["zIndex", "auto", 7, "2", "7"],
    ["fontWeight", "400", "bold", "475", "700"],
  ],
  "custom properties": [
    ["--level", "2", 6, "3", "6"],
    ["--unset", "initial", 8, "2", "8"],
    ["--unsetLength", "initial", "8px", "2px", "8px"],
    ["--gap", "8px", "4em", "calc(1em + 6px)", "4em"],
    ["--tint", "red", "#00f", "rgba(191, 0, 64, 1)", "#00f"],
  ],
  "lists and keywords": [
    ["filter", "none", "blur(8px) brightness(3)", "blur(2px) brightness(1.5)", "blur(8px) brightness(3)"],
    ["filter", "blur(8px)", "none", "blur(6px)", "none"],
    ["boxShadow", "none", "0 4px 8px red", "rgba(255, 0, 0, 0.25) 0px 1px 2px 0px", "rgb(255, 0, 0) 0px 4px 8px 0px"],
    ["boxShadow", "0 0 black", "4px 8px red", "rgb(64, 0, 0) 1px 2px 0px 0px", "rgb(255, 0, 0) 4px 8px 0px 0px"],
    [
      "clipPath",
      "circle(10px at 0 0)",
      "circle(50px at 40px 0)",
      "circle(20px at 10px 0px)",
      "circle(50px at 40px 0px)",
    ],
    [
      "backgroundImage",
      "linear-gradient(red, blue)",
      "linear-gradient(blue, red)",
      "linear-gradient(rgb(191, 0, 64), rgb(64, 0, 191))",
      "linear-gradient(rgb(0, 0, 255), rgb(255, 0, 0))",
    ],
    ["display", "block", "none", "block", "none"],
  ],
};

const COLORS = [
  "tomato",
  "RebeccaPurple",
  "#0f08",
  "transparent",
  "rgb(10 20 30 / 50%)",
  "hsl(120deg 60% 40%)",
  "hwb(200 10% 20%)",
  "oklch(70% 0.1 200)",
  "lab(50 20 -30)",
  "color(display-p3 0.2 0.6 0.4)",
  "color(srgb 0 0.5 1)",
  "var(--brand)",
  "currentColor",
  "Canvas",
  "color-mix(in oklab, red, blue)",
  "rgb(from red b g r)",
  "rgb(calc(100 + 20) 0 0)",
];

describeBrowsers("the values of style(element)", () => {
  test.each(Object.keys(COMPUTED))("%s have the right computed style on the way and at the end", async (kind) => {
    const page = await openStage('<style id="rules"></style>');
    const seen = await page.evaluate(
      (cases) =>
        cases.map(([name, start, end]) => {
          const property = name.startsWith("--") ? name : name.replace(/[A-Z]/g, "-$&").toLowerCase();
          const element = document.getElementById("frame").appendChild(document.createElement("div"));
          rules.textContent = `#frame > div { --wide: 300px; ${property}: ${start} }`;
          play(tween(style(element), { [name]: end }, { duration: 1 }));
          const after = (seconds) => {
            clock.advance(seconds);
            return css(element, property);
          };
          return [name, start, end, after(0.25), after(0.75)];
        }),
      COMPUTED[kind],
    );
    expect(seen).toEqual(COMPUTED[kind]);
  });

  test("any colour blends as the browser's own animation does, within 1 in 255", async () => {
    const page = await openStage("<style>div { --brand: teal; color: olive; background-color: #c84 }</style>");
    const pixels = await page.evaluate((colors) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      const pixelOf = (element) => {
        for (context.fillStyle of ["white", css(element, "background-color")]) context.fillRect(0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data];
      };
      return colors.map((backgroundColor) => {
        const [ours, theirs] = [1, 2].map(() => document.body.appendChild(document.createElement("div")));
        play(tween(style(ours), { backgroundColor }, { duration: 1 })).seek(0.4);
        // The browser blends in Oklab when the colour is worked out late, and so it is given the worked-out colour.
        theirs.style.backgroundColor = backgroundColor;
        const animation = theirs.animate({ backgroundColor: ["#c84", css(theirs, "background-color")] }, 1000);
        animation.pause();
        animation.currentTime = 400;
        return [backgroundColor, pixelOf(ours), pixelOf(theirs)];
      });
    }, COLORS);
    for (const [color, ours, theirs] of pixels) {
      expect(Math.max(...ours.map((channel, at) => Math.abs(channel - theirs[at]))), color).toBeLessThanOrEqual(1);
      expect(ours, color).not.toEqual([204, 136, 68, 255]);
    }
  });

  test("a change of unit follows the layout, and interruptions do not nest", async () => {
    const page = await openStage();
    const { resized, text } = await page.evaluate(() => {
      play(tween(style(box), { width: "50%" }, { duration: 1 }));
      clock.advance(0.5);
      document.getElementById("frame").style.width = "800px";
      const resized = css(box, "width");
      for (const width of ["10em", "min(1px, 1em)", "20%", "10em", "min(1px, 1em)", 8]) {
        play(tween(style(box), { width }, { duration: 1 }));
        clock.advance(0.5);
      }
      return { resized, text: style(box).width };
    });
    expect(resized).toBe("250px");
    expect(text.match(/px|%|em|min/g).sort()).toEqual(["%", "em", "em", "min", "px", "px"]);
  });

  test("an overshoot below 0 is clamped, whatever the frame before showed", async () => {
    const page = await openStage("<style>#box { filter: blur(4px) }</style>");
    const values = await page.evaluate(() => {
      play(tween(style(box), { width: 0, height: "0em", filter: "blur(0px)" }, { duration: 1, ease: "backOut" }));
      clock.advance(0.6);
      return ["width", "height", "filter"].map((property) => css(box, property));
    });
    expect(values).toEqual(["0px", "0px", "blur(0px)"]);
  });

  test("measuring auto starts no CSS transition, and auto is what stays", async () => {
    const page = await openStage("<style>#box { transition: all 9s }</style>");
    const values = await page.evaluate(() => {
      play(tween(style(box), { width: "auto", color: "CanvasText" }, { duration: 1 }));
      const running = box.getAnimations().length;
      clock.advance(0.5);
      const halfway = box.style.width;
      clock.advance(0.5);
      return [running, halfway, box.style.width];
    });
    expect(values).toEqual([0, "250px", "auto"]);
  });

  test("SVG attributes move, and x is still the transform's", async () => {
    const page = await openStage(`<svg id="picture" width="200" height="200" viewBox="0 0 200 200">
      <circle id="dot" r="10"/><rect id="bar" x="4" width="20px" height="5" fill="red"/><stop id="stop1" offset="20%"/>
      <path id="line" d="M0,0L10-10h4"/><polygon id="shape" points="0,0 4,0 4,4"/></svg>`);
    const values = await page.evaluate(() => {
      const go = (element, props) => play(tween(style(element), props, { duration: 1 }));
      go(dot, { r: "25%", cx: 8 });
      go(bar, { "@x": 8, x: 100, width: 40, fill: "blue" });
      go(line, { d: "M 4 8 L 30 10 h 8" });
      go(shape, { points: "4 4, 8 4, 8 8" });
      go(stop1, { offset: 1 });
      go(picture, { viewBox: "0 0 200 400", width: 400 });
      clock.advance(0.5);
      const attribute = (element, name) => element.getAttribute(name);
      return {
        dot: [(dot.getBBox().width / 2).toFixed(1), attribute(dot, "cx")],
        bar: [attribute(bar, "x"), css(bar, "transform"), bar.getBBox().width, css(bar, "fill")],
        others: [attribute(line, "d"), attribute(shape, "points"), stop1.offset.baseVal.toFixed(2)],
        picture: [attribute(picture, "viewBox"), css(picture, "width")],
      };
    });
    expect(values).toEqual({
      dot: [(5 + 0.125 * Math.sqrt((200 ** 2 + 300 ** 2) / 2)).toFixed(1), "4"],
      bar: ["6", "matrix(1, 0, 0, 1, 50, 0)", 30, "rgb(128, 0, 128)"],
      others: ["M 2 4 L 20 0 h 6", "2 2 6 2 6 6", "0.60"],
      picture: ["0 0 200 300", "300px"],
    });
  });

  test("bad input is refused at the call, and nothing is written", async () => {
    const page = await openStage();
    const { messages, inline } = await page.evaluate(() => {
      const calls = [
        () => style(null),
        () => style("#box"),
        () => tween(style(box), { opacty: 0 }),
        () => tween(style(box), { "background-color": "red" }),
        () => tween(style(box), { transform: "scale(2)" }),
        () => tween(style(box), { color: "tomatoe" }),
        () => tween(style(box), { color: 3 }),
        () => tween(style(box), { x: Number.NaN }),
        () => tween(style(box), { angle: "1turn" }),
        () => tween(style(box), { x: 1 }, { from: { x: "far" } }),
        () => tween(style(box), { visible: false }),
        () => set(style(box), { x: 1, width: "wide" }),
        () => Object.assign(style(box), { colour: "red" }),
      ];
      const messages = calls.map((call) => {
        try {
          return call() && "accepted";
        } catch (error) {
          return error.message;
        }
      });
      return { messages, inline: box.getAttribute("style") };
    });
    const unknown =
      'a property of style(element) must be a part of the transform, a CSS property in camel case, "--custom" or "@attribute", but is';
    expect(messages).toEqual([
      "element must be an HTML or SVG element, but is null.",
      'element must be an HTML or SVG element, but is "#box". Use querySelector.',
      `${unknown} "opacty".`,
      `${unknown} "background-color".`,
      "transform is animated by its parts: x, y, scale, angle and so on.",
      'props.color must be a value that color can have, but is "tomatoe".',
      "props.color must be a value that color can have, but is 3.",
      "props.x must be a value that x can have, but is NaN.",
      'props.angle must be a value that angle can have, but is "1turn".',
      'from.x must be a value that x can have, but is "far".',
      "props.visible must be left out of a tween, but is false. Use set() for it.",
      'props.width must be a value that width can have, but is "wide".',
      `${unknown} "colour".`,
    ]);
    expect(inline).toBeNull();
  });
});
