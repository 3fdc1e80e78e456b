import { type Binding, locateByBinding, locateByName, type PropertyTarget } from "../clips/binding.js";
import type { Track } from "../clips/track.js";
import { adapterOf } from "../properties/adapter.js";
import { type Bounds, boundsOf, keepWithin } from "../properties/bounds.js";
import { type Holder, type Key, locateKey } from "../properties/store.js";

// The ways in which a value is written.
const EACH = 0;
export const VECTOR = 1;
export const TOGETHER = 2;
export const BOOLEAN = 3;
/** Neighbouring numbers of a `Float64Array`, such as a joint's in a pose. */
export const RUN = 4;

/** One object that a track's value is written to, with the way worked out once. */
export interface Output {
  readonly node: object;
  readonly holder: Holder;
  readonly form: number;
  readonly follower: object | undefined;
  readonly keys: readonly Key[];
  /** The component of the value that each key takes. */
  readonly components: readonly number[];
  readonly factor: number;
  /** By key, if any of them has bounds. */
  readonly bounds: readonly (Bounds | undefined)[] | undefined;
}

/** Where a track's value goes on its node. The list is empty if the node has no place for it. */
export function outputsOf(node: object, track: Track, binding: Binding): Output[] {
  const targets = locateByBinding(node, track, binding) ?? adapterOf(node)?.locate(track) ?? locateByName(node, track);
  return targets.map((target) => outputOf(node, track, target)).filter(({ keys }) => keys.length > 0);
}

function outputOf(node: object, track: Track, target: PropertyTarget): Output {
  const { object, keys: all, factor = 1, together, follower } = target;
  const components: number[] = [];
  const keys: Key[] = [];
  let holder = object as Holder;
  all.forEach((given, component) => {
    if (given === undefined || component >= track.width) return;
    components.push(component);
    [holder, keys[keys.length]] = locateKey(object, given);
  });
  let form = EACH;
  if (track.property === "visible" || typeof holder[keys[0]] === "boolean") form = BOOLEAN;
  else if (factor !== 1) form = EACH;
  else if (together && keys.length === 4) form = TOGETHER;
  else if (all[0] === "x" && all[1] === "y" && all[2] === "z" && keys.length === 3) form = VECTOR;
  else if (holder instanceof Float64Array && keys.every((key, part) => isNext(keys[0], key, components[part], part))) {
    form = RUN;
  }
  const bounds = keys.map((key) => boundsOf(holder, key));
  return { node, holder, form, follower, keys, components, factor, bounds: bounds.some(Boolean) ? bounds : undefined };
}

const isNext = (first: Key, key: Key, component: number, part: number) =>
  typeof first === "number" && key === first + part && component === part;

/** Puts one key's part of the value that begins at `values[at]` into `cell[0]`. */
export function takePart(output: Output, part: number, values: Float64Array, at: number, cell: Float64Array): void {
  cell[0] = values[at + output.components[part]] * output.factor;
  const bounds = output.bounds?.[part];
  if (bounds) keepWithin(bounds, cell);
}

export function writeRun({ holder, keys }: Output, values: Float64Array, at: number): void {
  const first = keys[0] as number;
  for (let part = 0; part < keys.length; part++) (holder as unknown as Float64Array)[first + part] = values[at + part];
}
