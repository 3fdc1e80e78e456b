import { expectNear, HZ, seededRandom, times } from "../harness/meter.js";
import { aheadBy } from "../harness/targets.js";
import { timed } from "./timed.js";

export const BONES = 60;
const KEYS = 30;
export const DURATION = 2;
const KEY_TIMES = Float32Array.from(times(KEYS, (key) => (DURATION * key) / (KEYS - 1)));

/** For each bone, keys of position and orientation that swing once in a cycle. */
export function makeMotion({ Euler, Quaternion }, seed) {
  const random = seededRandom(seed);
  return times(BONES, (bone) => {
    const phases = times(3, () => random(0, 2 * Math.PI));
    const swings = times(KEYS, (key) =>
      phases.map((phase) => 0.6 * Math.sin(phase + (2 * Math.PI * key) / (KEYS - 1))),
    );
    const turns = swings.map((angles) => new Quaternion().setFromEuler(new Euler(...angles)).toArray());
    return {
      name: `bone${bone}`,
      positions: Float32Array.from(swings.flat()),
      orientations: Float32Array.from(turns.flat()),
    };
  });
}

function makeCharacter({ Bone, Group }, phase) {
  const root = new Group();
  const bones = times(BONES, (bone) => Object.assign(new Bone(), { name: `bone${bone}` }));
  // Six limbs of ten bones.
  for (const [index, bone] of bones.entries()) (index % 10 === 0 ? root : bones[index - 1]).add(bone);
  return { root, bones, phase };
}

/** One bone's position and quaternion at `time`, by three's maths. */
export function poseAt({ Quaternion, Vector3 }, motions, weights, bone, time) {
  const place = ((time % DURATION) / DURATION) * (KEYS - 1);
  const [key, fraction] = [Math.floor(place), place % 1];
  const [pose, other] = motions.map((motion) => {
    const [from, to] = [key, key + 1].map((key) => ({
      position: new Vector3().fromArray(motion[bone].positions, 3 * key),
      quaternion: new Quaternion().fromArray(motion[bone].orientations, 4 * key),
    }));
    return mix(from, to, fraction);
  });
  return other ? mix(pose, other, weights[1]) : pose;
}

function checkPoses(three, characters, motions, weights, time) {
  for (const { bones, phase } of characters) {
    for (const [index, bone] of bones.entries()) {
      const { position, quaternion } = poseAt(three, motions, weights, index, time + phase);
      expectNear("a position's error", bone.position.distanceTo(position), 0, 1e-4);
      const sign = Math.sign(bone.quaternion.dot(quaternion));
      for (const part of "xyzw") expectNear(`quaternion.${part}`, sign * bone.quaternion[part], quaternion[part], 1e-4);
    }
  }
}

const mix = (from, to, fraction) => ({
  position: from.position.lerp(to.position, fraction),
  quaternion: from.quaternion.slerp(to.quaternion, fraction),
});

export function clipOf(Clip, motion) {
  const tracks = motion.flatMap(({ name, positions, orientations }) => [
    { name, property: "position", keys: { times: KEY_TIMES, values: positions } },
    { name, property: "orientation", keys: { times: KEY_TIMES, values: orientations } },
  ]);
  return new Clip({ tracks });
}

async function escapement(_three, characters, motions, weights) {
  const { Clip, Clock, Mixer, Timeline } = await import("escapement");
  const { threeBinding } = await import("escapement/three");
  const clips = motions.map((motion) => clipOf(Clip, motion));
  const clock = new Clock();
  for (const { root, phase } of characters) {
    if (clips.length === 1) clock.play(new Timeline(clips[0], { ...threeBinding(root), repeat: Infinity })).seek(phase);
    else {
      const mixer = clock.play(new Mixer(threeBinding(root)));
      for (const [index, clip] of clips.entries()) mixer.add(clip, { weight: weights[index] }).seek(phase);
    }
  }
  return () => clock.advance(1 / HZ);
}

export function threeMixersOf(
  { AnimationClip, AnimationMixer, QuaternionKeyframeTrack, VectorKeyframeTrack },
  characters,
  motions,
  weights,
) {
  const clips = motions.map((motion, index) => {
    const tracks = motion.flatMap(({ name, positions, orientations }) => [
      new VectorKeyframeTrack(`${name}.position`, KEY_TIMES, positions),
      new QuaternionKeyframeTrack(`${name}.quaternion`, KEY_TIMES, orientations),
    ]);
    return new AnimationClip(`clip${index}`, DURATION, tracks);
  });
  return characters.map(({ root, phase }) => {
    const mixer = new AnimationMixer(root);
    for (const [index, clip] of clips.entries()) mixer.clipAction(clip).setEffectiveWeight(weights[index]).play();
    return mixer.update(phase);
  });
}

function three(...plan) {
  const mixers = threeMixersOf(...plan);
  return () => {
    for (const mixer of mixers) mixer.update(1 / HZ);
  };
}

/** Knows that keys are evenly spaced and shared, and works out the angle between neighbours beforehand. */
export function bareSampler(motions, weights) {
  const angleOf = (a, at, b, to) =>
    Math.acos(a[at] * b[to] + a[at + 1] * b[to + 1] + a[at + 2] * b[to + 2] + a[at + 3] * b[to + 3]);
  const [first, second] = motions.map((motion) =>
    motion.map(({ positions, orientations }) => {
      const angles = Float64Array.from(
        times(KEYS - 1, (key) => angleOf(orientations, 4 * key, orientations, 4 * key + 4)),
      );
      return { positions, orientations, angles, sines: angles.map(Math.sin) };
    }),
  );
  const [pose, other] = [new Float64Array(7), new Float64Array(7)];
  const fraction = new Float64Array(1);
  const sample = ({ positions, orientations, angles, sines }, key, out) => {
    const t = fraction[0];
    const early = Math.sin((1 - t) * angles[key]) / sines[key];
    const late = Math.sin(t * angles[key]) / sines[key];
    for (let part = 0; part < 4; part++)
      out[part] = early * orientations[4 * key + part] + late * orientations[4 * key + 4 + part];
    for (let part = 0; part < 3; part++)
      out[4 + part] = (1 - t) * positions[3 * key + part] + t * positions[3 * key + 3 + part];
  };
  const blend = () => {
    const angle = angleOf(pose, 0, other, 0);
    const sine = Math.sin(angle);
    const early = Math.sin(weights[0] * angle) / sine;
    const late = Math.sin(weights[1] * angle) / sine;
    for (let part = 0; part < 4; part++) pose[part] = early * pose[part] + late * other[part];
    for (let part = 4; part < 7; part++) pose[part] = weights[0] * pose[part] + weights[1] * other[part];
  };
  return {
    /** The quaternion and then the position that `sampleBone` last gave. */
    pose,
    /** Gives the key before `time`, for `sampleBone`. */
    moveTo(time) {
      const place = ((time % DURATION) / DURATION) * (KEYS - 1);
      const key = Math.floor(place);
      fraction[0] = place - key;
      return key;
    },
    sampleBone(index, key) {
      sample(first[index], key, pose);
      if (!second) return;
      sample(second[index], key, other);
      blend();
    },
  };
}

function loop(_three, characters, motions, weights) {
  const { moveTo, sampleBone, pose } = bareSampler(motions, weights);
  return (time) => {
    for (const { bones, phase } of characters) {
      const key = moveTo(time + phase);
      for (let index = 0; index < BONES; index++) {
        sampleBone(index, key);
        bones[index].quaternion.set(pose[0], pose[1], pose[2], pose[3]);
        bones[index].position.set(pose[4], pose[5], pose[6]);
      }
    }
  };
}

/** Characters that share one clip for each of `weights`, each character at a phase of its own. */
function scenesFor(weights) {
  const sceneOf = (play) => async (count) => {
    const three = await import("three");
    const random = seededRandom();
    const characters = times(count, () => makeCharacter(three, random(0, DURATION)));
    const motions = weights.map((_, index) => makeMotion(three, 1000 * (index + 1)));
    const step = await play(three, characters, motions, weights);
    return { step, check: (time) => checkPoses(three, characters, motions, weights, time) };
  };
  return { escapement: sceneOf(escapement), three: sceneOf(three), loop: sceneOf(loop) };
}

export const SKELETONS = [
  { name: "skeleton", title: "200 characters of 60 bones", size: 200, target: aheadBy(1.5), scenes: scenesFor([1]) },
  {
    name: "blend",
    title: "200 characters, blending two clips",
    size: 200,
    target: aheadBy(1.3),
    scenes: scenesFor([0.6, 0.4]),
  },
].map(timed);
