import { type Binding, locateByBinding, locateByName, type PropertyTarget } from "../clips/binding.js";
import type { Track } from "../clips/track.js";
import { adapterOf } from "../properties/adapter.js";
import { type Bounds, boundsOf, keepWithin } from "../properties/bounds.js";
import { type Holder, type Key, locateKey, store } from "../properties/store.js";

const EACH = 0;
export const VECTOR = 1;
export const TOGETHER = 2;
const BOOLEAN = 3;

/** One object that a value is written to, with the way worked out once. */
export interface Output {
  /** Where its value begins in a pose, which holds all its driver's values one after another. */
  readonly at: number;
  readonly node: object;
  readonly holder: Holder;
  readonly form: number;
  readonly keys: readonly Key[];
  /** The component of the value that each key takes. */
  readonly components: readonly number[];
  readonly factor: number;
  /** By key, if any of them has bounds. */
  readonly bounds: readonly (Bounds | undefined)[] | undefined;
}

export function outputsOf(at: number, node: object, track: Track, binding: Binding): Output[] {
  const targets: readonly PropertyTarget[] =
    locateByBinding(node, track, binding) ?? adapterOf(node)?.locate(track) ?? locateByName(node, track);
  return targets.map(({ object, keys: all, factor = 1, together }) => {
    const components = all.flatMap((key, component) => (key !== undefined && component < track.width ? component : []));
    const places = components.map((component) => locateKey(object, all[component] as Key));
    const keys = places.map(([, key]) => key);
    const holder = places[0]?.[0] ?? (object as Holder);
    let form = EACH;
    if (track.property === "visible" || typeof holder[keys[0]] === "boolean") form = BOOLEAN;
    else if (factor === 1 && together && keys.length === 4) form = TOGETHER;
    else if (factor === 1 && all.join() === "x,y,z" && keys.length === 3) form = VECTOR;
    const bounds = keys.map((key) => boundsOf(holder, key));
    return { at, node, holder, form, keys, components, factor, bounds: bounds.some(Boolean) ? bounds : undefined };
  });
}

export const isSwitch = ({ form }: Output): boolean => form === BOOLEAN;

const cell = new Float64Array(1);

/** Writes one key's part of a pose. */
export function writePart(output: Output, part: number, pose: Float64Array): void {
  cell[0] = pose[output.at + output.components[part]] * output.factor;
  const bounds = output.bounds?.[part];
  if (bounds) keepWithin(bounds, cell);
  if (output.form === BOOLEAN) output.holder[output.keys[part]] = cell[0] !== 0;
  else store(output.holder, output.keys[part], cell, 0);
}
