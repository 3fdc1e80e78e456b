import { isObject } from "../../checks/arguments.js";
import { MAX_BYTES } from "../limits.js";

/** JSON on one line. Unlike `JSON.stringify`, it keeps the sign of -0, and writes a typed array as a list. */
export function oneLine(value: unknown): string {
  if (typeof value === "number") return Object.is(value, -0) ? "-0.0" : String(value);
  if (!isObject(value)) return JSON.stringify(value);
  if (Array.isArray(value) || value instanceof Float64Array) return `[${Array.from(value, oneLine).join(", ")}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{ ${fields.map(([name, field]) => `"${name}": ${oneLine(field)}`).join(", ")} }`;
}

// Lines are joined into pages of about this many characters, which take a fraction of the lines' memory.
const PAGE_LENGTH = 256 * 1024;

/** Indented JSON, written a line at a time and handed on a page at a time. It puts the commas in. */
export class Layout {
  readonly #takePage: (page: string) => void;
  #lines: string[] = [];
  #length = 0;
  #pageStart = 0;
  #indent = "";
  #separator = "";

  constructor(takePage: (page: string) => void) {
    this.#takePage = takePage;
  }

  /** Writes an item of the open list, or a field of the open object. */
  line(text: string): void {
    this.#add(this.#separator + this.#indent + text);
    this.#separator = ",\n";
  }

  /** Writes a field on one line, unless it has no value. */
  field(name: string, value: unknown): void {
    if (value !== undefined) this.line(`"${name}": ${oneLine(value)}`);
  }

  /** Writes a list or an object that `fill` fills. `opening` ends in its opening bracket. */
  block(opening: string, fill: () => void): void {
    const outside = this.#indent;
    this.line(opening);
    this.#indent += "  ";
    this.#separator = "\n";
    fill();
    this.#add(`${this.#separator === "\n" ? "" : `\n${outside}`}${opening.endsWith("[") ? "]" : "}"}`);
    this.#indent = outside;
    this.#separator = ",\n";
  }

  /** Ends the last line, and hands on the last page. */
  end(): void {
    this.#add("\n");
    this.#endPage();
  }

  #add(text: string): void {
    this.#length += text.length;
    // The longest string that Node can make is a few characters shorter than the limit.
    if (this.#length > MAX_BYTES - 64) {
      throw new RangeError(`The clips come to more than the limit of ${MAX_BYTES >> 20} MB for one file.`);
    }
    this.#lines.push(text);
    if (this.#length - this.#pageStart >= PAGE_LENGTH) this.#endPage();
  }

  #endPage(): void {
    this.#takePage(this.#lines.join(""));
    this.#pageStart = this.#length;
    this.#lines = [];
  }
}
