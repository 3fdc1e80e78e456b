import { expect, test } from "vitest";
import { describeBrowsers, openPage } from "../../support/browser.js";
import { near, testScenes } from "./stage.js";

const gap = (height, id = "") => `<div id="${id}" style="height: ${height}px"></div>`;
/** By default the range of #a is from 400 to 1200. */
const page = (css = "", above = gap(1000, "above")) =>
  `<style>#a { height: 200px } ${css}</style><main>${above}<section><div id="a"></div></section>${gap(2000)}</main>`;
const IMAGE = "<svg xmlns='http://www.w3.org/2000/svg' width='10' height='400'/>";

const RANGES = {
  "progress follows the scroll position, both ways": [
    page(),
    async () => {
      scrub(clock, tween(style(a), { x: 800 }), { target: a });
      const lefts = [];
      for (const y of [300, 600, 1500, 1000, 0]) lefts.push(await scrollDown(y).then(() => boxOf(a)[0]));
      return lefts;
    },
    [0, 200, 800, 600, 0],
  ],
  "center, percentages and pixels": [
    page(),
    () => {
      scrollTo(0, 900);
      const ranges = [
        ["center center", "bottom top"],
        ["top 50%", "100px 0px"],
        ["-200px top", "50% -100px"],
      ];
      return ranges.map(([start, end]) => {
        const playable = tween({ x: 0 }, { x: 1 });
        scrub(clock, playable, { target: a, start, end });
        return playable.progress;
      });
    },
    [0.25, 0.5, 0.25],
  ],
  "a range with no length, or less, is a step": [
    page(),
    async () => {
      const both = ["top top", "bottom bottom"].map((end) => {
        const playable = tween({ x: 0 }, { x: 1 });
        scrub(clock, playable, { target: a, start: "top top", end });
        return playable;
      });
      const seen = [];
      for (const y of [999, 1000, 700]) seen.push(await scrollDown(y).then(() => both.map((each) => each.progress)));
      return seen;
    },
    [
      [0, 0],
      [1, 1],
      [0, 0],
    ],
  ],
  "the end of a page whose height has a fraction is exactly 1": [
    gap(1000.4, "a"),
    async () => {
      const playable = tween({ x: 0 }, { x: 1 });
      scrub(clock, playable, { target: document.body, start: "top top", end: "bottom bottom" });
      await scrollDown(5000);
      return playable.progress;
    },
    1,
  ],
  "a sticky target counts where it would lie, even if it is stuck when measured": [
    page("section { height: 1500px } #a { position: sticky; top: 0 }"),
    () => {
      scrollTo(0, 1100);
      scrub(clock, tween(style(a), { x: 800 }), { target: a });
      return boxOf(a).slice(0, 2);
    },
    [700, 0],
  ],
  "transforms of the target and its ancestors do not count, and no transition starts": [
    page("section { scale: 0; transition: all 9s } .tall { padding-top: 100px }"),
    async () => {
      const playable = tween(style(a), { y: 500, scale: 3, angle: 40 });
      scrub(clock, playable, { target: a });
      await scrollDown(800);
      above.className = "tall";
      await settle();
      return playable.progress;
    },
    0.375,
  ],
  "a container with a border, under a scaled parent": [
    `${gap(300)}<div style="scale: 0.5"><div id="b" style="height: 200px; overflow: auto; border: 30px solid">
      ${gap(500)}${gap(200, "a")}${gap(500)}</div></div>`,
    async () => {
      const playable = tween({ x: 0 }, { x: 1 });
      scrub(clock, playable, { target: a, container: b });
      b.scrollTop = 400;
      await settle();
      return playable.progress;
    },
    0.25,
  ],
  "a container under CSS zoom": [
    `<div style="zoom: 2"><div id="b" style="height: 200px; overflow: auto; border: 30px solid">
      ${gap(500)}${gap(200, "a")}${gap(500)}</div></div>`,
    () => {
      const playable = tween({ x: 0 }, { x: 1 });
      b.scrollTop = 400;
      scrub(clock, playable, { target: a, container: b });
      return playable.progress;
    },
    0.25,
  ],
  "sideways, from the left and from the right": [
    ["ltr", "rtl"]
      .map(
        (dir) =>
          `<div dir="${dir}" style="width: 200px; overflow: auto"><p style="width: 200px; height: 9px; margin: 0 500px"></p><p style="width: 1200px; height: 9px"></div>`,
      )
      .join(""),
    async () => {
      const both = [...document.querySelectorAll("[dir]")].map((container) => {
        const playable = tween({ x: 0 }, { x: 1 });
        scrub(clock, playable, {
          target: container.firstChild,
          container,
          axis: "x",
          start: "left right",
          end: "right left",
        });
        container.scrollLeft = container.dir === "rtl" ? -400 : 400;
        return playable;
      });
      await settle();
      return both.map((each) => each.progress);
    },
    [0.25, 0.25],
  ],
  "a shape in a drawing": [
    `${gap(900)}<svg height="900" style="display: block"><g transform="translate(0 100)"><rect id="a" width="9" height="200"/></g></svg>`,
    () => {
      scrollTo(0, 600);
      scrub(clock, tween(style(a), { x: 800 }), { target: a });
      return boxOf(a)[0];
    },
    200,
  ],
};

const CHANGES = {
  "an image loads above, in a body of fixed height": [
    page("html, body, main { height: 100% } img { display: block }", `<picture><img id="b"></picture>${gap(1000)}`),
    async () => {
      scrub(clock, tween(style(a), { x: 800 }), { target: a });
      await scrollDown(1000);
      const before = boxOf(a)[0];
      b.src = "/image.svg";
      await b.decode();
      await settle();
      return [before, boxOf(a)[0]];
    },
    [600, 200],
  ],
  "an element is added, gets a margin and is removed, and the page's height stays": [
    page("main { height: 4000px; display: flow-root }"),
    async () => {
      scrub(clock, tween(style(a), { x: 800 }), { target: a });
      await scrollDown(1000);
      const added = document.createElement("div");
      added.style.height = "100px";
      const lefts = [];
      for (const change of [
        () => above.before(added),
        () => added.style.setProperty("margin-top", "50px"),
        () => added.remove(),
      ]) {
        change();
        await settle();
        lefts.push(boxOf(a)[0]);
      }
      return lefts;
    },
    [500, 450, 600],
  ],
  "a neighbour in a shadow root grows, or is added, and the host's height stays": [
    gap(4000, "b"),
    async () => {
      const shadow = b.attachShadow({ mode: "open" });
      shadow.innerHTML = '<div style="height: 1000px"></div><div style="height: 200px"></div>';
      const [above, target] = shadow.children;
      const playable = tween({ x: 0 }, { x: 1 });
      scrub(clock, playable, { target });
      await scrollDown(1000);
      above.style.height = "1200px";
      await settle();
      const grown = playable.progress;
      above.before(Object.assign(document.createElement("div"), { style: "height: 200px" }));
      await settle();
      return [grown, playable.progress];
    },
    [0.5, 0.25],
  ],
  ...Object.fromEntries(
    Object.entries({
      "vertical text": `<p style="writing-mode: vertical-rl; height: 90px">Text</p>${gap(200, "a")}`,
      "an inline element": `<a href="#">Text</a>${gap(200, "a")}`,
      "a drawing": '<svg><circle r="5"/><rect id="a" width="9" height="50"/></svg>',
      columns: `<div style="columns: 2; height: 100px">${gap(150)}${gap(20, "a")}</div>`,
      "a table": `<table><caption>Text</caption><tr><td>${gap(200, "a")}</table>`,
      "CSS zoom": `<div style="zoom: 1.5">${gap(200, "a")}</div>`,
    }).map(([name, html]) => [
      `a page at rest is not measured again, with ${name}`,
      [
        html,
        async () => {
          let count = 0;
          scrub(clock, tween({ x: 0 }, { x: 1 }), { target: a });
          a.getBoundingClientRect = () => ++count && new DOMRect();
          await settle();
          await settle();
          return count;
        },
        0,
      ],
    ]),
  ),
  "a target that is hidden at first": [
    page(".gone { display: none }"),
    async () => {
      a.className = "gone";
      scrollTo(0, 600);
      const playable = tween({ x: 0 }, { x: 1 });
      scrub(clock, playable, { target: a });
      const before = playable.progress;
      a.className = "";
      await settle();
      return [before, playable.progress];
    },
    [0, 0.25],
  ],
  "scrolling reads no layout, even with a bar that grows": [
    page("", gap(1000, "above")),
    async () => {
      scrub(clock, tween(style(a), { x: 800, opacity: 0 }), { target: a });
      scrub(clock, tween(style(above), { width: 100 }), { target: a });
      const spied = [
        [Element.prototype, "getBoundingClientRect"],
        [Element.prototype, "getClientRects"],
        [window, "getComputedStyle"],
      ].map(([holder, name]) => [holder, name, holder[name]]);
      let reads = 0;
      for (const [holder, name, read] of spied) {
        holder[name] = function (...values) {
          reads++;
          return read.apply(this, values);
        };
      }
      for (const y of [500, 700, 900]) await scrollDown(y);
      for (const [holder, name, read] of spied) holder[name] = read;
      return [reads, boxOf(a)[0]];
    },
    [0, 500],
  ],
  "smooth begins in place, and then follows on the clock": [
    page(),
    async () => {
      scrollTo(0, 600);
      scrub(clock, tween(style(a), { x: 800 }), { target: a, smooth: 1 });
      const lefts = [boxOf(a)[0]];
      await scrollDown(1000);
      for (const seconds of [0, 0.5, 0.5]) lefts.push(root.advance(seconds) ?? boxOf(a)[0]);
      await scrollDown(0);
      root.advance(0.1);
      return lefts;
    },
    [200, 200, 550, 600],
  ],
  "it ends by its function, or with a clock above its own, and not by abort": [
    page(),
    async () => {
      const parent = clock.child();
      const all = [0, 1, 2].map(() => tween({ x: 0 }, { x: 1 }));
      const [stop] = [clock, parent.child(), clock].map((each, index) => scrub(each, all[index], { target: a }));
      await scrollDown(600);
      stop();
      stop();
      parent.dispose();
      clock.abort();
      await scrollDown(800);
      return all.map((each) => each.progress);
    },
    [0.25, 0.25, 0.5],
  ],
  "bad input is refused, and starts nothing": [
    page(),
    () => {
      const playable = tween(style(a), { x: 1 });
      const disposed = clock.child();
      disposed.dispose();
      return [
        () => scrub(clock, playable, { target: "#a" }),
        () => scrub(clock, playable, { target: a, start: "top" }),
        () => scrub(clock, playable, { target: a, end: "bottom 5em" }),
        () => scrub(clock, playable, { target: a, smooth: -1 }),
        () => scrub(clock, playable, { target: a, container: null }),
        () => scrub(clock, {}, { target: a }),
        () => scrub(clock, tween(style(a), { x: 1 }, { repeat: Infinity }), { target: a }),
        () => scrub(disposed, playable, { target: a }),
      ]
        .map((call) => refusal(call).split(" must")[0])
        .concat(leftovers());
    },
    [
      "target",
      "start",
      "end",
      "smooth",
      "container",
      "playable",
      "playable.totalDuration",
      expect.stringMatching("disposed"),
    ],
  ],
};

describeBrowsers("scrub", () => {
  testScenes({ ranges: RANGES, "changes of layout, and its end": CHANGES }, { files: { "/image.svg": IMAGE } });

  test("after a reload in mid-page it is right at once, also with smooth, and follows a resize", async () => {
    const script = `<script type="module">
      import { Clock, tween } from "escapement";
      import { scrub, style } from "escapement/dom";
      window.clock = new Clock();
      scrub(clock, tween(style(a), { x: 800 }), { target: a, smooth: 5 });
    </script>`;
    const html = `${page("body { margin: 0 }")}${script}`;
    const { page: tab } = await openPage({ html, viewport: { width: 800, height: 600 } });
    const left = () => tab.evaluate(() => a.getBoundingClientRect().left);
    await tab.evaluate(() => {
      scrollTo(0, 1000);
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
    await tab.reload();
    await expect.poll(left, { timeout: 20_000 }).toEqual(near(600));

    await (tab.setViewportSize ?? tab.setViewport).call(tab, { width: 800, height: 200 });
    await expect.poll(() => tab.evaluate(() => clock.advance(5)).then(left), { timeout: 20_000 }).toEqual(near(400));
  });
});
