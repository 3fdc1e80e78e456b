// Blending as plain functions over buffers. `shares` has a weight for each slot, and a slot whose share is 0 is left alone.
import { inverse, multiply, turnTowards } from "../curves/quaternion.js";
import { type Layout, NUMBERS, ROTATION } from "../timelines/layout.js";

const fraction = new Float64Array(1);
const turn = new Float64Array(4);

/** Takes `values` into a running mean, whose weights so far are in `totals`. So a sum above 1 is normalised. */
export function average(
  layout: Layout,
  mean: Float64Array,
  totals: Float64Array,
  values: Float64Array,
  shares: Float64Array,
): void {
  for (let slot = 0; slot < layout.kinds.length; slot++) {
    if (shares[slot] === 0) continue;
    totals[slot] += shares[slot];
    fraction[0] = shares[slot] / totals[slot];
    moveTowards(layout, slot, mean, values);
  }
}

/** Gives what is missing from a total weight of 1 to the rest pose. */
export function fillFromRest(layout: Layout, mean: Float64Array, totals: Float64Array, rest: Float64Array): void {
  for (let slot = 0; slot < layout.kinds.length; slot++) {
    if (totals[slot] >= 1) continue;
    fraction[0] = 1 - totals[slot];
    moveTowards(layout, slot, mean, rest);
  }
}

export function cover(layout: Layout, pose: Float64Array, values: Float64Array, shares: Float64Array): void {
  for (let slot = 0; slot < layout.kinds.length; slot++) {
    if (shares[slot] === 0) continue;
    fraction[0] = Math.min(shares[slot], 1);
    moveTowards(layout, slot, pose, values);
  }
}

/** Turns the values of those slots into their differences from `reference`. */
export function subtract(layout: Layout, values: Float64Array, reference: Float64Array, shares: Float64Array): void {
  const { starts, kinds } = layout;
  for (let slot = 0; slot < kinds.length; slot++) {
    const at = starts[slot];
    if (shares[slot] === 0) continue;
    if (kinds[slot] === ROTATION) multiply(inverse(reference, at, turn), 0, values, at, values, at);
    else for (let part = at; part < starts[slot + 1]; part++) values[part] -= reference[part];
  }
}

/** Adds differences. A switch has none. */
export function add(layout: Layout, pose: Float64Array, differences: Float64Array, shares: Float64Array): void {
  const { starts, kinds } = layout;
  for (let slot = 0; slot < kinds.length; slot++) {
    const at = starts[slot];
    if (shares[slot] === 0) continue;
    if (kinds[slot] === NUMBERS) {
      for (let part = at; part < starts[slot + 1]; part++) pose[part] += differences[part] * shares[slot];
    } else if (kinds[slot] === ROTATION) {
      turn[0] = turn[1] = turn[2] = 0;
      turn[3] = 1;
      fraction[0] = shares[slot];
      turnTowards(turn, 0, differences, at, fraction);
      multiply(pose, at, turn, 0, pose, at);
    }
  }
}

/** Moves one slot of `pose` towards `goal` by `fraction[0]`. A switch flips half way. */
function moveTowards({ starts, kinds }: Layout, slot: number, pose: Float64Array, goal: Float64Array): void {
  const at = starts[slot];
  const end = starts[slot + 1];
  const kind = kinds[slot];
  const share = fraction[0];
  if (share !== 1 && kind === ROTATION) turnTowards(pose, at, goal, at, fraction);
  else if (share !== 1 && kind === NUMBERS) {
    for (let part = at; part < end; part++) pose[part] += (goal[part] - pose[part]) * share;
  } else if (share >= 0.5) for (let part = at; part < end; part++) pose[part] = goal[part];
}
