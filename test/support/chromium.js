import { findProgram } from "./programs.js";

export const chromiumPath = process.env.ESCAPEMENT_CHROMIUM ?? findProgram("chromium", "chromium-browser");

/** WebGL is drawn in software. Pages paint much faster without that software GPU. */
export async function launchChromium({ scrollbars = false } = {}) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: chromiumPath,
    ignoreDefaultArgs: scrollbars ? ["--hide-scrollbars"] : [],
    args: ["--use-angle=swiftshader", "--disable-gpu-compositing", "--disable-gpu-rasterization"],
  });
}

/** A page with storage of its own. The options are those of Playwright's `newPage`. */
export async function newChromiumPage(browser, preload, options) {
  const page = await browser.newPage(options);
  await page.addInitScript(preload);
  return { page, close: () => page.context().close() };
}
