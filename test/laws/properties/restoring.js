import { FEATURES } from "../programs/features.js";
import { Stage } from "../stage/stage.js";
import { assertSame } from "./compare.js";
import { cutsOf } from "./cuts.js";
import { CONDITIONS, journeysOf, travel } from "./journey.js";

export const restoring = {
  law: 4,
  name: "restoring equals never having left",
  cases: journeysOf(FEATURES),
  async check(journey) {
    const { program } = journey;
    const cut = cutsOf(program);
    const straight = await Stage.open(program, CONDITIONS);
    const states = [straight.state()];
    const expected = program.inputs.map((input, index) => straight.feed(input, cut(input.wait, index)));
    for (const entries of expected) states.push(entries.at(-1)[1]);

    const stage = await Stage.open(program, CONDITIONS);
    travel(stage, journey, {
      fed: (index, from, entries) => assertSame(`Input ${index}, played from ${from}`, entries, expected[index]),
      restored: (index) =>
        assertSame(`Restored to before input ${index}`, [["state", stage.state()]], [["state", states[index]]]),
    });
  },
};
