// Skinned characters, from the clock's step to their skin matrices.
import { expectNear, HZ, seededRandom, times } from "../harness/meter.js";
import { aheadBy } from "../harness/targets.js";
import { bareCrowd } from "./crowd-loop.js";
import { BONES, clipOf, DURATION, makeMotion, poseAt, threeMixersOf } from "./skeletons.js";
import { timed } from "./timed.js";

const SKIN_SIZE = BONES * 16;

/** A spine of ten joints, from which five limbs of ten branch off. */
const PARENTS = times(BONES, (joint) => (joint % 10 === 0 ? (joint / 10) * 2 - 1 : joint - 1));

/** What a crowd is made from. Its characters share one clip for each of `weights`, each at a phase of its own. */
export async function planCrowd(count, weights) {
  const three = await import("three");
  const random = seededRandom();
  const inverseBinds = times(BONES, () => {
    const turn = new three.Euler(...times(3, () => random(-1, 1)));
    return new three.Matrix4().makeRotationFromEuler(turn).setPosition(...times(3, () => random(-1, 1)));
  });
  const motions = weights.map((_, index) => makeMotion(three, 1000 * (index + 1)));
  const phases = times(count, () => random(0, DURATION));
  return {
    three,
    weights,
    motions,
    phases,
    parents: PARENTS,
    inverseBinds,
    skins: new Float32Array(count * SKIN_SIZE),
  };
}

/** Each contender takes a plan, and gives a function that makes the characters. That gives their `step`. */
export const CROWD_LIBRARIES = {
  async escapement({ weights, motions, phases, inverseBinds, skins }) {
    const { Clip, Clock, Mixer, Pose, Rig } = await import("escapement");
    const clips = motions.map((motion) => clipOf(Clip, motion));
    const rig = new Rig(
      PARENTS.map((parent, joint) => ({ name: `bone${joint}`, parent, inverseBind: inverseBinds[joint].elements })),
    );
    return () => {
      const clock = new Clock();
      const poses = phases.map((phase) => {
        const pose = new Pose(rig);
        const mixer = clock.play(new Mixer({ root: pose }));
        for (const [index, clip] of clips.entries()) mixer.add(clip, { weight: weights[index] }).seek(phase);
        return pose;
      });
      const step = () => {
        clock.advance(1 / HZ);
        for (let index = 0; index < poses.length; index++) poses[index].writeSkin(skins, index * SKIN_SIZE);
      };
      return { step };
    };
  },

  three:
    ({ three, weights, motions, phases, inverseBinds, skins }) =>
    () => {
      const characters = phases.map((phase, index) => {
        const root = new three.Group();
        const bones = times(BONES, (bone) => Object.assign(new three.Bone(), { name: `bone${bone}` }));
        for (const [joint, bone] of bones.entries()) (bones[PARENTS[joint]] ?? root).add(bone);
        const skeleton = new three.Skeleton(bones, inverseBinds);
        skeleton.boneMatrices = skins.subarray(index * SKIN_SIZE, (index + 1) * SKIN_SIZE);
        return { root, skeleton, phase };
      });
      const mixers = threeMixersOf(three, characters, motions, weights);
      // One character at a time, so that its bones are still in the cache for the second and third call.
      const step = () => {
        for (let index = 0; index < characters.length; index++) {
          mixers[index].update(1 / HZ);
          characters[index].root.updateMatrixWorld();
          characters[index].skeleton.update();
        }
      };
      return { step };
    },

  loop: (plan) => () => ({ step: bareCrowd(plan) }),
};

/** Throws unless every skin matrix is what three's maths makes of the keys at `time`. */
export function checkCrowd({ three, weights, motions, phases, inverseBinds, skins }, time) {
  const unit = new three.Vector3(1, 1, 1);
  phases.forEach((phase, character) => {
    const matrices = [];
    for (const [joint, parent] of PARENTS.entries()) {
      const { position, quaternion } = poseAt(three, motions, weights, joint, time + phase);
      matrices[joint] = new three.Matrix4().compose(position, quaternion, unit);
      if (parent >= 0) matrices[joint].premultiply(matrices[parent]);
      const { elements } = matrices[joint].clone().multiply(inverseBinds[joint]);
      const at = character * SKIN_SIZE + joint * 16;
      for (let part = 0; part < 16; part++) expectNear("a skin matrix's element", skins[at + part], elements[part]);
    }
  });
}

function scenesFor(weights) {
  const sceneOf = (prepare) => async (count) => {
    const plan = await planCrowd(count, weights);
    return { ...(await prepare(plan))(), check: (time) => checkCrowd(plan, time) };
  };
  return Object.fromEntries(Object.entries(CROWD_LIBRARIES).map(([name, prepare]) => [name, sceneOf(prepare)]));
}

export const TWO_CLIPS = [0.6, 0.4];

export const CROWDS = [
  {
    name: "crowd",
    title: "500 characters of 60 joints, to their skin matrices",
    target: aheadBy(6),
    scenes: scenesFor([1]),
  },
  {
    name: "crowd-blend",
    title: "500 characters blending two clips, to their skin matrices",
    target: aheadBy(4),
    scenes: scenesFor(TWO_CLIPS),
  },
].map((workload) => timed({ ...workload, size: 500 }));
