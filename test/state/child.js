import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { afterAll, beforeAll } from "vitest";
import { entrySources } from "../../scripts/aliases.js";
import { root } from "../../scripts/run.js";

/**
 * Bundles a script of this folder with the engine's source, for the present suite. It gives a function that runs it in a
 * new process with a heap of 256 MB, and parses what that prints as JSON.
 */
export function childProcessOf(script) {
  let folder;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "escapement-"));
    await build({
      entryPoints: [fileURLToPath(new URL(script, import.meta.url))],
      outfile: join(folder, "child.mjs"),
      alias: Object.fromEntries(entrySources(root)),
      bundle: true,
      format: "esm",
      platform: "node",
      sourcemap: true,
    });
  });
  afterAll(() => rm(folder, { recursive: true }));
  return async (...values) => {
    const flags = ["--max-old-space-size=256", "--enable-source-maps"];
    const { stdout } = await promisify(execFile)(process.execPath, [...flags, "child.mjs", ...values], { cwd: folder });
    return JSON.parse(stdout);
  };
}
