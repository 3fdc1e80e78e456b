import { Clock } from "escapement";
import { transport } from "../programs/actions.js";
import { blender } from "../programs/blends.js";
import { walker } from "../programs/characters.js";
import { motion } from "../programs/motions.js";
import { direction, instant, length, list, record, weighted } from "../programs/parts.js";
import { endlessSequence, mixer, playable } from "../programs/playables.js";
import { steering } from "../stage/actions.js";
import { makeObject, readObject } from "../stage/objects.js";
import { buildPlayable } from "../stage/playables.js";
import { assertSame } from "./compare.js";

/** The law's own condition: the playable is alone, and no handler does anything. */
function alone(spec) {
  const objects = [makeObject(), makeObject()];
  const told = [];
  const setters = [0, 1].map((index) => (value) => {
    told[index] = value;
  });
  const context = {
    object: ({ shared }) => objects[shared ?? 0],
    callback: () => () => {},
    // Each of two setters is shared by several tweenValues.
    setter: (name) => setters[name.length % 4 > 1 ? 1 : 0],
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
    spec: weighted([4, playable], [1, mixer], [1, walker], [1, blender], [1, endlessSequence], [3, motion]),
    direction,
    waits: list(instant, 3, 1),
    history: list(record({ action: weighted(...transport), wait: length }), 4),
  }),
  check({ spec, direction: drawn, waits, history }) {
    const played = alone(spec);
    const sought = alone(spec);
    // What has no end, such as a mixer, has no progress, and nowhere to play in reverse from.
    const isEndless = played.subject.duration === Infinity;
    const direction = isEndless ? "forward" : drawn;
    for (const { action, wait } of history) {
      try {
        if (!isEndless || action.kind !== "progress") steering[action.kind].apply(sought.subject, action);
      } catch (error) {
        if (!/has an endless child/.test(error.message)) throw error;
      }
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
