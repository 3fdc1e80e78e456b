import { NO_NUMBERS } from "../field-types.js";
import { quote } from "../quote.js";

/** Throws the error for a fault at an index of the scanned text. */
export type Fail = (reason: string, at: number) => never;

const [SPACE, NO_BREAK_SPACE, HASH, PLUS, COMMA, MINUS, POINT, ZERO, NINE] = Array.from(" \u00a0#+,-.09", (character) =>
  character.charCodeAt(0),
);
// The grammar forbids a few more characters in names, but exporters write them.
const WORD = /[^\0- \u00a0"#,.[\]{}]+/y;
const NUMBER = /[+-]?(?:0[xX][\da-fA-F]+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)(?![\w.])/y;
const TOKEN = /[^\s,[\]{}]{1,61}|./sy;
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** Reads the tokens of the Classic encoding, which are also those of an XML attribute. */
export class Scanner {
  /** Where the next token begins. */
  at = 0;
  readonly #text: string;
  readonly #fail: Fail;
  #numbers = NO_NUMBERS;
  // Before X3D 4, "#/*" began a comment of one line, and it still does when no "*/#" follows.
  #lacksBlockEnd = false;

  constructor(text: string, fail: Fail) {
    this.#text = text;
    this.#fail = fail;
    this.#moveTo(0);
  }

  get atEnd(): boolean {
    return this.at >= this.#text.length;
  }

  get atNumber(): boolean {
    const code = this.#text.charCodeAt(this.at);
    return (code >= ZERO && code <= NINE) || code === MINUS || code === POINT || code === PLUS;
  }

  sees(character: string): boolean {
    return this.#text[this.at] === character;
  }

  take(character: string): boolean {
    const seen = this.sees(character);
    if (seen) this.#moveTo(this.at + 1);
    return seen;
  }

  expect(character: string): void {
    if (!this.take(character)) this.unexpected(`"${character}"`);
  }

  /** The next word, which stays unread, or "" if something else comes next. */
  peekWord(): string {
    return this.#match(WORD);
  }

  takeWord(word: string): boolean {
    const seen = this.#text.startsWith(word, this.at) && this.peekWord() === word;
    if (seen) this.#moveTo(this.at + word.length);
    return seen;
  }

  word(expected: string): string {
    const word = this.peekWord() || this.unexpected(expected);
    this.#moveTo(this.at + word.length);
    return word;
  }

  string(): string {
    const text = this.#text;
    const start = this.at;
    if (!this.sees('"')) this.unexpected("a string in quotes");
    let end = start + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === "\\" ? 2 : 1;
    if (end >= text.length) this.fail("this string has no closing quote.");
    this.#moveTo(end + 1);
    return text.slice(start + 1, end).replace(/\\(["\\])/g, "$1");
  }

  /** Reads all the numbers that come next. The result is overwritten by the next call. */
  numbers(): Float64Array {
    let count = 0;
    while (this.atNumber) {
      if (count === this.#numbers.length) {
        const larger = new Float64Array(count * 2 + 4);
        larger.set(this.#numbers);
        this.#numbers = larger;
      }
      this.#numbers[count++] = this.#number();
    }
    return this.#numbers.subarray(0, count);
  }

  unexpected(expected: string): never {
    this.fail(`expected ${expected}, but found ${this.atEnd ? "the end" : quote(this.#match(TOKEN))}.`);
  }

  fail(reason: string, at = this.at): never {
    return this.#fail(reason, at);
  }

  // A fast path for geometry, which is millions of short decimals. 1.25 is read as 125 / 100, with no substring.
  // With up to 15 digits both numbers are exact, so the result is the same as `Number` gives.
  #number(): number {
    const text = this.#text;
    const negative = text.charCodeAt(this.at) === MINUS;
    let end = negative ? this.at + 1 : this.at;
    let whole = 0;
    let digits = 0;
    let point = -1;
    let code = text.charCodeAt(end);
    for (; ; code = text.charCodeAt(++end)) {
      if (code >= ZERO && code <= NINE) {
        whole = whole * 10 + (code - ZERO);
        digits++;
      } else if (code === POINT && point < 0) point = digits;
      else break;
    }
    if (digits === 0 || digits > EXACT_DIGITS || (code > SPACE && code !== COMMA)) return this.#anyNumber();
    this.#moveTo(end);
    return (negative ? -whole : whole) / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
  }

  #anyNumber(): number {
    const token = this.#match(NUMBER) || this.unexpected("a number");
    const size = Number(token.replace(/^[+-]/, ""));
    if (size === Infinity) this.fail(`the number ${quote(token)} is too large.`);
    this.#moveTo(this.at + token.length);
    return token[0] === "-" ? -size : size;
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.test(this.#text) ? this.#text.slice(this.at, pattern.lastIndex) : "";
  }

  /** Goes to the first token at or after `start`. Commas and no-break spaces count as white space. */
  #moveTo(start: number): void {
    const text = this.#text;
    let at = start;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code <= SPACE || code === COMMA || code === NO_BREAK_SPACE) at++;
      else if (code === HASH) at = this.#endOfComment(at);
      else break;
    }
    this.at = at;
  }

  #endOfComment(start: number): number {
    const text = this.#text;
    if (text.startsWith("#/*", start) && !this.#lacksBlockEnd) {
      const end = text.indexOf("*/#", start + 3);
      if (end >= 0) return end + 3;
      this.#lacksBlockEnd = true;
    }
    const end = text.indexOf("\n", start);
    return end < 0 ? text.length : end;
  }
}
