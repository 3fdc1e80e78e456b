import { afterAll, beforeAll, onTestFinished } from "vitest";
import { chromiumPath, launchChromium, newChromiumPage } from "./chromium.js";
import { firefoxPath, launchFirefox, newFirefoxPage } from "./firefox.js";
import { servePage } from "./page-server.js";
import { describeWith } from "./requirement.js";

const CHROMIUM = { name: "Chromium", path: chromiumPath, launch: launchChromium, newPage: newChromiumPage };
const FIREFOX = { name: "Firefox", path: firefoxPath, launch: launchFirefox, newPage: newFirefoxPage };

/** Opens a page in the browser of the running suite. */
let newPage;

function describeIn(kind, name, define, launchOptions) {
  const need = `${kind.name} (put it on PATH, or set ESCAPEMENT_${kind.name.toUpperCase()})`;
  describeWith(
    "browser",
    need,
    kind.path,
  )(name, () => {
    let browser;
    beforeAll(async () => {
      browser = await kind.launch(launchOptions);
      newPage = (preload, options) => kind.newPage(browser, preload, options);
    });
    afterAll(() => browser?.close());
    define(kind.name);
  });
}

/** A suite whose tests call `openPage`. They share one Chromium, which draws WebGL in software. */
export const describeBrowser = (name, define) => describeIn(CHROMIUM, name, define);

/**
 * The same suite twice, in Chromium and in Firefox. `define` is given "Chromium" or "Firefox". Chromium shows no
 * scrollbars, unless `launchOptions` is `{ scrollbars: true }`.
 */
export function describeBrowsers(name, define, launchOptions) {
  for (const kind of [CHROMIUM, FIREFOX]) describeIn(kind, `${name}, in ${kind.name}`, define, launchOptions);
}

/**
 * Opens a page for the running test, on a loopback server of its own, and closes both when the test ends. The page's
 * modules can import "escapement", "escapement/dom", "three", "pixi.js" and so on: see `servePage`, which takes `html`,
 * `files` and `root`. `path` is the address to open, and other options go to Playwright's `newPage`. Firefox takes
 * only `viewport`, `hasTouch` and `deviceScaleFactor`.
 *
 * It gives the `page` (Playwright's in Chromium, Puppeteer's in Firefox), the server's `url`, the `errors` (console
 * errors, and what was thrown and not caught), the `logs` (each `console.log`), and `runModule(source)`, which runs a
 * module to its end and gives its default export.
 * A function given to `page.evaluate` imports with `importModule("three")`, since Vitest rewrites `import()`.
 */
export async function openPage({ html, files, root, path = "/", ...pageOptions } = {}) {
  const server = await servePage({ html, files, root });
  const { page, close } = await newPage("globalThis.importModule = (specifier) => import(specifier);", pageOptions);
  onTestFinished(async () => {
    await close();
    server.close();
  });
  const errors = [];
  const logs = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
    if (message.type() === "log") logs.push(message.text());
  });
  await page.goto(new URL(path, server.url).href);
  const runModule = (source) =>
    page
      .evaluate(async (text) => {
        return (await importModule(URL.createObjectURL(new Blob([text], { type: "text/javascript" })))).default;
      }, source)
      .catch((error) => {
        // Chromium tells only the console which import it could not find.
        throw new Error([error.message, ...errors].join("\n"));
      });
  return { page, url: server.url, errors, logs, runModule };
}
