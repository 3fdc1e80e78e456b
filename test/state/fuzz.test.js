// @module-tag slow
// For a longer search, set ESCAPEMENT_FUZZ to a seed and a number of cases, such as "7 200000".
import { expect, test } from "vitest";
import { childProcessOf } from "./child.js";

const [seed, count] = (process.env.ESCAPEMENT_FUZZ ?? "1 6000").split(" ").map(Number);
const fuzz = childProcessOf("fuzz/main.js");
const openOversized = childProcessOf("fuzz/oversized.js");

test(`${count} damaged saves are each refused, or can be played`, { timeout: 100 * count }, async () => {
  const { faults, outcomes } = await fuzz(seed, count);
  expect(faults).toEqual([]);
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(count / 10);
});

test("oversized saves are refused within a heap of 256 MB", { timeout: 240_000 }, async () => {
  const refusal = (reason) => expect.stringMatching(new RegExp(`^FormatError: .*${reason}`));
  expect(await openOversized()).toEqual({
    "too many bytes": refusal("the limit is 67108864"),
    "too many objects": refusal("more than 1000000 objects"),
    "too many names": refusal("more than 1000000 names"),
    "too long an array": refusal("more than 16000000 items"),
    "a long text that is cut short": refusal("a number was expected"),
    "a count that the file cannot hold": refusal("cannot fit"),
    "a MessagePack array of 4 billion": refusal("Max length"),
    "MessagePack bytes of 4 GB": refusal("damaged"),
    "MessagePack arrays nested a million deep": refusal("Max length"),
    "heads nested a million deep": refusal("nested too deeply"),
    "a flood of mixers with no bodies": refusal("more objects than fit"),
    "a flood of scene nodes with no bodies": refusal("more objects than fit"),
  });
});
