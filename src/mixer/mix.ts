// One frame of a mixer: which layers are sampled, and in what order they are blended.
import type { Layout } from "../timelines/layout.js";
import type { Sink } from "../timelines/sink.js";
import { add, average, cover, fillFromRest, subtract } from "./blending.js";
import type { LayerContent, LayerMode } from "./layer-content.js";
import { writeReference } from "./reference.js";
import type { Odometer } from "./root-motion/odometer.js";

/** What `mix` needs of a mixer. */
export interface Mixable {
  readonly layers: readonly LayerContent[];
  readonly odometer: Odometer | undefined;
  sink(): Sink;
  restValues(): Float64Array;
  /** Puts its present time into `cell[0]`. */
  readTime(cell: Float64Array): void;
}

/** Room to work in. All mixers share one, which so stays in the processor's cache. */
class Bench {
  /** A layer's values, and its weight in each slot. */
  readonly values: Float64Array;
  readonly shares: Float64Array;
  /** The same for one member of a blend. */
  readonly memberValues: Float64Array;
  readonly memberShares: Float64Array;
  readonly reference: Float64Array;
  /** By slot, the weight of the blending layers so far. */
  readonly totals: Float64Array;
  /** By layer: its weight, or for a member its share of its blend; and its content time. */
  readonly weights: Float64Array;
  readonly times: Float64Array;
  // Numbers go from one function to the next in arrays, since V8 allocates for those that are arguments.
  readonly now = new Float64Array(1);
  readonly cell = new Float64Array(3);
  readonly time = new Float64Array(1);

  constructor(
    readonly size: number,
    layers: number,
  ) {
    const buffer = () => new Float64Array(size);
    [this.values, this.shares, this.totals] = [buffer(), buffer(), buffer()];
    [this.memberValues, this.memberShares, this.reference] = [buffer(), buffer(), buffer()];
    [this.weights, this.times] = [new Float64Array(layers), new Float64Array(layers)];
  }
}

/** Undefined while it is in use: an easing is the user's code, and may have another mixer write. */
let spare: Bench | undefined;

function takeBench(size: number, layers: number): Bench {
  const bench = spare;
  spare = undefined;
  if (bench && bench.size >= size && bench.weights.length >= layers) return bench;
  return new Bench(Math.max(size, bench?.size ?? 0), Math.max(2 * layers, bench?.weights.length ?? 0));
}

/**
 * Works out a mixer's values into `out`. `drifts` are added to the layers' weights. It throws what the easing of a fade
 * does, and has then left `out` alone.
 */
export function mix(mixer: Mixable, out: Float64Array, drifts?: readonly number[]): void {
  const { layout } = mixer.sink();
  const bench = takeBench(layout.size, mixer.layers.length);
  mixer.readTime(bench.now);
  readLayers(mixer.layers, bench, drifts);
  if (!mixBlending(mixer, layout, bench, out)) fillFromRest(layout, out, bench.totals, mixer.restValues());
  mixOnTop(mixer, "override", layout, bench, out);
  mixOnTop(mixer, "additive", layout, bench, out);
  spare = bench;
}

/** Fills in the bench's `weights` and `times`. */
function readLayers(layers: readonly LayerContent[], bench: Bench, drifts: readonly number[] | undefined): void {
  const { now, cell, weights, times } = bench;
  for (let index = 0; index < layers.length; index++) {
    const layer = layers[index];
    const isShown = layer.settings.member ? weights[index] > 0 : layer.isShown();
    if (isShown && !layer.space) {
      cell[0] = now[0];
      layer.stretch().readTime(cell);
      times[index] = cell[0];
    }
    if (layer.settings.member) continue;
    cell[0] = now[0];
    cell[2] = drifts ? drifts[index] : 0;
    if (isShown) layer.readWeight(cell);
    weights[index] = isShown ? cell[0] : 0;
    const shares = layer.space && weights[index] > 0 ? layer.readMemberWeights(now) : undefined;
    for (let at = 0; at < layer.members.length; at++) weights[index + 1 + at] = shares ? shares[at] : 0;
  }
}

/** Gives the mean of the blending layers. Returns true if they are sure to leave nothing to the rest pose. */
function mixBlending(mixer: Mixable, layout: Layout, bench: Bench, out: Float64Array): boolean {
  const { layers } = mixer;
  const { values, shares, totals, weights } = bench;
  let isFirst = true;
  /** No slot has less weight than this. */
  let least = 0;
  for (let index = 0; index < layers.length; index++) {
    const { settings, space, bound } = layers[index];
    if (weights[index] <= 0 || settings.mode !== "blend" || settings.member) continue;
    // The first layer is the mean so far, so it is sampled straight into the result.
    sample(mixer, index, bench, isFirst ? out : values, isFirst ? totals : shares);
    if (!isFirst) average(layout, out, totals, values, shares);
    isFirst = false;
    if (!space && !bound.bond.mask && bound.feedIn(mixer.sink()).isWhole) least += weights[index];
  }
  if (isFirst) totals.fill(0, 0, layout.kinds.length);
  return least >= 1;
}

function mixOnTop(mixer: Mixable, mode: LayerMode, layout: Layout, bench: Bench, out: Float64Array): void {
  const { layers } = mixer;
  const { values, shares, weights } = bench;
  for (let index = 0; index < layers.length; index++) {
    const { settings } = layers[index];
    if (settings.mode !== mode || settings.member || weights[index] <= 0) continue;
    sample(mixer, index, bench, values, shares);
    if (mode === "override") cover(layout, out, values, shares);
    else add(layout, out, values, shares, bench.reference);
  }
}

/** Gives the values of the layer or blend at that index, and in `shares` its masked weight in each slot. */
function sample(mixer: Mixable, index: number, bench: Bench, out: Float64Array, shares: Float64Array): void {
  if (mixer.layers[index].space) sampleBlend(mixer, index, bench, out, shares);
  else sampleLayer(mixer, index, bench, out, shares);
}

function sampleBlend(mixer: Mixable, index: number, bench: Bench, out: Float64Array, shares: Float64Array): void {
  const { layout } = mixer.sink();
  const { memberValues, memberShares, weights } = bench;
  let isFirst = true;
  for (let member = index + 1; member <= index + mixer.layers[index].members.length; member++) {
    if (weights[member] === 0) continue;
    sampleLayer(mixer, member, bench, isFirst ? out : memberValues, isFirst ? shares : memberShares);
    if (!isFirst) average(layout, out, shares, memberValues, memberShares);
    isFirst = false;
  }
  const weight = weights[index];
  if (weight !== 1) for (let slot = 0; slot < layout.kinds.length; slot++) shares[slot] *= weight;
}

/** An additive layer gives its differences. */
function sampleLayer(mixer: Mixable, index: number, bench: Bench, out: Float64Array, shares: Float64Array): void {
  const sink = mixer.sink();
  const layer = mixer.layers[index];
  const { ids, slots, isWhole } = layer.bound.feedIn(sink);
  const { mask } = layer.bound.bond;
  const weight = bench.weights[index];
  const count = sink.layout.kinds.length;
  const usual = isWhole ? weight : 0;
  for (let slot = 0; slot < count; slot++) shares[slot] = usual;
  if (mask) for (let at = 0; at < slots.length; at++) shares[slots[at]] = weight * mask[ids[at]];
  else if (!isWhole) for (let at = 0; at < slots.length; at++) shares[slots[at]] = weight;
  bench.time[0] = bench.times[index];
  sampleClip(mixer, layer, bench.time, out);
  if (layer.settings.mode !== "additive") {
    mixer.odometer?.tracksOf(layer).holdInPlace(out, layer.bound.feedIn(sink).places);
    return;
  }
  bench.time[0] = 0;
  sampleClip(mixer, layer, bench.time, bench.reference);
  if (layer.settings.reference) writeReference(layer.settings.reference, layer.bound, sink, bench.reference);
  subtract(sink.layout, out, bench.reference, shares);
}

/** The components that a track lacks, and a value whose easing throws, are those of the rest pose. */
function sampleClip(mixer: Mixable, { bound, transport }: LayerContent, time: Float64Array, out: Float64Array): void {
  const sink = mixer.sink();
  if (bound.feedIn(sink).isNarrow) copyRest(sink.layout, mixer.restValues(), out);
  const failed = bound.sample(sink, time, out, transport.world);
  if (failed) copyRest(sink.layout, mixer.restValues(), out, failed);
}

/** Copies every slot, or those that begin at `places`. */
function copyRest({ starts, ends }: Layout, rest: Float64Array, out: Float64Array, places?: Set<number>): void {
  for (let slot = 0; slot < starts.length; slot++) {
    if (!places || places.has(starts[slot])) for (let at = starts[slot]; at < ends[slot]; at++) out[at] = rest[at];
  }
}
