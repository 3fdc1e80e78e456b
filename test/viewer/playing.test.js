import { expect, test } from "vitest";
import { describeBrowser } from "../support/browser.js";
import { eventually, openViewer } from "./page.js";
import { BALL, HOP } from "./samples.js";

describeBrowser("the viewer's transport", () => {
  test("dragging the scrubber, or choosing a marker, moves the time, the values and the stage", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    const start = await viewer.centreOf(BALL);
    expect(await viewer.texts("#clips label")).toEqual(["hop1.00 s", "wait2.00 s"]);

    const { x, y, width } = await viewer.page.locator("#ruler").boundingBox();
    await viewer.drag({ x: x + width / 10, y: y + 5 }, { x: x + width * 0.75, y: y + 5 });
    expect(Number(await viewer.text("#time"))).toBeCloseTo(0.75, 2);
    expect((await viewer.centreOf("#playhead")).x).toBeCloseTo(x + width * 0.75, -0.5);

    await viewer.click("falls at 0.500 s");
    const top = await viewer.centreOf(BALL);
    expect(await viewer.values()).toEqual([50, 60]);
    expect((start.y - top.y) / (top.x - start.x)).toBeCloseTo(60 / 50, 2);

    // Although it is set to loop, the very end shows the last value and not the first.
    await viewer.drag({ x: x + width / 10, y: y + 5 }, { x: x + width + 30, y: y + 5 });
    expect(await viewer.values()).toEqual([100, 20]);
    expect(viewer.errors).toEqual([]);
  });

  test("the keys step, jump and play, and leave a focused control its own", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    const times = [];
    for (const key of [
      "ArrowRight",
      "Shift+ArrowRight",
      "ArrowLeft",
      "ArrowDown",
      "ArrowDown",
      "ArrowUp",
      "End",
      "Home",
    ]) {
      await viewer.press(key);
      times.push(await viewer.text("#time"));
    }
    expect(times).toEqual(["0.017", "0.183", "0.167", "0.250", "0.500", "0.250", "1.000", "0.000"]);

    const state = () =>
      Promise.all([
        viewer.page.getAttribute("#play", "aria-label"),
        viewer.page.getAttribute("#reverse", "aria-pressed"),
      ]);
    await viewer.click("Reverse");
    await viewer.press("Space");
    expect(await state()).toEqual(["Pause", "true"]);
    await viewer.press("Space");
    expect(await state()).toEqual(["Play", "true"]);

    for (const key of ["Tab", "Shift+Tab", "Space"]) await viewer.press(key);
    expect(await state()).toEqual(["Play", "false"]);
    await viewer.page.locator("#track-filter").pressSequentially("door ");
    expect(await state()).toEqual(["Play", "false"]);
    expect(await viewer.texts("#tracks .name")).toEqual(["door"]);
  });

  test("the log has each event's exact instant, forward at double rate and then in reverse", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    await viewer.click("Loop");
    await viewer.page.selectOption("#rate", "2");
    await viewer.click("Play");
    await eventually(viewer.events).toContain("0.500000 completed");
    await viewer.click("Reverse");
    await viewer.click("Play");
    await eventually(viewer.events).toContain("1.000000 completed");
    expect((await viewer.events()).filter((event) => /started|marker/.test(event))).toEqual([
      "0.000000 started",
      "0.125000 marker rises",
      "0.250000 marker falls",
      "0.500000 started",
      "0.750000 marker falls",
      "0.875000 marker rises",
    ]);
    expect(await viewer.values()).toEqual([0, 0]);
  });

  test("it starts playing and loops by itself, and once paused asks for no more frames", async () => {
    const viewer = await openViewer({ "hop.json": HOP }, { reducedMotion: "no-preference" });
    await eventually(viewer.events).toEqual(expect.arrayContaining(["1.000000 cycled", "1.250000 marker rises"]));
    await viewer.click("Pause");
    expect(Number(await viewer.text("#time"))).toBeLessThanOrEqual(1);
    const requests = await viewer.page.evaluate(async () => {
      const first = requestAnimationFrame(() => {});
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      return requestAnimationFrame(() => {}) - first;
    });
    expect(requests).toBe(6);
  });

  test("the chosen tracks of the chosen clip have their curves drawn", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    expect(await viewer.texts(".lane .name")).toEqual(["ball position", "door angle"]);
    await viewer.click("Show all", "checkbox");
    await viewer.click("door opacity");
    await viewer.click("ball position");
    expect(await viewer.texts(".lane .name")).toEqual(["door angle", "door opacity"]);

    await viewer.click("wait 2.00 s", "radio");
    await viewer.seek(0.5);
    expect([await viewer.text("#duration"), await viewer.values()]).toEqual(["2.000", [0.75]]);
    const heights = await viewer.page.$eval(".lane canvas", (canvas) =>
      [0.1, 0.4, 0.7].map((along) => {
        const { data } = canvas.getContext("2d").getImageData(canvas.width * along, 0, 1, canvas.height);
        return data.findIndex((red, at) => at % 4 === 0 && red - data[at + 2] > 80) / 4;
      }),
    );
    expect(heights[1] - heights[0]).toBeGreaterThan(20);
    expect(heights[2] - heights[1]).toBeCloseTo(heights[1] - heights[0], -0.6);
  });

  test("a narrow window needs no sideways scrolling, and a dark system gets a dark page", async () => {
    const { page } = await openViewer(
      { "hop.json": HOP },
      { viewport: { width: 340, height: 640 }, colorScheme: "dark" },
    );
    const look = () => [document.documentElement.scrollWidth, getComputedStyle(document.body).backgroundColor];
    expect(await page.evaluate(look)).toEqual([340, "rgb(23, 25, 29)"]);
  });

  test("after a click on a clip or a list the keys still steer the playback, but not after Tab", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    const state = async () => [
      await viewer.text("#time"),
      await viewer.text("#clips label:has(:checked) .name"),
      await viewer.page.inputValue("#rate"),
    ];
    await viewer.click("wait 2.00 s", "radio");
    await viewer.click("hop 1.00 s", "radio");
    await viewer.press("ArrowDown");
    expect(await state()).toEqual(["0.250", "hop", "1"]);
    await viewer.press("Home");
    expect(await state()).toEqual(["0.000", "hop", "1"]);

    await viewer.click("Rate", "combobox");
    for (const key of ["Escape", "ArrowDown", "ArrowDown"]) await viewer.press(key);
    expect(await state()).toEqual(["0.500", "hop", "1"]);
    await viewer.press("Home");
    expect(await state()).toEqual(["0.000", "hop", "1"]);

    for (const key of ["Shift+Tab", "Tab", "ArrowDown"]) await viewer.press(key);
    expect(await state()).toEqual(["0.000", "hop", "2"]);
  });
});
