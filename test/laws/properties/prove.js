import fc from "fast-check";
import { Unplayable } from "../stage/stage.js";

/** Checks `count` cases. A failure is shrunk, and thrown with the case as JSON, in its message and as `json`. */
export async function prove({ id, cases, check }, count, seed) {
  const result = await fc.check(
    fc.asyncProperty(cases, async (drawn) => {
      try {
        await check(drawn);
      } catch (error) {
        fc.pre(!(error instanceof Unplayable));
        throw error;
      }
    }),
    { numRuns: count, seed, unbiased: true },
  );
  if (!result.failed) return;
  const json = JSON.stringify({ check: id, drawn: result.counterexample[0] });
  const heading = `Case ${result.numRuns} of seed ${seed} fails. Shrunk, it is:`;
  const cause = result.errorInstance;
  throw Object.assign(new Error(`${heading}\n${json}\n${cause?.message}`, { cause }), { json });
}
