// Two copies of a three.js model, one posed through its bones and one through a threePose. It runs in Node and in a browser.
import { Clock, Mixer, spring, tween } from "escapement";
import { readGltf } from "escapement/gltf";
import { bound, checksum } from "escapement/state";
import { threeBinding, threePose } from "escapement/three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";

/** What each side loads for itself, from the bytes of a .glb. */
export async function loadNames(glb) {
  const gltf = await new GLTFLoader().parseAsync(Uint8Array.from(glb).buffer, "");
  const [model, copy] = [clone(gltf.scene), clone(gltf.scene)];
  const { clips } = await readGltf(Uint8Array.from(glb));
  return { clips, model, copy, binding: { ...threeBinding(gltf), root: model }, pose: threePose(gltf, copy), swap };
}

function swap(game, model) {
  game.swaps.push(game.clock.time);
  for (const mixer of game.mixers) mixer.crossfade(mixer.layers[game.swaps.length % 2], 0.5);
  game.clock.play(spring(model.position, { x: game.swaps.length }, { duration: 1, bounce: 0.3 }));
}

export function begin({ clips, model, copy, binding, pose }) {
  const clock = new Clock();
  const mixers = [binding, { root: pose }].map((options) => clock.play(new Mixer(options)));
  for (const mixer of mixers) {
    mixer.add(clips[0]);
    mixer.add(clips[0], { rate: 0.63, weight: 0 });
  }
  clock.play(tween(copy.scale, { y: 2 }, { ease: "expoInOut", duration: 0.7, repeat: Infinity, yoyo: true }));
  const game = { clock, mixers, swaps: [] };
  clock.every(0.8, bound(swap, game, model));
  return game;
}

/** What stands in the models now, and after each of some frames. */
export function watch(game, names, frames) {
  const look = () => {
    const values = [...game.swaps];
    for (const { position, quaternion, scale, morphTargetInfluences = [] } of nodesOf(names.model, names.copy)) {
      values.push(...position, ...quaternion, ...scale, ...morphTargetInfluences);
    }
    for (const index of names.pose.rig.joints.keys()) values.push(...names.pose.matrixOf(index));
    // As text, a number keeps its last bit on the way out of a browser.
    return { values: values.join(), checksum: checksum(game, names) };
  };
  return [look(), ...Array.from({ length: frames }, () => look(game.clock.advance(1 / 29)))];
}

const nodesOf = (...nodes) => nodes.flatMap((node) => [node, ...nodesOf(...node.children)]);
