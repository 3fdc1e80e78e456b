import { checkFinite, checkOneOf, checkOptions, isObject, refuse } from "../checks/arguments.js";
import { componentKeys } from "../clips/binding.js";
import { readVector } from "../clips/key-reader.js";
import type { Track } from "../clips/track.js";
import { inverse, multiply, turnTowards } from "../curves/quaternion.js";
import { hypot } from "../math/index.js";

/** Whether an end of a retargeted track goes where it is told ("absolute"), or moves with the other end. */
export type FrameMode = "absolute" | "relative";

/** The modes of a timeline's two ends. They cannot both be "relative". */
export interface FrameModes {
  /** "absolute" by default. */
  readonly start: FrameMode;
  /** "absolute" by default. */
  readonly end: FrameMode;
}

/** A track's value: a number, all its components, or those of `{ x, y, z, w }` that should change. */
export type TrackValue = number | ArrayLike<number> | { x?: number; y?: number; z?: number; w?: number };

/** Where a track should begin and end. What is left out stays as it was last set, and `null` clears it. */
export interface RetargetOptions {
  /** The value at the span's start. */
  from?: TrackValue | null;
  /** The value at the span's end. */
  to?: TrackValue | null;
  /** "stretch" (the default) scales the motion. "warp" adds a correction, so it keeps arcs, and in mid-play the present value. */
  fit?: "stretch" | "warp";
}

/** What a track has been told. A component that was left out is NaN. */
export interface Aim {
  readonly from: Float64Array | undefined;
  readonly to: Float64Array | undefined;
  readonly fit: "stretch" | "warp";
  /** Where a warp in mid-play keeps the value: the fraction of the span, and the correction there. */
  readonly knot?: { readonly at: number; readonly correction: Float64Array };
}

export function readFrameModes(modes: FrameModes): FrameModes {
  const { start = "absolute", end = "absolute" } = checkOptions(modes, ["start", "end"]);
  checkOneOf("frameModes.start", start, ["absolute", "relative"]);
  checkOneOf("frameModes.end", end, ["absolute", "relative"]);
  if (start === "relative" && end === "relative") {
    throw new RangeError('frameModes cannot be "relative" at both ends: nothing would be left to aim.');
  }
  return Object.freeze({ start, end });
}

export function readAim(track: Track, options: RetargetOptions, old: Aim | undefined): Aim {
  if (track.property === "visible")
    throw new TypeError(`Track ${track.id} is a visible track, which cannot be retargeted.`);
  const { from, to, fit = old?.fit ?? "stretch" } = options;
  return {
    from: from === undefined ? old?.from : readValue("from", from, track),
    to: to === undefined ? old?.to : readValue("to", to, track),
    fit: checkOneOf("fit", fit, ["stretch", "warp"]),
  };
}

function readValue(name: string, value: TrackValue | null, { width, property }: Track): Float64Array | undefined {
  if (value === null) return undefined;
  let numbers: Float64Array;
  if (!isObject(value) || ("length" in value && typeof value.length === "number"))
    numbers = Float64Array.from(readVector(name, value, width));
  else {
    const keys = componentKeys(value, width);
    if (!keys.some(Boolean)) refuse(name, "a number, an array or { x, y, z, w }", value);
    numbers = Float64Array.from({ length: width }, (_, index) => {
      const key = keys[index];
      return key === undefined ? Number.NaN : checkFinite(`${name}.${key}`, (value as Record<string, unknown>)[key]);
    });
  }
  if (property === "orientation" && !(hypot(...numbers) > 0)) refuse(name, "a whole quaternion that is not 0", value);
  return numbers;
}

const ONLY_FIRST = new Int32Array(1);
const fraction = new Float64Array(1);
const turn = new Float64Array(4);

/** Bends a track's authored values, which run from A to B, to run from S to T. */
export class Bend {
  readonly #a: Float64Array;
  readonly #b: Float64Array;
  readonly #s: Float64Array;
  readonly #t: Float64Array;
  /** The corrections at the two ends: differences, or for an orientation rotations. */
  readonly #first: Float64Array;
  readonly #last: Float64Array;
  readonly #knot: Aim["knot"];
  readonly #stretches: boolean;
  readonly #turns: boolean;
  readonly #least: number;

  /** Undefined if the modes ignore all that was given. */
  static of(track: Track, aim: Aim, modes: FrameModes, a: Float64Array, b: Float64Array): Bend | undefined {
    const from = modes.start === "absolute" ? aim.from : undefined;
    const to = modes.end === "absolute" ? aim.to : undefined;
    return from || to ? new Bend(track, { ...aim, from, to }, modes, a, b) : undefined;
  }

  private constructor({ property }: Track, aim: Aim, modes: FrameModes, a: Float64Array, b: Float64Array) {
    this.#a = a;
    this.#b = b;
    this.#turns = property === "orientation";
    this.#least = property === "scale" ? 0 : -Infinity;
    this.#knot = aim.knot;
    this.#stretches = aim.fit === "stretch" && modes.start === modes.end;
    this.#s = withGiven(a, aim.from);
    this.#t = withGiven(b, aim.to);
    this.#first = correctionOf(property, a, this.#s);
    this.#last = correctionOf(property, b, this.#t);
    if (modes.start === "relative") {
      this.#first = this.#last;
      this.#s = this.#corrected(a, this.#last);
    } else if (modes.end === "relative") {
      this.#last = this.#first;
      this.#t = this.#corrected(b, this.#first);
    }
  }

  #corrected(value: Float64Array, correction: Float64Array): Float64Array {
    if (!this.#turns) return value.map((component, index) => component + correction[index]);
    const result = new Float64Array(4);
    multiply(correction, 0, value, 0, result, 0);
    return result;
  }

  /** Bends the value at `value[at]`, which belongs to the fraction of the span in `progress[0]`. */
  apply(value: Float64Array, at: number, progress: Float64Array): void {
    const w = progress[0];
    const knot = this.#knot;
    const before = knot !== undefined && w < knot.at;
    const early = knot === undefined || before ? this.#first : knot.correction;
    const late = before ? knot.correction : this.#last;
    fraction[0] = knot === undefined ? w : before ? w / knot.at : (w - knot.at) / (1 - knot.at);
    const end = w === 0 ? this.#s : w === 1 ? this.#t : undefined;
    if (this.#turns) {
      if (end) value.set(end, at);
      else if (knot || !same(this.#a, this.#s) || !same(this.#b, this.#t)) {
        turn.set(early);
        turnTowards(turn, late, ONLY_FIRST, ONLY_FIRST, fraction);
        multiply(turn, 0, value, at, value, at);
      }
      return;
    }
    for (let index = 0; index < this.#a.length; index++) {
      const a = this.#a[index];
      const b = this.#b[index];
      const s = this.#s[index];
      const t = this.#t[index];
      if (s === a && t === b && !knot?.correction[index]) continue;
      let bent = value[at + index];
      if (this.#stretches && a === b) bent = t;
      else if (end) bent = end[index];
      else if (this.#stretches) bent = s + ((bent - a) * (t - s)) / (b - a);
      else bent += early[index] + (late[index] - early[index]) * fraction[0];
      value[at + index] = Math.max(this.#least, bent);
    }
  }
}

/** What takes the authored value to the wanted one. */
export function correctionOf(property: string, authored: Float64Array, wanted: Float64Array): Float64Array {
  if (property !== "orientation") return wanted.map((component, index) => component - authored[index]);
  const rotation = inverse(authored, 0);
  multiply(wanted, 0, rotation, 0, rotation, 0);
  return rotation;
}

export function withGiven(authored: Float64Array, given: Float64Array | undefined): Float64Array {
  return authored.map((component, index) =>
    given === undefined || Number.isNaN(given[index]) ? component : given[index],
  );
}

function same(a: Float64Array, b: Float64Array): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];
}
