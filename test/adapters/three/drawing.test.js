import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeBrowser, openPage } from "../../support/browser.js";
import { corpusPath, describeCorpus } from "../../support/corpus.js";
import { puppet } from "./puppet.js";

/**
 * In the page: draws a model under three's mixer and through a pose, far from the origin, at two times. For each way it
 * counts the pixels that differ from three's picture. A pose that is never played shows that the count can be high.
 */
async function compareWays({ clipName, height }) {
  const three = await importModule("three");
  const { GLTFLoader } = await importModule("three/addons/loaders/GLTFLoader.js");
  const { clone } = await importModule("three/addons/utils/SkeletonUtils.js");
  const { Clock, Mixer } = await importModule("escapement");
  const { readGltf } = await importModule("escapement/gltf");
  const { threePose } = await importModule("escapement/three");

  const bytes = await (await fetch("/model.glb")).arrayBuffer();
  const clip = (await readGltf(bytes)).clips.find(({ name }) => name === clipName);
  const SIZE = 200;
  const renderer = new three.WebGLRenderer({ preserveDrawingBuffer: true });
  renderer.setSize(SIZE, SIZE);
  const camera = new three.PerspectiveCamera(35);
  camera.position.set(50, height * 0.6, height * 2.4);
  camera.lookAt(50, height / 2, 0);
  const sheet = Object.assign(document.createElement("canvas"), { width: 4 * SIZE, height: 2 * SIZE });
  const context = document.body.appendChild(sheet).getContext("2d");

  const posed = (root, pose) => {
    const clock = new Clock();
    clock.play(new Mixer({ root: pose })).add(clip);
    return [root, (seconds) => clock.advance(seconds)];
  };
  const ways = {
    three(gltf) {
      const mixer = new three.AnimationMixer(gltf.scene);
      mixer.clipAction(gltf.animations.find(({ name }) => name === clipName)).play();
      return [gltf.scene, (seconds) => mixer.update(seconds)];
    },
    model: (gltf) => posed(gltf.scene, threePose(gltf)),
    clone: (gltf, copy = clone(gltf.scene)) => posed(copy, threePose(gltf, copy)),
    unplayed: (gltf) => [threePose(gltf) && gltf.scene, () => {}],
  };
  const differences = {};
  for (const [column, [name, begin]] of Object.entries(ways).entries()) {
    const [root, advance] = begin(await new GLTFLoader().parseAsync(bytes, ""));
    const scene = new three.Scene().add(root, new three.HemisphereLight(0xffffff, 0x303040, 3));
    root.position.x = 50;
    differences[name] = [0, 1].map((row) => {
      advance(clip.duration * 0.4);
      root.rotation.y += 0.3;
      renderer.render(scene, camera);
      context.drawImage(renderer.domElement, column * SIZE, row * SIZE);
      const [theirs, ours] = [0, column].map((at) => context.getImageData(at * SIZE, row * SIZE, SIZE, SIZE).data);
      const differs = (pixel) =>
        [0, 1, 2].some((part) => Math.abs(ours[4 * pixel + part] - theirs[4 * pixel + part]) > 2);
      return [...Array(SIZE * SIZE).keys()].filter(differs).length;
    });
  }
  return differences;
}

async function expectSamePictures(bytes, options) {
  const { page, errors } = await openPage({ files: { "/model.glb": bytes } });
  const { model, clone, unplayed } = await page.evaluate(compareWays, options);
  // An edge can fall on either side of a pixel's centre, as three samples in single precision.
  expect(Math.max(...model, ...clone)).toBeLessThanOrEqual(10);
  expect(Math.min(...unplayed)).toBeGreaterThan(500);
  expect(errors).toEqual([]);
}

describeBrowser("a model drawn through a pose looks as under three's mixer, and so does a clone", () => {
  test("with two skins, a rigid part and morphs", () => expectSamePictures(puppet(), { clipName: "bow", height: 2 }));

  describeCorpus("from the corpus", () => {
    test("RobotExpressive", () =>
      expectSamePictures(readFileSync(corpusPath("gltf", "RobotExpressive.glb")), { clipName: "Dance", height: 5 }));
  });
});
