import { Pose, Rig } from "escapement";
import { expect, test } from "vitest";

test("a rig fills in its joints' defaults, and can be made again from them", () => {
  const rig = new Rig([
    { name: "hand", parent: 1, position: Float32Array.of(1, 2, 3) },
    { name: "arm", nodeId: "nodes/4", parent: -1 },
  ]);
  const unturned = { orientation: [0, 0, 0, 1], scale: [1, 1, 1] };
  expect(rig.joints).toEqual([
    { name: "hand", parent: 1, position: [1, 2, 3], ...unturned },
    { name: "arm", nodeId: "nodes/4", position: [0, 0, 0], ...unturned },
  ]);
  expect(new Rig(rig.joints).joints).toEqual(rig.joints);
});

test("a rig is a frozen copy of what it was given", () => {
  const position = [1, 2, 3];
  const rig = new Rig([{ name: "a", position }]);
  position[0] = 9;
  expect(rig.joints[0].position).toEqual([1, 2, 3]);
  expect([rig, rig.joints, rig.joints[0], rig.joints[0].position].every(Object.isFrozen)).toBe(true);
});

test("a chain of 20,000 joints, listed from its tip, overflows no stack", () => {
  const length = 20_000;
  const link = (_, at) => ({ name: "link", parent: at + 1 < length ? at + 1 : undefined, position: [1, 0, 0] });
  expect(new Pose(new Rig(Array.from({ length }, link))).matrixOf(0)[12]).toBe(length);
});

test.each([
  [undefined, "joints must be an array"],
  [[null], "joints[0] must be an object"],
  [[{}], "joints[0].name must be a string"],
  [[{ name: "a", rotation: [0, 0, 0, 1] }], `a field's name in joints[0] must be one of`],
  [[{ name: "a", parent: 1 }], "joints[0].parent must be the index of a joint, from 0 to 0, but is 1"],
  [[{ name: "a", parent: "b" }], "joints[0].parent must be the index of a joint"],
  [[{ name: "a", parent: 0 }], 'joints[0] ("a") is its own ancestor'],
  [[1, 2, 1].map((parent) => ({ name: "a", parent })), 'joints[1] ("a") is its own ancestor'],
  [[{ name: "a", position: { x: 1, y: 2, z: 3 } }], "joints[0].position must be a list of 3 numbers"],
  [[{ name: "a", scale: [1, Number.NaN, 1] }], "joints[0].scale[1] must be a finite number"],
  [[{ name: "a", orientation: [0, 0, 0, 0] }], "joints[0].orientation must be a quaternion that is not 0"],
  [[{ name: "a", inverseBind: [1, 0] }], "the length of joints[0].inverseBind must be 16, but is 2"],
])("bad joints are refused (%#)", (joints, message) => {
  expect(() => new Rig(joints)).toThrow(message);
});
