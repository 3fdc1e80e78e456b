import { type BaseIssue, type GenericSchema, type InferOutput, safeParse } from "valibot";
import { FormatError } from "../checks/format-error.js";
import { MAX_DEPTH } from "./limits.js";
import { MemoryBudget } from "./memory-budget.js";

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

// Twice what V8 takes for an empty object or list, and for one more item in it, as readers copy what they check.
const BYTES_PER_CONTAINER = 128;
const BYTES_PER_ITEM = 24;

/** Parses UTF-8 JSON, within the limits on memory and nesting. `budget` is that of the file which holds `bytes`. */
export function parseJson(bytes: Uint8Array, budget = new MemoryBudget(bytes.length)): unknown {
  budget.spendOnText(bytes);
  const text = decode(bytes);
  budget.spend(measureParsed(text));
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new FormatError(explainSyntax(text, (cause as Error).message), { cause });
  }
}

/** Gives `value` as `schema` reads it, or names its first fault. `where` is the path of `value` in its file. */
export function checkShape<Schema extends GenericSchema>(
  schema: Schema,
  value: unknown,
  where = "",
): InferOutput<Schema> {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`)) ?? [];
  const path = `${where}${steps.join("")}`.replace(/^\./, "");
  throw new FormatError(`${path || "the file"}${explainIssue(issue)}`);
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new FormatError("the text is not valid UTF-8: it is cut off, or was saved in another encoding.", { cause });
  }
}

/** Estimates the bytes that the parsed document will take, and refuses nesting past the limit. */
function measureParsed(text: string): number {
  let depth = 0;
  let containers = 0;
  let commas = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === COMMA) commas++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      containers++;
      if (++depth > MAX_DEPTH) {
        throw new FormatError(`${place(text, at)}: the nesting is deeper than the limit of ${MAX_DEPTH}.`);
      }
    }
  }
  return containers * BYTES_PER_CONTAINER + commas * BYTES_PER_ITEM;
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  for (; at < text.length && text.charCodeAt(at) !== QUOTE; at++) if (text.charCodeAt(at) === BACKSLASH) at++;
  return at;
}

function explainSyntax(text: string, message: string): string {
  const end = text.trimEnd().length;
  if (end === 0) return "the file is empty.";
  const { reason, position } = locateSyntax(text, message);
  if (position >= end || /end of (JSON|data)/.test(message)) {
    return `${place(text, end)}: the JSON ends too soon. The file may be cut off.`;
  }
  return `${position >= 0 ? `${place(text, position)}: ` : ""}invalid JSON: ${reason.replace(/\s+/g, " ")}.`;
}

/**
 * Finds a syntax error's position from V8's message, which has either the position or an excerpt that begins ten
 * characters before it. With any other message, the position is -1.
 */
function locateSyntax(text: string, message: string): { reason: string; position: number } {
  const [, reason, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (position) return { reason, position: Number(position) };
  const [, token, excerpt] = /^(Unexpected token '.'), \.{3}"(.*)"(?:\.{3})? is not valid JSON$/s.exec(message) ?? [];
  return excerpt ? { reason: token, position: text.indexOf(excerpt) + 10 } : { reason: message, position: -1 };
}

function place(text: string, position: number): string {
  let line = 1;
  let lineStart = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return `line ${line}, column ${position - lineStart + 1}`;
}

function explainIssue({ kind, expected, received, message, input }: BaseIssue<unknown>): string {
  const shown = typeof input === "string" ? JSON.stringify(input.slice(0, 60)) : received;
  // A message that does not begin with "Invalid" is not Valibot's but our schema's, and is shown as it is.
  if (!message.startsWith("Invalid ")) return `: ${message}`;
  if (input === undefined) return " is missing.";
  if (expected === "never") return " is not a known field.";
  if (kind === "schema") return ` must be ${expected}, but is ${shown}.`;
  return `: ${message.replace(received, () => shown).replace("Invalid", "invalid")}.`;
}
