import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage, testCases } from "./page.js";

const BOXES = `<style>p { position: absolute; margin: 0; left: 0; top: 0; width: 100px; height: 40px; color: black }</style>
  <p id="a"></p><p id="b"></p><p id="c"></p>`;

/** A case in which `left(element)` is where the element is seen, and `walk` gives that after each of some steps. */
const withBoxes = (run, expected) => [
  BOXES,
  `window.left = (element) => Math.round(element.getBoundingClientRect().left);
  window.walk = (element, ...steps) => steps.map((seconds) => (clock.advance(seconds), left(element)));
  window.slide = (element, x, options) => tween(style(element), { x }, { duration: 1, ...options });
  (${run})()`,
  expected,
];

const WHAT_SHOWS = {
  "places and sizes are at their ends at once, and opacity and colours still fade": withBoxes(() => {
    reduceMotion(clock, true);
    go(a, { x: "50%", top: 30, left: by(10), width: 200, height: "2em", opacity: 0, color: "white" });
    const { x, y, width, height } = a.getBoundingClientRect();
    clock.advance(0.5);
    return [x, y, width, height, left(a), css(a, "opacity"), css(a, "color")];
  }, [110, 30, 200, 20, 110, "0.5", "rgb(128, 128, 128)"]),
  "the other names for a transform, a place and a size": withBoxes(() => {
    reduceMotion(clock, true);
    go(a, { translate: "100px", rotate: 90 });
    go(b, { insetInlineStart: 30, inlineSize: 20 });
    clock.advance(0.5);
    return [left(a), left(b), b.offsetWidth];
  }, [130, 30, 20]),
  "springs, paths and timelines": withBoxes(() => {
    reduceMotion(clock, true);
    play(spring(style(a), { x: 100 }, { velocity: 900 }));
    play(tween(style(b), along(svgPath("M0 0Q0 90 70 0")), { duration: 1 }));
    const keys = [0, 1].map((time) => ({ time, value: [5 + 35 * time, 0] }));
    const fade = [0, 1].map((time) => ({ time, value: time }));
    const tracks = [
      { name: "c", property: "position", keys },
      { name: "c", property: "opacity", keys: fade },
    ];
    play(new Timeline(new Clip({ tracks }), { root: { c: style(c) } }));
    clock.advance(0.1);
    return [left(a), left(b), left(c), css(c, "opacity")];
  }, [100, 70, 40, "0.1"]),
  "a turn heads for the start, and a yoyo for where its last cycle ends": withBoxes(() => {
    reduceMotion(clock, true);
    const motion = play(slide(a, 100));
    play(slide(b, 100, { yoyo: true, repeat: 1 }));
    play(slide(c, 100, { yoyo: true, repeat: 2 }));
    const out = walk(a, 0.5);
    motion.direction = "reverse";
    return [...out, ...walk(a, 0.1), left(b), left(c), ...walk(b, 0.6), left(c)];
  }, [100, 0, 0, 100, 0, 100]),
  "what is endless stays at its first value": withBoxes(() => {
    reduceMotion(clock, true);
    play(slide(a, 100, { repeat: Infinity, yoyo: true, from: { x: 7 } }));
    const keys = [0, 1].map((time) => ({ time, value: [5 + 35 * time, 0] }));
    const clip = new Clip({ tracks: [{ name: "box", property: "position", keys }] });
    play(new Timeline(clip, { root: { box: style(b) }, repeat: Infinity }));
    play(new Mixer({ root: { box: style(c) } })).add(clip);
    return [a, b, c].map((element) => walk(element, 0, 0.4, 1));
  }, [
    [7, 7, 7],
    [5, 5, 5],
    [5, 5, 5],
  ]),
  "a mixer's layer that ends leaves its last frame": withBoxes(() => {
    reduceMotion(clock, true);
    const keys = [0, 1].map((time) => ({ time, value: [5 + 35 * time, 0] }));
    const clip = new Clip({ tracks: [{ name: "box", property: "position", keys }] });
    play(new Mixer({ root: { box: style(a) } })).add(clip, { repeat: 0 });
    play(new Mixer({ root: { box: style(b) } })).add(clip, { essential: true });
    return [...walk(a, 0.4), left(b), ...walk(a, 1)];
  }, [5, 19, 40]),
  "a pause, an abort and a takeover leave what was shown": withBoxes(() => {
    reduceMotion(clock, true);
    const motions = [a, b, c].map((element) => play(slide(element, 100)));
    clock.advance(0.5);
    motions[0].pause();
    motions[1].abort();
    play(slide(c, by(10), { essential: true }));
    clock.advance(0.5);
    return [left(a), left(b), left(c), motions[0].revert() && a.getAttribute("style")];
  }, [100, 100, 105, null]),
  "a glide and an additive tween are at their ends at once": withBoxes(() => {
    reduceMotion(clock, true);
    play(glide(style(a), { x: { velocity: 1000, max: 200 } }));
    play(slide(b, 100));
    play(slide(b, 20, { additive: true }));
    return [...walk(a, 0.1), left(b)];
  }, [200, 120]),
  "a shake shows nothing, on any property or object, unless it is essential or motion is back": withBoxes(() => {
    const end = reduceMotion(clock, true);
    // Enough plain objects to be written as a batch.
    const cameras = Array.from({ length: 20 }, () => ({ x: 0 }));
    for (const camera of cameras) play(shake(camera, { x: 50 }, { duration: 2 }));
    play(slide(a, 100));
    play(shake(style(a), { x: 50 }, { duration: 2 }));
    play(new Sequence().add(shake(style(b), { marginLeft: 50 }, { repeat: Infinity })));
    play(shake(style(c), { x: 50 }, { duration: 2, essential: true }));
    const moved = () => {
      const steps = [1, 2, 3].map(() => [...walk(a, 0.07), left(b), cameras[19].x, left(c)]);
      return [100, 0, 0, 0].map((still, at) => steps.some((step) => step[at] !== still));
    };
    const reduced = moved();
    end();
    return [reduced, moved()];
  }, [
    [false, false, false, true],
    [true, true, true, true],
  ]),
  "plain objects and direct assignments are left alone": withBoxes(() => {
    reduceMotion(clock, true);
    const point = { x: 0 };
    play(tween(point, { x: 100 }, { duration: 1, onUpdate: () => Object.assign(style(a), point) }));
    return walk(a, 0.5);
  }, [50]),
};

const SEQUENCES = {
  "each child jumps as it begins, by seeking either way as by playing": withBoxes(() => {
    reduceMotion(clock, true);
    const sequence = play(new Sequence().insert(0.5, slide(a, 100)).insert(2, slide(a, 30)));
    const played = walk(a, 0.25, 0.5, 1, 0.5);
    const sought = [2.25, 1.75, 0.75, 0.25].map((time) => sequence.seek(time) && left(a)).reverse();
    sequence.start("reverse");
    return [played, sought, walk(a, 0.25, 1, 0.5, 1)];
  }, [
    [0, 100, 100, 30],
    [0, 100, 100, 30],
    [100, 100, 0, 0],
  ]),
  "an endless one holds still, through its gaps, and is whole once motion is back": withBoxes(() => {
    const end = reduceMotion(clock, true);
    const sequence = new Sequence({ repeat: Infinity, yoyo: true });
    play(sequence.add(slide(a, 100, { from: { x: 10 } })).insert(2, slide(a, 20)));
    const held = new Set(walk(a, ...Array(34).fill(0.25)));
    end();
    return [...held, left(a)];
  }, [10, 60]),
  "an opening before an endless child still arrives": withBoxes(() => {
    reduceMotion(clock, true);
    play(new Sequence().add(slide(a, 100)).add(slide(a, 120, { repeat: Infinity })));
    return walk(a, 0.5, 1, 1);
  }, [100, 100, 100]),
  "essential covers a playable, or all the children of a sequence": withBoxes(() => {
    reduceMotion(clock, true);
    play(new Sequence({ essential: true }).add(new Sequence().add(slide(a, 100))));
    play(new Sequence().add(slide(b, 100, { essential: true })).join(slide(c, 100)));
    clock.advance(0.5);
    return [a, b, c].map(left);
  }, [50, 50, 100]),
  "no event changes or moves": withBoxes(() => {
    const [moving, reduced] = [false, true].map((setting) => {
      const clock = new Clock();
      const log = [];
      const parts = [slide(a, 100, { repeat: 1 }), spring(style(a), { x: 0 }), new Sequence({ delay: 0.2 })];
      for (const [index, part] of parts.entries()) {
        for (const name of ["started", "cycled", "updated", "completed"]) {
          part.on(name, () => log.push([index, name, clock.time]));
        }
      }
      reduceMotion(clock, setting);
      clock.play(parts[2].add(parts[0]).add(parts[1]));
      for (let frame = 0; frame < 20; frame++) clock.advance(0.3);
      return log.join(" ");
    });
    return [reduced === moving, /2,completed/.test(reduced)];
  }, [true, true]),
};

const THE_SETTING = {
  "it covers the clocks below, where the nearest setting wins, and none above": withBoxes(() => {
    const middle = clock.child();
    const [below, exempt] = [middle.child(), middle.child()];
    reduceMotion(middle, true);
    const end = reduceMotion(exempt, false);
    for (const [index, each] of [clock, below, exempt].entries()) each.play(slide([a, b, c][index], 100));
    clock.advance(0.5);
    const seen = [a, b, c].map(left);
    end();
    return [...seen, left(c)];
  }, [50, 100, 50, 100]),
  "it acts at once, and an earlier call cannot end a later one": withBoxes(() => {
    play(slide(a, 100));
    const seen = walk(a, 0.25);
    const ends = [true, true].map((setting) => reduceMotion(clock, setting));
    return [...seen, left(a), ...ends.map((end) => end() ?? left(a))];
  }, [25, 100, 100, 25]),
  "a restore brings back the setting of its snapshot": withBoxes(() => {
    play(slide(a, 100));
    clock.advance(0.25);
    const before = clock.snapshot();
    reduceMotion(clock, true);
    clock.advance(0.25);
    const after = clock.snapshot();
    return [before, after, before].flatMap((snapshot) => clock.restore(snapshot) ?? walk(a, 0, 0.1));
  }, [25, 35, 100, 100, 25, 35]),
  "bad arguments are refused": withBoxes(
    () =>
      Promise.all(
        [() => reduceMotion(clock), () => reduceMotion(a, true), () => slide(a, 1, { essential: 1 })].map((call) =>
          Promise.try(call).catch((error) => error.message),
        ),
      ),
    [
      'setting must be "system", true or false, but is undefined.',
      "clock must be a Clock, but is an object (HTMLParagraphElement).",
      "essential must be a boolean, but is 1.",
    ],
  ),
};

describeBrowsers("reduceMotion", (browser) => {
  testCases({ "what shows": WHAT_SHOWS, "in sequences": SEQUENCES, "the setting": THE_SETTING });

  test('"system" follows the media query, and stops listening when it is replaced, ended or disposed of', async () => {
    const page = await openStage();
    const seen = await page.evaluate(() => {
      // The page cannot change the real query, so this one stands in for it.
      const listeners = new Set();
      const query = { matches: false };
      query.addEventListener = (_, listener) => listeners.add(listener);
      query.removeEventListener = (_, listener) => listeners.delete(listener);
      window.matchMedia = () => query;
      const scope = clock.child();
      const inner = scope.child();
      reduceMotion(inner, "system");
      inner.play(tween(style(box), { x: 100 }, { duration: 1 }));
      clock.advance(0.25);
      const lefts = [true, false].map((matches) => {
        query.matches = matches;
        for (const listener of [...listeners]) listener();
        return box.getBoundingClientRect().left;
      });
      const counts = [() => reduceMotion(inner, false), (end) => end(), () => scope.dispose()].map((stop) => {
        const end = reduceMotion(inner, "system");
        const before = listeners.size;
        stop(end);
        return `${before} to ${listeners.size}`;
      });
      return [...lefts, ...counts];
    });
    expect(seen).toEqual([100, 25, "1 to 0", "1 to 0", "1 to 0"]);
  });

  // Firefox's setting cannot be changed while it runs.
  if (browser !== "Chromium") return;
  test('"system" follows the browser\'s real setting', async () => {
    const page = await openStage("", { reducedMotion: "reduce" });
    const left = await page.evaluate(() => {
      reduceMotion(clock, "system");
      go(box, { x: 100 });
      clock.advance(0.25);
      return box.getBoundingClientRect().left;
    });
    expect(left).toBe(100);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.waitForFunction(() => box.getBoundingClientRect().left === 25);
  });
});
