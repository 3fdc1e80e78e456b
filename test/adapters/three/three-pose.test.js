import { Clock, Mixer } from "escapement";
import { fromThreeClip, threePose } from "escapement/three";
import {
  AnimationClip,
  AnimationMixer,
  Bone,
  Group,
  Matrix4,
  NumberKeyframeTrack,
  Object3D,
  Skeleton,
  Vector3,
} from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { describe, expect, test, vi } from "vitest";
import { poseBindingOf } from "../../../src/clips/binding.js";
import { slidingBox } from "../../formats/gltf/model.js";
import { expectNumbers } from "../../rigs/support.js";
import { describeCorpus } from "../../support/corpus.js";
import { loadBoth, loadCorpus, showAt } from "./loading.js";
import { puppet } from "./puppet.js";

/** All that a renderer would draw a model from, after the updates that it would make. */
function drawn(root) {
  const numbers = [];
  root.updateMatrixWorld();
  root.traverse((mesh) => {
    if (!mesh.isMesh) return;
    mesh.skeleton?.update();
    numbers.push(...mesh.matrixWorld.elements, ...(mesh.morphTargetInfluences ?? []));
    if (mesh.skeleton) numbers.push(...mesh.skeleton.boneMatrices, ...mesh.bindMatrixInverse.elements);
  });
  return numbers;
}

function expectDrawnAlike(ours, theirs) {
  const expected = drawn(theirs);
  expectNumbers(drawn(ours), expected, 1e-5 * Math.max(...expected.map(Math.abs)));
}

function boundsOf(root, name = "brush") {
  root.updateMatrixWorld();
  const mesh = root.getObjectByName(name);
  mesh.computeBoundingSphere();
  return [...mesh.boundingSphere.center.toArray(), mesh.boundingSphere.radius];
}

function place(root) {
  root.position.set(30, 2, -5);
  root.rotation.y = 1;
  root.scale.setScalar(1.5);
  return root;
}

/** A model that follows a pose, beside a clone that three's mixer moves. */
async function playBoth(
  load,
  { copyOf = () => undefined, clipOf = ({ clips }, index) => clips[index], index = 0 } = {},
) {
  const loaded = await load();
  const { gltf } = loaded;
  const [copy, theirs] = [copyOf(gltf.scene), place(clone(gltf.scene))];
  const pose = threePose(gltf, copy);
  const clock = new Clock();
  clock.play(new Mixer({ root: pose })).add(clipOf(loaded, index));
  const mixer = new AnimationMixer(theirs);
  mixer.clipAction(gltf.animations[index]).play();
  const advance = (seconds) => {
    clock.advance(seconds);
    mixer.update(seconds);
  };
  advance(0.4);
  return { gltf, pose, ours: place(copy ?? gltf.scene), theirs, advance };
}

const loadPuppet = () => loadBoth(puppet());

const WAYS = [
  { way: "the model itself" },
  { way: "a clone with its own skeletons", copyOf: clone },
  { way: "a plain clone", copyOf: (scene) => scene.clone() },
  { way: "a clip from three", copyOf: clone, clipOf: ({ gltf }, index) => fromThreeClip(gltf.animations[index]) },
];

test.each(WAYS)("skins, rigid parts and morphs are as under three's mixer, for $way", async (options) => {
  const { ours, theirs, advance } = await playBoth(loadPuppet, options);
  expectDrawnAlike(ours, theirs);
  advance(0.3);
  for (const root of [ours, theirs]) root.position.x += 4;
  expectDrawnAlike(ours, theirs);
});

test("a clone inside a group of its own is drawn where the two together put it", async () => {
  const { gltf, clips } = await loadPuppet();
  const [ours, theirs] = [0, 1].map(() => place(new Group().add(place(clone(gltf.scene)))));
  showAt(clips[0], { root: threePose(gltf, ours) }, 0.5);
  const mixer = new AnimationMixer(theirs);
  mixer.clipAction(gltf.animations[0]).play();
  mixer.update(0.5);
  expectDrawnAlike(ours, theirs);
});

test("copies share one rig, and leave each other and the original alone", async () => {
  const { gltf, clips } = await loadPuppet();
  const rest = drawn(gltf.scene);
  const copies = [gltf.scene.clone(), gltf.scene.clone()];
  const [moved, still] = copies.map((copy) => threePose(gltf, copy));
  showAt(clips[0], { root: moved }, 0.5);
  expect(moved.rig).toBe(still.rig);
  expect(moved.rig.joints.map(({ name }) => name)).toEqual(["hips", "arm.R", "tail", "armature"]);
  expect(drawn(copies[0])).not.toEqual(rest);
  expectNumbers(drawn(copies[1]), rest, 1e-6);
  expect(drawn(gltf.scene)).toEqual(rest);
});

test("a frame works out no Euler angles, and passes over a bone until it carries something", async () => {
  const { ours, theirs, advance } = await playBoth(loadPuppet);
  const [tail, arm] = ["tail", "armR"].map((name) => ours.getObjectByName(name));
  const spies = [vi.spyOn(tail, "updateMatrix"), vi.spyOn(arm.rotation, "setFromQuaternion")];
  advance(0.1);
  drawn(ours);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();

  const swords = [ours, theirs].map(
    (root) => root.getObjectByName("tail").add(new Object3D().translateX(2)).children[0],
  );
  advance(0.1);
  for (const root of [ours, theirs]) root.updateMatrixWorld();
  expectNumbers(swords[0].matrixWorld.elements, swords[1].matrixWorld.elements, 1e-5);
});

test("a bone that is asked where it is, or told to update, answers from the pose", async () => {
  const { ours, theirs, advance } = await playBoth(loadPuppet);
  const tails = [ours, theirs].map((root) => root.getObjectByName("tail"));
  drawn(ours);
  expectNumbers(...tails.map((tail) => tail.getWorldPosition(new Vector3()).toArray()), 1e-5);
  advance(0.2);
  const swords = tails.map((tail) => tail.add(new Object3D().translateX(2)).children[0]);
  for (const tail of tails) tail.updateMatrixWorld(true);
  expectNumbers(swords[0].matrixWorld.elements, swords[1].matrixWorld.elements, 1e-5);
});

test("bounds, which culling and rays depend on, follow the pose and the model's place", async () => {
  const { ours, theirs, advance } = await playBoth(loadPuppet);
  expectNumbers(boundsOf(ours), boundsOf(theirs), 1e-5);
  advance(0.4);
  expectNumbers(boundsOf(ours), boundsOf(theirs), 1e-5);
});

/** Puts a group that is moved and turned between an object and its parent. */
const wrap = (object) => object.parent.add(place(new Group())).children.at(-1).add(object);

const CHANGES = {
  "the armature is put into a group": (named) => wrap(named("armature")),
  "a group is put between two bones": (named) => wrap(named("tail")),
  "a bone is hung from another": (named) => named("armR").add(named("tail")),
  "a bone leaves the armature": (named) => named("armature").parent.add(named("tail")),
  "a bone and a mesh change places": (named) => {
    named("hips").add(named("hat"));
    named("armR").add(named("tail"));
  },
  "a mesh is detached": (named) => Object.assign(place(named("brush")), { bindMode: "detached" }),
  "a mesh is bound again where it stands": (named) => named("brush").bind(named("brush").skeleton),
  "an inverse bind is changed": (named) => named("brush").skeleton.boneInverses[1].makeTranslation(1, 2, 3),
  "the inverse binds are replaced": (named) => {
    named("brush").skeleton.boneInverses = [new Matrix4(), new Matrix4()];
  },
  "a skeleton gets its texture": (named) => named("brush").skeleton.computeBoneTexture(),
};

test.each(Object.keys(CHANGES))("it is still drawn and bounded as under three's mixer after %s", async (change) => {
  // Loaded apart, since clones share their inverse binds.
  const [{ ours, advance }, other] = [await playBoth(loadPuppet), await playBoth(loadPuppet)];
  for (const root of [ours, other.theirs]) {
    drawn(root);
    CHANGES[change]((name) => root.getObjectByName(name));
  }
  for (const step of [advance, other.advance]) step(0.3);
  expectDrawnAlike(ours, other.theirs);
  expectNumbers(boundsOf(ours), boundsOf(other.theirs), 1e-4);
});

test("a copy follows the inverse binds that it shares with one that is bound again", async () => {
  const { ours, theirs } = await playBoth(loadPuppet);
  for (const root of [ours, theirs]) drawn(root);
  theirs.getObjectByName("brush").skeleton.calculateInverses();
  expectDrawnAlike(ours, theirs);
});

test("what a bone carries follows the pose, although `matrixAutoUpdate` was turned off", async () => {
  const { ours, theirs, advance } = await playBoth(loadPuppet);
  drawn(ours);
  for (const name of ["hips", "armR", "tail"]) ours.getObjectByName(name).matrixAutoUpdate = false;
  advance(0.3);
  expectDrawnAlike(ours, theirs);
  expectNumbers(boundsOf(ours), boundsOf(theirs), 1e-5);
});

test("a mesh that is given one of the model's skeletons has the right bounds", async () => {
  const { ours, theirs } = await playBoth(loadPuppet);
  for (const root of [ours, theirs]) root.add(Object.assign(root.getObjectByName("brush").clone(), { name: "coat" }));
  expectNumbers(boundsOf(ours, "coat"), boundsOf(theirs, "coat"), 1e-5);
});

test("a skeleton with a bone of the user's follows the pose with its other bones", async () => {
  const addBone = (root) => {
    const brush = root.getObjectByName("brush");
    const { bones, boneInverses } = brush.skeleton;
    brush.skeleton = new Skeleton([...bones, root.add(new Bone()).children.at(-1)], [...boneInverses, new Matrix4()]);
    return root;
  };
  const { ours, theirs } = await playBoth(loadPuppet, { copyOf: (scene) => addBone(clone(scene)) });
  expectDrawnAlike(ours, addBone(theirs));
});

test("a track for one axis moves the joint, and one for a bone's Euler angles is skipped", async () => {
  const { gltf } = await loadPuppet();
  const theirs = clone(gltf.scene);
  const names = ["tail.position[x]", "tail.scale[z]", "tail.rotation[y]"];
  const tracks = names.map((name) => new NumberKeyframeTrack(name, [0, 1], [1, 3]));
  const timeline = showAt(fromThreeClip(new AnimationClip("wag", 1, tracks)), { root: threePose(gltf) }, 0.5);
  const tail = theirs.getObjectByName("tail");
  tail.position.x = tail.scale.z = 2;
  expectDrawnAlike(gltf.scene, theirs);
  expect(timeline.skippedTracks).toMatchObject([{ property: "rotation/y", reason: "no property" }]);
});

test("a joint that is set by hand is drawn, and the rest pose is the file's even after three has moved the bones", async () => {
  const { gltf } = await loadPuppet();
  const theirs = clone(gltf.scene);
  gltf.scene.getObjectByName("tail").position.x = 9;
  threePose(gltf).joint("arm.R").position[2] = 1;
  theirs.getObjectByName("armR").position.z = 1;
  expectDrawnAlike(gltf.scene, theirs);
});

test("a clip with tracks that are no joint's is bound for each model, and a joint knows its bone", async () => {
  const { gltf, clips } = await loadPuppet();
  const pose = threePose(gltf);
  const binding = poseBindingOf(pose);
  const joints = pose.rig.joints.map((_, index) => pose.joint(index));
  const isJoint = binding.findNodes(clips[0].tracks).map((node) => joints.includes(node));
  expect(isJoint).toEqual([true, true, true, true, false, false, false]);
  expect(binding.sharedNodesOf(clips[0].tracks)).toBeUndefined();
  expect(binding.sharedNodesOf(clips[0].tracks.slice(0, 4))).toHaveLength(4);
  expect(binding.objectOf(pose.joint("arm.R")).name).toBe("armR");
});

test("a model without skins gets a pose without joints, through which its tracks still arrive", async () => {
  const model = slidingBox();
  model.json.scenes = [{ nodes: [0] }];
  const { gltf, clips } = await loadBoth(model.glb());
  showAt(clips[0], { root: threePose(gltf) }, 0.5);
  expect(gltf.scene.children[0].position.toArray()).toEqual([1, 2, 3]);
});

test("anything but the loader's result and a clone of its scene is refused", async () => {
  const { gltf } = await loadPuppet();
  expect(() => threePose(gltf.scene)).toThrow("gltf must be GLTFLoader's result with a scene");
  expect(() => threePose(gltf, gltf)).toThrow("copy must be a clone of gltf.scene");
  expect(() => threePose(gltf, new Group())).toThrow("It has none of the model's bones");
  expect(() => threePose(gltf, gltf.scene.children[0].clone())).toThrow("It is a clone of only one node");
});

describeCorpus("real models through a pose", () => {
  describe.each(["Fox.gltf", "RobotExpressive.glb"])("%s", (file) => {
    test.each(WAYS)("is drawn as under three's mixer, for $way", async (options) => {
      for (const index of [0, 2]) {
        const { ours, theirs } = await playBoth(() => loadCorpus(file), { ...options, index });
        expectDrawnAlike(ours, theirs);
      }
    });
  });
});
