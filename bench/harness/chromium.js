import { once } from "node:events";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { chromiumPath, launchChromium } from "../../test/support/chromium.js";

const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** Serves the workloads bundled as an application would be, and split so that a page loads only its own library. */
async function serveBundle(project) {
  const entryPoints = [join(project, "bench/harness/page.js")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: ".",
    write: false,
  });
  const scripts = new Map(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));
  const server = createServer(({ url }, response) => {
    const type = scripts.has(url) ? "text/javascript" : "text/html";
    response
      .writeHead(200, { ...ISOLATED, "content-type": `${type}; charset=utf-8` })
      .end(scripts.get(url) ?? "<!doctype html><body>");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Runs each trial in a new browser context, which has a renderer process of its own. */
export async function openHost({ seconds }) {
  if (!chromiumPath) throw new Error("--browser needs Chromium: put it on PATH, or set ESCAPEMENT_CHROMIUM.");
  const urls = new Map();
  const browser = await launchChromium();
  return {
    name: `Chromium ${browser.version()}`,
    async measure(project, workload, contender) {
      if (!urls.has(project)) urls.set(project, await serveBundle(project));
      const page = await browser.newPage();
      try {
        await page.goto(urls.get(project));
        return await page.evaluate(async (trial) => (await import("/page.js")).measure(trial), {
          workload,
          contender,
          seconds,
        });
      } finally {
        await page.close();
      }
    },
    close: () => browser.close(),
  };
}
