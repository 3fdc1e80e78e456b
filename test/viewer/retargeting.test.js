import { readClips } from "escapement/clip-json";
import { expect, test } from "vitest";
import { clipText } from "../formats/samples.js";
import { describeBrowser } from "../support/browser.js";
import { openViewer } from "./page.js";
import { BALL, HOP, SQUARES } from "./samples.js";

describeBrowser("retargeting in the viewer", () => {
  test("dragging the end point warps or stretches the motion to end there, until it is reset", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    const start = await viewer.centreOf(BALL);
    const end = await viewer.centreOf(".knob");
    const pixelsPerUnit = (end.x - start.x) / 100;
    const wanted = { x: end.x - 40 * pixelsPerUnit, y: end.y - 20 * pixelsPerUnit };
    const near = (...values) => values.map((value) => expect.closeTo(value, -0.3));

    await viewer.seek(0.5);
    await viewer.drag(end, wanted);
    expect(await viewer.values()).toEqual(near(30, 70));
    await viewer.click("Stretch", "radio");
    expect(await viewer.values()).toEqual([...near(30), expect.closeTo(120, -0.8)]);
    await viewer.seek(1);
    expect(Object.values(await viewer.centreOf(BALL))).toEqual(near(wanted.x, wanted.y));

    await viewer.page.focus(".knob");
    await viewer.press("ArrowLeft");
    expect(Object.values(await viewer.centreOf(BALL))).toEqual(near(wanted.x - 8, wanted.y));
    expect(await viewer.text("#time")).toBe("1.000");

    await viewer.click("Reset");
    expect(await viewer.values()).toEqual([100, 20]);
    expect(await viewer.centreOf(BALL)).toEqual({ x: expect.closeTo(end.x, 0), y: expect.closeTo(end.y, 0) });
    expect(viewer.errors).toEqual([]);
  });

  test("the saved clip has the retargeted motion, and all else exactly as it was", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    await viewer.type("End y", -30);
    const { name, bytes } = await viewer.save();
    const [saved] = (await readClips(bytes)).clips;
    const [original] = (await readClips(Buffer.from(HOP))).clips;

    expect([name, saved.duration, saved.markers]).toEqual(["hop.clip.json", 1, original.markers]);
    expect(saved.tracks[0].sample(1)).toEqual([100, -30]);
    for (const time of [0, 0.123, 0.5, 0.777]) {
      const [x, y] = original.tracks[0].sample(time);
      expect(saved.tracks[0].sample(time)).toEqual([expect.closeTo(x, 4), expect.closeTo(y - 50 * time, 4)]);
      expect(saved.tracks[1].sample(time)).toEqual(original.tracks[1].sample(time));
    }
  });

  test("a saved track keeps its curves, its jumps and its briefest moves", async () => {
    const keys = [
      { time: 0, value: [0, 0], ease: "bounceOut" },
      { time: 0.61, value: [30, 40], ease: "hold" },
      { time: 0.81, value: [100, 0] },
      { time: 0.904, value: [100, 0] },
      { time: 0.906, value: [100, 9] },
      { time: 0.908, value: [100, 0] },
    ];
    const text = clipText({ duration: 1, tracks: [{ name: "ball", property: "position", keys }] });
    const viewer = await openViewer({ "jump.json": text });
    await viewer.click("Stretch", "radio");
    await viewer.type("End x", 200);
    const [saved] = (await readClips((await viewer.save()).bytes)).clips[0].tracks;
    const [original] = (await readClips(Buffer.from(text))).clips[0].tracks;

    // The motion is 200 long, so this is two parts in ten thousand.
    for (let time = 0.0005; time < 1; time += 0.001) {
      const [[x, y], [savedX, savedY]] = [original.sample(time), saved.sample(time)];
      expect(Math.hypot(savedX - 2 * x, savedY - y), `at ${time} s`).toBeLessThan(0.04);
    }
  });

  test("a typed end stays as typed, the stage makes room for it, and the ring then changes only what it moves", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    for (const typed of ["123.45", "0.0004", "-1234.56789012"]) {
      await viewer.type("End x", typed);
      expect(await viewer.end()).toEqual([typed, "20"]);
    }

    for (const files of [{ "hop.json": HOP }, { "squares.json": SQUARES }]) {
      await viewer.choose(files);
      await viewer.type("End x", 5000);
      const [stage, ring] = [await viewer.page.locator("#stage").boundingBox(), await viewer.centreOf(".knob")];
      expect(ring.x).toBeLessThan(stage.x + stage.width - 10);

      await viewer.page.focus(".knob");
      await viewer.press("ArrowUp");
      const [x, y] = await viewer.end();
      expect([x, y]).toEqual(["5000", expect.not.stringMatching(/^20$/)]);
      const nudged = await viewer.centreOf(".knob");
      await viewer.drag(nudged, { x: nudged.x - 10, y: nudged.y });
      const dragged = await viewer.end();
      expect([Number(dragged[0]), dragged[1]]).toEqual([expect.toSatisfy((left) => left > 4800 && left < 5000), y]);

      for (let count = 0; count < 4; count++) await viewer.press("Shift+ArrowRight");
      expect((await viewer.centreOf(".knob")).x).toBeLessThan(stage.x + stage.width);
    }
    expect(await viewer.text("#notice-text:visible")).toBe(
      "Your retargeting of hop.json was not saved, and has been dropped.",
    );
    expect(viewer.errors).toEqual([]);
  });

  test("Stretch erases no motion and offers Warp, a wild end is refused, and each clip keeps its changes", async () => {
    const keys = [0, 30, 1e-9].map((y, index) => ({ time: index / 2, value: [50 * index, y] }));
    const tracks = ["cat", "frog"].map((name) => ({ name, property: "position", keys }));
    const viewer = await openViewer({ "pond.json": clipText({ name: "leap", tracks }, { name: "rest", tracks }) });
    const savedAt = async (time) => (await readClips((await viewer.save()).bytes)).clips[0].tracks[1].sample(time);
    const near = (...values) => values.map((value) => expect.closeTo(value, 6));

    await viewer.page.selectOption("#retarget-track", "frog");
    await viewer.click("Stretch", "radio");
    await viewer.type("End x", 200);
    await viewer.type("End y", 10);
    expect(await viewer.text("#retarget-warning-text:visible")).toMatch(/^In y this motion ends where it began/);
    expect(await savedAt(0.5)).toEqual(near(100, 30));

    await viewer.type("End x", "1e308");
    expect(await viewer.text("#problem-text:visible")).toBe(
      "An end must lie within ±1,000,000,000, but 1e+308 does not.",
    );
    expect(await savedAt(0.5)).toEqual(near(100, 30));

    await viewer.click("Use Warp");
    expect([await viewer.end(), await viewer.page.isVisible("#retarget-warning")]).toEqual([["200", "10"], false]);

    await viewer.click("rest 1.00 s", "radio");
    expect([await viewer.end(), await viewer.texts(".edited .name")]).toEqual([["100", "1e-9"], ["leap"]]);
    await viewer.page.check("#clips input >> nth=0");
    await viewer.press("End");
    expect([await viewer.end(), await viewer.texts(".lane:nth-child(2) dd")]).toEqual([
      ["200", "10"],
      ["200.000", "10.000"],
    ]);
    expect(await viewer.centreOf(".layers > g:nth-child(2) circle")).toEqual({
      x: expect.closeTo((await viewer.centreOf(".knob")).x, 0),
      y: expect.closeTo((await viewer.centreOf(".knob")).y, 0),
    });
    expect([await savedAt(0.5), (await viewer.save()).name]).toEqual([near(100, 35), "pond-leap.clip.json"]);

    await viewer.choose({ "only.clip.json": clipText({ tracks }) });
    expect([(await viewer.save()).name, await viewer.page.isVisible("#notice")]).toEqual(["only.clip.json", false]);
    expect(viewer.errors).toEqual([]);
  });
});
