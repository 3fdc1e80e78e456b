import { expect } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { testCases } from "./page.js";

const near = (number, digits = 1) => expect.closeTo(number, digits);
const sheet = (rule, inside = "") => `<style>#a { ${rule} }</style><div id="outer"><div id="a">${inside}</div></div>`;
const CONTENT = '<div id="child" style="height: 100px"></div>';
const svg = (inside) => `<svg width="200" height="200">${inside}</svg>`;

const AUTO = {
  "after a set that shows the element, by seeking": [
    sheet("display: none; height: 0", CONTENT),
    () => {
      const sequence = new Sequence().insert(1, set(style(a), { display: "block" }));
      sequence.add(tween(style(a), { height: "auto" }, { duration: 1 })).seek(1.25);
      return css(a, "height");
    },
    "25px",
  ],
  "after another element has grown, by seeking": [
    sheet("height: 0", CONTENT),
    () => {
      const sequence = new Sequence().add(tween(style(child), { height: 200 }, { duration: 1 }));
      sequence.add(tween(style(a), { height: "auto" }, { duration: 1 })).seek(1.5);
      return css(a, "height");
    },
    "100px",
  ],
  "while another element is growing, by seeking and at any frame rate": [
    "",
    () =>
      [0, 1, 7].map((steps) => {
        document.body.innerHTML = '<div id="a" style="height: 0"><div id="child" style="height: 100px"></div></div>';
        const sequence = new Sequence().add(tween(style(child), { height: 300 }, { duration: 2 }));
        play(sequence.insert(1, tween(style(a), { height: "auto" }, { duration: 1 })));
        if (steps === 0) sequence.seek(1.5);
        for (let step = 0; step < steps; step++) clock.advance(1.5 / steps);
        sequence.abort();
        return css(a, "height");
      }),
    ["100px", "100px", "100px"],
  ],
  "with the padding at which the tween ends": [
    sheet("box-sizing: border-box; height: 0", CONTENT),
    () => go(a, { height: "auto", padding: 20 }).seek(0.999) && a.offsetHeight,
    140,
  ],
  "with the ends of by and through, and a width that wraps the content": [
    sheet(
      "box-sizing: border-box; height: 0; width: 300px; display: flex; flex-wrap: wrap",
      '<p style="margin: 0; width: 100px; height: 50px"></p>'.repeat(2),
    ),
    () => go(a, { height: "auto", width: by(-150), paddingTop: through(5, "1em") }).seek(0.999) && a.offsetHeight,
    110,
  ],
  "with a display that the same tween gives": [
    sheet("display: none; height: 0", CONTENT),
    () => go(a, { display: "block", height: "auto" }).seek(0.25) && a.offsetHeight,
    25,
  ],
  "in a spring": [
    sheet("box-sizing: border-box; height: 0", CONTENT),
    () => {
      const motion = play(spring(style(a), { height: "auto", padding: 20 }, { duration: 1 }));
      return [motion.seek(0.99) && a.offsetHeight, motion.seek(1) && a.style.height];
    },
    [140, "auto"],
  ],
  "as a start, which comes back": [
    sheet("", CONTENT),
    () => {
      const laidOut = style(a).height;
      const motion = go(a, { height: 0 }).seek(0.25);
      return [laidOut, a.style.height, motion.reset() && a.style.height];
    },
    [100, "75px", "auto"],
  ],
  "without losing the scroll position of the element or the page": [
    `${sheet("height: 50px; overflow: auto", CONTENT)}<p id="b" style="height: 3000px"></p>`,
    () => {
      a.scrollTop = 40;
      scrollTo(0, 2000);
      for (const element of [a, b]) go(element, { height: "auto" });
      return [a.scrollTop, scrollY];
    },
    [40, 2000],
  ],
  "fit-content": [
    sheet("width: 0", '<div style="width: 80px"></div>'),
    () => go(a, { width: "fit-content" }).seek(0.25) && a.style.width,
    "20px",
  ],
};

const STARTS = {
  "a transform under a hidden parent": [
    sheet("transform: translate(100px, 40px) scale(2)"),
    () => {
      outer.hidden = true;
      go(a, { x: 200 }).seek(0.5);
      outer.hidden = false;
      return [css(a, "transform"), outer.getAttribute("style")];
    },
    ["matrix(2, 0, 0, 2, 150, 40)", null],
  ],
  "the centring of a closed dialog": [
    '<dialog id="a" style="padding: 0; border: 0; width: 200px; height: 80px"></dialog><style>#a { transform: translate(-50%, -50%) }</style>',
    () => {
      go(a, { scale: 1 }, { from: { scale: 0 } }).seek(0.5);
      a.showModal();
      return css(a, "transform");
    },
    "matrix(0.5, 0, 0, 0.5, -100, -40)",
  ],
  "percentages under a hidden shadow host, and in a closed dialog's slot": [
    '<style>#a { transform: translateX(-50%) }</style><div id="host" hidden></div><div id="modal"><p id="a"></p></div>',
    () => {
      host.attachShadow({ mode: "open" }).innerHTML = '<p style="transform: translateX(-50%)"></p>';
      modal.attachShadow({ mode: "open" }).innerHTML = "<dialog><slot></slot></dialog>";
      return [host.shadowRoot.firstChild, a].map((each) => go(each, { scale: 2 }).finish() && style(each).x);
    },
    ["-50%", "-50%"],
  ],
  "a utility class's list, with functions that do nothing and a scale for each axis": [
    sheet("transform: translate(-50%, 0) rotate(270deg) skewX(0) skewY(0) scaleX(0) scaleY(0) translateZ(0)"),
    () => go(a, { scale: 1, angle: 360 }).seek(0.5) && a.style.transform.replace(", 0px", ""),
    "translate(-50%) rotate(315deg) scale(0.5)",
  ],
  "percentages follow the element's size": [
    sheet("width: 200px; transform: translateX(-50%) translateY(-50%)"),
    () => {
      go(a, { scale: 1.5 }).finish();
      a.style.width = "400px";
      return [matrix(a).e, style(a).x];
    },
    [-200, -200],
  ],
  "percentages after a turn or a scale": [
    sheet("width: 200px; height: 100px; transform: scale(0.5) translate(-50%, -50%)"),
    () => go(a, { scale: 1 }).finish() && css(a, "transform"),
    "matrix(1, 0, 0, 1, -100, -50)",
  ],
  "more than half a turn": [
    sheet("transform: rotate(270deg)"),
    () => go(a, { angle: 360 }).seek(0.5) && style(a).angle,
    315,
  ],
  "whole turns after a scale, and around y": [
    '<p id="a" style="transform: scale(2) rotate(2turn)"></p><p id="b" style="transform: rotateY(-1turn) rotateZ(400deg)"></p>',
    () => [style(a).angle, style(a).scale, style(b).angleY, style(b).angle],
    [720, 2, -360, 400],
  ],
  "both axes from a scale of 0": [
    sheet("width: 100px; transform: scale(0)"),
    () => {
      const motion = go(a, { scaleX: 1, scaleY: 1 });
      return [0.25, 1].map((time) => motion.seek(time) && a.getBoundingClientRect().width);
    },
    [25, 100],
  ],
  "a turn with a scale of 0": [
    sheet("transform: rotate(45deg) scale(0)"),
    () => go(a, { scale: 1 }).finish() && matrix(a).b,
    near(Math.SQRT1_2, 4),
  ],
  "a list in another order, and a matrix": [
    '<p id="a" style="transform: rotate(90deg) translateX(10px)"></p><p id="b" style="transform: matrix(0, 2, -2, 0, 5, 6)"></p>',
    () => [a, b].map((element) => ["x", "y", "angle", "scale"].map((name) => Math.round(style(element)[name]) + 0)),
    [
      [0, 10, 90, 1],
      [5, 6, 90, 2],
    ],
  ],
  "turns in depth in another order": [
    sheet("transform: rotateY(20deg) rotateX(10deg)"),
    () =>
      go(a, { angleY: 40 }).finish() &&
      a.style.transform.replace(/^translate\(.*?\) /, "").replace("3d(1, 0, 0, ", "X("),
    "rotateY(40deg) rotateX(10deg)",
  ],
  fr: [
    sheet("display: grid; width: 200px; grid-template-columns: 1fr 1fr"),
    () => go(a, { gridTemplateColumns: "3fr 1fr" }).seek(0.25) && css(a, "grid-template-columns"),
    "120px 80px",
  ],
  "a width in percent": [
    sheet("width: 50%"),
    () => {
      go(a, { width: "100%" }).seek(0.5);
      outer.style.width = "200px";
      return css(a, "width");
    },
    "150px",
  ],
  "a longhand after its shorthand, by seeking": [
    sheet(""),
    () => {
      const sequence = new Sequence().insert(0.5, set(style(a), { padding: 20 }));
      sequence.add(tween(style(a), { paddingLeft: 60 }, { duration: 1 })).seek(1);
      return css(a, "padding-left");
    },
    "40px",
  ],
};

const SVG = {
  "an arc's flags switch halfway": [
    svg('<path id="a" d="M10 50A40 40 0 0 1 90 50"/>'),
    () => {
      const motion = go(a, { d: "M10 50A40 40 0 1 1 50 90" });
      return [0.45, 0.55].map((time) => motion.seek(time) && a.getAttribute("d"));
    },
    ["M 10 50 A 40 40 0 0 1 72 68", "M 10 50 A 40 40 0 1 1 68 72"],
  ],
  "an overshoot takes a place below 0, but no size": [
    svg('<circle id="a" cx="10" r="10" stroke-width="10"/>'),
    () => {
      go(a, { cx: 0, r: 0, "@stroke-width": 0 }, { ease: () => 1.5 }).seek(0.5);
      return ["cx", "r", "stroke-width"].map((name) => a.getAttribute(name));
    },
    ["-5", "0", "0"],
  ],
  "d is refused on another shape, and so is text that is no path data": [
    svg('<polygon id="a"/><path id="b"/>'),
    () =>
      Promise.all(
        [() => go(a, { d: morphTo("M0 0H9") }), () => go(b, { d: "#a" })].map((call) =>
          Promise.try(call).catch((error) => error.message),
        ),
      ),
    [expect.stringContaining("the element for d must be a <path>"), expect.stringContaining('but is "#a"')],
  ],
  "a minified arc": [
    svg('<path id="a" d="M10 50a40 40 0 0180 0"/>'),
    () => go(a, { d: "M10 50a20 20 0 0140 0" }).seek(0.5) && a.getTotalLength(),
    near(30 * Math.PI, 0),
  ],
  "by on a presentation attribute": [
    svg('<path id="a" stroke-dashoffset="100"/>'),
    () => go(a, { strokeDashoffset: by(-50) }).seek(0.5) && css(a, "stroke-dashoffset"),
    "75px",
  ],
  "missing attributes, which reset removes again": [
    svg('<rect id="a"/>'),
    () => {
      const motion = go(a, { "@opacity": 0.5, "@transform": "scale(2 2)" }).seek(0.25);
      return [a.getAttribute("opacity"), a.getAttribute("transform"), motion.reset() && a.getAttributeNames()];
    },
    ["0.875", "scale(1.25 1.25)", ["id"]],
  ],
  "a gradient's defaults, in percent and as fractions": [
    svg('<linearGradient id="a"/><radialGradient id="b"/>'),
    () => {
      go(a, { x2: "50%" }).seek(0.1);
      go(b, { r: 1 }).seek(0.5);
      return [a.getAttribute("x2"), b.getAttribute("r")];
    },
    ["95%", "0.75"],
  ],
  "geometry that a style sheet sets": [
    `<style>#a { r: 10px } #b { r: 0 }</style>${svg('<circle id="a"/><circle id="b" r="7"/>')}`,
    () => [a, b].map((circle) => go(circle, { r: 50 }).seek(0.5) && [css(circle, "r"), circle.getAttribute("r")]),
    [
      ["30px", null],
      ["25px", "7"],
    ],
  ],
  "mixed units where calc() is not allowed": [
    svg('<text id="a" x="10">a</text><line id="b" x2="1em"/>'),
    () => {
      go(a, { "@x": "50%" }).seek(0.5);
      go(b, { x2: "100%" }).seek(0.5);
      return [a.x.baseVal[0].value, b.x2.baseVal.value];
    },
    [55, 105],
  ],
  "lists of numbers": [
    svg('<feGaussianBlur id="a" stdDeviation="2"/><feColorMatrix id="b" values="0,1, 2"/><feGaussianBlur id="c"/>'),
    () => {
      go(a, { stdDeviation: "4 10" }).seek(0.5);
      go(b, { "@values": "2 3 4" }).seek(0.5);
      go(c, { stdDeviation: 8 }).seek(0.5);
      return [a.getAttribute("stdDeviation"), b.getAttribute("values"), c.getAttribute("stdDeviation")];
    },
    ["3 6", "1 2 3", "4"],
  ],
};

const BEYOND_THE_BROWSER = {
  "display shows the element for the whole way": [
    sheet(""),
    () => {
      const shown = (motion) => [0, 0.01, 0.99, 1].map((time) => motion.seek(time) && css(a, "display"));
      return [shown(go(a, { display: "none" })), shown(go(a, { display: "flex" }))];
    },
    [
      ["block", "block", "block", "none"],
      ["none", "flex", "flex", "flex"],
    ],
  ],
  "a gradient with mixed units and colours of two spaces": [
    sheet("background-image: linear-gradient(0deg, red 10px, black)"),
    () =>
      go(a, { backgroundImage: "linear-gradient(90deg, blue 50%, oklch(1 0 0))" }).seek(0.5) &&
      css(a, "background-image"),
    expect.stringMatching(/^linear-gradient\(45deg, rgb\(128, 0, 128\) calc\(25% \+ 5px\), oklab\(0\.5 /),
  ],
  "a gradient's default angle or centre, which its computed style leaves out": [
    sheet(""),
    () =>
      [
        ["linear-gradient(180deg, red, red)", "linear-gradient(90deg, red, red)"],
        ["linear-gradient(0deg in hsl, red, red)", "linear-gradient(in hsl, red, red)"],
        ["conic-gradient(from 0deg, red, red)", "conic-gradient(from 360deg at 0% 0%, red, red)"],
        ["radial-gradient(circle, red, red)", "radial-gradient(circle at 100% 0%, red, red)"],
      ].map(([from, to]) => {
        go(a, { backgroundImage: to }, { from: { backgroundImage: from } }).seek(0.5);
        return css(a, "background-image").match(/\(([^,]*)/)[1];
      }),
    ["135deg", "90deg in hsl", "from 180deg at 25% 25%", "circle at 75% 25%"],
  ],
  "an element that joins the page after its tween has begun": [
    "",
    () => {
      const element = document.createElement("p");
      go(element, { color: "aqua", filter: "blur(8px)" }, { from: { color: "yellow" } }).seek(0.5);
      document.body.append(element);
      return [css(element, "color"), css(element, "filter")];
    },
    ["rgb(128, 255, 128)", "blur(4px)"],
  ],
  "images with numbers in their names do not blend": [
    sheet('background-image: url("data:,1"), linear-gradient(red, red)'),
    () =>
      go(a, { backgroundImage: 'url("data:,9"), linear-gradient(red, red)' }).seek(0.25) &&
      /data:,[2-8]/.test(a.style.cssText),
    false,
  ],
  "a custom property that holds a shadow": [
    sheet("--shadow: 0 0 4px red"),
    () => go(a, { "--shadow": "0 8px 12px blue" }).seek(0.5) && css(a, "--shadow"),
    "0 4px 8px rgba(128, 0, 128, 1)",
  ],
  "a custom property keeps its unit": [
    sheet("--extra: 40px; width: calc(var(--extra) + 10px)"),
    () => [0, by(30), through(8, 2)].map((end) => go(a, { "--extra": end }).finish() && css(a, "width")),
    ["10px", "40px", "12px"],
  ],
  "a prefixed property": [
    sheet("-webkit-text-stroke: 1px red"),
    () => go(a, { webkitTextStrokeColor: "blue" }).seek(0.5) && css(a, "-webkit-text-stroke-color"),
    "rgb(128, 0, 128)",
  ],
  "aspect-ratio between bare numbers": [
    sheet(""),
    () =>
      go(a, { aspectRatio: 2 }, { from: { aspectRatio: 1 } }).seek(0.25) && Number.parseFloat(css(a, "aspect-ratio")),
    near(2 ** 0.25, 2),
  ],
  "through text": [
    sheet("color: black; width: 100px"),
    () => {
      const motion = go(a, {
        color: through("red", "blue"),
        x: through("100%", 20),
        textAlign: through("center", "right"),
      });
      return [0.2, 0.5, 0.8, 1].map(
        (time) => motion.seek(time) && [css(a, "color"), matrix(a).e, css(a, "text-align")],
      );
    },
    [
      ["rgb(102, 0, 0)", 40, "start"],
      ["rgb(255, 0, 0)", 100, "center"],
      ["rgb(102, 0, 153)", 52, "right"],
      ["rgb(0, 0, 255)", 20, "right"],
    ],
  ],
  "through refuses text that the property cannot have": [
    sheet(""),
    () => Promise.try(() => go(a, { color: through("red", "blu") })).catch((error) => error.message),
    'props.color must be a value that color can have, but is "blu".',
  ],
};

const LESS_COMMON = {
  "prefixed names with lists": [
    sheet("mask-size: 100% 100%; mask-position: 0% 0%; -webkit-text-stroke: 0 red"),
    () => {
      go(a, { webkitMaskSize: "200% 100%", webkitMaskPosition: "100% 0%", webkitTextStroke: "4px blue" }).seek(0.25);
      return ["mask-size", "mask-position", "-webkit-text-stroke-width"].map((property) => css(a, property));
    },
    ["125% 100%", "25% 0%", "1px"],
  ],
  "a custom property that is registered as an integer is rounded, and no other": [
    `<style>@property --count { syntax: "<integer>"; inherits: false; initial-value: 0 }
      @property --share { syntax: "<number>"; inherits: false; initial-value: 0 }</style>${sheet("")}`,
    () => {
      go(a, { "--count": 11, "--share": 11, "--plain": 11 }).seek(0.25);
      return ["--count", "--share", "--plain"].map((property) => css(a, property));
    },
    ["3", "2.75", "2.75"],
  ],
  "by() starts from a rotate or translate of none": [
    sheet(""),
    () => {
      go(a, { rotate: by(90), translate: by(40) }).seek(0.25);
      return [css(a, "rotate"), css(a, "translate")];
    },
    ["22.5deg", "10px"],
  ],
  "a missing attribute that is a number starts from its default": [
    svg('<filter><feDisplacementMap id="map"/><feComponentTransfer><feFuncR id="red"/></feComponentTransfer></filter>'),
    () => {
      go(map, { "@scale": 100 }).seek(0.25);
      go(red, { "@slope": 5 }).seek(0.25);
      return [map.getAttribute("scale"), red.getAttribute("slope")];
    },
    ["25", "2"],
  ],
  "a set that is played again writes again, after other code has removed the style": [
    sheet(""),
    () => {
      const show = play(set(style(a), { display: "flex", opacity: 0.5, x: 10 }));
      a.removeAttribute("style");
      show.start();
      return [a.style.display, a.style.opacity, css(a, "transform")];
    },
    ["flex", "0.5", "matrix(1, 0, 0, 1, 10, 0)"],
  ],
  "a collapsed element is not visible": [sheet("visibility: collapse"), () => style(a).visible, false],
};

describeBrowsers("what style(element) makes of the page", () =>
  testCases({
    "auto is measured": AUTO,
    "a start value loses nothing": STARTS,
    "SVG moves as SVG means it": SVG,
    "some values blend where the browser's would not": BEYOND_THE_BROWSER,
    "less common properties move too": LESS_COMMON,
  }),
);
