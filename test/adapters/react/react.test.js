import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "../interfaces/stage.js";
import { bundleWithReact, VERSIONS } from "./versions.js";

const MARKUP = "<main><h1>Good day</h1><p>idle</p></main>";

test.each(VERSIONS)(
  "React %i renders on a server, with no warning and nothing that keeps the process alive",
  async (version) => {
    const source = `import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import { Page } from "./page.jsx";
    process.stdout.write(renderToString(createElement(Page)));`;
    const input = await bundleWithReact(version, source, { platform: "node" });
    const { stdout, stderr, status } = spawnSync(process.execPath, [], { input, encoding: "utf8", timeout: 50_000 });
    expect({ stdout, stderr, status }).toEqual({ stdout: MARKUP, stderr: "", status: 0 });
  },
);

describeBrowsers("escapement/react", () => {
  test.each(VERSIONS)("with React %i", async (major) => {
    const bundle = await bundleWithReact(major, 'export * from "./cases.jsx"', { format: "esm" });
    const { page, errors } = await openStage({ files: { "/cases.js": bundle } });
    const run = async (html) => (await importModule("/cases.js")).runCases(html);
    const { version, results } = await page.evaluate(run, MARKUP);
    expect(Number.parseInt(version, 10)).toBe(major);
    for (const [name, pairs] of results) {
      expect(pairs.length, name).toBeGreaterThan(0);
      for (const [seen, expected] of pairs) expect.soft(seen, name).toEqual(expected);
    }
    expect(errors).toEqual([]);
  });
});
