import { Clip, Pose, Rig, retargetClip } from "escapement";
import { load } from "escapement/files";
import { Matrix4, Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import { showAt } from "../adapters/three/loading.js";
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

test.each([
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
