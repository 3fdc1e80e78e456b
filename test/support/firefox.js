import { findProgram } from "./programs.js";

export const firefoxPath = process.env.ESCAPEMENT_FIREFOX ?? findProgram("firefox-esr", "firefox");

/** Playwright drives only its own build of Firefox. Puppeteer drives the one that users have. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: firefoxPath,
    timeout: 100_000,
    extraPrefsFirefox: { "media.autoplay.default": 0 },
  });
}

/** A page with storage of its own, as large as Playwright's unless `viewport` is given. */
export async function newFirefoxPage(browser, preload, options) {
  const { viewport = { width: 1280, height: 720 }, hasTouch, deviceScaleFactor, ...others } = options;
  if (Object.keys(others).length > 0) throw new Error(`A page in Firefox does not take ${Object.keys(others)}.`);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ ...viewport, hasTouch, deviceScaleFactor });
  await page.evaluateOnNewDocument(preload);
  return { page, close: () => context.close() };
}
