import { fromThreeClip, threeBinding } from "escapement/three";
import * as three from "three";
import { expect, test } from "vitest";
import { showAt } from "./loading.js";

const { NumberKeyframeTrack: Numbers, VectorKeyframeTrack: Vectors, QuaternionKeyframeTrack: Turns } = three;
const times = [0.25, 0.5, 1.5, 2];
const scalars = [0.5, 1, 0.25, 0.75];
const triples = [0, 1, 2, 3, 1, -2, 0.5, 1, 4, 1, 0, 0];
const turns = [0, 0, 0, 1, 0.6, 0, 0, 0.8, 0, -0.8, 0, -0.6, 0, 0, 1, 0];
const clipOf = (...tracks) => new three.AnimationClip("test", 2.5, tracks);

function stage() {
  const geometry = new three.BoxGeometry();
  geometry.morphAttributes.position = ["frown", "smile"].map((name) =>
    Object.assign(geometry.attributes.position.clone(), { name }),
  );
  const material = () => new three.MeshStandardMaterial({ map: new three.Texture() });
  const parts = {
    body: new three.SkinnedMesh(geometry, material()),
    "dice.001": new three.Mesh(geometry, [material(), material()]),
    spot: new three.SpotLight(),
  };
  const root = new three.Group();
  for (const [name, part] of Object.entries(parts)) root.add(Object.assign(part, { name }));
  parts.body.bind(new three.Skeleton(["hip", "knee"].map((name) => Object.assign(new three.Bone(), { name }))));
  parts.spot.uuid = "3f2a";
  return { root, ...parts, bones: parts.body.skeleton.bones };
}

/** Handles a fifth of the way along, above or below their keys. Where values repeat, the curve bulges. */
function withHandles(track, lift) {
  const width = track.getValueSize();
  const handles = (step, rise) =>
    Array.from(track.values, (value, at) => {
      const key = Math.floor(at / width);
      return [times[key] + ((times[key + step] ?? times[key]) - times[key]) * 0.2, value + rise];
    }).flat();
  track.settings = { inTangents: handles(-1, lift), outTangents: handles(1, 0.5) };
  return track.setInterpolation(three.InterpolateBezier);
}

const position = ({ body }) => body.position.toArray();

test.each([
  ["a linear vector", new Vectors("body.position", times, triples), position],
  ["a discrete vector", new Vectors("body.position", times, triples, three.InterpolateDiscrete), position],
  ["a smooth vector", new Vectors("body.position", times, triples, three.InterpolateSmooth), position],
  ["a Bézier vector", withHandles(new Vectors("body.position", times, triples), 0.25), position],
  ["a Bézier wave", withHandles(new Numbers("body.position[y]", times, [1, 1, 1, 2]), -0.5), position],
  ["Bézier without handles", new Vectors("body.position", times, triples, three.InterpolateBezier), position],
  ["the root", new Vectors(".scale", times, triples), ({ root }) => root.scale.toArray()],
  [
    "a quaternion",
    new Turns("body.quaternion", times, turns),
    ({ body }) => body.matrix.makeRotationFromQuaternion(body.quaternion).toArray(),
  ],
  ["an Euler angle", new Numbers("body.rotation[x]", times, scalars), ({ body }) => body.quaternion.toArray()],
  [
    "a bone by name",
    new Vectors("body.bones[knee].position", times, triples),
    ({ bones }) => bones[1].position.toArray(),
  ],
  [
    "a bone by index",
    new Turns("body.bones[1].quaternion", times, turns),
    ({ bones }) => bones[1].rotation.toArray().slice(0, 3),
  ],
  [
    "all weights",
    new Numbers("body.morphTargetInfluences", times, [...scalars, ...scalars]),
    ({ body }) => body.morphTargetInfluences,
  ],
  [
    "a weight by name",
    new Numbers("body.morphTargetInfluences[smile]", times, scalars),
    ({ body }) => body.morphTargetInfluences,
  ],
  [
    "a weight by index",
    new Numbers("body.morphTargetInfluences[0]", times, scalars),
    ({ body }) => body.morphTargetInfluences,
  ],
  [
    "a colour",
    new three.ColorKeyframeTrack("body.material.color", times, triples),
    ({ body }) => [...body.material.color],
  ],
  [
    "one of several materials",
    new Numbers("dice.001.material[1].opacity", times, scalars),
    (parts) => parts["dice.001"].material.map(({ opacity }) => opacity),
  ],
  [
    "a texture",
    new Vectors("body.map.offset", times, turns.slice(0, 8)),
    ({ body }) => body.material.map.offset.toArray(),
  ],
  [
    "a matrix",
    new Vectors("body.matrix", [0, 2], [...turns, ...turns.toReversed()]),
    ({ body }) => body.matrix.toArray(),
  ],
  [
    "visibility",
    new three.BooleanKeyframeTrack("body.visible", times, [true, false, true, false]),
    ({ body }) => [body.visible],
  ],
  [
    "another boolean",
    new three.BooleanKeyframeTrack("body.material.wireframe", times, [false, true, false, true]),
    ({ body }) => [body.material.wireframe],
  ],
  [
    "a spot light's angle, by uuid",
    new Numbers("3f2a.angle", times, scalars),
    ({ spot }) => [spot.angle, spot.rotation.z],
  ],
])("%s moves as it does in three", (_, track, read) => {
  const [ours, theirs] = [stage(), stage()];
  const clip = clipOf(track);
  const timeline = showAt(fromThreeClip(clip), threeBinding(ours.root), 0);
  const mixer = new three.AnimationMixer(theirs.root);
  mixer.clipAction(clip).setLoop(three.LoopOnce).play();
  const seen = new Set();
  for (let time = 0.01; time < 2.5; time += 0.07) {
    timeline.seek(time);
    mixer.setTime(time);
    expect(read(ours)).toEqual(
      read(theirs).map((value) => (typeof value === "number" ? expect.closeTo(value, 5) : value)),
    );
    seen.add(String(read(ours)));
  }
  expect(seen.size).toBeGreaterThan(1);
});

test("the clip keeps its name and duration, and speaks the vocabulary", () => {
  const clip = fromThreeClip(
    clipOf(new Turns("hip.quaternion", times, turns), new Numbers("face.morphTargetInfluences", times, scalars)),
  );
  expect([clip.name, clip.duration]).toEqual(["test", 2.5]);
  expect(clip.tracks.map(({ name, property }) => `${name} ${property}`)).toEqual(["hip orientation", "face weights"]);
});

test("an additive clip is carried only if it adds nothing at its first frame", () => {
  const additive = (frame) =>
    three.AnimationUtils.makeClipAdditive(clipOf(new Turns("hip.quaternion", times, turns)), frame);
  expect(fromThreeClip(additive(0)).tracks).toHaveLength(1);
  expect(() => fromThreeClip(additive(15))).toThrow('The track "hip.quaternion" is additive from another pose');
});

test.each([
  [new three.StringKeyframeTrack("sign.name", [0], ["open"]), 'The track "sign.name" holds strings'],
  [Object.assign(new Numbers("a.x", times, scalars), { createInterpolant() {} }), "has an interpolant of its own"],
  [new Turns("spot.material.turn", times, turns), "turns something other than a node"],
])("what a clip cannot hold is refused by name (%#)", (track, message) => {
  expect(() => fromThreeClip(clipOf(track))).toThrow(message);
});

test.skipIf(!three.InterpolateBezier)("Bézier handles on a quaternion are refused, where three has them", () => {
  const track = withHandles(new Turns("a.quaternion", times, turns), 0);
  expect(() => fromThreeClip(clipOf(track))).toThrow("has Bézier handles on a quaternion");
});

test("something that is not a clip is refused", () => {
  expect(() => fromThreeClip(undefined)).toThrow("animationClip must be an object, but is undefined.");
  expect(() => fromThreeClip([])).toThrow("animationClip.tracks must be an array");
});
