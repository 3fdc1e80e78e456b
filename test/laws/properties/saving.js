import { FEATURES } from "../programs/features.js";
import { program } from "../programs/program.js";
import { canTravel, checksumOfStage, openOnStage, SAVEABLE, saveStage } from "../stage/luggage.js";
import { Stage } from "../stage/stage.js";
import { assertSame } from "./compare.js";
import { cutsOf } from "./cuts.js";
import { CONDITIONS, journeysOf, travel } from "./journey.js";

/** Plays a program, and calls `between(stage, index)` before each input at which it could be saved. */
async function playWith(program, options, cut, between) {
  const stage = await Stage.open(program, { ...SAVEABLE, ...options });
  for (const [index, input] of program.inputs.entries()) {
    if (canTravel(stage)) between(stage, index);
    stage.feed(input, cut(input.wait, index));
  }
  return stage.trace;
}

const noteChecksum = (stage) => stage.trace.push(["checksum", checksumOfStage(stage)]);

export const saving = {
  law: 9,
  name: "a saved game goes on as if it had never stopped",
  cases: program,
  async check(program) {
    const cut = cutsOf(program);
    const straight = await playWith(program, {}, cut, noteChecksum);
    const reopened = await playWith(program, {}, cut, (stage, index) => {
      if ((program.salt >> index) % 4 > 0) openOnStage(stage, saveStage(stage));
      noteChecksum(stage);
    });
    assertSame("After being saved and opened", reopened, straight);
  },
};

export const checksums = {
  law: 9,
  name: "checksums do not depend on slicing or rollbacks",
  // A second root clock is not always rolled back with the first.
  cases: journeysOf(FEATURES.filter((name) => name !== "secondRoot")),
  async check(journey) {
    const { program } = journey;
    const options = { ...CONDITIONS, perFrame: false };
    const sums = [];
    await playWith(
      program,
      options,
      (wait) => [wait],
      (stage, index) => {
        sums[index] = checksumOfStage(stage, journey);
      },
    );
    const stage = await Stage.open(program, { ...SAVEABLE, ...options });
    const compare = (what, index) => {
      if (sums[index] && canTravel(stage))
        assertSame(`${what} input ${index}`, checksumOfStage(stage, journey), sums[index]);
    };
    travel(stage, journey, {
      fed: (index, from) => compare(`In slices from input ${from}, before`, index + 1),
      restored: (index) => compare("Restored to before", index),
    });
  },
};
