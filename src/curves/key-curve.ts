import { applyBezier, type BezierHandles } from "./bezier.js";
import type { Cursor, Curve } from "./cursor.js";
import { applyEase, type ReadyEase } from "./easing.js";
import { ARC_SIZE, followArc, measureArc, normalize } from "./quaternion.js";
import type { Spline } from "./spline.js";

/** How progress runs through a segment. */
export type Timing = ReadyEase | BezierHandles | "hold";

/** What shapes the way from one key to the next, other than a straight line at constant speed. */
export interface Segment {
  /** One timing for the whole value, or one for each component. */
  readonly timings: readonly Timing[];
  readonly path?: Spline;
  /** A cubic Hermite curve: the value's change for each unit of time, as it leaves and as it arrives. */
  readonly tangents?: boolean;
}

export interface KeyData {
  /** Never decreasing. Of two keys at one time, the later one stands from that time on. */
  readonly times: Float64Array;
  /** The keys' values, one after another. */
  readonly values: Float64Array;
  /** Whether values are quaternions, which turn along the shorter arc. */
  readonly rotation?: boolean;
  /** One segment for each key, or a single one for all. A missing one is linear. */
  readonly segments?: readonly (Segment | undefined)[];
  /** Laid out like `values`, and read by segments that have `tangents`. */
  readonly inTangents?: Float64Array;
  readonly outTangents?: Float64Array;
}

/** The one key sampler, for every format. Before the first key and from the last, the value holds. */
export class KeyCurve implements Curve {
  readonly width: number;
  readonly data: KeyData;
  readonly #times: Float64Array;
  readonly #values: Float64Array;
  readonly #segments: KeyData["segments"];
  readonly #arcs: Float64Array | undefined;

  constructor(data: KeyData) {
    const { times, values } = data;
    this.width = values.length / times.length;
    this.data = data;
    this.#times = times;
    this.#values = values;
    this.#segments = data.segments;
    if (!data.rotation) return;
    this.#arcs = new Float64Array((times.length - 1) * ARC_SIZE);
    for (let key = 0; key < times.length - 1; key++) {
      measureArc(values, key * 4, values, key * 4 + 4, this.#arcs, key * ARC_SIZE);
    }
  }

  /** A skeleton's straight turns and shifts come first, and small enough to be inlined into the loop over its tracks. */
  sample(cursor: Cursor, out: Float64Array, at: number): void {
    cursor.locate(this.#times);
    const { key, fraction } = cursor;
    const values = this.#values;
    const isStraight = this.#segments === undefined && fraction > 0;
    if (isStraight && this.#arcs !== undefined) {
      out[at] = fraction;
      followArc(values, key * 4, values, key * 4 + 4, this.#arcs, key * ARC_SIZE, out, at);
    } else if (isStraight && this.width === 3) {
      const x = values[key * 3];
      const y = values[key * 3 + 1];
      const z = values[key * 3 + 2];
      out[at] = x + (values[key * 3 + 3] - x) * fraction;
      out[at + 1] = y + (values[key * 3 + 4] - y) * fraction;
      out[at + 2] = z + (values[key * 3 + 5] - z) * fraction;
    } else this.#sampleAny(cursor, out, at);
  }

  #sampleAny(cursor: Cursor, out: Float64Array, at: number): void {
    const { key, fraction } = cursor;
    const segments = this.#segments;
    const segment = segments?.[segments.length === 1 ? 0 : key];
    if (fraction <= 0) this.#copyKey(key, out, at);
    else if (segment !== undefined) this.#followSegment(segment, cursor, out, at);
    else {
      out[at] = fraction;
      this.#blend(key, out, at);
    }
  }

  #copyKey(key: number, out: Float64Array, at: number): void {
    const { width } = this;
    for (let index = 0; index < width; index++) out[at + index] = this.#values[key * width + index];
  }

  /** Goes straight from `key` towards the next, as far as the progress in `out[at]`. */
  #blend(key: number, out: Float64Array, at: number): void {
    const { width } = this;
    const values = this.#values;
    const from = key * width;
    if (this.#arcs !== undefined) {
      followArc(values, from, values, from + 4, this.#arcs, key * ARC_SIZE, out, at);
      return;
    }
    const progress = out[at];
    for (let index = 0; index < width; index++) {
      const start = values[from + index];
      out[at + index] = start + (values[from + width + index] - start) * progress;
    }
  }

  #followSegment({ timings, path, tangents }: Segment, cursor: Cursor, out: Float64Array, at: number): void {
    const { key } = cursor;
    const { width } = this;
    if (timings.length === 1 && timings[0] === "hold") {
      this.#copyKey(key, out, at);
      return;
    }
    for (let index = 0; index < timings.length; index++) {
      const timing = timings[index];
      out[at + index] = timing === "hold" ? 0 : cursor.fraction;
      if (typeof timing === "object") applyBezier(timing, out, at + index);
      else if (timing !== "hold") applyEase(timing, out, at + index);
    }
    if (path) path.follow(out, at);
    else if (tangents) this.#hermite(key, out, at);
    else if (timings.length === 1) this.#blend(key, out, at);
    else {
      for (let index = 0, from = key * width; index < width; index++, from++) {
        out[at + index] = this.#values[from] + (this.#values[from + width] - this.#values[from]) * out[at + index];
      }
    }
  }

  #hermite(key: number, out: Float64Array, at: number): void {
    const { width } = this;
    const { times, values, inTangents, outTangents } = this.data as Required<KeyData>;
    const t = out[at];
    const length = times[key + 1] - times[key];
    const ofChord = t * t * (3 - 2 * t);
    const ofLeaving = t * (1 - t) * (1 - t) * length;
    const ofArriving = t * t * (t - 1) * length;
    for (let index = 0, from = key * width, to = from + width; index < width; index++, from++, to++) {
      const bend = outTangents[from] * ofLeaving + inTangents[to] * ofArriving;
      out[at + index] = values[from] + (values[to] - values[from]) * ofChord + bend;
    }
    if (this.#arcs) normalize(out, at);
  }
}
