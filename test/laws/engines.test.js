import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { describeBrowsers, openPage } from "../support/browser.js";
import { findProgram } from "../support/programs.js";
import { describeWith } from "../support/requirement.js";
import { digest } from "./engines/digest.js";
import { drawPrograms, HASHES, hashesOf, playInShell, scriptOf } from "./engines/script.js";

const jsc = process.env.ESCAPEMENT_JSC ?? findProgram("jsc");
const describeJsc = describeWith("engine", "JavaScriptCore (put jsc on PATH, or set ESCAPEMENT_JSC)", jsc);

let programs;
let script;
let inNode;

beforeAll(async () => {
  programs = drawPrograms();
  inNode = await playInShell(process.execPath, await scriptOf(programs));
  script = await scriptOf(programs, inNode.saves);
});

function expectNodesBits(digests) {
  expect(digests.sweeps).toEqual(inNode.sweeps);
  expectSame("Programs", digests.programs, inNode.programs);
  expectSame("Checksums", digests.checksums, inNode.checksums);
  const rests = inNode.saves.map((save) => save?.rest ?? null);
  expectSame("Programs that went on from Node's saves", digests.resumed, rests);
}

function expectSame(what, digests, expected) {
  const differing = programs.filter((_, index) => digests[index] !== expected[index]);
  expect(differing.length, `${what} differ. The first is ${JSON.stringify(differing[0])}`).toBe(0);
}

test("a digest tells apart the last bit, the sign of zero, order and nesting", () => {
  const values = [[1], [1 + Number.EPSILON], [0], [-0], ["1"], [1, 2], [2, 1], [[1], 2], [[1, 2]], { x: 1 }, [null]];
  expect(new Set(values.map(digest)).size).toBe(values.length);
  expect(new Set(inNode.programs).size).toBeGreaterThan(0.95 * programs.length);
});

test("law 9: a fifth of the programs or more are saved, each with checksums of its own", () => {
  const checksums = inNode.checksums.filter((_, index) => inNode.saves[index]);
  expect(checksums.length).toBeGreaterThan(programs.length / 5);
  expect(new Set(checksums).size).toBe(checksums.length);
});

test("law 9: another process of Node goes on from the saves", async () => {
  expectNodesBits(await playInShell(process.execPath, script));
});

test("law 8: Node matches the reference hashes", () => {
  const advice = "If the programs or their results were meant to change, run `npm run test:hashes`";
  expect(hashesOf(programs, inNode), advice).toEqual(JSON.parse(readFileSync(HASHES, "utf8")));
});

describeBrowsers("laws 8 and 9", () => {
  test("gives the same bits and checksums as Node, and goes on from its saves", async () => {
    const { runModule } = await openPage({ files: { "/play.js": script } });
    expectNodesBits(await runModule('await import(location.origin + "/play.js"); export default await played;'));
  });
});

describeJsc("laws 8 and 9, in JavaScriptCore", () => {
  test("gives the same bits and checksums as Node, and goes on from its saves", async () => {
    expectNodesBits(await playInShell(jsc, script));
  });
});
