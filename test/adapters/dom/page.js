import { expect, test } from "vitest";
import { openPage } from "../../support/browser.js";

/**
 * Opens a page whose globals are the package's exports, a `clock`, `css(element, property)` for a computed value,
 * `matrix(element)` for its transform, `play`, which plays on that clock, and `go(element, props, options)`, which plays
 * a linear tween of one second. The element #box is 100 by 40 pixels.
 */
export async function openStage(html = "", options = {}) {
  const stage = `<style>body { margin: 0; font-size: 10px } #frame { width: 400px } #box { width: 100px; height: 40px }</style>
    <div id="frame"><div id="box"></div></div>`;
  const { page } = await openPage({ html: stage + html, ...options });
  await page.evaluate(async () => {
    Object.assign(window, await importModule("escapement"), await importModule("escapement/dom"));
    window.clock = new Clock();
    window.play = (playable) => clock.play(playable);
    window.go = (element, props, options) => play(tween(style(element), props, { duration: 1, ...options }));
    window.matrix = (element) => new DOMMatrix(css(element, "transform"));
    window.css = (element, property) => getComputedStyle(element).getPropertyValue(property);
  });
  return page;
}

/**
 * Runs cases in one page, each on markup of its own, and gives what each returned or threw, by name. A case is its
 * markup, a function to run in the page, and the value that is expected.
 */
async function runCases(cases) {
  const page = await openStage();
  const results = {};
  for (const [name, [html, run]] of Object.entries(cases)) {
    await page.evaluate((html) => {
      window.clock = new Clock();
      document.body.innerHTML = `<style>body { margin: 0; font-size: 10px }</style>${html}`;
    }, html);
    results[name] = await page.evaluate(run).catch((error) => `It threw: ${error.message}`);
  }
  return results;
}

/** One test for each group of cases. */
export function testCases(groups) {
  test.each(Object.keys(groups))("%s", async (group) => {
    const expected = Object.entries(groups[group]).map(([name, [, , value]]) => [name, value]);
    expect(await runCases(groups[group])).toEqual(Object.fromEntries(expected));
  });
}
