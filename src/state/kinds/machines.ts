import { MachineCore } from "../../machines/machine-core.js";
import { StateMachine } from "../../machines/state-machine.js";
import type { Rule } from "../../machines/transitions.js";
import { Sequence } from "../../sequences/sequence.js";
import { assign, computed, fields, UNSAVED } from "../schema.js";
import type { Kind } from "../stream.js";
import { callable, list, natural, oneOf, optional, record, text } from "../types.js";
import { listeners } from "./emitters.js";
import { playable } from "./playables.js";
import { anyClock, playheadMadeBy, playheadSchema } from "./time.js";

const rule = record<Rule>({
  from: list(natural),
  to: natural,
  trigger: oneOf(["sent", "completed", "marker"]),
  name: text,
  when: optional(callable),
  fade: natural,
});

export const machine: Kind<MachineCore> = {
  name: "machine",
  of: MachineCore,
  head: playheadMadeBy(() => new StateMachine(anyClock(), { initial: "a", states: { a: new Sequence() } }).abort()),
  body: fields<MachineCore>({
    listeners,
    ...playheadSchema(),
    names: list(text),
    playables: list(playable),
    rules: list(rule),
    current: computed(
      natural,
      (core: MachineCore) => core.current,
      (core, current, input) => {
        const count = Math.min(core.names.length, core.playables.length);
        if (current >= count || core.rules.some(({ to }) => to >= count)) input.fail("a state is unknown");
        assign(core, { current });
      },
    ),
    status: oneOf(["starting", "running", "aborted"]),
    // It only tells apart events that are queued, and none are.
    visits: UNSAVED,
  }),
};
