import { pick } from "../programs/parts.js";
import { PLAYABLES, steer } from "./actions.js";

/**
 * Turns `x` and `y` of an actor's object into accessors whose setters steer that actor's playable, or one of its layers.
 * A setter is a per-frame output. It acts only when the value changes, as nothing promises how often one is written.
 */
export function armSetters(stage, actor, { when, skip = 0, times, actions }) {
  const counter = stage.heard.push(0) - 1;

  function act(key, value) {
    if (!stage.perFrame || stage.passive || stage.restoring || (when === "whole" && !Number.isInteger(value))) return;
    const count = stage.heard[counter]++;
    if (count < skip || count >= skip + times) return;
    stage.trace.push([actor.name, `set ${key}`, stage.root.time, actor.clock.time, value]);
    stage.meddle?.(stage, true);
    const own = stage.parts.filter((part) => part.actor === actor && PLAYABLES.includes(part.kind) && !part.nested);
    for (const action of actions) stage.guard(() => steer(stage, pick(own, action.who), action));
  }

  for (const key of ["x", "y"]) {
    let held = actor.object[key];
    Object.defineProperty(actor.object, key, {
      get: () => held,
      set(value) {
        const changes = value !== held;
        held = value;
        if (changes) act(key, value);
      },
    });
  }
}
