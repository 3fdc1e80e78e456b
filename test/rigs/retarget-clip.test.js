import { Clip, Pose, Rig, retargetClip } from "escapement";
import { load } from "escapement/files";
import { fromThreeClip, threePose } from "escapement/three";
import { Matrix4, PropertyBinding, Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import { loadCorpus, showAt } from "../adapters/three/loading.js";
import { corpusPath, describeCorpus } from "../support/corpus.js";
import { clipOf, expectNumbers, turn } from "./support.js";

/** A chain of joints from their places in the model's space, each with bone axes that depend on `seed`. */
function chain(places, seed, scale = [1, 1, 1]) {
  let above = new Matrix4();
  const joints = Object.entries(places).map(([name, place], index) => {
    const orientation = turn(seed * (index + 1), seed * 2, seed * index);
    const position = new Vector3(...place).applyMatrix4(above.clone().invert());
    const ownScale = index === 0 ? scale : [1, 1, 1];
    above = above
      .clone()
      .multiply(new Matrix4().compose(position, new Quaternion(...orientation), new Vector3(...ownScale)));
    return {
      name,
      nodeId: `nodes/${seed}${index}`,
      parent: index - 1,
      position: position.toArray(),
      orientation,
      scale: ownScale,
    };
  });
  return new Rig(joints);
}

const PLACES = { root: [0, 0, 0], hips: [0, 1, 0], spine: [0, 1.2, 0], chest: [0, 1.4, 0.1], head: [0, 1.7, 0] };
const placesOf = (names, size = 1) =>
  Object.fromEntries(names.split(" ").map((name) => [name, PLACES[name].map((part) => part * size)]));
const from = chain(PLACES, 0.4);

/** What takes a joint from its rest to where a clip has it, in the model's space. */
function changeOf(rig, clip, joint, time) {
  const pose = new Pose(rig);
  const rest = new Matrix4().fromArray(pose.matrixOf(joint));
  showAt(clip, { root: pose }, time);
  const now = new Matrix4().fromArray(pose.matrixOf(joint));
  const shift = new Vector3().setFromMatrixPosition(now).sub(new Vector3().setFromMatrixPosition(rest));
  return { turn: now.multiply(rest.invert()).setPosition(0, 0, 0).elements, shift: shift.toArray() };
}

const TIMES = [0, 0.13, 0.37, 0.4999, 0.5, 0.61, 0.89, 1];

function expectSameTurns(clip, to, tolerance) {
  const moved = retargetClip(clip, { from, to });
  for (const { name } of to.joints.filter(({ name }) => from.joints.some((joint) => joint.name === name))) {
    for (const time of TIMES)
      expectNumbers(changeOf(to, moved, name, time).turn, changeOf(from, clip, name, time).turn, tolerance);
  }
  return moved;
}

const swings = (seed) => [turn(seed, 0, 0.3), turn(0.5, seed, -0.4), turn(0.2, 0.1, seed)];
const dance = clipOf(...["hips", "spine", "chest", "head"].map((name, at) => [name, "orientation", swings(0.3 * at)]));
const keyed = (name, property, extra, values) => ({
  name,
  property,
  keys: values.map((value, at) => ({ time: at / 2, value, ...extra })),
});

test.each([
  { rig: "other bone axes", to: chain(PLACES, 1.3) },
  { rig: "an armature in centimetres", to: chain(PLACES, 2.1, [0.01, 0.01, 0.01]) },
  { rig: "a mirrored armature", to: chain(PLACES, 0.9, [-1, 1, 1]) },
  { rig: "a joint more", to: chain({ ...placesOf("root hips spine chest"), neck: [0, 1.6, 0], head: [0, 2, 0] }, 0.7) },
])("on a rig with $rig, each joint turns as its source does, with the same keys", ({ to }) => {
  const moved = expectSameTurns(dance, to, 1e-9);
  expect(moved.tracks.map(({ curve }) => curve.data.times.length)).toEqual([3, 3, 3, 3]);
});

test.each([
  { curve: "eased", extra: { ease: "backInOut" } },
  { curve: "held", extra: { ease: "hold" } },
  { curve: "Bézier", extra: { ease: [0.3, 0, 0.2, 1] } },
  { curve: "spline", extra: { inTangent: [0.1, 0.5, 0, 0], outTangent: [0.4, 0, 0.2, 0.1] } },
])("$curve keys stay exact, and are followed closely through a joint that the other rig lacks", ({ extra }) => {
  const tracks = ["spine", "chest"].map((name, at) => keyed(name, "orientation", at ? {} : extra, swings(0.5 + at)));
  expectSameTurns(new Clip({ tracks }), chain(PLACES, 1.3), 1e-9);
  expectSameTurns(new Clip({ tracks }), chain(placesOf("root hips chest head"), 1.3), 2e-4);
});

test("joints turn alike even where the two rigs have them in another order", () => {
  expectSameTurns(dance, chain(placesOf("root chest hips head spine"), 0.8), 2e-4);
});

const restOf = (name) => from.joints.find((joint) => joint.name === name).position;
const shifted = (name, ...shifts) => shifts.map((shift) => restOf(name).map((part, at) => part + shift[at]));
const STRIDE = [
  [0, 0, 0],
  [1, 0.5, 0],
  [0, 0.2, 3],
];

function expectScaledShift(clip, to, joint, ratio, tolerance) {
  const moved = retargetClip(clip, { from, to });
  expect(moved.tracks.filter(({ property }) => property !== "orientation").map(({ name }) => name)).toEqual([joint]);
  for (const time of TIMES) {
    const wanted = changeOf(from, clip, joint, time).shift.map((part) => part * ratio);
    expectNumbers(changeOf(to, moved, joint, time).shift, wanted, tolerance);
  }
}

test("only the topmost joint that moves keeps its translation, scaled by the rest heights", () => {
  const clip = new Clip({
    tracks: [
      keyed("root", "position", {}, shifted("root", [0, 0, 0], [0, 0, 0])),
      keyed("root", "orientation", {}, swings(1)),
      keyed("hips", "position", { outTangent: [1, 2, 3] }, shifted("hips", ...STRIDE)),
      keyed("head", "position", {}, shifted("head", ...STRIDE)),
      keyed("head", "scale", {}, STRIDE),
    ],
  });
  expectScaledShift(clip, chain(placesOf("root hips spine head", 2.5), 1.3, [0.01, 0.01, 0.01]), "hips", 2.5, 1e-9);
});

test("a joint whose keys leave its rest only by rounding does not count as moving", () => {
  const clip = clipOf(["root", "position", shifted("root", [1e-7, 0, 0])], ["hips", "position", STRIDE]);
  expect(retargetClip(clip, { from, to: from }).tracks.map(({ name }) => name)).toEqual(["hips"]);
});

test("a root on the ground moves by the ratio of the skeletons' sizes", () => {
  expectScaledShift(clipOf(["root", "position", STRIDE]), chain(placesOf("root hips head", 3), 1.3), "root", 3, 1e-9);
});

test.each([
  { where: "beside the origin", group: [0, 0, 0], root: [30, 0, -8] },
  { where: "in a group that is moved", group: [30, 0, -8], root: [0, 0, 0] },
])("a character that stands $where travels as far as one at the origin", ({ group, root }) => {
  const inverseBind = new Matrix4().elements;
  const standing = (size, groupAt, rootAt) =>
    new Rig([
      { name: "group", position: groupAt },
      { name: "root", parent: 0, position: rootAt, inverseBind },
      { name: "hips", parent: 1, position: [0, size, 0], inverseBind },
    ]);
  const [small, large] = [standing(1, [0, 0, 0], [0, 0, 0]), standing(3, group, root)];
  const moved = retargetClip(clipOf(["root", "position", STRIDE]), { from: small, to: large });
  expectNumbers(changeOf(large, moved, "root", 1).shift, [0, 0.6, 9], 1e-9);
});

test("a root that only holds an offset leaves the hips their travel", () => {
  const clip = clipOf(
    ["root", "position", shifted("root", [0.5, 0, 0], [0.5, 0, 0])],
    ["hips", "position", shifted("hips", ...STRIDE)],
    ["head", "position", shifted("head", ...STRIDE)],
  );
  const to = chain(placesOf("root hips spine chest head", 2), 1.3);
  const moved = retargetClip(clip, { from, to });
  expect(moved.tracks.map(({ name }) => name)).toEqual(["root", "hips"]);
  for (const time of TIMES) {
    const wanted = changeOf(from, clip, "hips", time).shift.map((part) => 2 * part);
    expectNumbers(changeOf(to, moved, "hips", time).shift, wanted, 1e-9);
  }
});

test("the hips take over the travel of a root that the other rig lacks", () => {
  const clip = clipOf(
    ["root", "position", STRIDE],
    ["root", "orientation", swings(1)],
    ["hips", "position", shifted("hips", ...STRIDE)],
  );
  expectScaledShift(clip, chain(placesOf("hips head", 2), 1.3), "hips", 2, 2e-4);
});

test("names pair joints that are called differently, and the clip keeps its name, length and markers", () => {
  const to = chain({ pelvis: PLACES.hips, hips: PLACES.spine, head: PLACES.head }, 1.3);
  const clip = dance.with({ name: "dance", markers: [{ name: "clap", start: 0.5 }] });
  for (const names of [
    { hips: "pelvis", spine: "hips" },
    new Map([
      ["hips", "pelvis"],
      ["spine", "hips"],
    ]),
  ]) {
    const moved = retargetClip(clip, { from, to, names });
    expect(moved).toMatchObject({ name: "dance", duration: 1, markers: clip.markers });
    expect(moved.tracks.map(({ name, nodeId }) => [name, nodeId])).toEqual(
      to.joints.map(({ name, nodeId }) => [name, nodeId]),
    );
    expectNumbers(changeOf(to, moved, "hips", 0.3).turn, changeOf(from, clip, "spine", 0.3).turn, 1e-9);
  }
});

const rigOf = (...names) => new Rig(names.map((name, at) => ({ name, parent: at - 1, position: [0, 1, 0] })));
const swingOf = (...names) => clipOf(...names.map((name, at) => [name, "orientation", swings(0.3 + at)]));
const pairedNames = (clip, options) => retargetClip(clip, options).tracks.map(({ name }) => name);

test.each([
  ["mixamorig:Hips", "mixamorig12:Hips"],
  ["mixamorig:Hips", "mixamorigHips"],
  ["mixamorig1_Hips", "Hips"],
  ["studio:hero:Hips", "villain:Hips"],
  ["hero:Upper Arm.L", "heroUpper_ArmL"],
])("%s and %s are paired without names", (one, other) => {
  const [a, b] = [rigOf("Armature", one), rigOf("Armature", other)];
  expect(pairedNames(swingOf(one), { from: a, to: b })).toEqual([other]);
  expect(pairedNames(swingOf(other), { from: b, to: a })).toEqual([one]);
});

test("names, and then the exact spelling, come before a looser one", () => {
  const rigs = { from: rigOf("b:Hips"), to: rigOf("a:Hips", "b:Hips", "pelvis") };
  expect(pairedNames(swingOf("b:Hips"), rigs)).toEqual(["b:Hips"]);
  expect(pairedNames(swingOf("b:Hips"), { ...rigs, names: { "b:Hips": "pelvis" } })).toEqual(["pelvis"]);
});

test("tracks that three.js has renamed find their joints, in a pose and in retargeting", () => {
  const names = ["mixamorig:Hips", "Upper Arm.L", "hand[0]/tip"];
  const rig = rigOf(...names);
  const [clip, renamed] = [swingOf(...names), swingOf(...names.map(PropertyBinding.sanitizeNodeName))];
  for (const each of [renamed, retargetClip(renamed, { from: rig, to: rig })]) {
    expectNumbers(changeOf(rig, each, 2, 0.3).turn, changeOf(rig, clip, 2, 0.3).turn, 1e-9);
  }
});

test("a namesake that no track can reach does not overwrite the first", () => {
  const to = rigOf("finger", "finger");
  const withIds = new Rig(to.joints.map((joint, at) => ({ ...joint, nodeId: `nodes/${at}` })));
  const clip = clipOf(...[0, 1].map((at) => ["finger", "orientation", swings(0.3 + at), `nodes/${at}`]));
  const moved = retargetClip(clip, { from: withIds, to });
  expectNumbers(changeOf(to, moved, 0, 0.3).turn, changeOf(withIds, clip, 0, 0.3).turn, 1e-9);
});

test("a rig that faces the other way is retargeted to under a half turn, as the manual says", () => {
  const hipsAt = (orientation) => [
    { name: "hips", position: [0, 1, 0], orientation },
    { name: "knee", parent: 0, position: [0.1, -0.5, 0] },
  ];
  const [ahead, behind] = [new Rig(hipsAt([0, 0, 0, 1])), new Rig(hipsAt([0, 1, 0, 0]))];
  const turned = new Rig([
    ...behind.joints.map((joint) => ({ ...joint, parent: joint.parent ?? behind.joints.length })),
    { name: "", orientation: [0, 1, 0, 0] },
  ]);
  const clip = clipOf(["hips", "orientation", swings(1)], ["hips", "position", STRIDE]);
  const [x, y, z] = changeOf(ahead, clip, "knee", 0.7).shift;
  const moved = retargetClip(clip, { from: ahead, to: turned });
  expectNumbers(changeOf(behind, moved, "knee", 0.7).shift, [-x, y, -z], 1e-9);
});

test.each([
  [swingOf("Hips"), { from: rigOf("Armature", "Hips"), to: rigOf("Armature", "pelvis") }, `"Hips", has a partner`],
  [dance, { from }, "to must be a Rig"],
  [{}, { from, to: from }, "clip must be a Clip"],
  [dance, { from, to: from, names: { hip: "hips" } }, `a key of names must be a joint's name or index, but is "hip"`],
  [dance, { from, to: from, names: { hips: "pelvis" } }, `names["hips"] must be a joint's name`],
  [dance, { from, to: from, names: { hips: "head", root: "head" } }, "a joint that no other name is given"],
  [dance, { from, to: new Rig([{ name: "other" }]) }, "The two rigs have no joint's name in common"],
  [clipOf(["tail", "orientation", swings(1)]), { from, to: from }, "moves a joint of from"],
])("a bad call is refused (%#)", (clip, options, message) => {
  expect(() => retargetClip(clip, options)).toThrow(message);
});

describeCorpus("real clips", () => {
  test("the robot's walk is retargeted alike from three's copy of the clip and from the file's", async () => {
    const { gltf, clips } = await loadCorpus("RobotExpressive.glb");
    const { rig } = threePose(gltf);
    const isWalk = ({ name }) => name === "Walking";
    const [ours, threes] = [clips.find(isWalk), fromThreeClip(gltf.animations.find(isWalk))].map((clip) =>
      retargetClip(clip, { from: rig, to: rig }),
    );
    for (const joint of rig.joints.keys()) {
      expectNumbers(changeOf(rig, threes, joint, 0.31).turn, changeOf(rig, ours, joint, 0.31).turn, 1e-5);
    }
  });

  test("the fox's clips, moved to a fox twice the size with other bone axes, give the same skin twice the size", async () => {
    const { clips, rigs } = await load(corpusPath("gltf", "Fox.gltf"));
    const [fox] = rigs;
    const axesOf = (joint) => (joint === undefined ? new Quaternion() : new Quaternion(...turn(joint, 1, 2 * joint)));
    const to = new Rig(
      fox.joints.map(({ name, parent, position, orientation }, index) => ({
        name,
        parent,
        position: new Vector3(...position).multiplyScalar(2).applyQuaternion(axesOf(parent).invert()).toArray(),
        orientation: axesOf(parent)
          .invert()
          .multiply(new Quaternion(...orientation))
          .multiply(axesOf(index))
          .toArray(),
      })),
    );
    for (const clip of clips) {
      const moved = retargetClip(clip, { from: fox, to });
      for (const joint of fox.joints.keys()) {
        const [theirs, ours] = [changeOf(fox, clip, joint, 0.31), changeOf(to, moved, joint, 0.31)];
        expectNumbers(ours.turn, theirs.turn, 1e-5);
        expectNumbers(
          ours.shift,
          theirs.shift.map((part) => 2 * part),
          1e-3,
        );
      }
    }
  });
});
