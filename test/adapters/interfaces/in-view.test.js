import { describeBrowsers } from "../../support/browser.js";
import { testScenes } from "./stage.js";

const page = (height = 200) =>
  `<div style="height: 1000px"></div><div id="a" style="height: ${height}px"></div><div style="height: 2000px"></div>`;

const CASES = {
  "it shows its first values, plays on entering, and by default plays once": [
    page(),
    async () => {
      inView(clock, a, tween(style(a), { x: 0 }, { from: { x: 100 }, duration: 1, delay: 0.25 }));
      const lefts = [];
      for (const y of [0, 500, 0, 500]) {
        await scrollDown(y);
        root.advance(0.5);
        lefts.push(boxOf(a)[0]);
      }
      return [lefts, leftovers()];
    },
    [[100, 75, 25, 0], []],
  ],
  "every child of a stagger shows its first values": [
    `${page()}<p id="b">b</p><p id="c">c</p>`,
    () => {
      inView(
        clock,
        a,
        stagger([b, c], 0.2, (each) => tween(style(each), { x: 0 }, { from: { x: 100 } })),
      );
      return [b, c].map((each) => boxOf(each)[0]);
    },
    [100, 100],
  ],
  "reverse turns round where it is": [
    page(),
    async () => {
      inView(clock, a, tween(style(a), { x: 100 }, { duration: 1 }), { leave: "reverse" });
      const lefts = [];
      for (const [y, seconds] of [
        [500, 0.75],
        [0, 0.5],
        [500, 0.25],
        [2000, 9],
        [900, 9],
      ]) {
        await scrollDown(y);
        root.advance(seconds);
        lefts.push(boxOf(a)[0]);
      }
      return lefts;
    },
    [75, 25, 50, 0, 100],
  ],
  "reset goes back at once, and plays again": [
    page(),
    async () => {
      inView(clock, a, tween(style(a), { x: 0 }, { from: { x: 100 }, duration: 1 }), { leave: "reset" });
      const lefts = [];
      for (const y of [500, 0, 500]) {
        await scrollDown(y);
        root.advance(0.25);
        lefts.push(boxOf(a)[0]);
      }
      return lefts;
    },
    [75, 100, 75],
  ],
  "amount is a share of the element": [
    page(),
    async () => {
      const both = [0.5, 1].map((amount) => {
        const playable = tween({ x: 0 }, { x: 1 });
        inView(clock, a, playable, { amount, leave: "reset" });
        return playable;
      });
      const seen = [];
      for (const y of [495, 500, 600, 450])
        seen.push(await scrollDown(y).then(() => both.map((each) => each.status).join()));
      return seen;
    },
    ["idle,idle", "playing,idle", "playing,playing", "idle,idle"],
  ],
  "or of the viewport, if the element is taller": [
    page(1900),
    async () => {
      const playable = tween({ x: 0 }, { x: 1 });
      inView(clock, a, playable, { amount: 1 });
      await scrollDown(900);
      const before = playable.status;
      await scrollDown(1000);
      return [before, playable.status];
    },
    ["idle", "playing"],
  ],
  "or of a scroller or a frame that is smaller still": [
    `<div id="b" style="height: 200px; overflow: auto">${page(400)}</div><iframe id="c" height="200"></iframe>`,
    async () => {
      c.contentDocument.body.innerHTML = b.innerHTML;
      c.contentDocument.body.style.margin = 0;
      const seen = [];
      for (const box of [b, c.contentDocument.scrollingElement]) {
        const playable = tween({ x: 0 }, { x: 1 });
        inView(clock, box.querySelector("#a"), playable, { amount: 1 });
        for (const top of [950, 1000]) {
          box.scrollTop = top;
          await settle();
          seen.push(playable.status);
        }
      }
      return seen;
    },
    ["idle", "playing", "idle", "playing"],
  ],
  "an element whose first values lengthen the page does not move the scroll position": [
    '<div style="height: 1000px"></div><div id="a" style="height: 200px"></div>',
    async () => {
      inView(clock, a, tween(style(a), { y: 0 }, { from: { y: 300 } }), { leave: "reverse" });
      await scrollDown(800);
      return scrollY;
    },
    800,
  ],
  "an element that its own animation carries out of view does not go to and fro": [
    page(),
    async () => {
      inView(clock, a, tween(style(a), { y: -50 }), { leave: "reverse" });
      await scrollDown(1180);
      const tops = [];
      for (let turn = 0; turn < 3; turn++) {
        root.advance(1);
        tops.push(boxOf(a)[1]);
        await settle();
      }
      return tops;
    },
    [-230, -230, -230],
  ],
  "once ended, it starts nothing": [
    page(),
    async () => {
      const playable = tween({ x: 0 }, { x: 1 });
      inView(clock, a, playable)();
      await scrollDown(900);
      return playable.status;
    },
    "idle",
  ],
  "bad input is refused": [
    page(),
    () =>
      [
        () => inView(clock, null, tween({ x: 0 }, { x: 1 })),
        () => inView(clock, a, tween({ x: 0 }, { x: 1 }), { amount: 50 }),
        () => inView(clock, a, tween({ x: 0 }, { x: 1 }), { leave: "back" }),
        () => inView(clock, a, tween({ x: 0 }, { x: 1 }, { repeat: Infinity }), { leave: "reverse" }),
        () => inView(clock, a, undefined),
      ].map((call) => refusal(call).split(" must")[0]),
    ["element", "amount", "leave", "leave", "playable"],
  ],
};

describeBrowsers("inView", () => testScenes({ "entering and leaving": CASES }));
