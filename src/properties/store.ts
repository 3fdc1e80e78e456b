import { views } from "../time/targets.js";

/** A key of an animated object: a property's name, or an index. */
export type Key = string | number;

/** The innermost object of an animated property. */
export type Holder = Record<Key, unknown>;

export function isList(object: object): boolean {
  return Array.isArray(object) || ArrayBuffer.isView(object);
}

/** The holder and key by which the engine knows a property. They differ from the user's only for one of `views`. */
export function locateKey(holder: object, key: Key): [holder: Holder, key: Key] {
  const view = typeof key === "number" ? views.get(holder) : undefined;
  return view ? [view.array as Holder, view.offset + (key as number)] : [holder as Holder, key];
}

/** The key under which a holder has the property of that name: in a list, an index. */
export function keyIn(holder: object, name: string): Key {
  return isList(holder) && +name >= 0 ? +name : name;
}

/**
 * The one place that writes a number to an animated property. A store site that has seen many names is several
 * times slower than one that has seen a single name, and allocates, so each common name has a site of its own.
 * The number comes in a typed array for the same reason as in `applyEase`.
 */
export function store(holder: Holder, key: Key, numbers: Float64Array, at: number, spare = 0): void {
  const value = numbers[at];
  if (typeof key === "number") holder[key] = value;
  else if (key === "x") holder.x = value;
  else if (key === "y") holder.y = value;
  else if (key === "z") holder.z = value;
  else if (key === "alpha") holder.alpha = value;
  else if (key === "opacity") holder.opacity = value;
  else if (key === "rotation") holder.rotation = value;
  else if (key === "angle") holder.angle = value;
  else if (key === "scale") holder.scale = value;
  else if (key === "width") holder.width = value;
  else if (key === "height") holder.height = value;
  else if (key === "value") holder.value = value;
  else storeUnusual(holder, key, numbers, at, spare);
}

/** Other names take turns at a few spare sites. It is a switch because minifiers would merge equal branches of an if. */
function storeUnusual(holder: Holder, key: string, numbers: Float64Array, at: number, spare: number): void {
  switch (spare & 7) {
    case 1:
      holder[key] = numbers[at];
      return;
    case 2:
      holder[key] = numbers[at];
      return;
    case 3:
      holder[key] = numbers[at];
      return;
    case 4:
      holder[key] = numbers[at];
      return;
    case 5:
      holder[key] = numbers[at];
      return;
    case 6:
      holder[key] = numbers[at];
      return;
    case 7:
      holder[key] = numbers[at];
      return;
    default:
      holder[key] = numbers[at];
  }
}

/** Reads a number into `cell[0]`. The names that are most often shaken have sites of their own, as in `store`. */
export function load(holder: Holder, key: Key, cell: Float64Array): void {
  const numbers = holder as Record<Key, number>;
  if (typeof key === "number") cell[0] = numbers[key];
  else if (key === "x") cell[0] = numbers.x;
  else if (key === "y") cell[0] = numbers.y;
  else if (key === "z") cell[0] = numbers.z;
  else if (key === "rotation") cell[0] = numbers.rotation;
  else if (key === "angle") cell[0] = numbers.angle;
  else cell[0] = numbers[key];
}

/** A skeleton's positions and scales, in one call. */
export function storeVector(holder: Holder, numbers: Float64Array, at: number): void {
  holder.x = numbers[at];
  holder.y = numbers[at + 1];
  holder.z = numbers[at + 2];
}

/** For a three.js quaternion, which works out its Euler angles again at every write. */
export function storeTogether(holder: Holder, numbers: Float64Array, at: number): void {
  (holder as { set(...values: number[]): void }).set(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
}
