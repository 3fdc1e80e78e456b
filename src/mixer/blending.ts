// Blending as plain functions over buffers. `shares` has a weight for each slot, and a slot whose share is 0 is left
// alone. A function that is given `shares` may overwrite them.
import { inverse, multiply, turnTowards } from "../curves/quaternion.js";
import { type Layout, NUMBERS, ROTATION } from "../timelines/layout.js";

const turn = new Float64Array(4);

/** Takes `values` into a running mean, whose weights so far are in `totals`. So a sum above 1 is normalised. */
export function average(
  layout: Layout,
  mean: Float64Array,
  totals: Float64Array,
  values: Float64Array,
  shares: Float64Array,
): void {
  const count = layout.kinds.length;
  for (let slot = 0; slot < count; slot++) {
    const share = shares[slot];
    if (share === 0) continue;
    const total = totals[slot] + share;
    totals[slot] = total;
    shares[slot] = share / total;
  }
  moveTowards(layout, mean, values, shares);
}

/** Gives what is missing from a total weight of 1 to the rest pose. It overwrites `totals`. */
export function fillFromRest(layout: Layout, mean: Float64Array, totals: Float64Array, rest: Float64Array): void {
  for (let slot = 0; slot < layout.kinds.length; slot++) totals[slot] = totals[slot] < 1 ? 1 - totals[slot] : 0;
  moveTowards(layout, mean, rest, totals);
}

export function cover(layout: Layout, pose: Float64Array, values: Float64Array, shares: Float64Array): void {
  for (let slot = 0; slot < layout.kinds.length; slot++) if (shares[slot] > 1) shares[slot] = 1;
  moveTowards(layout, pose, values, shares);
}

/** Turns the values of the slots that have a share into their differences from `reference`. */
export function subtract(layout: Layout, values: Float64Array, reference: Float64Array, shares: Float64Array): void {
  const { starts, ends, kinds } = layout;
  for (let slot = 0; slot < kinds.length; slot++) {
    const at = starts[slot];
    if (shares[slot] === 0) continue;
    if (kinds[slot] === ROTATION) multiply(inverse(reference, at, turn), 0, values, at, values, at);
    else for (let part = at; part < ends[slot]; part++) values[part] -= reference[part];
  }
}

/** Adds differences. A switch has none. `turns` is a buffer to work in. */
export function add(
  { starts, ends, kinds, rotations }: Layout,
  pose: Float64Array,
  differences: Float64Array,
  shares: Float64Array,
  turns: Float64Array,
): void {
  for (let index = 0; index < rotations.length; index++) {
    const at = starts[rotations[index]];
    turns[at] = turns[at + 1] = turns[at + 2] = 0;
    turns[at + 3] = 1;
  }
  turnTowards(turns, differences, rotations, starts, shares);
  for (let slot = 0; slot < kinds.length; slot++) {
    const at = starts[slot];
    if (shares[slot] === 0) continue;
    if (kinds[slot] === ROTATION) multiply(pose, at, turns, at, pose, at);
    else if (kinds[slot] === NUMBERS) {
      for (let part = at; part < ends[slot]; part++) pose[part] += differences[part] * shares[slot];
    }
  }
}

/** Moves each slot of `pose` towards `goal` by its fraction. A switch flips half way. */
function moveTowards(layout: Layout, pose: Float64Array, goal: Float64Array, fractions: Float64Array): void {
  const { starts, ends, kinds, others } = layout;
  turnTowards(pose, goal, layout.rotations, starts, fractions);
  for (let index = 0; index < others.length; index++) {
    const slot = others[index];
    const fraction = fractions[slot];
    if (fraction === 0) continue;
    // The mask only spares V8 a check for overflow on each sum.
    const at = starts[slot] & 0x3fffffff;
    const end = ends[slot];
    if (fraction === 1 || kinds[slot] !== NUMBERS) {
      if (fraction >= 0.5) for (let part = at; part < end; part++) pose[part] = goal[part];
    } else if (end === at + 3) {
      pose[at] += (goal[at] - pose[at]) * fraction;
      pose[at + 1] += (goal[at + 1] - pose[at + 1]) * fraction;
      pose[at + 2] += (goal[at + 2] - pose[at + 2]) * fraction;
    } else for (let part = at; part < end; part++) pose[part] += (goal[part] - pose[part]) * fraction;
  }
}
