import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/aliases.js";

/** These replace globals, use the default clock, or watch the garbage collector, so each file gets its own process. */
const ISOLATED = [
  "test/adapters/**/*.test.{js,ts}",
  "test/docs/*.test.js",
  "test/time/*.test.js",
  "test/playback/leaks.test.js",
];

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // Loading the engine afresh for every file would take a third of the run.
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["test/**/*.test.{js,ts}"], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: "100%",
    // `npm test` runs the tests that have no tag, and `npm run test:rest` those that have any.
    tags: [
      { name: "browser", description: "need Chromium or Firefox" },
      { name: "engine", description: "need JavaScriptCore" },
      { name: "corpus", description: "need the corpus of real files" },
      { name: "package", description: "install the package, and need the npm registry" },
      { name: "slow", description: "take long" },
    ],
  },
});
