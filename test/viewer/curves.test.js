import { expect, test } from "vitest";
import { clipText, ramp } from "../formats/samples.js";
import { describeBrowser } from "../support/browser.js";
import { openViewer } from "./page.js";
import { layer, linear, lottieText } from "./samples.js";

const keys = (...pairs) => pairs.map(([time, value]) => ({ time, value }));
const weights = (moved) => Array.from({ length: 52 }, (_, target) => moved[target] ?? 0);

/** How many pixels lie between the highest and the lowest point of the coloured curves in the first lane. */
const heightOfCurve = ({ page }) =>
  page.$eval(".lane canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isColoured = (at) => data[at + 3] > 100 && Math.abs(data[at] - data[at + 2]) > 80;
    const rows = Array.from({ length: data.length / 4 }, (_, pixel) => pixel)
      .filter((pixel) => isColoured(4 * pixel))
      .map((pixel) => Math.floor(pixel / canvas.width));
    return rows.at(-1) - rows[0];
  });

describeBrowser("the viewer's curves", () => {
  test("whatever moves is listed, drawn and read out: one target of 52, a blink, and a small value", async () => {
    const face = (name, moved) => ({ name, tracks: [ramp("face", "weights", weights({}), weights(moved))] });
    const blink = keys([0, 0], [17.04, 0], [17.045, 1], [17.05, 0]);
    const dense = Array.from({ length: 5000 }, (_, index) => ({ time: index / 100, value: +(index === 2503) }));
    const viewer = await openViewer({
      "face.json": clipText(
        face("one", { 24: 0.8 }),
        face("many", Object.fromEntries(Array.from({ length: 20 }, (_, index) => [30 + index, 1]))),
        { name: "blink", duration: 30, tracks: [{ name: "lid", property: "opacity", keys: blink }] },
        { name: "dense", tracks: [{ name: "lid", property: "opacity", keys: dense }] },
        { name: "wild", tracks: [ramp("hair", "angle", 1, 1 + 2e-16), ramp("comet", "position", [0, 0], [1e300, 1])] },
        { name: "small", tracks: [ramp("dust", "position", [0, 0, 0], [0.0008, -4e-9, 246.9])] },
      ),
    });
    await viewer.seek(0.5);
    expect([await viewer.texts(".lane dt"), await viewer.values()]).toEqual([["24"], [0.4]]);
    expect([await viewer.text(".lane .note"), await heightOfCurve(viewer)]).toEqual([
      "1 of 52 moving",
      expect.toSatisfy((pixels) => pixels > 100),
    ]);
    await viewer.click("many 1.00 s", "radio");
    expect(await viewer.texts(".lane dt")).toEqual(Array.from({ length: 20 }, (_, index) => `${30 + index}`));

    await viewer.click("blink 30.00 s", "radio");
    expect(await viewer.texts("#tracks button")).toEqual(["opacity"]);
    expect(await heightOfCurve(viewer)).toBeGreaterThan(100);

    await viewer.click("dense 49.99 s", "radio");
    expect(await heightOfCurve(viewer)).toBeGreaterThan(100);
    await viewer.click("wild 1.00 s", "radio");
    expect([await viewer.texts(".lane .name"), viewer.errors]).toEqual([["hair angle", "comet position"], []]);

    await viewer.click("small 1.00 s", "radio");
    await viewer.seek(0.5);
    expect(await viewer.values()).toEqual([0.0004, -2e-9, 123.45]);

    // The same blink inside a precomp whose time runs backwards, and a precomp that is on for as short a time.
    const frames = (...pairs) => ({ a: 1, k: pairs.map(([t, value]) => ({ t, s: [value], ...linear })) });
    const lid = layer("lid", [0, 0], { ty: 3, op: 900, ks: { o: frames([170.4, 0], [170.45, 100], [170.5, 0]) } });
    const layers = [
      layer("eye", [0, 0], { ty: 0, w: 200, h: 100, refId: "eye", op: 300, tm: frames([0, 30], [300, 0]) }),
      layer("flash", [0, 0], { ty: 0, w: 200, h: 100, refId: "spark", ip: 200.4, op: 200.5 }),
    ];
    const assets = [
      { id: "eye", layers: [lid] },
      { id: "spark", layers: [layer("spark", [0, 0], { ty: 3, op: 900 })] },
    ];
    await viewer.choose({ "eye.json": lottieText({ op: 300, layers, assets }) });
    const listed = await viewer.page.$$eval("#tracks button", (buttons) => buttons.map(({ title }) => title));
    expect(listed).toEqual(["lid opacity", "flash visible", "spark visible"]);
    expect([await heightOfCurve(viewer), viewer.errors]).toEqual([expect.toSatisfy((pixels) => pixels > 50), []]);
  });

  test("a time can be typed or clicked in a curve, and every marker and curve can be reached", async () => {
    const markers = [
      ...["a", "b", "c"].map((name) => ({ name, start: 0.5 })),
      { name: "near", start: 0.501 },
      { name: "last", start: 1 },
      ...["long", "same"].map((name) => ({ name, start: 0.2, duration: 0.6 })),
      { name: "inside", start: 0.3, duration: 0.0001 },
    ];
    const tracks = ["one", "two", "three", "four"].map((name) => ramp(name, "angle", 0, 100));
    const viewer = await openViewer({ "busy.json": clipText({ markers, tracks }) });
    const time = () => viewer.page.inputValue("#time-field");

    await viewer.click("Play");
    await viewer.type("Time in seconds", 0.1234);
    expect([await time(), await viewer.values()]).toEqual(["0.123", [12.34]]);
    await viewer.type("Time in seconds", 99);
    await viewer.type("Time in seconds", "");
    expect(await time()).toBe("1.000");

    const { x, width } = await viewer.page.locator("#ruler").boundingBox();
    const { y } = await viewer.page.locator(".lane >> nth=0").boundingBox();
    await viewer.drag({ x: x + width * 0.25, y: y + 20 }, { x: x + width * 0.25, y: y + 20 });
    expect(Number(await time())).toBeCloseTo(0.25, 2);
    await viewer.drag({ x: x + width * 0.5, y: y + 20 }, { x: x - 50, y: y - 200 });
    expect(await time()).toBe("0.000");

    // A click fails if another element covers the middle of its target.
    viewer.page.setDefaultTimeout(20_000);
    for (const { name, start } of markers) {
      await viewer.click(`${name} at ${start.toFixed(3)} s`);
      expect(await time(), name).toBe(start.toFixed(3));
    }

    for (const name of ["three angle", "four angle"]) await viewer.click(name);
    await viewer.page.focus("#markers button:last-child");
    for (const name of ["one", "two", "three", "four"]) {
      await viewer.press("Tab");
      expect([await viewer.text(".lane:focus .name"), await viewer.isInView(".lane:focus dl")]).toEqual([
        `${name} angle`,
        true,
      ]);
    }
    await viewer.press("Home");
    await viewer.press("ArrowRight");
    expect([await viewer.text(".lane:focus dd"), viewer.errors]).toEqual(["1.667", []]);
  });
});
