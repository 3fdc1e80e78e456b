import { expect, test } from "vitest";
import { describeBrowser } from "../support/browser.js";
import { openViewer } from "./page.js";
import { HOP } from "./samples.js";

describeBrowser("the viewer's race of frame rates", () => {
  test("the game ends the same at 5, 30 and 144 Hz, but not when its handlers wait for the frame's end", async () => {
    const viewer = await openViewer({ "hop.json": HOP }, { hash: "#frame-rates", reducedMotion: "no-preference" });
    const checksums = async () => new Set(await viewer.texts("#race-lanes dl div:last-child dd"));
    const pictures = async () =>
      new Set(await viewer.page.$$eval("#race-lanes svg", (all) => all.map((each) => each.innerHTML)));
    const finish = () => viewer.page.$eval("#race-skip", (button) => button.click());

    await finish();
    expect(await viewer.texts("#race-lanes h3")).toEqual(["5 Hz frame 50", "30 Hz frame 300", "144 Hz frame 1440"]);
    expect(await viewer.text("#verdict")).toMatch(/^All three ended the same/);
    expect(await viewer.page.locator("#race-lanes section:first-child .hit").count()).toBeGreaterThan(15);
    // The window of a laptop with 768 lines is about as high as this page.
    expect([await viewer.isInView("#verdict"), await viewer.isInView("#race-lanes dl")]).toEqual([true, true]);
    const firstRound = await checksums();
    expect([firstRound.size, (await pictures()).size]).toEqual([1, 1]);

    await viewer.click("New round");
    await finish();
    expect(await viewer.text("#verdict")).toMatch(/^All three ended the same/);
    expect(await checksums()).not.toEqual(firstRound);

    await viewer.click("At the frame's end, as is usual", "radio");
    await finish();
    expect(await viewer.text("#verdict")).toMatch(/^They ended differently/);
    expect([(await checksums()).size, (await pictures()).size]).toEqual([3, 3]);
    expect(viewer.errors).toEqual([]);
  });
});
