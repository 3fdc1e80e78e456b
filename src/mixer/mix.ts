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
  childTime(): number;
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
  // Fractions go from one function to the next in arrays, since V8 allocates for those that are arguments.
  readonly time = new Float64Array(1);
  readonly weight = new Float64Array(1);

  constructor(readonly size: number) {
    const buffer = () => new Float64Array(size);
    [this.values, this.shares, this.totals] = [buffer(), buffer(), buffer()];
    [this.memberValues, this.memberShares, this.reference] = [buffer(), buffer(), buffer()];
  }
}

/** Undefined while it is in use: an easing is the user's code, and may have another mixer write. */
let spare: Bench | undefined;

/** Works out a mixer's values into `out`. `drifts` are added to the layers' weights. It throws what an easing does. */
export function mix(mixer: Mixable, out: Float64Array, drifts?: readonly number[]): void {
  const { layout } = mixer.sink();
  const bench = spare && spare.size >= layout.size ? spare : new Bench(layout.size);
  spare = undefined;
  mixLayers(mixer, "blend", layout, bench, out, drifts);
  fillFromRest(layout, out, bench.totals, mixer.restValues());
  mixLayers(mixer, "override", layout, bench, out, drifts);
  mixLayers(mixer, "additive", layout, bench, out, drifts);
  spare = bench;
}

function mixLayers(
  mixer: Mixable,
  mode: LayerMode,
  layout: Layout,
  bench: Bench,
  out: Float64Array,
  drifts: readonly number[] | undefined,
): void {
  const { layers } = mixer;
  const { values, shares, totals, weight } = bench;
  let isFirst = mode === "blend";
  for (let index = 0; index < layers.length; index++) {
    const layer = layers[index];
    if (layer.settings.mode !== mode || layer.settings.member || !layer.isShown()) continue;
    weight[0] = layer.weightAt(mixer.childTime(), drifts ? drifts[index] : 0);
    if (weight[0] <= 0) continue;
    // The first layer is the mean so far, so it is sampled straight into the result.
    if (layer.space) sampleBlend(mixer, layer, bench, isFirst ? out : values, isFirst ? totals : shares);
    else sampleLayer(mixer, layer, bench, isFirst ? out : values, isFirst ? totals : shares);
    if (isFirst) isFirst = false;
    else if (mode === "blend") average(layout, out, totals, values, shares);
    else if (mode === "override") cover(layout, out, values, shares);
    else add(layout, out, values, shares);
  }
  if (isFirst) totals.fill(0, 0, layout.kinds.length);
}

/** Gives the mean of a blend's members, as `sampleLayer` gives one clip. */
function sampleBlend(mixer: Mixable, blend: LayerContent, bench: Bench, out: Float64Array, shares: Float64Array): void {
  const { layout } = mixer.sink();
  const { memberValues, memberShares } = bench;
  const weight = bench.weight[0];
  const memberWeights = blend.memberWeightsAt(mixer.childTime());
  let isFirst = true;
  for (let index = 0; index < blend.members.length; index++) {
    bench.weight[0] = memberWeights[index];
    if (bench.weight[0] === 0) continue;
    sampleLayer(mixer, blend.members[index], bench, isFirst ? out : memberValues, isFirst ? shares : memberShares);
    if (!isFirst) average(layout, out, shares, memberValues, memberShares);
    isFirst = false;
  }
  for (let slot = 0; slot < layout.kinds.length; slot++) shares[slot] *= weight;
}

/** Gives a clip's values, or for an additive layer its differences, and in `shares` its masked weight in each slot. */
function sampleLayer(mixer: Mixable, layer: LayerContent, bench: Bench, out: Float64Array, shares: Float64Array): void {
  const sink = mixer.sink();
  const { ids, slots } = layer.bound.feedIn(sink);
  const { mask } = layer.bound.bond;
  const weight = bench.weight[0];
  shares.fill(0, 0, sink.layout.kinds.length);
  for (let index = 0; index < slots.length; index++) shares[slots[index]] = mask ? weight * mask[ids[index]] : weight;
  bench.time[0] = layer.transport.contentTime();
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
  if (bound.feedIn(sink).isNarrow) out.set(mixer.restValues());
  const failed = bound.sample(sink, time, out, transport.world);
  if (failed) copyFailed(sink.layout, failed, mixer.restValues(), out);
}

function copyFailed({ starts, kinds }: Layout, failed: Set<number>, rest: Float64Array, out: Float64Array): void {
  for (let slot = 0; slot < kinds.length; slot++) {
    if (failed.has(starts[slot])) out.set(rest.subarray(starts[slot], starts[slot + 1]), starts[slot]);
  }
}
