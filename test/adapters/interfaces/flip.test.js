import { describeBrowsers } from "../../support/browser.js";
import { testScenes } from "./stage.js";

/** The class "on" of #stage is the change. By default it takes #a from 0, 0, 100 by 40, to 200, 100, 200 by 20. */
const scene = (css = "", inner = "") => `<style>
    #stage { display: flow-root; width: 600px; height: 400px }
    #a { width: 100px; height: 40px; display: flow-root }
    .on #a { margin: 100px 0 0 200px; width: 200px; height: 20px }
    ${css}
  </style><div id="stage"><div id="a">${inner}</div></div>`;

/** In the page: how far, in whole pixels, each element strays from the straight way between its two boxes. */
async function straying() {
  const elements = [...stage.querySelectorAll("#a, #b, #c")];
  const boxes = () =>
    elements.map((each) => each.getBoundingClientRect()).flatMap(({ x, y, width, height }) => [x, y, width, height]);
  const first = boxes();
  const before = measureLayout(elements);
  stage.classList.add("on");
  window.change?.();
  window.change = undefined;
  const last = boxes();
  clock.play(flip(before, { duration: 1 }));
  const strays = [0, 0.25, 0.5, 0.75, 1].map((progress) => {
    const errors = boxes().map((seen, at) => Math.abs(seen - first[at] - (last[at] - first[at]) * progress));
    root.advance(0.25);
    return Math.round(Math.max(...errors));
  });
  return { moves: `${first}` !== `${last}`, strays, left: leftovers() };
}

const straight = (html) => [html, straying, { moves: true, strays: [0, 0, 0, 0, 0], left: [] }];
const withChange = (html, change) => {
  const [, , expected] = straight(html);
  return [html, new Function(`window.change = ${change}; return (${straying})()`), expected];
};

const GEOMETRY = {
  "position and size": straight(scene()),
  "a transform of its own, about a corner": straight(
    scene("#a { transform: translate(30px, 9px) rotate(20deg); transform-origin: 0 100% }"),
  ),
  "a translate and a scale of its own, and a CSS transition": straight(
    scene("#a { translate: -50% 10px; scale: 0.5 2; transition: translate 9s, scale 9s, transform 9s }"),
  ),
  "a rotate of its own, about a corner": straight(scene("#a { rotate: 70deg; transform-origin: 100% 0; scale: 1.5 }")),
  "under a scaled parent": straight(scene("#stage { transform: scale(0.5, 1.25) }")),
  "under a zoomed parent": straight(scene("#stage { zoom: 0.5 }")),
  "under a turned parent": straight(scene("#stage { rotate: 45deg; scale: 0.8 }")),
  "under a parent whose scale is the change": straight(scene(".on { scale: 0.5 }")),
  "under ancestors that flip too": straight(
    scene(
      `#stage { scale: 0.75 } #b { width: 50px; height: 20px } #c { width: 10px; height: 10px; transform-origin: 0 0 }
      .on #b { margin-left: 70px; height: 60px } .on #c { margin-left: 20px }`,
      '<div><div id="b"><div id="c"></div></div></div>',
    ),
  ),
  "in a container that is scrolled by the change": withChange(
    scene("#stage { overflow: hidden } #stage::after { content: ''; display: block; height: 2000px }"),
    () => stage.scrollTo(0, 70),
  ),
  "into another parent": withChange(`${scene()}<div id="other" style="scale: 2; width: 200px"></div>`, () =>
    other.append(a),
  ),
  "a shape in a drawing": withChange(
    '<svg id="stage" width="400" height="400" viewBox="0 0 100 100"><rect id="a" x="10" y="10" width="20" height="10"/></svg>',
    () => ["x", "width"].forEach((name) => void a.setAttribute(name, 40)),
  ),
  "it scrolls with its container": [
    scene("#stage { overflow: hidden } #stage::after { content: ''; display: block; height: 2000px }"),
    () => {
      stage.scrollTop = 30;
      const before = measureLayout(a);
      stage.className = "on";
      clock.play(flip(before, { duration: 1 }));
      const first = boxOf(a);
      root.advance(0.5);
      stage.scrollTop = 40;
      return [first, boxOf(a)];
    },
    [
      [0, -30, 100, 40],
      [100, 10, 150, 30],
    ],
  ],
};

/** The 20 pixels of the scrollbar move what is centred by 10. */
const withScrollbar = (css) =>
  `<style>#stage { overflow: auto; width: 400px; height: 200px } ::-webkit-scrollbar { width: 20px }
  #a { width: 100px; height: 40px; margin: auto } ${css}</style><div id="stage"><div id="b"></div><div id="a"></div></div>`;

function acrossScrollbar() {
  const [width, first] = [stage.clientWidth, boxOf(a)];
  const before = measureLayout(a);
  stage.className = "on";
  const [changes, last] = [stage.clientWidth !== width, boxOf(a)];
  clock.play(flip(before));
  const atStart = boxOf(a);
  root.advance(1);
  return [changes, `${atStart}` === `${first}`, `${boxOf(a)}` === `${last}`];
}

const SCROLLBARS = {
  "a scrollbar appears": [withScrollbar(".on #b { height: 300px }"), acrossScrollbar, [true, true, true]],
  "a scrollbar goes, and the flip's own overflow brings it back": [
    withScrollbar("#b { height: 300px } .on #b { height: 0 }"),
    acrossScrollbar,
    [true, true, true],
  ],
};

const [START, HALFWAY, END] = [
  [0, 0, 100, 40],
  [100, 50, 150, 30],
  [200, 100, 200, 20],
];

/** A case in which `toggle(options)` makes the change, or takes it back, and gives a flip of one second. */
const toggling = (run, expected, html = scene()) => [
  html,
  new Function(`window.toggle = (options) => {
      const before = measureLayout(stage.querySelectorAll("div"));
      stage.classList.toggle("on");
      return flip(before, { duration: 1, ...options });
    };
    return (${run})()`),
  expected,
];

const REFUSAL = "it is a flip, which belongs to the page. Play it on another clock.";

const STEERING = {
  "a new flip goes on from where it is seen, and ends the old one": toggling(() => {
    const old = clock.play(toggle());
    root.advance(0.5);
    clock.play(toggle());
    const boxes = [boxOf(a)];
    root.advance(0.5);
    return [...boxes, boxOf(a), old.status, old.reset() && boxOf(a)];
  }, [HALFWAY, [50, 25, 125, 35], "aborted", [50, 25, 125, 35]]),
  "also while the new one waits": toggling(() => {
    clock.play(toggle());
    root.advance(0.5);
    clock.play(toggle({ delay: 1 }));
    root.advance(0.75);
    return boxOf(a);
  }, HALFWAY),
  "under an ancestor that an earlier flip is moving and scaling": toggling(
    () => {
      const before = measureLayout(a);
      stage.className = "on";
      clock.play(flip(before, { duration: 1 }));
      root.advance(0.5);
      const [first, inner] = [boxOf(b), measureLayout(b)];
      b.className = "moved";
      clock.play(flip(inner, { duration: 1 }));
      const start = boxOf(b);
      root.advance(0.5);
      return [first, start, boxOf(b)];
    },
    [
      [100, 50, 30, 15],
      [100, 50, 30, 15],
      [240, 100, 40, 10],
    ],
    scene("#b { width: 40px; height: 10px } .moved { margin-left: 80px }", '<div id="b"></div>'),
  ),
  "serialize refuses it while it is live, alone or in a sequence": toggling(async () => {
    const { serialize } = await importModule("escapement/state");
    return [toggle, () => new Sequence().add(toggle())].flatMap((make) => {
      const own = new Clock();
      own.play(make());
      const live = refusal(() => serialize({ own }, {}));
      own.advance(1);
      return [live?.split(": ")[1], refusal(() => serialize({ own }, {})) ?? "saved"];
    });
  }, [REFUSAL, "saved", REFUSAL, "saved"]),
  "the old one keeps the elements that the new one leaves": toggling(
    () => {
      const old = clock.play(toggle());
      root.advance(0.25);
      clock.play(flip(measureLayout(b)));
      root.advance(0.25);
      return [boxOf(a), old.status];
    },
    [HALFWAY, "playing"],
    scene("#b { height: 9px }", '<div id="b"></div>'),
  ),
  "every way of ending leaves nothing": toggling(
    () =>
      [
        (playable) => playable.abort(),
        (playable) => playable.pause().abort(),
        (playable) => playable.finish(),
        (playable) => playable.reset(),
        (playable) => playable.resume("reverse") && root.advance(1),
        () => clock.abort(a),
      ].flatMap((end) =>
        [toggle, () => new Sequence().add(toggle())].flatMap((make) => {
          const playable = clock.play(make());
          root.advance(0.5);
          end(playable);
          return [...leftovers(), ...a.style].map((what) => `${end}: ${what}`);
        }),
      ),
    [],
  ),
  "it leaves the parts to their tweens": toggling(() => {
    clock.play(tween(style(a), { x: 60 }, { duration: 1 }));
    clock.play(toggle());
    root.advance(0.5);
    const { x, scaleX } = style(a);
    root.advance(0.5);
    return [x, scaleX, boxOf(a)];
  }, [30, 1, [260, 100, 200, 20]]),
  "late in a sequence, it holds its start": toggling(() => {
    const sequence = clock.play(new Sequence().insert(1, toggle()));
    return [0.5, 1.5, 2, 0.5].map((time) => sequence.seek(time) && boxOf(a));
  }, [START, HALFWAY, END, START]),
  "what is only sought is cleared by its clock's revert": toggling(
    () => clock.add(toggle()).seek(0.5) && boxOf(a),
    HALFWAY,
  ),
  "restoring a snapshot": toggling(() => {
    const playable = toggle();
    const snapshots = [root.snapshot()];
    clock.play(playable);
    root.advance(0.5);
    snapshots.push(root.snapshot());
    playable.pause();
    snapshots.push(root.snapshot());
    playable.abort();
    snapshots.push(root.snapshot());
    return [1, 0, 2, 3, 1].map((index) => root.restore(snapshots[index]) ?? boxOf(a));
  }, [HALFWAY, END, HALFWAY, END, HALFWAY]),
  "a spring is that of spring()": toggling(() => {
    const number = { x: 0 };
    const playable = clock.play(toggle({ duration: undefined, spring: { stiffness: 300, damping: 8 } }));
    const model = clock.play(spring(number, { x: 200 }, { stiffness: 300, damping: 8 }));
    root.advance(0.2);
    return [number.x > 250, boxOf(a)[0] - Math.round(number.x), playable.duration === model.duration];
  }, [true, 0, true]),
  "under reduced motion it shows nothing and takes its time, unless it is essential": toggling(() => {
    const playable = clock.play(toggle());
    root.advance(0.5);
    reduceMotion(clock, true);
    const seen = [boxOf(a), playable.status];
    clock.play(toggle({ essential: true }));
    root.advance(0.5);
    return [...seen, boxOf(a)];
  }, [END, "playing", HALFWAY]),
  "it skips what is hidden or removed, before or after": toggling(
    () => {
      const before = measureLayout([a, b, c, d]);
      stage.className = "on";
      d.remove();
      clock.play(flip(before));
      return [boxOf(a), leftovers().length];
    },
    [START, 1],
    scene("#b, .on #c { display: none } .on #b { display: block }", '<p id="b">b</p><p id="c">c</p><p id="d">d</p>'),
  ),
  "bad input is refused": toggling(
    () =>
      [
        () => measureLayout("#a"),
        () => measureLayout([a, null]),
        () => flip([a]),
        () => toggle({ spring: true, ease: "quadOut" }),
        () => toggle({ spring: "soft" }),
        () => toggle({ duration: -1 }),
        () => toggle({ delay: Number.NaN }),
      ]
        .map((call) => refusal(call).split(" must")[0])
        .concat(leftovers()),
    ["elements", "elements[1]", "before", "ease", "spring", "duration", "delay"],
  ),
};

/** In the page: #a, #b and #c lie in one another, and each has a flip of its own, made in that order. */
function flipApart(order, playsAtOnce, interrupts) {
  const boxes = () => [a, b, c].flatMap(boxOf);
  const strayFrom = (wanted) => Math.max(...boxes().map((seen, at) => Math.abs(seen - wanted[at])));
  const change = () => {
    const layouts = [...order].map((id) => measureLayout(window[id]));
    stage.classList.toggle("on");
    const make = (before, index) => flip(before, { duration: 1 + index / 2 });
    if (playsAtOnce) for (const [index, before] of layouts.entries()) clock.play(make(before, index));
    else clock.play(layouts.map(make).reduce((all, each) => all.insert(0, each), new Sequence()));
  };
  stage.className = interrupts ? "" : "on";
  const last = boxes();
  stage.className = "";
  if (interrupts) {
    change();
    root.advance(0.5);
  }
  const first = boxes();
  change();
  const atStart = strayFrom(first);
  root.advance(0.001);
  const soonAfter = strayFrom(first);
  root.advance(2);
  // Boxes are rounded to whole pixels.
  return [atStart <= 1, soonAfter <= 1, strayFrom(last), leftovers()];
}

const NESTED = Object.fromEntries(
  ["abc", "cba", "bac", "cab"].flatMap((order) =>
    ["true, false", "false, false", "true, true", "false, true"].map((flags) => [
      `flipApart("${order}", ${flags})`,
      [
        scene(
          `#b { width: 50px; height: 20px } #c { width: 10px; height: 10px; transform-origin: 0 0 }
          .on #b { margin-left: 70px; height: 60px } .on #c { margin-left: 20px; width: 25px }`,
          '<div id="b"><div id="c"></div></div>',
        ),
        new Function(`return (${flipApart})("${order}", ${flags})`),
        [true, true, 0, []],
      ],
    ]),
  ),
);

describeBrowsers(
  "flip",
  () =>
    testScenes({
      geometry: GEOMETRY,
      scrollbars: SCROLLBARS,
      steering: STEERING,
      "one change in several flips": NESTED,
    }),
  {
    scrollbars: true,
  },
);
