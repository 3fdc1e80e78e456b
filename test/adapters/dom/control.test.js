import { expect } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { testCases } from "./page.js";

const near = (number, digits = 1) => expect.closeTo(number, digits);
const sheet = (rule, inline) => `<style>#a { ${rule} }</style><div id="a"${inline ? ` style="${inline}"` : ""}></div>`;

const ENDS = {
  "a transform that does nothing is removed, and frees a fixed child": [
    '<div id="a" style="margin-left: 100px; width: 50px"><p id="child" style="position: fixed; left: 0"></p></div>',
    () =>
      [{ x: 0 }, { x: "0%", scale: 1 }].map((props) => {
        go(a, props, { from: { x: 50 } }).finish();
        return [child.getBoundingClientRect().left, a.style.transform];
      }),
    [
      [0, ""],
      [0, ""],
    ],
  ],
  "over a style sheet's transform it is none": [
    sheet("transform: translateX(50px)"),
    () => go(a, { x: 0 }).finish() && [css(a, "transform"), style(a).x],
    ["none", 0],
  ],
  "a spring keeps its velocity in percent": [
    `${sheet("width: 200px")}<p id="b"></p>`,
    () => {
      for (const [shifts, seconds] of [
        [["100%", 200], 0.1],
        [["0%", 0], 0.02],
      ]) {
        for (const [index, element] of [a, b].entries()) play(spring(style(element), { x: shifts[index] }));
        clock.advance(seconds);
      }
      const both = [matrix(a).e, matrix(b).e];
      clock.advance(5);
      return [...both, style(a).x];
    },
    [near(87.1), near(87.1), "0%"],
  ],
  "a spring's own velocity is in pixels": [
    sheet("height: 400px; transform: translateY(100px)"),
    () => play(spring(style(a), { y: "100%" }, { velocity: 2000 })).seek(1 / 60) && matrix(a).f,
    near(133),
  ],
  "a spring takes the velocity of a tween in other units": [
    '<div style="width: 400px"><p id="a" style="width: 0"></p><p id="b" style="width: 0"></p></div>',
    () => {
      go(a, { width: "100%" });
      go(b, { width: 400 });
      clock.advance(0.37);
      for (const element of [a, b]) play(spring(style(element), { width: 100 }));
      clock.advance(0.05);
      return style(a).width - style(b).width;
    },
    near(0),
  ],
  "a clock knows the element itself": [
    sheet(""),
    () => {
      const motion = go(a, { x: 100 });
      let seen;
      clock.after(0.25, () => {
        clock.sync(a);
        seen = matrix(a).e;
      });
      clock.advance(0.5);
      clock.abort(a);
      clock.advance(0.25);
      return [seen, matrix(a).e, motion.status === "playing"];
    },
    [25, 50, false],
  ],
  "a Lottie layer's depth points away from the viewer, and another clip's does not": [
    '<p id="a"></p><p id="b"></p>',
    async () => {
      const { readLottie } = await importModule("escapement/lottie");
      const ks = { p: { k: [0, 0, 50] }, rx: { k: 10 }, ry: { k: 30 }, rz: { k: 0 } };
      const file = { v: "5.7.0", fr: 30, ip: 0, op: 30, layers: [{ ty: 3, ddd: 1, nm: "card", ip: 0, op: 30, ks }] };
      const { clips } = await readLottie(new TextEncoder().encode(JSON.stringify(file)));
      play(new Timeline(clips[0], { root: { card: style(a) } }));
      const keys = [0, 1].map((time) => ({ time, value: [0, 0, 50] }));
      play(
        new Timeline(new Clip({ tracks: [{ name: "card", property: "position", keys }] }), {
          root: { card: style(b) },
        }),
      );
      clock.advance(0.5);
      return [matrix(a).m43, style(a).angleX, style(a).angleY, matrix(b).m43];
    },
    [-50, -10, -30, 50],
  ],
};

const HANDING_BACK = {
  "one part, and then the whole transform": [
    sheet("transform: translate(10px, 20px) scale(2)"),
    () => {
      Object.assign(style(a), { x: 100, scale: 3 });
      style(a).x = "";
      const half = css(a, "transform");
      style(a).scale = "";
      return [half, a.style.transform, style(a).x];
    },
    ["matrix(3, 0, 0, 3, 10, 20)", "", 10],
  ],
  "in set, beside a part that stays": [
    sheet("opacity: 0.5; transform: rotate(90deg)", "transform: translateX(4px); opacity: 1; visibility: hidden"),
    () => {
      play(set(style(a), { y: 8, angle: "", opacity: "", visible: "" })).finish();
      return [style(a).x, style(a).y, style(a).angle, css(a, "opacity"), css(a, "visibility")];
    },
    [4, 8, 90, "0.5", "visible"],
  ],
  "as the end of a tween": [
    sheet("width: 100px; transform: translateX(20px)", "width: 200px; transform: translateX(60px)"),
    () => {
      const motion = go(a, { width: "", x: "" }).seek(0.5);
      return [css(a, "width"), matrix(a).e, motion.finish() && a.style.cssText];
    },
    ["150px", 40, ""],
  ],
  "clearStyle with names": [
    sheet("", "color: red"),
    () => {
      go(a, { x: 4, y: 8, width: 9, height: 9, "--level": 1 }).finish();
      clearStyle(a, "x", "width", "--level", "color");
      const some = [a.style.height, a.style.length, css(a, "transform")];
      clearStyle(a, "transform");
      return [...some, a.style.cssText];
    },
    ["9px", 2, "matrix(1, 0, 0, 1, 0, 8)", "height: 9px;"],
  ],
  "clearStyle without names leaves what it never wrote": [
    `${sheet("", "color: red; top: 1px")}<svg><circle id="b" r="1"/></svg>`,
    () => {
      style(a).top;
      go(a, { x: 4, pivotX: 2, width: 9, opacity: 0 }).finish();
      go(b, { r: 4, fill: "red" }).finish();
      for (const element of [a, b]) clearStyle(element);
      return [a.style.cssText, b.style.cssText, b.getAttribute("r")];
    },
    ["color: red; top: 1px;", "", "4"],
  ],
  "clearStyle refuses an unknown name before it clears any": [
    sheet("", "top: 1px"),
    () =>
      Promise.try(() => clearStyle(a, "top", "colour")).catch((error) => [/"colour"/.test(error.message), a.style.top]),
    [true, "1px"],
  ],
};

const REVERTING = {
  "an element without a style attribute has none again": [
    sheet("width: 50%; transform: translate(-50%, 0)"),
    () => {
      const sequence = new Sequence().add(set(style(a), { visible: false, pivotX: 3 }));
      sequence.add(
        tween(style(a), { x: 9, scaleX: 2, width: 4, opacity: 0, color: "red", "--level": 1 }, { from: { x: 1 } }),
      );
      play(sequence).seek(0.2);
      sequence.revert();
      return a.getAttributeNames();
    },
    ["id"],
  ],
  "declarations come back as they were worded, and no others": [
    sheet("", "width: 5em !important; padding-left: 1em; transform: rotate(0.5turn) translateX(1em); top: 1px"),
    () => {
      const motion = go(a, { width: 9, padding: 20, angle: 0, height: 8 }).seek(0.5);
      a.style.top = "2px";
      motion.revert();
      return a.style.cssText.split(/; ?/).sort();
    },
    ["", "padding-left: 1em", "top: 2px", "transform: rotate(0.5turn) translateX(1em)", "width: 5em !important"],
  ],
  "a longhand of a shorthand with var()": [
    sheet("--paint: red", "background: var(--paint)"),
    () => {
      go(a, { backgroundColor: "blue" }).seek(0.5).revert();
      return a.getAttribute("style");
    },
    "background: var(--paint);",
  ],
  attributes: [
    '<svg><circle id="a" r="1.50" fill=""/></svg>',
    () => {
      go(a, { r: 4, cx: 9, "@fill": "red" }).seek(0.5).revert();
      return ["r", "cx", "fill", "style"].map((name) => a.getAttribute(name));
    },
    ["1.50", null, "", null],
  ],
  "one part leaves another playable's, and both leave the declaration, in either order": [
    "",
    () =>
      [0, 1].map((first) => {
        document.body.innerHTML = '<p id="a" style="transform: scale(200%)"></p>';
        const before = a.style.transform;
        const motions = [{ x: 100 }, { y: 40 }].map((props) => go(a, props).finish());
        motions[first].revert();
        const one = css(a, "transform");
        motions[1 - first].revert();
        return [one, a.style.transform === before];
      }),
    [
      ["matrix(2, 0, 0, 2, 0, 40)", true],
      ["matrix(2, 0, 0, 2, 100, 0)", true],
    ],
  ],
  "what an earlier playable left stays, with its whole turns": [
    sheet(""),
    () => {
      go(a, { angle: 720, width: "50%" }).finish();
      const before = a.style.cssText;
      go(a, { angle: 0, width: 3 }).seek(0.5).revert();
      return [a.style.cssText === before, style(a).angle, style(a).width];
    },
    [true, 720, "50%"],
  ],
  "it plays again afterwards": [
    sheet("opacity: 0.5"),
    () => {
      const motion = go(a, { x: 100, opacity: 1 }).finish();
      motion.revert();
      play(motion).finish();
      return [matrix(a).e, css(a, "opacity")];
    },
    [100, "1"],
  ],
  "a revertible clock undoes all that played on it and below it, and nothing else": [
    `${sheet("", "color: red")}<svg><circle id="b" r="1"/></svg>`,
    () => {
      const scope = clock.child({ revertible: true });
      go(a, { y: 10 });
      scope.play(tween(style(a), { x: 100, color: "blue", margin: 4 }));
      scope.child().play(spring(style(b), { r: 9, scale: 2 }));
      clock.advance(0.5);
      scope.play(tween(style(a), { x: 0, color: "teal", marginTop: 9 }));
      const keys = [0, 1].map((time) => ({ time, value: [time, 0] }));
      scope.play(
        new Timeline(new Clip({ tracks: [{ name: "b", property: "pivot", keys }] }), { root: { b: style(b) } }),
      );
      clock.advance(0.1);
      scope.revert();
      clock.advance(1);
      return [a.style.color, a.style.length, css(a, "transform"), b.outerHTML];
    },
    ["red", 2, "matrix(1, 0, 0, 1, 0, 10)", '<circle id="b" r="1"></circle>'],
  ],
};

describeBrowsers("steering style(element)", () =>
  testCases({
    "ends, units and clocks": ENDS,
    '"" and clearStyle hand a property back to the style sheets': HANDING_BACK,
    "revert puts the inline style back": REVERTING,
  }),
);
