import { expect, test, vi } from "vitest";
import { describeBrowser } from "../support/browser.js";
import { eventually, serveExamples } from "./site.js";

vi.setConfig({ testTimeout: 240_000 });

const STILL = { reducedMotion: "reduce", width: 320 };

/** Leaves the page and comes back. It is loaded afresh, so its animation has the settings that it began with. */
async function expectControlsToStartAfresh({ page, visit, goBack }, change) {
  const settings = () =>
    page.$$eval(".controls :is(input, select)", (all) => all.map(({ id, value, checked }) => [id, value, checked]));
  const atFirst = await settings();
  await change();
  for (const [index, setting] of (await settings()).entries()) expect(setting).not.toEqual(atFirst[index]);
  await visit("terminal.html");
  await goBack();
  expect(await settings()).toEqual(atFirst);
}

describeBrowser("the examples wait under reduced motion, and agree with their controls after Back", () => {
  const open = serveExamples();

  test("the wave, whose Resume button can be double-clicked", async () => {
    const example = await open("wave/", STILL);
    const { page, pass, opacities } = example;
    await expectControlsToStartAfresh(example, () => page.check("#slow"));
    expect(await opacities("#menu")).toEqual([1]);
    await pass(0.4);
    expect(await page.textContent("#pool")).toBe("");
    await page.dblclick("#resume");
    await pass(0.5);
    expect(await page.textContent("#pool")).toMatch(/^2 shots/);
  });

  test("the character", async () => {
    const example = await open("character/", STILL);
    const { page, pass } = example;
    await expectControlsToStartAfresh(example, async () => {
      await page.fill("#speed", "3");
      await page.fill("#steer", "1");
    });
    await pass(0.6);
    expect(await page.textContent("#counts")).toMatch(/Steps: [01] /);
    await page.click("#pause");
    await pass(0.6);
    expect(await page.textContent("#counts")).toMatch(/Steps: 2/);
  });

  test("the cutscene", async () => {
    const example = await open("cutscene/", STILL);
    const { page, pass } = example;
    const ready = () =>
      eventually(() => pass(0.02).then(() => page.$eval("video", (video) => video.readyState))).toBe(4);
    await ready();
    await expectControlsToStartAfresh(example, async () => {
      await page.selectOption("#rate", "2");
      await page.fill("#scrubber", "0.5");
    });
    await ready();
    await pass(1);
    expect([await page.textContent("#play"), await page.textContent("#time")]).toEqual(["Play", "0.00 s"]);
    await page.click("#play");
    await pass(1);
    await page.click("#play");
    expect(await page.textContent("#time")).toBe("1.00 s");
  });

  test("the dialog, the cards and the index", async () => {
    const example = await open("dialog/", STILL);
    const { page, pass, opacities, visit } = example;
    await expectControlsToStartAfresh(example, () => page.check("#slow"));
    await pass(1);
    expect(await page.textContent("#status")).toBe("Closed");

    await visit("lottie/");
    await pass(1);
    expect(await page.textContent("#status")).toBe("0 on the table");

    await visit("./");
    expect(new Set(await opacities("nav a"))).toEqual(new Set([1]));
  });
});
