import { checkFinite, refuse } from "../checks/arguments.js";
import type { Blend } from "../properties/adapter.js";
import type { Holder } from "../properties/store.js";

/** How one number moves. Like every motion it is immutable data, and its methods only compute. */
export interface NumberMotion {
  readonly type: string;
  /** The end of a straight line, or a blend, for the property whose start value is `starts[index]`. */
  plan(starts: readonly number[], index: number): number | Blend;
  /** Only for a way that has a length: the seconds that it takes at `speed`. It refuses what contradicts that. */
  durationAt?(speed: number, motions: readonly unknown[], duration: unknown): number;
}

/** How the numbers of one object move together, as those of a quaternion do. */
export interface ObjectMotion {
  /** The motion of each of the holder's properties, by name, and the explicit start values under the same names. */
  split(holder: Holder, from: Holder | undefined): [props: Record<string, NumberMotion>, from: Holder | undefined];
}

/** The data behind a `Motion`, or undefined for any other value. */
export let dataOf: (value: unknown) => NumberMotion | ObjectMotion | undefined;

/** A way for a property to move, other than straight to a number, such as `by`, `through` or `along`. */
export class Motion<Kind extends "number" | "quaternion" | "path" | "text" = "number"> {
  /** What it moves: a number, a quaternion, a point, or CSS text. */
  readonly kind: Kind;
  readonly #data: NumberMotion | ObjectMotion;

  static {
    dataOf = (value) => (value instanceof Motion ? value.#data : undefined);
  }

  /** @internal */
  constructor(kind: Kind, data: NumberMotion | ObjectMotion) {
    this.kind = kind;
    this.#data = data;
  }
}

/** Moves a number by `amount` from its start value. */
export function by(amount: number): Motion {
  return new Motion("number", new By(checkFinite("amount", amount)));
}

export class By implements NumberMotion {
  readonly type = "by";

  constructor(readonly amount: number) {}

  plan(starts: readonly number[], index: number): number {
    return starts[index] + this.amount;
  }
}

/** Moves a number from its start value through `values`, evenly spaced in time. The easing spans the whole way. */
export function through(...values: number[]): Motion;
/** The same with CSS text among the values, for a property of `style(element)`. */
export function through(...values: (number | string)[]): Motion<"text">;
export function through(...values: (number | string)[]): Motion<"number" | "text"> {
  if (values.length === 0) refuse("the number of values", "1 or more", 0);
  for (const [index, value] of values.entries()) if (typeof value !== "string") checkFinite(`values[${index}]`, value);
  return new Motion(values.some((value) => typeof value === "string") ? "text" : "number", new Through(values));
}

export class Through implements NumberMotion {
  readonly type = "through";

  constructor(readonly values: readonly (number | string)[]) {}

  plan(starts: readonly number[], index: number): Blend {
    return new ThroughBlend(Float64Array.of(starts[index], ...(this.values as number[])));
  }
}

class ThroughBlend implements Blend {
  constructor(readonly points: Float64Array) {}

  at(cell: Float64Array): void {
    const { points } = this;
    const place = cell[0] * (points.length - 1);
    const leg = Math.min(Math.max(Math.floor(place), 0), points.length - 2);
    const fraction = place - leg;
    cell[0] = fraction === 1 ? points[leg + 1] : points[leg] + (points[leg + 1] - points[leg]) * fraction;
  }
}

/** Blends a packed RGB number, such as 0xff8000, channel by channel. */
export function colorTo(color: number): Motion {
  if (color !== (color & 0xffffff)) refuse("color", "a whole number from 0 to 0xffffff", color);
  return new Motion("number", new ColorTo(color));
}

export class ColorTo implements NumberMotion {
  readonly type = "colorTo";

  constructor(readonly color: number) {}

  plan(starts: readonly number[], index: number): Blend {
    return new ColorBlend(starts[index], this.color);
  }
}

class ColorBlend implements Blend {
  constructor(
    readonly from: number,
    readonly to: number,
  ) {}

  at(cell: Float64Array): void {
    let blended = 0;
    for (let shift = 0; shift < 24; shift += 8) {
      const from = (this.from >> shift) & 255;
      const channel = Math.round(from + (((this.to >> shift) & 255) - from) * cell[0]);
      blended |= Math.min(255, Math.max(0, channel)) << shift;
    }
    cell[0] = blended;
  }
}
