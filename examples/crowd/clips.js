import { Clip } from "escapement";
import { Euler, Quaternion } from "three";

const KEYS = 16;

/** Samples one cycle of `poseAt(angle)`, which gives the hips' place, and joints' turns about x, y and z in radians. */
function cycle(name, duration, poseAt) {
  const poses = Array.from({ length: KEYS + 1 }, (_, key) => poseAt((2 * Math.PI * key) / KEYS));
  const times = poses.map((_, key) => (duration * key) / KEYS);
  const trackOf = (name, property, read) => ({ name, property, keys: { times, values: poses.flatMap(read) } });
  const turnOf = (joint) => (pose) => new Quaternion().setFromEuler(new Euler(...pose.turns[joint])).toArray();
  const turns = Object.keys(poses[0].turns).map((joint) => trackOf(joint, "orientation", turnOf(joint)));
  return new Clip({ name, tracks: [trackOf("hips", "position", ({ hips }) => hips), ...turns] });
}

/** A pose with the knees bent by `bend` and the feet on the ground, or `lift` metres above it. */
function standing(bend, lift, turns) {
  const [thigh, shin] = [
    [-bend, 0, 0],
    [2 * bend, 0, 0],
  ];
  return {
    hips: [0, 0.86 * Math.cos(bend) + lift, 0],
    turns: { thighLeft: thigh, thighRight: thigh, shinLeft: shin, shinRight: shin, ...turns },
  };
}

export const sway = cycle("sway", 3, (angle) =>
  standing(0.35 + 0.06 * Math.sin(2 * angle), 0, {
    chest: [0.1, 0.3 * Math.sin(angle), 0.07 * Math.cos(angle)],
    head: [0, 0.4 * Math.sin(angle + 1), 0],
    armLeft: [-0.1, 0, 0.15],
    armRight: [-0.1, 0, -0.15],
    forearmLeft: [-0.6 + 0.25 * Math.sin(angle), 0, 0],
    forearmRight: [-0.6 - 0.25 * Math.sin(angle), 0, 0],
  }),
);

export const dance = cycle("dance", 1.1, (angle) =>
  standing(0.4 + 0.25 * Math.cos(2 * angle), 0, {
    chest: [0, 0.3 * Math.sin(angle), 0.28 * Math.sin(angle)],
    head: [0.2 * Math.cos(2 * angle), 0, 0],
    armLeft: [0, 0, 1.3 + 0.7 * Math.sin(angle)],
    armRight: [0, 0, -1.3 + 0.7 * Math.sin(angle)],
    forearmLeft: [0, 0, 1.1],
    forearmRight: [0, 0, -1.1],
  }),
);

export const cheer = cycle("cheer", 0.7, (angle) =>
  standing(0.1, 0.35 + 0.08 * Math.sin(angle), {
    chest: [-0.12, 0, 0],
    head: [-0.3, 0, 0],
    armLeft: [0, 0, 2.7 + 0.12 * Math.sin(angle)],
    armRight: [0, 0, -2.7 + 0.12 * Math.sin(angle)],
    forearmLeft: [0, 0, 0.2],
    forearmRight: [0, 0, -0.2],
  }),
);
