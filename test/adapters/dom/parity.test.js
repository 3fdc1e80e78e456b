import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";
import { CSS_PAIRS, SVG_PAIRS, SVG_TRANSFORMS } from "./pairs.js";

const PAGE = `<style>
  #frame { position: relative; height: 300px; color: olive; --glow: teal; --half: 0.5 }
  :where(#frame > p) { position: absolute; display: grid; width: 200px; height: 100px; border: 0 solid; background-image: none, none }
  @property --angle { syntax: "<angle>"; inherits: false; initial-value: 0deg }
  @property --tint { syntax: "<color>"; inherits: false; initial-value: black }
</style><style id="rules"></style><svg id="picture" width="200" height="200"></svg>`;

const inCss = (name, text) => (name === "d" ? `path("${text.replace("\n", " ")}")` : text);

/** Each case has our property and its two values, and the CSS property and values with which the browser is asked. */
const CASES = [
  ...Object.entries(CSS_PAIRS).flatMap(([name, pairs]) => {
    const property = name.replace(/[A-Z]/g, "-$&").toLowerCase();
    return pairs.map((pair) => ({ name, pair, property, keyframes: pair }));
  }),
  ...SVG_PAIRS.flatMap(([tag, name, property, pairs]) =>
    pairs.map((pair) => {
      const withUnit = (text) => (name !== "@opacity" && Number.isFinite(+text) ? `${text}px` : inCss(name, text));
      return { tag, name, pair, property, keyframes: pair.map((text) => (text ? withUnit(text) : "initial")) };
    }),
  ),
  ...SVG_TRANSFORMS.map((texts) => ({
    tag: "rect",
    name: "@transform",
    pair: texts.slice(0, 2),
    property: "transform",
    keyframes: texts.slice(2),
  })),
];

/** Runs in the page. The start is in a style sheet or an attribute. Each case gives both computed values at each progress. */
function compare({ cases, progresses, hidden }) {
  const frame = document.getElementById("frame");
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  // Colours are compared as they are painted, since a browser has many ways to word one.
  const painted = (color) => {
    for (context.fillStyle of ["white", color]) context.fillRect(0, 0, 1, 1);
    return `paint(${context.getImageData(0, 0, 1, 1).data.slice(0, 3).join(" ")})`;
  };
  const shown = (element, property) => css(element, property).replace(/(rgba?|(ok)?l(ab|ch)|color)\([^)]*\)/g, painted);
  return cases.map(({ tag, name, pair, property, keyframes }) => {
    const [ours, theirs] = [1, 2].map(() =>
      tag
        ? picture.appendChild(document.createElementNS(picture.namespaceURI, tag))
        : frame.appendChild(document.createElement("p")),
    );
    rules.textContent = tag ? "" : `#frame > p { ${property}: ${pair[0]} }`;
    if (tag && pair[0]) ours.setAttribute(name.replace("@", ""), pair[0]);
    let progress = 0;
    frame.hidden = hidden;
    const motion = play(tween(style(ours), { [name]: pair[1] }, { duration: 1, ease: () => progress })).seek(0.1);
    frame.hidden = false;
    const key = name.startsWith("--") ? name : property.replace(/-./g, (dashed) => dashed[1].toUpperCase());
    const seen = progresses.map((each, index) => {
      progress = each;
      motion.seek(0.2 + index / 10);
      const animation = theirs.animate({ [key]: keyframes }, { duration: 1, easing: `linear(${each}, ${each})` });
      const both = [shown(ours, property), shown(theirs, property)];
      animation.cancel();
      return both;
    });
    motion.abort();
    ours.remove();
    theirs.remove();
    return seen;
  });
}

const NUMBER = /-?\d*\.?\d+(?:e[+-]?\d+)?/g;

/** The browser rounds these in all that it tells, to a pixel or a quarter of a degree. So we may be one such step off. */
const STEPS = { border: 1, borderWidth: 1, borderSpacing: 1, fontStyle: 0.25 };

/** Past its ends, a way that is made of pieces goes on as its last piece does, while the browser's goes on curving. */
const isInPieces = ({ name, pair }) => name in STEPS || /^x 45deg/.test(pair[0]);

/** The same words, with numbers within a thousandth of their size or `step`, and colours within 2 in 255. */
function isAlike(ours, theirs, step = 0.02) {
  // A sum with nothing of one unit is worded with or without it.
  const plain = (text) => text.replace(/calc\(0% \+ ([^ ()]+)\)|calc\(([^ ()]+) \+ 0px\)/g, "$1$2");
  const [left, right] = [ours, theirs].map((text) => plain(text).split(/(paint\([^)]*\))/));
  return (
    left.length === right.length &&
    left.every((part, at) => {
      const wanted = right[at].match(NUMBER) ?? [];
      const isNear = (number, index) =>
        Math.abs(number - wanted[index]) <= (at % 2 ? 2 : Math.max(step, Math.abs(number) / 1000));
      return part.replace(NUMBER, "#") === right[at].replace(NUMBER, "#") && (part.match(NUMBER) ?? []).every(isNear);
    })
  );
}

async function differences(cases, progresses, hidden = false) {
  const page = await openStage(PAGE);
  const seen = await page.evaluate(compare, { cases, progresses, hidden });
  return cases.flatMap(({ name, pair }, index) =>
    seen[index].flatMap(([ours, theirs], at) =>
      ours && isAlike(ours, theirs, STEPS[name])
        ? []
        : `${name}: ${pair.join(" → ")} at ${progresses[at]} is ${ours}, not ${theirs}`,
    ),
  );
}

test("there are at least 200 pairs", () => expect(CASES.length).toBeGreaterThanOrEqual(200));

describeBrowsers("style(element) beside element.animate", () => {
  test("every pair shows the same on the way", async () => {
    expect(await differences(CASES, [0.03, 0.25, 0.45, 0.55, 0.8, 0.97])).toEqual([]);
  });

  test("every pair shows the same when an easing overshoots", async () => {
    expect(
      await differences(
        CASES.filter((each) => !isInPieces(each)),
        [-0.1, 1.15],
      ),
    ).toEqual([]);
  });

  test("every pair shows the same if its element was hidden when the tween began", async () => {
    expect(
      await differences(
        CASES.filter(({ tag }) => !tag),
        [0.25, 0.8],
        true,
      ),
    ).toEqual([]);
  });
});
