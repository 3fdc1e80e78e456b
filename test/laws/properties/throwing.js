import { program } from "../programs/program.js";
import { Stage } from "../stage/stage.js";
import { assertSame } from "./compare.js";
import { cutsOf } from "./cuts.js";

export const throwing = {
  law: 6,
  name: "a throwing handler loses nothing",
  cases: program,
  async check(program) {
    const calm = await Stage.open(program, { throws: "never" });
    const stage = await Stage.open(program, { throws: program.salt % 2 ? "always" : "as written" });
    assertSame("With handlers that throw", stage.play(cutsOf(program)), calm.play(cutsOf(program)));
    const reported = new Set(stage.reported);
    const counts = {
      reports: stage.reported.length,
      lost: stage.thrown.filter((error) => !reported.has(error)).length,
    };
    assertSame("Each error is reported once", counts, { reports: stage.thrown.length, lost: 0 });
  },
};
