import { checkFinite, checkObject } from "../checks/arguments.js";
import { ARC_SIZE, followArc, measureArc } from "../curves/quaternion.js";
import type { Blend } from "../properties/adapter.js";
import { type Holder, isList, type Key } from "../properties/store.js";
import { Motion, type NumberMotion, type ObjectMotion } from "./motion.js";

/** A quaternion, as an object or as [x, y, z, w]. */
export type QuaternionLike = ArrayLike<number> | { x: number; y: number; z: number; w: number };

/** Turns a quaternion to `quaternion` the short way, at constant speed. It ends on exactly those four numbers. */
export function slerpTo(quaternion: QuaternionLike): Motion<"quaternion"> {
  const source = checkObject("quaternion", quaternion) as Holder;
  const end = Float64Array.from(keysOf(source), (key) => checkFinite(`quaternion.${key}`, source[key]));
  return new Motion("quaternion", new Slerp(end));
}

function keysOf(quaternion: object): Key[] {
  return isList(quaternion) ? [0, 1, 2, 3] : ["x", "y", "z", "w"];
}

export class Slerp implements ObjectMotion {
  constructor(readonly end: Float64Array) {}

  split(holder: Holder, from: Holder | undefined): ReturnType<ObjectMotion["split"]> {
    const byKey = <Value>(valueAt: (component: number) => Value) =>
      Object.fromEntries(keysOf(holder).map((key, component) => [key, valueAt(component)]));
    return [
      byKey((component) => new SlerpComponent(this.end, component)),
      from && byKey((component) => from[keysOf(from)[component]]),
    ];
  }
}

export class SlerpComponent implements NumberMotion {
  readonly type = "slerpTo";

  constructor(
    readonly end: Float64Array,
    readonly component: number,
  ) {}

  plan(starts: readonly number[], index: number): Blend {
    const first = index - this.component;
    return new SlerpBlend(Float64Array.from(starts.slice(first, first + 4)), this.end, this.component);
  }
}

const point = /* @__PURE__ */ new Float64Array(4);

class SlerpBlend implements Blend {
  readonly #arc = new Float64Array(ARC_SIZE);

  constructor(
    readonly start: Float64Array,
    readonly end: Float64Array,
    readonly component: number,
  ) {
    measureArc(start, 0, end, 0, this.#arc, 0);
  }

  at(cell: Float64Array): void {
    point[0] = cell[0];
    followArc(this.start, 0, this.end, 0, this.#arc, 0, point, 0);
    cell[0] = (cell[0] === 0 ? this.start : cell[0] === 1 ? this.end : point)[this.component];
  }
}
