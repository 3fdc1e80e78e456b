import { toSeconds } from "../../../../time/grid.js";
import type { Value } from "../../field-types.js";
import type { EventUtilityName } from "../../node-kinds.js";
import type { Behaviour } from "../behaviour.js";
import type { LiveNode } from "../live-node.js";

type Answer = (node: LiveNode, value: Value) => void;

const answering =
  (input: string, answer: Answer) =>
  (node: LiveNode): Behaviour => ({
    receive(field, value) {
      if (field === input) answer(node, value);
    },
  });

/** The event utilities that have no keys. */
export const EVENT_UTILITIES: Record<EventUtilityName, (node: LiveNode) => Behaviour> = {
  BooleanFilter: answering("set_boolean", (node, value) => {
    node.send(value ? "inputTrue" : "inputFalse", value);
    node.send("inputNegate", !value);
  }),
  BooleanToggle: answering("set_boolean", (node, value) => {
    if (value) node.send("toggle", !node.value("toggle"));
  }),
  BooleanTrigger: answering("set_triggerTime", (node) => node.send("triggerTrue", true)),
  // X3D 4 speaks only of TRUE for these two, but X3D 3 files feed them from `inputFalse`, and browsers fire.
  IntegerTrigger: answering("set_boolean", (node) => node.send("triggerValue", node.value("integerKey"))),
  TimeTrigger: answering("set_boolean", (node) => node.send("triggerTime", toSeconds(node.clock.units()))),
};
