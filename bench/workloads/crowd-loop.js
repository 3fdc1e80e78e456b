import { BONES, bareSampler } from "./skeletons.js";

/** The crowd as a loop over typed arrays, which knows that parents come first and that nothing is scaled. */
export function bareCrowd({ weights, motions, phases, parents, inverseBinds, skins }) {
  const { moveTo, sampleBone, pose } = bareSampler(motions, weights);
  const binds = Float64Array.from(inverseBinds.flatMap(({ elements }) => elements));
  // The first matrix is the identity, which the root hangs from. Each has four columns of three numbers.
  const m = new Float64Array((BONES + 1) * 12);
  m[0] = m[4] = m[8] = 1;

  function place(joint, at) {
    const x = pose[0];
    const y = pose[1];
    const z = pose[2];
    const w = pose[3];
    const from = (parents[joint] + 1) * 12;
    const to = (joint + 1) * 12;
    for (let row = 0; row < 3; row++) {
      const ofX = m[from + row];
      const ofY = m[from + row + 3];
      const ofZ = m[from + row + 6];
      const a = ofX * (1 - 2 * (y * y + z * z)) + ofY * (2 * (x * y + w * z)) + ofZ * (2 * (x * z - w * y));
      const b = ofX * (2 * (x * y - w * z)) + ofY * (1 - 2 * (x * x + z * z)) + ofZ * (2 * (y * z + w * x));
      const c = ofX * (2 * (x * z + w * y)) + ofY * (2 * (y * z - w * x)) + ofZ * (1 - 2 * (x * x + y * y));
      const d = ofX * pose[4] + ofY * pose[5] + ofZ * pose[6] + m[from + row + 9];
      m[to + row] = a;
      m[to + row + 3] = b;
      m[to + row + 6] = c;
      m[to + row + 9] = d;
      const bind = joint * 16;
      skins[at + row] = a * binds[bind] + b * binds[bind + 1] + c * binds[bind + 2];
      skins[at + row + 4] = a * binds[bind + 4] + b * binds[bind + 5] + c * binds[bind + 6];
      skins[at + row + 8] = a * binds[bind + 8] + b * binds[bind + 9] + c * binds[bind + 10];
      skins[at + row + 12] = a * binds[bind + 12] + b * binds[bind + 13] + c * binds[bind + 14] + d;
    }
    skins[at + 15] = 1;
  }

  return (time) => {
    for (let character = 0; character < phases.length; character++) {
      const key = moveTo(time + phases[character]);
      for (let joint = 0; joint < BONES; joint++) {
        sampleBone(joint, key);
        place(joint, (character * BONES + joint) * 16);
      }
    }
  };
}
