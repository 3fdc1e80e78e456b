// A pose is written by shortcuts of its own. Whatever is done to a mixer, they must give the bits that objects get.
import { Clip, Clock, Mixer, Pose, Rig, Timeline, tween } from "escapement";
import fc from "fast-check";
import { expect, test } from "vitest";

const NAMES = ["hips", "chest", "head", "tail"];
const PARTS = ["position", "orientation", "scale"];
const rig = new Rig(NAMES.map((name, index) => ({ name, parent: index - 1, position: [0, index, 0] })));

const turn = (angle) => [0.6 * Math.sin(angle), 0, 0.8 * Math.sin(angle), Math.cos(angle)];

function clipOf(seed, names, parts, ease) {
  const times = [0, 0.3, 0.5 + seed / 10];
  const valueAt = (part, at) => (part === "orientation" ? turn(at) : [at, 1 + seed, -at]);
  const keysOf = (part, index) => times.map((time) => ({ time, value: valueAt(part, seed + index + time), ease }));
  const tracksOf = (name, index) => parts.map((property) => ({ name, property, keys: keysOf(property, index) }));
  return new Clip({ tracks: names.flatMap(tracksOf) });
}

const CLIPS = [
  clipOf(1, NAMES, PARTS),
  clipOf(2, NAMES, PARTS.slice(0, 2)),
  clipOf(3, ["head"], ["orientation"], "quadIn"),
  clipOf(4, ["chest", "wing"], ["scale", "position"]),
  new Clip({ duration: 1, tracks: [{ name: "hips", property: "position", keys: [{ time: 0, value: [7, 8] }] }] }),
];

const pick = (items, index) => items[index % items.length];
const optionsOf = (n) => ({
  weight: pick([1, 0.4, 0.6, 1.5, 0], n),
  mode: pick(["blend", "blend", "override", "additive"], n),
  mask: pick([undefined, ["head", "hips"], undefined, (_, { id }) => (id % 3) / 2, undefined, undefined, []], n),
});

const ACTIONS = {
  add: ({ mixer }, n, m) => mixer.add(pick(CLIPS, n), optionsOf(m)),
  playOnce: ({ mixer }, n, m) => mixer.playOnce(pick(CLIPS, n), { ...optionsOf(m), slot: "only" }),
  addBlend({ mixer }, n, m) {
    const members = [0, 1].map((at) => ({ clip: pick(CLIPS, n + at), at }));
    mixer.addBlend(members, optionsOf(m)).moveTo(1, 1);
  },
  remove: ({ mixer }, n) => mixer.layers.length > 0 && mixer.remove(pick(mixer.layers, n)),
  toggle: ({ mixer }) => (mixer.status === "playing" ? mixer.pause() : mixer.resume()),
  reset: ({ mixer }) => mixer.reset().start(),
  timeline: ({ clock, root }, n) => clock.play(new Timeline(pick(CLIPS, n), { root })),
  tween: ({ clock, joints }, n, m) =>
    clock.play(tween(pick(joints, n).position, { 1: 5 }, { duration: 0.3, additive: m % 2 === 0 })),
  edit({ joints }, n, m) {
    pick(joints, n).scale[0] = m;
  },
  snapshot(scene) {
    scene.saved = [scene.clock.snapshot(), read(scene)];
  },
  restore({ clock, joints, saved }, n) {
    if (!saved) return;
    // Users put their own values back first.
    for (const [at, joint] of n % 2 ? joints.entries() : []) {
      for (const [index, part] of PARTS.entries()) Object.assign(joint[part], saved[1][at][index]);
    }
    clock.restore(saved[0]);
  },
};

const read = ({ joints }) => joints.map((joint) => PARTS.map((part) => [...joint[part]]));

function play(root, joints, steps) {
  const clock = new Clock();
  const scene = { clock, root, joints, mixer: clock.play(new Mixer({ root })) };
  return steps.map(([action, n, m, wait]) => {
    ACTIONS[action](scene, n, m);
    clock.advance(wait);
    return read(scene);
  });
}

test("a pose gets the same values as objects do", () => {
  const step = fc.tuple(
    fc.constantFrom("add", ...Object.keys(ACTIONS)),
    fc.nat(9),
    fc.nat(139),
    fc.constantFrom(0, 0.13, 0.7),
  );
  const check = (steps) => {
    const pose = new Pose(rig);
    const objects = rig.joints.map((joint) => Object.fromEntries(PARTS.map((part) => [part, [...joint[part]]])));
    const root = Object.fromEntries(NAMES.map((name, index) => [name, objects[index]]));
    const joints = NAMES.map((name) => pose.joint(name));
    expect(play(pose, joints, steps)).toEqual(play(root, objects, steps));
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 14, size: "max" }), check), { seed: 1, numRuns: 400 });
});

test("a fade whose easing throws leaves the pose as it was", () => {
  const errors = [];
  const clock = new Clock({ onError: (error) => errors.push(error.message) });
  const pose = new Pose(rig);
  const joints = NAMES.map((name) => pose.joint(name));
  const mixer = clock.play(new Mixer({ root: pose }));
  mixer.add(CLIPS[0]);
  const blend = mixer.addBlend([0, 1].map((at) => ({ clip: CLIPS[at], at })));
  const ease = (progress) => {
    if (clock.time > 0.15) throw new Error("broken");
    return progress;
  };
  blend.moveTo(1, 1, { ease });
  clock.advance(0.1);
  const before = read({ joints });
  clock.advance(0.1);
  expect([read({ joints }), errors]).toEqual([before, ["broken"]]);
});
