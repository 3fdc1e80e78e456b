import type { Sink } from "./stream.js";

const view = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

// Words that stand for a token's type. Whole numbers go in as they are, so these are unlikely ones.
const FRACTION = 0x5bd1e995;
const NOT_A_NUMBER = 0x27d4eb2f;
const FALSE = 0x165667b1;

/** A hash of 64 bits, in two lanes. It finds differences and damage, and is no defence against forgery. */
export class Hash implements Sink {
  // In a typed array, as a field of 32 bits may be allocated at each write.
  readonly #lanes = Int32Array.of(0x243f6a88, 0x13198a2e);

  /** Each step can be undone, so a change of one word always changes the result. */
  #add(word: number): void {
    const lanes = this.#lanes;
    const first = Math.imul(lanes[0] ^ word, 0x9e3779b1);
    const second = Math.imul(lanes[1] + first, 0x85ebca6b);
    lanes[0] = first ^ (first >>> 15);
    lanes[1] = second ^ (second >>> 13);
  }

  number(value: number): void {
    if ((value | 0) === value && 1 / value !== -Infinity) this.#add(value);
    // Engines differ in the bits of a NaN.
    else if (Number.isNaN(value)) this.#add(NOT_A_NUMBER);
    else {
      view.setFloat64(0, value);
      this.#add(FRACTION);
      this.#add(view.getInt32(0));
      this.#add(view.getInt32(4));
    }
  }

  flag(value: boolean): void {
    this.#add(value ? FALSE + 1 : FALSE);
  }

  text(value: string): void {
    this.#add(value.length);
    for (let at = 0; at < value.length; at++) this.#add(value.charCodeAt(at));
  }

  bytes(value: Uint8Array): void {
    const words = new DataView(value.buffer, value.byteOffset, value.length);
    let at = 0;
    this.#add(value.length);
    for (; at + 4 <= value.length; at += 4) this.#add(words.getInt32(at, true));
    for (; at < value.length; at++) this.#add(value[at]);
  }

  /** Ends it, and gives the two lanes as unsigned numbers. */
  finish(): number[] {
    for (let round = 0; round < 2; round++) this.#add(this.#lanes[1]);
    return Array.from(this.#lanes, (lane) => lane >>> 0);
  }
}
