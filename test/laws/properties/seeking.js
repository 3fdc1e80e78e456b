import { Clock } from "escapement";
import { transport } from "../programs/actions.js";
import { direction, instant, length, list, record, weighted } from "../programs/parts.js";
import { mixer, playable } from "../programs/playables.js";
import { steering } from "../stage/actions.js";
import { makeObject, readObject } from "../stage/objects.js";
import { buildPlayable } from "../stage/playables.js";
import { assertSame } from "./compare.js";

/** The law's own condition: the playable is alone, and no handler does anything. */
function alone(spec) {
  const objects = [makeObject(), makeObject()];
  const told = {};
  const context = {
    object: ({ shared }) => objects[shared ?? 0],
    callback: () => () => {},
    setter(name) {
      told[name] = 1;
      return (value) => {
        told[name] = value;
      };
    },
    adopt() {},
  };
  const clock = new Clock();
  return {
    clock,
    subject: clock.add(buildPlayable(spec, context, "it")),
    read: () => [...objects.map(readObject), told],
  };
}

export const seeking = {
  law: 3,
  name: "seeking equals playing",
  cases: record({
    spec: weighted([4, playable], [1, mixer]),
    direction,
    waits: list(instant, 3, 1),
    history: list(record({ action: weighted(...transport), wait: length }), 4),
  }),
  check({ spec, direction: drawn, waits, history }) {
    // A mixer has no end: it has no progress, and nowhere to play in reverse from.
    const direction = spec.kind === "mixer" ? "forward" : drawn;
    const played = alone(spec);
    const sought = alone(spec);
    for (const { action, wait } of history) {
      if (spec.kind !== "mixer" || action.kind !== "progress") steering[action.kind].apply(sought.subject, action);
      sought.clock.advance(wait);
    }
    sought.subject.direction = direction;
    played.subject.start(direction);
    // The delay lies outside `time`.
    played.clock.advance(spec.timing?.delay ?? 0);
    for (const wait of waits) {
      played.clock.advance(wait);
      const { time } = played.subject;
      sought.subject.seek(time);
      assertSame(`After seek(${time})`, sought.read(), played.read());
    }
  },
};
