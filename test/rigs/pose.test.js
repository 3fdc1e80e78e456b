import { Clock, Mixer, Pose, Rig, slerpTo, Timeline, tween } from "escapement";
import { Matrix4 } from "three";
import { describe, expect, test } from "vitest";
import { clipOf, expectNumbers, referenceMatrix, turn } from "./support.js";

const bindOf = (seed) => Array.from({ length: 16 }, (_, at) => Math.sin(seed + at));
const rig = new Rig([
  { name: "hand", nodeId: "nodes/0", parent: 2, position: [0, 1, 0], inverseBind: bindOf(1) },
  { name: "hips", nodeId: "nodes/1", position: [1, 2, 3], orientation: turn(0.3, 0.2, 0.1), scale: [2, 1, -3] },
  { name: "arm", nodeId: "nodes/2", parent: 1, orientation: turn(1, 2, 3), inverseBind: bindOf(2) },
  { name: "arm", nodeId: "nodes/3", parent: 1, position: [4, 0, 0] },
]);
const along = (x) => [x, 0, 0];
const xsOf = (pose) => pose.rig.joints.map((_, index) => pose.joint(index).position[0]);

describe("values and matrices", () => {
  test("a pose begins at rest, and its joints are live views that no other pose shares", () => {
    const [pose, other] = [new Pose(rig), new Pose(rig)];
    expect([...pose.joint("hips").scale]).toEqual([2, 1, -3]);
    expect([...pose.joint("arm").orientation]).toEqual(turn(1, 2, 3));
    expect(pose.joint("hips")).toBe(pose.joint(1));
    expect(pose.joint("hips").position).toBe(pose.joint(1).position);
    expect(pose.joint("arm")).toMatchObject({ name: "arm", index: 2 });
    pose.joint("hips").position[0] = 7;
    expect([pose.matrixOf("hips")[12], other.matrixOf("hips")[12]]).toEqual([7, 1]);
  });

  test("matrices are in the model's space, whatever the order of the joints", () => {
    const pose = new Pose(rig);
    pose.joint("hand").scale.set([0.5, 2, 3]);
    const out = new Float64Array(16);
    for (const index of rig.joints.keys()) {
      expect(pose.matrixOf(index, out)).toBe(out);
      expectNumbers(out, referenceMatrix(pose, index).elements);
    }
  });

  test("the skin has a matrix for each joint with an inverse bind, and writes nothing else", () => {
    const pose = new Pose(rig);
    const skinOf = (index) =>
      referenceMatrix(pose, index).multiply(new Matrix4().fromArray(rig.joints[index].inverseBind));
    const expected = [...skinOf(0).elements, ...skinOf(2).elements];
    expectNumbers(pose.writeSkin(new Float64Array(36).fill(9), 3), [9, 9, 9, ...expected, 9]);
    expectNumbers(pose.writeSkin([]), expected);
    expectNumbers(pose.writeSkin(new Float32Array(32)), expected, 1e-6);
  });

  test.each([
    [() => new Pose(undefined), "rig must be a Rig, but is undefined. A file has a rig for each skin"],
    [(pose) => pose.joint("Hand"), `joint must be a joint's name or index, but is "Hand". The rig has "hand", "hips"`],
    [(pose) => pose.matrixOf(4), "joint must be the index of one of the rig's 4 joints, but is 4"],
    [(pose) => pose.matrixOf(0, new Matrix4()), "out must be a Float32Array, a Float64Array or an array"],
    [(pose) => pose.writeSkin(new Float32Array(32), 1), "out.length must be 33 or more, but is 32"],
    [(pose) => pose.writeSkin([], 0.5), "offset must be a whole number of 0 or more"],
  ])("a bad call is refused (%#)", (call, message) => {
    expect(() => call(new Pose(rig))).toThrow(message);
  });
});

describe.each([
  { player: "a timeline", play: (clock, root, clip) => clock.play(new Timeline(clip, { root })) },
  { player: "a mixer", play: (clock, root, clip) => clock.play(new Mixer({ root })).add(clip) },
])("as the root of $player", ({ play }) => {
  function xsAfter(...tracks) {
    const [clock, pose] = [new Clock(), new Pose(rig)];
    play(clock, pose, clipOf(...tracks.map(([name, nodeId, x]) => [name, "position", [along(x)], nodeId])));
    clock.advance(0.5);
    return xsOf(pose);
  }

  test("a track goes by its id, or else by its name", () => {
    expect(xsAfter(["arm", "nodes/3", 5], ["", "nodes/0", 6], ["hips", "nodes/9", 7])).toEqual([6, 7, 0, 5]);
    expect(xsAfter(["arm", undefined, 5], ["tail", undefined, 6])).toEqual([0, 1, 5, 4]);
  });

  test("a clip from another file, whose ids mean other nodes, goes by its names", () => {
    expect(xsAfter(["hips", "nodes/0", 5], ["hand", "nodes/1", 6], ["tail", "nodes/2", 7])).toEqual([6, 5, 0, 4]);
  });

  test("another character's joints in the same clip are left out", () => {
    expect(xsAfter(["hips", "nodes/1", 5], ["hips", "nodes/11", 6], ["hand", "nodes/10", 7])).toEqual([0, 5, 0, 4]);
  });

  test("a track of another width, or of another property, spills into no other value", () => {
    const [clock, pose] = [new Clock(), new Pose(rig)];
    play(
      clock,
      pose,
      clipOf(["hand", "position", [[5, 6, 7, 8]]], ["hand", "scale", [[2, 3]]], ["hand", "index", [9]]),
    );
    clock.advance(0.5);
    const { position, orientation, scale, index } = pose.joint("hand");
    expect([...position, ...orientation, ...scale, index]).toEqual([5, 6, 7, 0, 0, 0, 1, 2, 3, 1, 0]);
  });

  test("a tween of a joint takes that property from it, and no other", () => {
    const [clock, pose] = [new Clock(), new Pose(rig)];
    const moves = ["hand", "position", [along(0), [4, 4, 4]]];
    const taking = () => clock.play(tween(pose.joint("hand").position, { 1: -1 }, { duration: 0.5, ease: "linear" }));
    play(clock, pose, clipOf(moves));
    clock.advance(0.25);
    taking();
    clock.advance(0.25);
    expect([...pose.joint("hand").position]).toEqual([2, 0, 2]);
  });

  test("it takes over a joint from a tween that began before it", () => {
    const [clock, pose] = [new Clock(), new Pose(rig)];
    const turning = clock.play(tween(pose.joint("hand"), { orientation: slerpTo(turn(1, 0, 0)) }, { duration: 2 }));
    clock.advance(0.25);
    play(clock, pose, clipOf(["hand", "orientation", [turn(0, 1, 0)]]));
    clock.advance(0.25);
    expect(turning.status).toBe("aborted");
    expectNumbers(pose.joint("hand").orientation, turn(0, 1, 0));
  });

  test("a restore puts the pose back", () => {
    const [clock, pose] = [new Clock(), new Pose(rig)];
    play(clock, pose, clipOf(["hand", "position", [along(0), along(4)]]));
    clock.advance(0.25);
    const snapshot = clock.snapshot();
    clock.advance(0.5);
    clock.restore(snapshot);
    expect(xsOf(pose)[0]).toBe(1);
  });
});

test("a pose gets the very values that objects do, through blends, masks and additive layers", () => {
  const pose = new Pose(rig);
  const objects = Object.fromEntries(
    rig.joints.slice(0, 3).map(({ name, position, orientation, scale }) => {
      return [name, { name, position: [...position], orientation: [...orientation], scale: [...scale] }];
    }),
  );
  const swing = (seed) =>
    clipOf(
      ["hand", "orientation", [turn(seed, 0, 1), turn(0, seed, 2)]],
      ["hips", "position", [along(seed), [1, seed, 2]]],
      [seed > 1 ? "arm" : "hand", "scale", [along(seed), [1, 1, seed]]],
    );
  const clock = new Clock();
  for (const root of [pose, objects]) {
    const mixer = clock.play(new Mixer({ root }));
    mixer.add(swing(1), { weight: 0.3 });
    mixer.add(swing(2), { weight: 0.4, mask: (node) => node.name !== "hips" });
    mixer.add(swing(3), { weight: 0.5, mode: "additive", mask: [root === pose ? pose.joint("hand") : objects.hand] });
  }
  clock.advance(0.4);
  for (const [name, object] of Object.entries(objects)) {
    for (const part of ["position", "orientation", "scale"]) expect([...pose.joint(name)[part]]).toEqual(object[part]);
  }
  expect(objects.hips.position).not.toEqual(rig.joints[1].position);
});

test("a timeline shows which tracks found a joint, and can be moved to another pose", () => {
  const [pose, other] = [new Pose(rig), new Pose(rig)];
  const clip = clipOf(
    ["hand", "position", [along(0), along(4)]],
    ["hand", "weights", [1]],
    ["tail", "scale", [along(1)]],
  );
  const clock = new Clock();
  const timeline = clock.play(new Timeline(clip, { root: pose }));
  expect(timeline.tracks.map(({ node }) => node?.name)).toEqual(["hand", undefined, undefined]);
  clock.advance(0.25);
  timeline.root = other;
  clock.advance(0.25);
  expect([xsOf(pose)[0], xsOf(other)[0]]).toEqual([1, 2]);
});

test("sync and abort find what drives a pose, by the pose, a joint or a joint's values", () => {
  const [clock, pose] = [new Clock(), new Pose(rig)];
  const hand = pose.joint("hand");
  const play = () => clock.play(new Timeline(clipOf(["hand", "position", [along(0), along(4)]]), { root: pose }));
  const seen = [];
  const timeline = play();
  [pose, hand, hand.position].forEach((object, index) => {
    clock.after((index + 1) / 4, () => {
      clock.sync(object);
      seen.push(hand.position[0]);
    });
  });
  clock.advance(0.9);
  expect(seen).toEqual([1, 2, 3]);
  clock.abort(pose.joint("hips"));
  expect(timeline.status).toBe("playing");
  clock.abort(hand);
  const next = play();
  clock.abort(pose);
  expect([timeline.status, next.status]).toEqual(["aborted", "aborted"]);
});
