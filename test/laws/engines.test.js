import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { describeBrowsers, openPage } from "../support/browser.js";
import { findProgram } from "../support/programs.js";
import { describeWith } from "../support/requirement.js";
import { digest } from "./engines/digest.js";
import { drawPrograms, HASHES, hashesOf, playInShell, scriptOf } from "./engines/script.js";

const jsc = process.env.ESCAPEMENT_JSC ?? findProgram("jsc");
const describeJsc = jsc ? describe : describeWith("JavaScriptCore (put jsc on PATH, or set ESCAPEMENT_JSC)");

let programs;
let script;
let inNode;

beforeAll(async () => {
  programs = drawPrograms();
  script = await scriptOf(programs);
  inNode = await playInShell(process.execPath, script);
});

function expectNodesBits(digests) {
  expect(digests.sweeps).toEqual(inNode.sweeps);
  const differing = programs.filter((_, index) => digests.programs[index] !== inNode.programs[index]);
  expect(differing.length, `Programs differ. The first is ${JSON.stringify(differing[0])}`).toBe(0);
}

test("a digest tells apart the last bit, the sign of zero, order and nesting", () => {
  const values = [[1], [1 + Number.EPSILON], [0], [-0], ["1"], [1, 2], [2, 1], [[1], 2], [[1, 2]], { x: 1 }, [null]];
  expect(new Set(values.map(digest)).size).toBe(values.length);
  expect(new Set(inNode.programs).size).toBeGreaterThan(0.95 * programs.length);
});

test("law 8: Node matches the reference hashes", () => {
  const advice = "If the programs or their results were meant to change, run `npm run test:hashes`";
  expect(hashesOf(programs, inNode), advice).toEqual(JSON.parse(readFileSync(HASHES, "utf8")));
});

describeBrowsers("law 8", () => {
  test("gives the same bits as Node", async () => {
    const { runModule } = await openPage({ files: { "/play.js": script } });
    expectNodesBits(await runModule('await import(location.origin + "/play.js"); export default await played;'));
  });
});

describeJsc("law 8, in JavaScriptCore", () => {
  test("gives the same bits as Node", async () => expectNodesBits(await playInShell(jsc, script)));
});
