import { expect, test, vi } from "vitest";
import { describeBrowser } from "../support/browser.js";
import { eventually, serveExamples } from "./site.js";

vi.setConfig({ testTimeout: 240_000 });

const toastsOf = (page) =>
  page.$$eval("li", (items) =>
    items.map((item) => {
      const { left, top } = item.getBoundingClientRect();
      const list = item.parentElement.getBoundingClientRect();
      return [item.firstChild.firstChild.data, Math.round(left - list.left), Math.round(top - list.top)];
    }),
  );

/** How far the sheet is below its place. */
const sinkOf = (page) => page.$eval("dialog", (sheet) => new DOMMatrix(getComputedStyle(sheet).transform).f);

const press = (page, name, index = 0) => page.getByRole("button", { name }).nth(index).dispatchEvent("click");

/** Drags the sheet down by 60 pixels in 30 ms, and lets go `pause` ms later. */
const pull = (page, pause) =>
  page.$eval(
    "dialog",
    (sheet, pause) => {
      for (const [type, clientY, value] of [
        ["down", 0, 0],
        ["move", 30, 15],
        ["move", 60, 30],
        ["up", 60, 30 + pause],
      ]) {
        sheet.dispatchEvent(
          Object.defineProperty(new PointerEvent(`pointer${type}`, { clientY }), "timeStamp", { value }),
        );
      }
    },
    pause,
  );

describeBrowser("the React example", () => {
  const serve = serveExamples();
  async function open(options) {
    const example = await serve("react/", options);
    await example.page.waitForSelector("li", { state: "attached" });
    await example.pass(1);
    return example;
  }

  test("toasts enter, change places and leave, and the accordion folds", async () => {
    const { page, pass } = await open();
    await press(page, "Get an update");
    expect((await toastsOf(page))[0]).toEqual(["Brakes checked", 40, 0]);
    await pass(1);
    const settled = await toastsOf(page);
    expect(settled.map(([, left, top]) => [left, top])).toEqual([
      [0, 0],
      [0, 58],
      [0, 115],
    ]);

    await press(page, "Move to top", 2);
    expect(await toastsOf(page)).toEqual([settled[2], settled[0], settled[1]]);
    await pass(1);
    await press(page, "Dismiss", 1);
    await pass(0.1);
    expect(await page.locator("li[inert]").count()).toBe(1);
    await pass(1);
    await eventually(() => toastsOf(page)).toEqual([
      ["Payment received", 0, 0],
      ["Wheels trued", 0, 58],
    ]);

    const heights = () =>
      page.$$eval("section > div", (all) => all.map((each) => each.offsetHeight / each.scrollHeight));
    await press(page, "Returns");
    await pass(0.1);
    expect((await heights()).map((share) => share > 0.1 && share < 0.9)).toEqual([true, true]);
    await pass(1);
    await eventually(heights).toEqual([1]);
  });

  test("the sheet comes back from a slow pull, goes with a flick, and can be opened in mid-exit", async () => {
    const { page, pass } = await open();
    await press(page, "Change the day");
    await pass(1);
    await pull(page, 500);
    expect(await sinkOf(page)).toBe(60);
    await pass(1);
    expect(await sinkOf(page)).toBe(0);

    await page.keyboard.press("Escape");
    await page.waitForSelector("dialog[inert]");
    await eventually(() => page.evaluate(() => document.activeElement.textContent)).toBe("Change the day");
    await page.keyboard.press("Enter");
    await eventually(() => page.evaluate(() => document.activeElement.localName)).toBe("dialog");
    await pass(1);

    await pull(page, 0);
    await page.waitForSelector("dialog[inert]");
    await pass(0.016);
    expect(await sinkOf(page)).toBeGreaterThan(85);
    await press(page, "Change the day");
    await pass(1);
    expect(await sinkOf(page)).toBe(0);

    await press(page, "Friday");
    await pass(1);
    await page.waitForSelector("dialog", { state: "detached" });
    expect((await toastsOf(page))[0]).toEqual(["Moved to Friday", 0, 0]);
  });

  test("under reduced motion things fade and nothing travels, and it fits a phone", async () => {
    const { page, pass, opacities } = await open({ reducedMotion: "reduce", width: 320 });
    await press(page, "Get an update");
    await pass(0.05);
    expect((await toastsOf(page))[0]).toEqual(["Brakes checked", 0, 0]);
    expect((await opacities("li"))[0]).toBeLessThan(0.9);
    await press(page, "Move to top", 2);
    expect((await toastsOf(page))[0]).toEqual(["Payment received", 0, 0]);
    await press(page, "Change the day");
    expect(await page.$eval("dialog", (sheet) => innerHeight - sheet.getBoundingClientRect().bottom)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
