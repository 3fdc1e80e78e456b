import { decompose, perspectiveOf } from "./decompose.js";
import { computedText, hasInline, tryOut } from "./inline-style.js";
import type { Blend } from "./slot.js";
import { round, type Slot, type StyledElement, toText, type Value, type Writable } from "./slot.js";
import { blendTexts, withExactEnds } from "./text-blend.js";

/** Each part of a transform, with the value at which it does nothing. The last four are a clip's `orientation`. */
const NEUTRAL = {
  x: 0,
  y: 0,
  z: 0,
  angleX: 0,
  angleY: 0,
  angle: 0,
  skewX: 0,
  scale: 1,
  scaleX: 1,
  scaleY: 1,
  pivotX: 0,
  pivotY: 0,
  turnX: 0,
  turnY: 0,
  turnZ: 0,
  turnW: 1,
};

export const PARTS = Object.keys(NEUTRAL);

const [X, Y, Z, ANGLE_X, ANGLE_Y, ANGLE, SKEW_X, SCALE, SCALE_X, SCALE_Y, PIVOT_X, PIVOT_Y, TURN] = PARTS.keys();

/** An element's `transform`, as parts that move independently. */
export class Transform implements Writable {
  pending = false;
  readonly element: StyledElement;
  readonly #style: CSSStyleDeclaration;
  readonly #parts: Value[] = Object.values(NEUTRAL);
  #perspective = "";
  /** The text that the parts were taken from or were written as. */
  #text: string | undefined;
  #isWritten = false;
  #origin: "own" | "wanted" | "corner" = "own";

  constructor(element: StyledElement) {
    this.element = element;
    this.#style = element.style;
  }

  read(part: number): Value {
    if (!this.pending && !(this.#isWritten && hasInline(this.element, "transform", this.#text ?? ""))) this.#load();
    return this.#parts[part];
  }

  take(part: number, value: Value): boolean {
    if (this.#text === undefined) this.#load();
    if (this.#origin === "own" && (part === PIVOT_X || part === PIVOT_Y)) this.#origin = "wanted";
    else if (value === this.#parts[part]) return false;
    this.#parts[part] = value;
    return true;
  }

  write(): void {
    if (this.#origin === "wanted") {
      this.#style.transformOrigin = "0 0";
      this.#origin = "corner";
    }
    this.#text = this.#compose();
    this.#isWritten = true;
    this.#style.transform = this.#text;
  }

  #compose(): string {
    const parts = this.#parts as number[];
    let text = this.#perspective + translation(parts);
    if (parts[TURN] || parts[TURN + 1] || parts[TURN + 2]) {
      const axis = parts.slice(TURN, TURN + 3);
      text += ` rotate3d(${axis}, ${round(2 * Math.atan2(Math.hypot(...axis), parts[TURN + 3]))}rad)`;
    }
    if (parts[ANGLE_X]) text += ` rotateX(${round(parts[ANGLE_X])}deg)`;
    if (parts[ANGLE_Y]) text += ` rotateY(${round(parts[ANGLE_Y])}deg)`;
    if (parts[ANGLE]) text += ` rotate(${round(parts[ANGLE])}deg)`;
    if (parts[SKEW_X]) text += ` skewX(${round(parts[SKEW_X])}deg)`;
    const across = parts[SCALE] * parts[SCALE_X];
    const down = parts[SCALE] * parts[SCALE_Y];
    if (across !== down) text += ` scale(${round(across)}, ${round(down)})`;
    else if (across !== 1) text += ` scale(${round(across)})`;
    if (parts[PIVOT_X] || parts[PIVOT_Y])
      text += ` translate(${round(-parts[PIVOT_X])}px, ${round(-parts[PIVOT_Y])}px)`;
    return text;
  }

  #load(): void {
    const text = computedText(this.element, "transform");
    if (text === this.#text && !this.#isWritten) return;
    const matrix = toMatrix(text);
    Object.assign(this.#parts, Object.values({ ...NEUTRAL, ...(matrix && decompose(matrix)) }));
    this.#perspective = matrix ? perspectiveOf(matrix) : "";
    this.#text = text;
    this.#isWritten = false;
  }
}

function translation(parts: Value[]): string {
  const x = parts[X];
  const y = parts[Y];
  // The usual case in one template, since each piece of a text costs an allocation.
  if (typeof x === "number" && typeof y === "number" && !parts[Z]) return `translate(${round(x)}px, ${round(y)}px)`;
  const shift = `${toText(x, "px")}, ${toText(y, "px")}`;
  return parts[Z] ? `translate3d(${shift}, ${toText(parts[Z], "px")})` : `translate(${shift})`;
}

function toMatrix(text: string): DOMMatrix | undefined {
  try {
    return text === "none" ? undefined : new DOMMatrix(text);
  } catch {
    // Outside the document, a relative length such as "50%" has no size.
    return undefined;
  }
}

/** One part of a transform. Only the three shifts take text. */
export class PartSlot implements Slot {
  constructor(
    readonly output: Transform,
    readonly part: number,
  ) {}

  read(): Value {
    return this.output.read(this.part);
  }

  take(value: Value): boolean {
    return this.output.take(this.part, value);
  }

  accepts(value: Value): boolean {
    return typeof value === "number" || (this.part <= Z && CSS.supports("transform", this.#alone(value)));
  }

  compute(value: Value): Value {
    if (typeof value === "number") return value;
    const matrix = toMatrix(tryOut(this.output.element, "transform", "transform", this.#alone(value)));
    return matrix ? matrix.m41 + matrix.m42 + matrix.m43 : value;
  }

  blend(from: Value, to: Value): Blend {
    // In calc(), a var() counts as a length.
    const length = (value: Value) => `calc(${toText(value, "px")})`;
    return withExactEnds(from, to, blendTexts(length(from), length(to), "css"));
  }

  #alone(shift: string): string {
    return `translate${"XYZ"[this.part]}(${shift})`;
  }
}
