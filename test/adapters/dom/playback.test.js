import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";

describeBrowsers("style(element) under the engine", (browser) => {
  test("steady play writes each property once a frame, and reads no style or layout", async () => {
    const page = await openStage('<div id="card"></div><svg><circle id="dot" r="1"/></svg>');
    await page.evaluate(() => {
      const long = { duration: 10 };
      play(tween(style(box), { x: 100, y: "50%", opacity: 0 }, long));
      play(tween(style(box), { angle: 90, width: "auto", color: "tomato", filter: "blur(4px)" }, { duration: 3.5 }));
      play(spring(style(box), { scale: 2, height: "3em" }, long));
      play(tween(style(dot), { r: 9 }, long));
      const track = (property, ...values) => ({
        name: "card",
        property,
        keys: values.map((value, key) => ({ time: key * 10, value })),
      });
      const tracks = [
        track("position", [0, 0], [9, 9]),
        track("angle", 0, 9),
        track("pivot", [1, 1]),
        track("opacity", 1),
        track("visible", true),
      ];
      play(new Timeline(new Clip({ tracks }), { root: { card: style(card) } }));
      clock.advance(0.1);
    });
    const { writes, reads } = await page.evaluate(() => {
      const observer = new MutationObserver(() => {});
      observer.observe(document.body, { attributes: true, subtree: true });
      const writes = {};
      let reads = 0;
      const read = getComputedStyle;
      window.getComputedStyle = (element) => ++reads && read(element);
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        return ++reads && animate.apply(this, given);
      };
      for (let frame = 0; frame < 60; frame++) clock.advance(1 / 60);
      for (const { target } of observer.takeRecords()) writes[target.id] = (writes[target.id] ?? 0) + 1;
      return { writes, reads };
    });
    // The box has a transform and five other properties. Of the card, only the transform changes.
    expect(writes).toEqual({ box: 6 * 60, card: 60, dot: 60 });
    expect(reads).toBe(0);

    // Chromium's own counters see every kind of read. A frame of its own may come between the two readings.
    if (browser !== "Chromium") return;
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Performance.enable");
    const counted = async (step) => {
      const count = async () => {
        const { metrics } = await devTools.send("Performance.getMetrics");
        return metrics
          .filter(({ name }) => /^(Layout|RecalcStyle)Count$/.test(name))
          .reduce((sum, { value }) => sum + value, 0);
      };
      const before = await count();
      await page.evaluate(`for (let frame = 0; frame < 60; frame++) { clock.advance(1 / 60); ${step} }`);
      return (await count()) - before;
    };
    expect(await counted("")).toBeLessThanOrEqual(4);
    expect(await counted("box.offsetWidth")).toBeGreaterThanOrEqual(120);
  });

  test("starting a tween writes nothing yet, so starting many does not thrash the layout", async () => {
    const page = await openStage();
    const inline = await page.evaluate(() => {
      play(tween(style(box), { x: 100, opacity: 0, width: "50%", color: "red" }));
      return box.getAttribute("style");
    });
    expect(inline).toBeNull();
  });

  test("set writes the transform once, and is undone going backwards", async () => {
    const page = await openStage();
    const values = await page.evaluate(() => {
      const observer = new MutationObserver(() => {});
      observer.observe(box, { attributes: true });
      const change = play(set(style(box), { x: 4, y: 5, scale: 2, display: "flex", visible: false }));
      clock.advance(0);
      const shown = () => ["transform", "display", "visibility"].map((property) => css(box, property));
      const forward = [observer.takeRecords().length, ...shown()];
      change.start("reverse");
      clock.advance(0);
      return [forward, shown()];
    });
    expect(values).toEqual([
      [3, "matrix(2, 0, 0, 2, 4, 5)", "flex", "hidden"],
      ["none", "block", "visible"],
    ]);
  });

  test("a sequence of mixed units shows the same by seeking as by playing at any frame rate", async () => {
    const page = await openStage();
    const [stepped, ...others] = await page.evaluate(() =>
      [60, 1, 0].map((steps) => {
        const element = document.getElementById("frame").appendChild(document.getElementById("box").cloneNode());
        const go = (props, from) => tween(style(element), props, { duration: 1, from });
        const sequence = new Sequence()
          .add(go({ x: "50%", color: "red" }, { x: -10 }))
          .add(go({ x: 0, width: "75%" }))
          .insert(1.5, go({ width: 20, color: "blue" }));
        play(sequence);
        if (steps === 0) sequence.seek(2.4).seek(1.75);
        for (let step = 0; step < steps; step++) clock.advance(1.75 / steps);
        sequence.pause();
        return ["transform", "width", "color"].map((property) => css(element, property));
      }),
    );
    expect(stepped).toEqual(["matrix(1, 0, 0, 1, 19.375, 0)", "155px", "rgb(191, 0, 64)"]);
    expect(others).toEqual([stepped, stepped]);
  });

  test("a spring that takes over keeps the speed, as it does on a plain object", async () => {
    const page = await openStage();
    const [ours, plain] = await page.evaluate(() => {
      const targets = [style(box), { x: 0, width: 100 }];
      for (const target of targets) play(tween(target, { x: 100, width: 300 }, { duration: 1 }));
      clock.advance(0.5);
      for (const target of targets) play(spring(target, { x: 50, width: 200 }));
      clock.advance(0.05);
      return targets.map(({ x, width }) => ({ x, width }));
    });
    expect(ours).toEqual(plain);
    expect(ours.x).toBeGreaterThan(52);
  });

  test("a restored snapshot brings back the style, and the same future", async () => {
    const page = await openStage();
    const [taken, restored, future, again] = await page.evaluate(() => {
      const shown = () => ["transform", "width", "color"].map((property) => css(box, property));
      const later = () => {
        play(tween(style(box), { x: "2em", color: "blue" }, { duration: 1 }));
        clock.advance(1);
        return shown();
      };
      play(tween(style(box), { x: "100%", color: "red" }, { duration: 1 }));
      play(tween(style(box), { width: "75%" }, { duration: 1, delay: 0.75 }));
      clock.advance(0.5);
      const [snapshot, taken, future] = [clock.snapshot(), shown(), later()];
      clock.restore(snapshot);
      return [taken, shown(), future, later()];
    });
    expect(taken).toEqual(["matrix(1, 0, 0, 1, 50, 0)", "100px", "rgb(128, 0, 0)"]);
    expect([restored, again]).toEqual([taken, future]);
    expect(future[1]).toBe("250px");
  });

  test.each(["Timeline", "Mixer"])("a %s poses an element with the clip vocabulary", async (kind) => {
    const page = await openStage();
    const values = await page.evaluate((kind) => {
      const track = (name, property, ...values) => ({
        name,
        property,
        keys: values.map((value, time) => ({ time, value })),
      });
      const tracks = [
        track("box", "position", [0, 0, 0], [400, 600, 0]),
        track("box", "pivot", [10, 20, 0]),
        track("box", "scale", [1, 1, 1], [3, 5, 1]),
        track("box", "angle", 0, 180),
        track("box", "opacity", 1, 0),
        track("box", "visible", false),
        track("box", "--level", 0, 8),
        track("box", "weights", [0, 1]),
        track("other", "orientation", [0, 0, 0, 1], [0, 0, 1, 0]),
        track("other", "scale", 1, 3),
      ];
      const other = document.body.appendChild(document.createElement("p"));
      const [clip, root] = [new Clip({ tracks }), { box: style(box), other: style(other) }];
      if (kind === "Mixer") play(new Mixer({ root })).add(clip);
      else play(new Timeline(clip, { root }));
      clock.advance(0.5);
      const { left, top, width, height } = box.getBoundingClientRect();
      const { a, b } = new DOMMatrix(css(other, "transform"));
      const others = ["opacity", "visibility", "--level"].map((property) => css(box, property));
      return {
        box: [left, top, width, height].map(Math.round),
        others,
        turned: [Math.abs(a).toFixed(4), b.toFixed(4)],
      };
    }, kind);
    // The pivot (10, 20) lies at (200, 300). The box is scaled to 200 by 120, and then turned a quarter.
    expect(values).toEqual({ box: [140, 280, 120, 200], others: ["0.5", "hidden", "4"], turned: ["0.0000", "2.0000"] });
  });

  test("a tween of x takes that alone from a timeline's position", async () => {
    const page = await openStage();
    const transform = await page.evaluate(() => {
      const keys = [
        { time: 0, value: [0, 0] },
        { time: 1, value: [100, 100] },
      ];
      play(
        new Timeline(new Clip({ tracks: [{ name: "box", property: "position", keys }] }), {
          root: { box: style(box) },
        }),
      );
      play(tween(style(box), { x: -8 }, { duration: 0.25 }));
      clock.advance(0.5);
      return css(box, "transform");
    });
    expect(transform).toBe("matrix(1, 0, 0, 1, -8, 50)");
  });
});
