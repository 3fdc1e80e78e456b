import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { describeBrowser } from "../support/browser.js";
import { eventually, serveExamples } from "./site.js";

vi.setConfig({ testTimeout: 240_000 });

/** Pixels from the centre of one element to the centre of another. */
async function distance(first, second) {
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
}

describeBrowser("the examples", () => {
  const open = serveExamples();

  test("the index has a working link to every example, and the one for a terminal shows its source", async () => {
    const { page, pass, opacities } = await open("./");
    const folders = readdirSync(new URL("../../examples/", import.meta.url), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== "node_modules")
      .map(({ name }) => name);
    const links = await page.$$eval("nav a", (anchors) => anchors.map((anchor) => anchor.href));
    expect(links.map((link) => /([\w-]+)\/?$/.exec(link)[1]).sort()).toEqual(folders.sort());
    for (const link of links) expect((await fetch(link)).status, link).toBe(200);
    await pass(2);
    expect(await opacities("nav a")).toEqual(folders.map(() => 1));
    await page.click("text=A headless test");
    await eventually(() => page.textContent("#tests")).toContain('from "node:test"');
  });

  describe("the dialog", () => {
    test("staggers its rows, and turns round on the spot", async () => {
      const { page, pass, opacities } = await open("dialog/");
      await pass(0.28);
      const rows = await opacities("dialog label");
      expect(rows[0]).toBeGreaterThan(rows[1]);
      expect(rows[1]).toBeGreaterThan(rows[2]);
      expect(rows[3]).toBe(0);
      await page.click("#toggle");
      expect(await page.textContent("#status")).toBe("Closing");
      expect(await opacities("dialog label")).toEqual(rows);
      await pass(0.2);
      expect(await page.isVisible("dialog")).toBe(false);
      await page.check("#slow");
      await page.click("#toggle");
      await pass(1);
      expect(await opacities("#scrim")).toEqual([0.5]);
    });

    test("moves the photos once it has gone, but not if it is opened again first", async () => {
      const { page, pass } = await open("dialog/");
      await pass(1);
      await page.click("text=Forest");
      await page.click("[type=submit]");
      await pass(0.1);
      await page.click("#toggle");
      expect(await page.textContent("#status")).toBe("Opening");
      await pass(1);
      await page.click("[type=submit]");
      await pass(1);
      expect(await page.textContent("#status")).toBe("Moved to Forest");
    });
  });

  test("the wave reuses its shots, scores, pauses under its menu, slows to a fifth, and steers", async () => {
    const { page, pass, opacities } = await open("wave/");
    const shots = async () => (await page.textContent("#pool")).match(/\d+/g).map(Number);
    const shipX = () =>
      page.evaluate(async () => {
        const { app } = await importModule("/wave/actors.js");
        return app.stage.children.find(({ texture }) => texture.label.endsWith("ship.svg")).x;
      });
    await pass(3.1);
    expect(await shots()).toEqual([15, 4]);
    expect(Number(await page.textContent("#score"))).toBeGreaterThan(0);

    await page.click("#pause");
    const heldAt = await shipX();
    await pass(0.6);
    expect(await opacities("#menu")).toEqual([1]);
    expect([await shots(), await shipX()]).toEqual([[15, 4], heldAt]);

    await page.check("#slow");
    await pass(0.6);
    await page.click("#resume");
    await pass(0.6);
    expect(await page.isVisible("#menu")).toBe(false);
    await page.hover("canvas", { position: { x: 10, y: 100 } });
    await pass(1.4);
    expect(await shots()).toEqual([17, 4]);
    expect(await shipX()).toBeLessThan(heldAt / 2);
  });

  test("the character is drawn, goes as far as its clips say, jumps, and hits unless it is cancelled", async () => {
    const { page, pass } = await open("character/", { width: 320 });
    const counts = () => page.textContent("#counts");
    const place = () => page.evaluate(async () => (await importModule("/character/robot.js")).robot.position.toArray());

    // It walks at 1.3 m/s, with steps at 0, 0.55 and 1.1.
    await pass(0.2);
    const [, , start] = await place();
    await pass(1);
    expect(await counts()).toBe("State: move · Steps: 3 · Hits: 0");
    expect((await place())[2] - start).toBeCloseTo(1.3, 1);

    await page.fill("#speed", "0");
    await page.click("#attack");
    await pass(0.3);
    await page.keyboard.press("Escape");
    await pass(0.6);
    expect(await counts()).toBe("State: move · Steps: 3 · Hits: 0");

    await page.click("#attack");
    await pass(0.5);
    expect(await counts()).toBe("State: attack · Steps: 3 · Hits: 1");
    await page.keyboard.press("j");
    await pass(0.8);
    expect(await counts()).toBe("State: move · Steps: 5 · Hits: 1");

    // A turn to its left takes it along x.
    expect((await place())[0]).toBe(0);
    await page.keyboard.down("ArrowUp");
    await page.keyboard.down("ArrowLeft");
    await pass(1);
    expect((await place())[0]).toBeGreaterThan(0.3);

    const orangePixels = await page.evaluate(async () => {
      (await importModule("/character/world.js")).render();
      const context = new OffscreenCanvas(200, 200).getContext("2d");
      context.drawImage(document.querySelector("canvas"), 0, 0, 200, 200);
      const { data } = context.getImageData(0, 0, 200, 200);
      return data.filter((red, at) => at % 4 === 0 && red > 150 && red > 1.7 * data[at + 1]).length;
    });
    expect(orangePixels).toBeGreaterThan(50);
  });

  test("the cutscene plays, scrubs with its ring on the video's rocket, and runs backwards", async () => {
    const { page, pass, opacities } = await open("cutscene/");
    const videoTime = () => page.$eval("video", (video) => (video.seeking ? undefined : video.currentTime));
    const brightnessInRing = () =>
      page.$eval("video", (video) => {
        const { offsetLeft, offsetTop } = document.querySelector("#ring");
        const context = new OffscreenCanvas(video.clientWidth, video.clientHeight).getContext("2d");
        context.drawImage(video, 0, 0, video.clientWidth, video.clientHeight);
        return context.getImageData(offsetLeft, offsetTop, 1, 1).data[1];
      });
    await eventually(() => pass(0.02).then(() => page.textContent("#play"))).toBe("Pause");
    await eventually(videoTime).toBeGreaterThan(0);

    await page.fill("#scrubber", "0.55");
    expect(await page.textContent("#play")).toBe("Play");
    expect(await page.textContent("#height")).toBe("105 km");
    expect(await opacities(".caption")).toEqual([0, 1, 0]);
    await eventually(videoTime).toBeCloseTo(5.5, 2);
    await eventually(brightnessInRing).toBeGreaterThan(220);

    await page.selectOption("#rate", "-1");
    await page.click("#play");
    await pass(2);
    await page.click("#play");
    expect(await page.textContent("#time")).toBe("3.50 s");
    expect(await page.inputValue("#scrubber")).toBe("0.35");
    expect(await opacities(".caption")).toEqual([1, 0, 0]);
    await eventually(videoTime).toBeCloseTo(3.5, 2);
  });

  test.each([380, 900])("a Lottie card flies from the deck to its place to the discards, %i px wide", async (width) => {
    const { page, pass, opacities } = await open("lottie/", { width });
    const place = page.locator(".place").nth(4);
    const card = place.locator(".card");
    await pass(1.6);
    expect(await opacities(".card")).toEqual([1, 1, 1, 1, 1, 1]);
    expect(await distance(card, place)).toBeLessThan(0.1);

    await place.click();
    await pass(0.8);
    expect(await distance(card, page.locator("#discard"))).toBeLessThan(0.1);
    expect(await opacities(".card")).toEqual([1, 1, 1, 1, 0, 1]);
    expect(await page.textContent("#status")).toBe("5 on the table");

    await page.click("#all");
    expect(await distance(card, page.locator("#deck"))).toBeLessThan(0.1);
    await pass(1);
    expect(await distance(card, place)).toBeLessThan(0.1);
  });
});
