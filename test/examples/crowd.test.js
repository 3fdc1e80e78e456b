import { expect, test, vi } from "vitest";
import { describeBrowser } from "../support/browser.js";
import { serveExamples } from "./site.js";

vi.setConfig({ testTimeout: 240_000 });

describeBrowser("the crowd", () => {
  const open = serveExamples();

  test("a wave crosses 1,000 fans, who are drawn in one call from their skin matrices, and can be paused", async () => {
    const { page, pass } = await open("crowd/");
    await page.evaluate(() => {
      const { prototype } = WebGL2RenderingContext;
      const draw = prototype.drawElementsInstanced;
      globalThis.instances = [];
      prototype.drawElementsInstanced = function (...parts) {
        instances.push(parts[4]);
        draw.apply(this, parts);
      };
    });
    /** The columns, from the left, of the fans in the front row whose hips are well above their rest. */
    const jumping = () =>
      page.evaluate(async () => {
        const { skins, seats } = await importModule("/crowd/stand.js");
        const liftOf = (index) => skins[(index * skins.length) / seats.length + 13];
        return seats.flatMap(({ row }, index) => (row === 0 && liftOf(index) > 0.15 ? index : []));
      });
    const picture = async () => (await page.locator("canvas").screenshot()).toString("base64");

    await pass(1);
    const [early, before] = [await jumping(), await picture()];
    await pass(1);
    const late = await jumping();
    expect(Math.min(early.length, late.length)).toBeGreaterThan(5);
    expect(Math.min(...late)).toBeGreaterThan(Math.max(...early));
    expect(await page.textContent("#counts")).toMatch(/^Fans: 1000 · Cheering: 2\d\d$/);

    await page.click("#pause");
    await pass(0.2);
    const paused = await picture();
    expect(paused).not.toBe(before);
    await page.evaluate(() => instances.splice(0));
    await pass(0.2);
    expect(await page.evaluate(() => instances)).toEqual([1000]);
    expect(await picture()).toBe(paused);
  });
});
