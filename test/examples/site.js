import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openPage } from "../support/browser.js";

const root = fileURLToPath(new URL("../../examples/", import.meta.url));

/** Under `drive`'s cap on a frame, and long, because each frame is drawn in software. */
const FRAME_MILLISECONDS = 200;

/** Waits for what takes real time, such as loading or a video's seek. */
export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 100 });

/**
 * Serves the examples as `npm run examples` does, for the present suite, and gives a function that opens one. Its page's
 * time stands still but for `pass(seconds)`, so no result depends on the machine's speed. A console error fails the test.
 */
export function serveExamples() {
  let server;
  let cacheDir;
  beforeAll(async () => {
    cacheDir = mkdtempSync(join(tmpdir(), "examples-"));
    server = await createServer({ root, cacheDir, logLevel: "warn", server: { port: 0, watch: null } });
    await server.listen();
  });
  afterAll(async () => {
    await server?.close();
    rmSync(cacheDir, { recursive: true, force: true });
  });

  return async (folder, { width = 480, ...options } = {}) => {
    const { page, errors } = await openPage({ viewport: { width, height: 860 }, ...options });
    onTestFinished(() => expect(errors).toEqual([]));
    page.setDefaultTimeout(90_000);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    // The load event does not wait for a module's top-level await.
    const loaded = () =>
      page.evaluate(async () => {
        for (const { src } of document.querySelectorAll("script[src]")) await importModule(src);
      });
    const visit = (path) => page.goto(new URL(path, server.resolvedUrls.local[0]).href).then(loaded);
    await visit(folder);
    async function pass(seconds) {
      for (let left = Math.round(seconds * 1000); left > 0; left -= FRAME_MILLISECONDS) {
        await page.clock.fastForward(Math.min(left, FRAME_MILLISECONDS));
      }
    }
    const opacities = (selector) =>
      page.$$eval(selector, (elements) => elements.map((element) => Number(getComputedStyle(element).opacity)));
    return { page, pass, opacities, visit, goBack: () => page.goBack().then(loaded) };
  };
}
