// A small game that uses a little of everything, and writes down what happens with the exact values.
import {
  along,
  Clip,
  Clock,
  Mixer,
  MotionPath,
  Pose,
  Rig,
  Sequence,
  StateMachine,
  shake,
  spring,
  tween,
} from "escapement";
import { bound, checksum } from "escapement/state";

class Raider {
  x = 0;
  y = 0;
  size = 0;
}

const rig = new Rig([{ name: "hips" }]);
const stride = (time, reach) => {
  const keys = [
    { time: 0, value: [0, 0, 0] },
    { time, value: [reach, 0.1, 0] },
  ];
  return new Clip({
    tracks: [{ name: "hips", property: "position", keys }],
    markers: [{ name: "step", start: time / 3 }],
  });
};
const clips = [stride(0.9, 1), stride(0.55, 2), stride(0.4, 0.2)];

export const names = { Raider, rig, clips, spawn, arrive, note };

function random(game) {
  game.seed = (game.seed * 48271) % 2147483647;
  return game.seed / 2147483647;
}

function note(game, what) {
  game.clock.sync(game.camera);
  game.log.push([what, game.clock.time, game.camera.x, game.machine.state]);
}

function spawn(game) {
  const raider = new Raider();
  const path = new MotionPath([0, 1, 2].map((index) => [index * 3, 9 * random(game)]));
  const march = tween(raider, along(path), { speed: 7, ease: "sineInOut" });
  const grow = tween(raider, { size: 1 }, { duration: 0.8, ease: "elasticOut" });
  game.raiders.add(raider);
  game.slow.play(new Sequence({ onComplete: bound(arrive, game, raider) }).add(march).join(grow));
}

function arrive(game, raider) {
  game.raiders.delete(raider);
  game.clock.play(spring(game.camera, { x: raider.y }, { duration: 0.9, bounce: 0.4 }));
  game.clock.play(shake(game.camera, { x: 0.3 }, { duration: 0.5 }));
  if (random(game) < 0.4) game.machine.send("hit");
  game.move.moveTo(random(game), 0.7);
  note(game, "arrival");
}

export function begin() {
  const [clock, pose] = [new Clock(), new Pose(rig)];
  const slow = Object.assign(clock.child(), { rate: 0.7 });
  const mixer = clock.play(new Mixer({ root: pose, rootMotion: { node: "hips", axes: "x" } }));
  const move = mixer.addBlend([0, 1].map((at) => ({ clip: clips[at], at })));
  const machine = new StateMachine(clock, {
    initial: "move",
    states: { move, flinch: mixer.add(clips[2], { repeat: 0, weight: 0 }) },
    transitions: [
      { from: "move", to: "flinch", on: "hit", fade: 0.1 },
      { from: "flinch", to: "move", on: "completed", fade: 0.3 },
    ],
  });
  const game = { clock, slow, pose, mixer, move, machine, camera: { x: 0 }, raiders: new Set(), seed: 1, log: [] };
  mixer.on("marker", bound(note, game, "step"));
  clock.every(0.37, bound(spawn, game));
  return game;
}

/** Plays frames that lie off the grid, and gives all that can be seen after them. */
export function playOn(game, frames) {
  for (let frame = 0; frame < frames; frame++) game.clock.advance(1 / 61);
  const { log, camera, mixer, pose, raiders } = game;
  const values = [camera.x, mixer.travel.x, ...pose.matrixOf(0), ...[...raiders].flatMap(Object.values)];
  return { log: structuredClone(log), values, checksum: checksum(game, names) };
}
