// A mixer's rest pose is what it found in each property, laid out like its buffer.
import { cached } from "../clips/key-reader.js";
import type { Holder, Key } from "../properties/store.js";
import type { Layout } from "../timelines/layout.js";
import { BOOLEAN } from "../timelines/output.js";
import type { Sink, Succession } from "../timelines/sink.js";

const restsOfRigs = new WeakMap<Layout, Float64Array>();

/** For a sink that is a `Pose`: the rig's rest pose, which all its mixers share. It must not be changed. */
export function restOfRig({ layout, pose }: Sink): Float64Array {
  return restsOfRigs.get(layout) ?? cached(restsOfRigs, layout, readRig.bind(undefined, layout, pose?.rest));
}

function readRig(layout: Layout, values: Float64Array | undefined): Float64Array {
  const rest = new Float64Array(layout.size);
  const { keys, places } = layout.table();
  for (let index = 0; values && index < keys.length; index++)
    rest[places[index]] = orZero(values[keys[index] as number]);
  return rest;
}

/** The rest pose for the next sink. Only its new properties are read. Undefined stands for `restOfRig`. */
export function carryRest(
  old: Sink,
  oldRest: Float64Array,
  next: Sink,
  { formers }: Succession,
  read: (holder: Holder, key: Key) => unknown,
): Float64Array | undefined {
  const rest = new Float64Array(next.layout.size);
  const { keys, places } = next.layout.table();
  const oldPlaces = old.layout.table().places;
  for (let index = 0; index < keys.length; index++) {
    const former = formers[index];
    const { factor } = next.outputOf(index);
    if (former < 0) rest[places[index]] = orZero(Number(read(next.holderOf(index), keys[index])) / factor);
    else rest[places[index]] = oldRest[oldPlaces[former]] * (old.outputOf(former).factor / factor);
  }
  const shared = next.pose || keys.length === 0 ? restOfRig(next) : undefined;
  return shared?.every((value, at) => Object.is(value, rest[at])) ? undefined : rest;
}

/** Unlike `|| 0`, it keeps -0, so that a property gets back the very bits that were found. */
const orZero = (value: number) => (Number.isNaN(value) ? 0 : value);

/** Whether a property still has what was written to it from `values`, as far as single precision can tell. */
export function stillHolds(sink: Sink, index: number, values: Float64Array): boolean {
  const present = sink.holderOf(index)[sink.keys()[index]];
  const written = sink.partOf(index, values);
  if (sink.outputOf(index).form === BOOLEAN) return present === (written !== 0);
  return Math.fround(Number(present)) === Math.fround(written);
}
