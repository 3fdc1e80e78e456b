// A schema says how each field of a class's `static state` is saved. It may save a field in another form, or leave it
// out, but it may not forget one: an object with such a field is refused.
import { fieldsOf } from "../time/state.js";
import type { Fields, Input, Kind, Type } from "./stream.js";

/** For a declared field that is worked out again, or that another entry covers. */
export const UNSAVED = undefined;

/** By name, in the order of the file: the type of a field that is saved as it is, or `Fields` that do more. */
export type Schema<Owner> = Readonly<Record<string, Type<unknown> | Fields<Owner> | typeof UNSAVED>>;

export function fields<Owner extends object>(schema: Schema<Owner>): Fields<Owner> {
  const names = Object.keys(schema).filter((name) => schema[name]);
  const entries = names.map((name) => schema[name] as Type<unknown> & Fields<Owner>);
  const isPlain = entries.map((entry) => !("fill" in entry));
  let isChecked = false;
  return {
    text: `{ ${names.flatMap((name, at) => (entries[at].text ? `${name}: ${entries[at].text}` : [])).join(", ")} }`,
    write(owner, out) {
      if (!isChecked) isChecked = checkCovers(schema, owner);
      for (let at = 0; at < names.length; at++) {
        out.label = names[at];
        entries[at].write(isPlain[at] ? (owner as Record<string, Owner>)[names[at]] : owner, out);
      }
    },
    fill(owner, input) {
      for (let at = 0; at < names.length; at++) {
        if (isPlain[at]) (owner as Record<string, unknown>)[names[at]] = entries[at].read(input);
        else entries[at].fill(owner, input);
      }
    },
  };
}

function checkCovers(schema: object, owner: object): true {
  for (const [name, role] of fieldsOf(owner)) {
    if (role !== "derived" && !(name in schema)) throw new Error(`${owner.constructor.name}.${name} has no schema.`);
  }
  return true;
}

/** A field that is read and put back by code of its own. */
export function computed<Owner, Value>(
  type: Type<Value>,
  get: (owner: Owner) => NoInfer<Value>,
  set: (owner: Owner, value: Value, input: Input) => void,
): Fields<Owner> {
  return {
    text: type.text,
    write: (owner, out) => type.write(get(owner), out),
    fill: (owner, input) => set(owner, type.read(input), input),
  };
}

/** The fields of something that a blank owner already holds. */
export function part<Owner, Part>(partOf: (owner: Owner) => Part, inner: Fields<Part>): Fields<Owner> {
  return {
    text: inner.text,
    write: (owner, out) => inner.write(partOf(owner), out),
    fill: (owner, input) => inner.fill(partOf(owner), input),
  };
}

/** The head of a kind whose blank objects are all alike. */
export function blank(make: (input: Input) => object): Kind["head"] {
  return { text: "", write() {}, read: make };
}

/** Sets fields of a blank object, which no snapshot has seen. */
export function assign<Owner extends object>(owner: Owner, values: Partial<Owner>): void {
  Object.assign(owner, values);
}
