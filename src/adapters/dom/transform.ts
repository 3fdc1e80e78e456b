import { computedText } from "./computed-style.js";
import { hasInline, keepInline, withInline } from "./inline-style.js";
import { IDENTITY, type Pose, poseToText, readPose, SCALE, SCALE_X, SCALE_Y } from "./pose.js";
import type { StyledElement, Value, Writable } from "./slot.js";

/** A pose as text, and a function that gives the element the inline declaration that it had with that pose. */
type Stand = [text: string, putBack: () => void];

/** An element's `transform`, as parts that move independently. */
export class Transform implements Writable, Pose {
  pending = false;
  next: Writable | undefined;
  // It is its own pose, which saves each frame a fetch from memory.
  parts!: Value[];
  before!: string;
  after!: string;
  readonly #element: StyledElement;
  readonly #style: CSSStyleDeclaration;
  written = "";
  /** The transform that was found on the page, before any part was written. */
  found!: string;
  #foundStand!: Stand;
  /** What is written for a pose that does nothing, since any transform at all traps the children that are fixed. */
  #blank = "";
  /** Whether `scale` has been given a value. Until then, `scaleX` and `scaleY` may take over a uniform scale. */
  #usesScale = false;

  constructor(element: StyledElement) {
    this.#element = element;
    this.#style = element.style;
  }

  take(part: number, value: Value): boolean {
    if (!this.parts) this.#read();
    this.use(part);
    if (value === this.#partOf(this, part)) return false;
    this.parts[part] = value;
    if (value === "") this.#handBack(part);
    return value !== "";
  }

  write(): void {
    const text = poseToText(this);
    this.written = text === IDENTITY ? this.#blank : text;
    this.#style.transform = this.written;
  }

  /** Notes that a part is about to be given a value. */
  use(part: number): void {
    if (part === SCALE) this.#usesScale = true;
  }

  /** A part as it stands. */
  peek(part: number): Value {
    return this.#read().parts[part];
  }

  /** A part as an animation of it starts, which for `scaleX` and `scaleY` may take in a uniform scale. */
  start(part: number): Value {
    return this.#partOf(this.#read(), part);
  }

  inSheets(part: number): Value {
    return this.#partOf(this.#ofSheets(), part);
  }

  /** Notes a part, and gives a function that puts it back. */
  keep(part: number): () => void {
    const value = this.start(part);
    const stand = this.#stand();
    return () => {
      this.#read();
      this.take(part, value);
      this.#writeOr(stand, this.#foundStand);
    };
  }

  /** The pose, read anew from the page unless that still has what was written. */
  #read(): Pose {
    if (!this.pending && !hasInline(this.#element, "transform", this.written)) {
      const text = computedText(this.#element, "transform");
      if (this.written || text !== this.found) {
        Object.assign(this, readPose(text));
        this.written = "";
        this.found = text;
        this.#foundStand = this.#stand();
        this.#blank = text.includes("(") || this.#style.transform ? "none" : "";
      }
    }
    return this;
  }

  /** From "scale(0)" the two axes could never grow, and so such a scale passes to them when they are first used. */
  #partOf(pose: Pose, part: number): Value {
    const parts = pose.parts as number[];
    if ((part === SCALE_X || part === SCALE_Y) && !this.#usesScale) {
      parts[SCALE_X] *= parts[SCALE];
      parts[SCALE_Y] *= parts[SCALE];
      parts[SCALE] = 1;
    }
    return parts[part];
  }

  #handBack(part: number): void {
    const sheets = this.#ofSheets();
    this.parts[part] = this.#partOf(sheets, part);
    this.#writeOr([poseToText(sheets), () => this.#style.setProperty("transform", "")]);
  }

  /** The pose that the style sheets alone give. */
  #ofSheets(): Pose {
    return readPose(withInline(this.#element, "transform", "", () => computedText(this.#element, "transform")));
  }

  #stand(): Stand {
    return [poseToText(this), keepInline(this.#element, "transform")];
  }

  /** Writes the pose, or goes back to the first of `stands` that has it. */
  #writeOr(...stands: Stand[]): void {
    this.write();
    stands.find(([text]) => text === poseToText(this))?.[1]();
  }
}
