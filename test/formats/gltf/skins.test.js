import { readdirSync, readFileSync } from "node:fs";
import { Pose } from "escapement";
import { load } from "escapement/files";
import { readGltf } from "escapement/gltf";
import { AnimationMixer, Matrix4, Quaternion, Vector3 } from "three";
import { expect, test, vi } from "vitest";
import { loadCorpus, showAt } from "../../adapters/three/loading.js";
import { expectNumbers, turn } from "../../rigs/support.js";
import { corpusPath, describeCorpus } from "../../support/corpus.js";
import { slidingBox } from "./model.js";

const shift = (x) => new Matrix4().makeTranslation(x, 0, 0).elements;

/** Two joints, which are listed child first, with a node between them and one above. */
function skinned(change = () => {}) {
  const model = slidingBox();
  model.json.nodes = [
    { name: "hand", translation: [0, 1, 0] },
    { name: "helper", children: [0], scale: [2, 2, 2] },
    { name: "arm", children: [1], rotation: turn(0, 0, Math.PI / 2) },
    { children: [2, 4], translation: [10, 0, 0] },
    { name: "bystander" },
  ];
  model.json.skins = [{ joints: [0, 2], inverseBindMatrices: model.accessor([...shift(1), ...shift(2)], "MAT4") }];
  change(model.json, model);
  return model;
}

test("a rig lists the skin's joints and then their other ancestors, so its space is the scene's", async () => {
  const { rigs, warnings } = await readGltf(skinned().glb());
  expect(warnings).toEqual([]);
  expect(rigs[0].joints.map(({ name, nodeId, parent, inverseBind }) => [name, nodeId, parent, inverseBind])).toEqual([
    ["hand", "nodes/0", 2, shift(1)],
    ["arm", "nodes/2", 3, shift(2)],
    ["helper", "nodes/1", 1, undefined],
    ["", "nodes/3", undefined, undefined],
  ]);
  expectNumbers(new Pose(rigs[0]).matrixOf("hand").slice(12), [8, 0, 0, 1]);
});

test("a skin without matrices has identities, and a joint that is listed twice moves in both places", async () => {
  const { clips, rigs } = await readGltf(skinned((json) => json.skins.push({ joints: [0, 0] })).gltf());
  const pose = new Pose(rigs[1]);
  showAt(clips[0], { root: pose }, 0.5);
  expectNumbers(pose.writeSkin([]), [...pose.matrixOf("hand"), ...pose.matrixOf("hand")]);
});

test.each([
  { name: "a small turn", angles: [0.1, 0.2, 0.3], scale: [1, 2, 3] },
  { name: "half a turn about x", angles: [Math.PI, 0, 0], scale: [1, 1, 1] },
  { name: "nearly half a turn about y", angles: [0.1, 3, 0], scale: [0.01, 0.01, 0.01] },
  { name: "nearly half a turn about z", angles: [0, 0.2, 3], scale: [1, 1, 1] },
  { name: "a mirror", angles: [1, 2, 3], scale: [1, -2, 1] },
  { name: "a flat axis", angles: [1, 2, 3], scale: [1, 0, 2] },
  { name: "no size", angles: [1, 2, 3], scale: [0, 0, 0] },
])("a node's matrix with $name is kept", async ({ angles, scale }) => {
  const matrix = new Matrix4().compose(new Vector3(1, 2, 3), new Quaternion(...turn(...angles)), new Vector3(...scale));
  const file = skinned((json) => Object.assign(json.nodes[3], { matrix: matrix.elements })).glb();
  expectNumbers(new Pose((await readGltf(file)).rigs[0]).matrixOf(3), matrix.elements);
});

test.each([
  [(json) => json.skins[0].joints.push(9), "skins[0].joints[2]: nodes[9] does not exist"],
  [(json) => json.skins[0].joints.push(4), "3 joints need as many elements of MAT4, but accessors[2] has 2 of MAT4"],
  [(json) => delete json.skins[0].joints, "skins[0].joints"],
  [(json) => json.nodes[0].translation.pop(), "nodes[0].translation: must have 3 numbers, but has 2"],
  [(json) => Object.assign(json.nodes[0], { children: [3] }), "is its own ancestor"],
  [(json) => Object.assign(json.bufferViews[2], { buffer: 5 }), "buffers[5] does not exist"],
  [(json) => Object.assign(json.accessors[2], { bufferView: undefined, count: 1e9 }), "limit"],
  [(_, model) => model.binary.writeFloatLE(Number.NaN, model.binary.length - 4), "inverseBind[15] must be a finite"],
])("a broken skin gives a warning, and spoils neither the clips nor the next skin (%#)", async (change, message) => {
  const model = skinned(change);
  model.json.skins.push({ joints: [model.json.nodes.push({ name: "alone" }) - 1] });
  const { clips, rigs, warnings } = await readGltf(model.glb());
  expect([clips.length, rigs[0], rigs[1].joints[0].name]).toEqual([1, undefined, "alone"]);
  expect(warnings).toEqual([expect.stringMatching(/^skins\[0\] has no rig: /)]);
  expect(warnings[0]).toContain(message);
});

test("keys and matrices in one companion are fetched once, and a missing one costs only the rig", async () => {
  const model = skinned();
  const readCompanion = vi.fn(() => model.binary);
  expect((await readGltf(model.gltf("a.bin"), { readCompanion })).rigs[0].joints).toHaveLength(4);
  expect(readCompanion).toHaveBeenCalledTimes(1);
  model.json.animations = [];
  expect(await readGltf(model.gltf("a.bin"))).toEqual({
    clips: [],
    rigs: [undefined],
    warnings: [expect.stringContaining("Pass readCompanion")],
  });
});

test("skins that each ask for a long chain of ancestors stop at the limit", async () => {
  const model = skinned((json) => {
    json.nodes = Array.from({ length: 100_001 }, (_, at) => ({ children: at > 0 ? [at - 1] : [] }));
    json.skins = Array.from({ length: 10_001 }, () => ({ joints: [0] }));
  });
  const { rigs, warnings } = await readGltf(model.glb());
  expect(rigs.some(Boolean)).toBe(false);
  expect(warnings[0]).toContain("more joints than the limit of 100000");
  expect(warnings.at(-1)).toContain("past the limit of 10000");
});

describeCorpus("real skins", () => {
  test("on every skinned file, through every clip, the skin matrices are three's", async () => {
    const isSkinned = (name) => /\.gl(b|tf)$/.test(name) && readFileSync(corpusPath("gltf", name)).includes('"skins"');
    const files = readdirSync(corpusPath("gltf")).filter(isSkinned);
    expect(files).toEqual(expect.arrayContaining(["Fox.gltf", "RobotExpressive.glb"]));
    for (const file of files) {
      const { clips, rigs } = await load(corpusPath("gltf", file));
      const { gltf } = await loadCorpus(file);
      for (const [skin, rig] of rigs.entries()) {
        const skeleton = await gltf.parser.getDependency("skin", skin);
        for (const [index, clip] of clips.entries()) {
          const pose = new Pose(rig);
          const mixer = new AnimationMixer(gltf.scene);
          mixer.clipAction(gltf.animations[index]).play();
          for (const time of [0.13, 0.52, 0.91].map((share) => share * clip.duration)) {
            showAt(clip, { root: pose }, time);
            mixer.setTime(time);
            gltf.scene.updateMatrixWorld();
            skeleton.update();
            // three samples in single precision.
            const largest = Math.max(...skeleton.boneMatrices.map(Math.abs));
            expectNumbers(pose.writeSkin([]), skeleton.boneMatrices, largest * 1e-5);
          }
          mixer.stopAllAction();
        }
      }
    }
  });
});
