// Tweens and springs of the engine's own rates and weights.
import { spring, tween } from "escapement";
import { contextOf, makeActor, playOrAdd } from "./actors.js";

/** Starts one on `target[key]`. It is an actor too, so handlers and inputs steer it. */
export function glide(stage, target, key, { to, duration, by, clock }) {
  const actor = makeActor(stage, { kind: "glide" }, stage.clockAt(clock));
  const playable =
    by === "spring"
      ? spring(target, { [key]: to }, { duration, bounce: 0.5 })
      : tween(target, { [key]: to }, { duration, ease: by });
  contextOf(stage, actor).adopt(playable, { kind: "tween", hears: "ends" }, actor.name);
  stage.ramped.push(target);
  playOrAdd(actor.clock, playable);
}
