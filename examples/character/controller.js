// How the character moves. It knows nothing of the page, so it runs on a server too.
import { Mixer, StateMachine } from "escapement";
import { attack, idle, jump, run, shuffle, walk } from "./clips.js";

/** Degrees a second, at full lock. */
const TURN = 100;

export function makeController(clock, binding) {
  const mixer = clock.play(new Mixer({ ...binding, rootMotion: { node: "hips", axes: "xz", turn: true } }));

  // A point is [steering, speed]. The gaits keep one phase, so every mix of them has one footfall a step.
  const move = mixer.addBlend([
    { clip: idle, at: [0, 0], sync: false },
    ...[-1, 1].map((steering) => ({ clip: shuffle(-steering * TURN), at: [steering, 0] })),
    ...[-1, 0, 1].map((steering) => ({ clip: walk(-steering * TURN), at: [steering, 1.3] })),
    ...[-1, 0, 1].map((steering) => ({ clip: run(-steering * TURN), at: [steering, 3.6] })),
  ]);
  const once = (clip) => mixer.add(clip, { repeat: 0, weight: 0 });

  const machine = new StateMachine(clock, {
    initial: "move",
    states: { move, jump: once(jump), attack: once(attack) },
    transitions: [
      { from: "*", to: "jump", on: "jump", fade: 0.1 },
      { from: "jump", to: "move", on: { marker: "land" }, fade: 0.3 },
      { from: "move", to: "attack", on: "attack", fade: 0.12 },
      { from: "attack", to: "move", on: "completed", fade: 0.25 },
      // A state that was left emits no more markers, so an attack that is cancelled in time never hits.
      { from: "attack", to: "move", on: "cancel", fade: 0.15 },
    ],
  });

  return { mixer, move, machine };
}
