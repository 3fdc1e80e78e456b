import { checkFinite, checkObject, checkOneOf, isObject, refuse } from "../checks/arguments.js";
import type { BezierHandles } from "../curves/bezier.js";
import { LINEAR, readyEase } from "../curves/easing.js";
import type { KeyData, Segment, Timing } from "../curves/key-curve.js";
import { Spline } from "../curves/spline.js";
import { toSeconds, toUnits } from "../time/grid.js";
import type { Key, KeyColumns, KeyEase, Keys } from "./track-init.js";

/** How a property's values behave between keys. */
export type ValueKind = "vector" | "rotation" | "switch";

const HOLDS: readonly Segment[] = [{ timings: ["hold"] }];
const KEY_FIELDS = ["time", "value", "ease", "path", "inTangent", "outTangent"];
const COLUMN_FIELDS = ["times", "values", "ease", "inTangents", "outTangents"];

export function kindOf(property: string): ValueKind {
  return property === "orientation" ? "rotation" : property === "visible" ? "switch" : "vector";
}

/** Checks keys and packs them for sampling, with their times on the grid. One reader serves one clip. */
export class KeyReader {
  readonly #timesByContent = new Map<string, Float64Array>();
  readonly #timesBySource = new Map<object, Float64Array>();
  readonly #numbersBySource = new Map<object, Float64Array>();

  read(where: string, keys: Keys, kind: ValueKind): KeyData {
    const data = isKeyList(keys)
      ? this.#readList(where, keys, kind)
      : this.#readColumns(where, checkFields(where, keys, COLUMN_FIELDS));
    const width = data.values.length / data.times.length;
    const needed = { vector: width, rotation: 4, switch: 1 }[kind];
    if (width !== needed) refuse(`the number of components in ${where}`, `${needed} for this property`, width);
    const { times, values, inTangents, outTangents } = data;
    const segments = kind === "switch" ? HOLDS : data.segments;
    return { times, values, rotation: kind === "rotation", segments, inTangents, outTangents };
  }

  #readColumns(where: string, { times, values, ease = "linear", inTangents, outTangents }: KeyColumns): KeyData {
    const keyTimes = cached(this.#timesBySource, checkObject(`${where}.times`, times), () =>
      this.#readTimes(where, times.length, (index) => [`${where}.times[${index}]`, times[index]]),
    );
    const column = (name: string, source: ArrayLike<number> | undefined): Float64Array => {
      const label = `${where}.${name}`;
      const length = checkLength(label, source, countNumbers(`${where}.values`, values));
      return cached(this.#numbersBySource, source as object, () =>
        copyNumbers(label, source, length, new Float64Array(length), 0),
      );
    };
    const data = { times: keyTimes, values: column("values", values) };
    if (data.values.length % keyTimes.length !== 0) {
      refuse(`${where}.values.length`, `a multiple of the ${keyTimes.length} times`, data.values.length);
    }
    const timings = [readTiming(`${where}.ease`, ease)];
    if (!inTangents && !outTangents) return timings[0] === LINEAR ? data : { ...data, segments: [{ timings }] };
    const tangents = { inTangents: column("inTangents", inTangents), outTangents: column("outTangents", outTangents) };
    return { ...data, ...tangents, segments: [{ timings, tangents: true }] };
  }

  #readList(where: string, keys: readonly Key[], kind: ValueKind): KeyData {
    const times = this.#readTimes(where, keys.length, (index) => [
      `${where}[${index}].time`,
      checkFields(`${where}[${index}]`, keys[index], KEY_FIELDS).time,
    ]);
    const width = countNumbers(`${where}[0].value`, keys[0].value);
    const column = (field: "value" | "inTangent" | "outTangent"): Float64Array => {
      const numbers = new Float64Array(keys.length * width);
      keys.forEach((key, index) => {
        if (field === "value" || key[field] !== undefined) {
          copyNumbers(`${where}[${index}].${field}`, key[field], width, numbers, index * width);
        }
      });
      return numbers;
    };
    const values = column("value");
    const segments = keys.map((_, index) => readSegment(`${where}[${index}]`, keys, index, width, kind));
    if (!segments.some(Boolean)) return { times, values };
    if (!segments.some((segment) => segment?.tangents)) return { times, values, segments };
    return { times, values, segments, inTangents: column("inTangent"), outTangents: column("outTangent") };
  }

  #readTimes(where: string, count: number, timeAt: (index: number) => [name: string, time: number]): Float64Array {
    if (!(count > 0)) refuse(`the number of keys in ${where}`, "1 or more", count);
    const times = new Float64Array(count);
    let fingerprint = 0;
    for (let index = 0; index < count; index++) {
      const [name, time] = timeAt(index);
      times[index] = toSeconds(toUnits(name, time));
      if (times[index] < times[index - 1]) {
        throw new RangeError(
          `${where}: key times go backwards at key ${index} (${time} after ${timeAt(index - 1)[1]}).`,
        );
      }
      fingerprint += times[index] * (index + 1);
    }
    // Tracks with equal times get the very same array, so that a cursor searches it once for all of them.
    const known = cached(this.#timesByContent, `${count} ${fingerprint}`, () => times);
    return known.every((time, index) => time === times[index]) ? known : times;
  }
}

export function cached<K, V>(
  cache: Pick<Map<K, V>, "get" | "has"> & { set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as V;
  const made = make();
  cache.set(key, made);
  return made;
}

function isKeyList(keys: Keys): keys is readonly Key[] {
  return Array.isArray(keys);
}

function readSegment(where: string, keys: readonly Key[], index: number, width: number, kind: ValueKind) {
  const { ease = "linear", path, outTangent } = keys[index];
  const eases = (Array.isArray(ease) && typeof ease[0] !== "number" ? ease : [ease]) as KeyEase[];
  const timings = eases.map((each) => readTiming(`${where}.ease`, each));
  if (index === keys.length - 1) return undefined;

  const tangents = outTangent !== undefined || keys[index + 1].inTangent !== undefined;
  const allowed = path || tangents || kind !== "vector" ? 1 : width;
  if (timings.length !== 1 && timings.length !== allowed) {
    refuse(`the number of eases in ${where}`, allowed === 1 ? "1" : `1 or ${allowed}`, timings.length);
  }
  if (path === undefined) {
    return tangents || timings.length > 1 || timings[0] !== LINEAR ? ({ timings, tangents } as Segment) : undefined;
  }
  if (tangents || kind !== "vector") refuse(`${where}.path`, "left out beside tangents, and on a rotation", path);
  const value = (key: number) => readVector(where, keys[key].value, width);
  const leave = readVector(`${where}.path.leave`, checkObject(`${where}.path`, path).leave, width);
  const arrive = readVector(`${where}.path.arrive`, path.arrive, width);
  return { timings, path: new Spline([{ start: value(index), leave, arrive, end: value(index + 1) }]) } as Segment;
}

function readTiming(name: string, ease: KeyEase): Timing {
  if (ease === "hold") return ease;
  return typeof ease === "object" ? (readVector(name, ease, 4) as unknown as BezierHandles) : readyEase(name, ease);
}

/** Refuses a misspelt field, such as `easing`, which would otherwise do nothing in silence. */
export function checkFields<T>(where: string, fields: T, known: readonly string[]): T {
  for (const name in checkObject(where, fields)) {
    if (!known.includes(name)) checkOneOf(`a field's name in ${where}`, name, known);
  }
  return fields;
}

/** Copies a short vector into a plain array, which takes a fraction of the memory of a typed one. */
export function readVector(name: string, source: unknown, width: number): number[] {
  return copyNumbers(name, source, width, new Array<number>(width), 0);
}

/** Copies a number, a boolean or a list of `width` numbers into `out`, from index `at`. */
function copyNumbers<Out extends number[] | Float64Array>(
  name: string,
  source: unknown,
  width: number,
  out: Out,
  at: number,
): Out {
  checkLength(name, source, width);
  if (!isObject(source)) out[at] = typeof source === "boolean" ? +source : checkFinite(name, source);
  else {
    for (let index = 0; index < width; index++) {
      const number = source[index];
      out[at + index] = Number.isFinite(number) ? (number as number) : checkFinite(`${name}[${index}]`, number);
    }
  }
  return out;
}

function countNumbers(name: string, source: unknown): number {
  if (typeof source === "number" || typeof source === "boolean") return 1;
  const length = isObject(source) ? (source.length as number) : 0;
  return Number.isInteger(length) && length > 0 ? length : refuse(name, "a number or a list of numbers", source);
}

function checkLength(name: string, source: unknown, wanted: number): number {
  const length = countNumbers(name, source);
  return length === wanted ? length : refuse(`the length of ${name}`, `${wanted}`, length);
}
