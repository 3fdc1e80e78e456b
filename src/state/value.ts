import type { Input, Output, Type } from "./stream.js";

// A value is written as one of these, and then what that needs.
const UNDEFINED = 0;
const NULL = 1;
const FLAG = 2;
const NUMBER = 3;
const TEXT = 4;
const BIGINT = 5;
const OBJECT = 6;

/** Longer ones would take too long to read. */
const MAX_BIGINT = /^-?[0-9a-f]{1,65536}$/;

/** Any value of the user's that the engine holds, such as a callback's state. */
export const value: Type<unknown> = { text: "value", write: (given, out) => write(given, out, false), read };

/** The same within the user's own data. */
export const member: Type<unknown> = { text: "value", write: (given, out) => write(given, out, true), read };

function write(given: unknown, out: Output, isMember: boolean): void {
  const { sink } = out;
  if (typeof given === "number") {
    sink.number(NUMBER);
    sink.number(given);
  } else if (typeof given === "string") {
    sink.number(TEXT);
    sink.text(given);
  } else if (typeof given === "boolean") {
    sink.number(FLAG);
    sink.flag(given);
  } else if (given === undefined || given === null) sink.number(given === null ? NULL : UNDEFINED);
  else if (typeof given === "bigint") {
    const digits = given.toString(16);
    if (!MAX_BIGINT.test(digits)) out.refuse("is a bigint of more than 65,536 hex digits", "Keep it in a typed array.");
    sink.number(BIGINT);
    sink.text(digits);
  } else if (typeof given === "symbol") out.refuse("is a symbol", "Use a string.");
  else {
    sink.number(OBJECT);
    if (isMember) out.member(given);
    else out.object(given);
  }
}

function read(input: Input): unknown {
  const tag = input.number();
  if (tag === NUMBER) return input.number();
  if (tag === OBJECT) return input.userObject();
  if (tag === TEXT) return input.text();
  if (tag === FLAG) return input.flag();
  if (tag === UNDEFINED) return undefined;
  if (tag === NULL) return null;
  const digits = tag === BIGINT ? input.text() : "";
  if (!MAX_BIGINT.test(digits)) input.fail("a value was expected");
  return digits[0] === "-" ? -BigInt(`0x${digits.slice(1)}`) : BigInt(`0x${digits}`);
}
