import { pick } from "../programs/parts.js";
import { program } from "../programs/program.js";
import { Stage } from "../stage/stage.js";
import { BAD_CALLS } from "./bad-calls.js";
import { assertSame } from "./compare.js";
import { cutsOf } from "./cuts.js";

/** Errors are slow to make, so only a program's first handlers make a bad call. Every input does. */
const MOST_IN_HANDLERS = 12;

function subjectsOf(stage) {
  return [
    ...stage.parts.map(({ kind, subject, inSequence }) => [inSequence ? "child" : kind, subject]),
    ["clock", stage.clocks.at(-1)],
    ["object", stage.shared[0]],
  ].filter(([kind]) => kind in BAD_CALLS);
}

function meddler(salt) {
  let state = salt + 1;
  let inHandlers = 0;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state >> 4;
  };
  return (stage, inHandler) => {
    if (inHandler && inHandlers++ >= MOST_IN_HANDLERS) return;
    const [kind, subject] = pick(subjectsOf(stage), next());
    const [message, call] = pick(BAD_CALLS[kind], next());
    try {
      call(subject, stage);
      stage.fail(new Error(`A ${kind} did not refuse the call that should say ${message}.`));
    } catch (error) {
      if (!message.test(error.message))
        stage.fail(new Error(`A ${kind} should say ${message}, but said: ${error.message}`));
    }
  };
}

export const refusing = {
  law: 7,
  name: "bad input is refused at the call, and changes nothing",
  cases: program,
  async check(program) {
    const clean = await Stage.open(program);
    const meddled = await Stage.open(program, { meddle: meddler(program.salt) });
    assertSame("With bad calls", meddled.play(cutsOf(program)), clean.play(cutsOf(program)));
  },
};
