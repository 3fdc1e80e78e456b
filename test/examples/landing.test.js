import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { describeBrowsers, openPage } from "../support/browser.js";
import { eventually } from "./site.js";

const root = fileURLToPath(new URL("../../examples/", import.meta.url));

async function openLanding(options) {
  const { page, errors } = await openPage({ root, path: "/landing/", ...options });
  const opacities = (selector) => page.$$eval(selector, (all) => all.map((each) => +getComputedStyle(each).opacity));
  const scrollJourney = (share) =>
    page.evaluate((share) => {
      const { offsetTop, offsetHeight } = document.querySelector("#journey");
      scrollTo({ top: offsetTop + share * (offsetHeight - innerHeight), behavior: "instant" });
    }, share);
  const kilometres = () => page.$eval("#km", ({ textContent }) => textContent);
  /** The shares of the route that the line has drawn, and that the train has gone. */
  const shares = () =>
    page.$eval("#route", (route) => {
      const { e: x, f: y } = new DOMMatrix(document.querySelector("#train").style.transform);
      const gaps = Array.from({ length: 101 }, (_, percent) => {
        const point = route.getPointAtLength((route.getTotalLength() * percent) / 100);
        return Math.hypot(point.x - x, point.y - y);
      });
      const hidden = Number.parseFloat(route.style.strokeDashoffset) / route.getAttribute("pathLength");
      return [Math.round(100 * (1 - hidden)), gaps.indexOf(Math.min(...gaps))];
    });
  return { page, errors, opacities, scrollJourney, kilometres, shares };
}

describeBrowsers("the landing page", (browser) => {
  test("its headline arrives, its journey follows the scroll both ways, and its cards wait to be seen", async () => {
    const { page, errors, opacities, scrollJourney, kilometres, shares } = await openLanding({
      viewport: { width: 360, height: 720 },
    });
    await eventually(() => opacities("h1 [style*=opacity]")).toEqual(Array(8).fill(1));
    expect([await kilometres(), await opacities("#cabins li")]).toEqual(["0", [0, 0, 0]]);

    await scrollJourney(1);
    await eventually(kilometres).toBe("1400");
    const [moon, sun] = await page.$$eval("#moon, #sun", (paths) => paths.map((path) => path.getAttribute("d")));
    expect([moon, await shares()]).toEqual([sun, [100, 100]]);

    await scrollJourney(0.25);
    await eventually(kilometres).toBe("350");
    expect(await shares()).toEqual([25, 25]);

    await scrollJourney(2);
    await eventually(() => opacities("#cabins li")).toEqual([1, 1, 1]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(errors).toEqual([]);
  });

  // Firefox cannot be given the preference for one page.
  if (browser === "Chromium") {
    test("under reduced motion the line and the counter go on, and the train stands at its end", async () => {
      const { page, scrollJourney, kilometres, shares } = await openLanding({ reducedMotion: "reduce" });
      expect(await page.$eval("#express", (train) => getComputedStyle(train).transform)).toBe("none");
      await scrollJourney(0.25);
      await eventually(kilometres).toBe("350");
      expect(await shares()).toEqual([25, 100]);
    });
  }
});
