import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { entrySources } from "../../../scripts/aliases.js";
import { root } from "../../../scripts/run.js";
import { FEATURES } from "../programs/features.js";

const CONTENTS = `
  export { Stage } from "./stage/stage.js";
  export { properties } from "./properties/index.js";
`;

/** Today's `Stage` and `properties`, bundled with the engine whose source is in the project at `folder`. */
export async function loadEngine(folder) {
  // Inside the project, so that the bundle finds the packages that it imports.
  mkdirSync(join(root, "tmp"), { recursive: true });
  const scratch = mkdtempSync(join(root, "tmp/engine-"));
  const outfile = join(scratch, "engine.js");
  try {
    await build({
      stdin: { contents: CONTENTS, resolveDir: join(root, "test/laws") },
      // Saves are not compared, so an older revision can borrow the entry point that the stage imports for them.
      alias: Object.fromEntries([...entrySources(root), ...entrySources(folder)]),
      bundle: true,
      packages: "external",
      format: "esm",
      sourcemap: "inline",
      sourcesContent: false,
      // Its warnings are of names that an older revision lacks, and that its programs therefore do not use.
      logLevel: "error",
      outfile,
    });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Those of today's features that the project at `folder` checks its own laws with. The first release lists none. */
export async function sharedFeatures(folder) {
  const file = join(folder, "test/laws/programs/features.js");
  const theirs = existsSync(file) ? (await import(pathToFileURL(file))).FEATURES : [];
  return FEATURES.filter((name) => theirs.includes(name));
}
