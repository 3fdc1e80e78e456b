import { program } from "../programs/program.js";
import { Stage } from "../stage/stage.js";
import { assertSame } from "./compare.js";
import { cutsOf } from "./cuts.js";

export const slicing = {
  law: 1,
  name: "slicing does not matter",
  cases: program,
  async check(program) {
    // The law's own condition: no per-frame output steers time. How often those fire is the slicing itself.
    const options = { perFrame: false };
    const whole = (await Stage.open(program, options)).play();
    const sliced = (await Stage.open(program, options)).play(cutsOf(program));
    assertSame("In slices", sliced, whole);
  },
};
