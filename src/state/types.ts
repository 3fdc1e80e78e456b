// The types that the schemas in kinds/ are made of. None of them has an identity: equal values are written alike.
import { isObject } from "../checks/arguments.js";
import type { Key } from "../properties/store.js";
import type { Input, Type } from "./stream.js";

export const number: Type<number> = {
  text: "number",
  write: (value, out) => out.sink.number(value),
  read: (input) => input.number(),
};

export const flag: Type<boolean> = {
  text: "flag",
  write: (value, out) => out.sink.flag(value),
  read: (input) => input.flag(),
};

export const text: Type<string> = {
  text: "text",
  write: (value, out) => out.sink.text(value),
  read: (input) => input.text(),
};

export const bytes: Type<Uint8Array> = {
  text: "bytes",
  write: (value, out) => out.sink.bytes(value),
  read: (input) => input.bytes(),
};

/** A number of the engine's own, to which 0 and -0 are the same. */
function numberThat(name: string, holds: (value: number) => boolean): Type<number> {
  return {
    text: name,
    write: (value, out) => out.sink.number(value + 0),
    read(input) {
      const value = input.number();
      return holds(value) ? value : input.fail(`${value} is no ${name}`);
    },
  };
}

export const finite = numberThat("finite", Number.isFinite);
export const whole = numberThat("whole", Number.isInteger);
export const natural = numberThat("natural", (value) => Number.isInteger(value) && value >= 0);
export const rate = numberThat("rate", (value) => value >= 0 && value < Infinity);
/** A length of time or a count, which may be endless. */
export const extent = numberThat("extent", (value) => Math.floor(value) === value && value >= 0);
/** A time in units, which may be an infinity for "never". */
export const instant = numberThat("instant", (value) => Math.floor(value) === value);

/** Written as its index. The list may only ever grow at its end. */
export function oneOf<const Choice>(choices: readonly Choice[], names: readonly unknown[] = choices): Type<Choice> {
  return {
    text: `oneOf(${names.join(", ")})`,
    write: (value, out) => out.sink.number(choices.indexOf(value)),
    read(input) {
      const index = natural.read(input);
      return index < choices.length ? choices[index] : input.fail(`${index} is no choice`);
    },
  };
}

export function optional<Value>(type: Type<Value>): Type<Value | undefined> {
  return {
    text: `optional(${type.text})`,
    write(value, out) {
      out.sink.flag(value !== undefined);
      if (value !== undefined) type.write(value, out);
    },
    read: (input) => (input.flag() ? type.read(input) : undefined),
  };
}

export function list<Item>(type: Type<Item>): Type<readonly Item[]> {
  return {
    text: `list(${type.text})`,
    write(items, out) {
      out.sink.number(items.length);
      for (let index = 0; index < items.length; index++) type.write(items[index], out);
    },
    read(input) {
      const items: Item[] = [];
      for (let left = input.count(); left > 0; left--) items.push(type.read(input));
      // A short list that has grown keeps room for many times its items.
      return items.length > 0 && items.length < 16 ? items.slice() : items;
    },
  };
}

/** The same as `list(number)`. In code that all lists share, each number would be boxed. */
export const numbers: Type<readonly number[]> = {
  text: "list(number)",
  write(items, { sink }) {
    sink.number(items.length);
    for (let index = 0; index < items.length; index++) sink.number(items[index]);
  },
  read(input) {
    const count = input.count();
    // The count may be forged, so a long list has to grow.
    const items = new Array<number>(Math.min(count, 1024));
    for (let index = 0; index < count; index++) items[index] = input.number();
    return items;
  },
};

/** A list with holes. */
export function sparse<Item>(type: Type<Item>): Type<readonly Item[]> {
  const slots = converted(
    list(optional(record({ item: type }))),
    (items: readonly Item[]) => Array.from(items, (item, index) => (index in items ? { item } : undefined)),
    (read) => {
      const items: Item[] = [];
      for (const [index, slot] of read.entries()) if (slot) items[index] = slot.item;
      return items;
    },
  );
  return { ...slots, text: `list(optional(${type.text}))` };
}

type TypesOf<Shape> = { readonly [Name in keyof Shape]-?: Type<Shape[Name]> };

/** Fields in the order in which they are listed. Their names are not written. */
export function record<Shape>(types: TypesOf<Shape>): Type<Shape> {
  const names = Object.keys(types) as (keyof Shape & string)[];
  const column = names.map((name) => types[name] as Type<unknown>);
  return {
    text: `{ ${names.map((name, at) => `${name}: ${column[at].text}`).join(", ")} }`,
    write(value, out) {
      for (let at = 0; at < names.length; at++) column[at].write(value[names[at]], out);
    },
    read(input) {
      const value: Record<string, unknown> = {};
      for (let at = 0; at < names.length; at++) value[names[at]] = column[at].read(input);
      return value as Shape;
    },
  };
}

/** A value that is saved in another form. */
export function converted<Value, Saved>(
  type: Type<Saved>,
  toSaved: (value: Value) => NoInfer<Saved>,
  fromSaved: (saved: Saved, input: Input) => Value,
): Type<Value> {
  return {
    text: type.text,
    write: (value, out) => type.write(toSaved(value), out),
    read: (input) => fromSaved(type.read(input), input),
  };
}

/** One of several types, which `caseOf` tells apart. It is written as the case's index and then its value. */
export function variant<Value>(
  cases: Record<string, Type<never> | Type<Value>>,
  caseOf: (value: Value) => string,
): Type<Value> {
  const names = Object.keys(cases);
  const choice = oneOf(names);
  return {
    text: `variant(${names.map((name) => `${name}: ${cases[name].text}`).join("; ")})`,
    write(value, out) {
      const name = caseOf(value);
      if (!names.includes(name)) out.refuse(`is of a sort (${name}) that cannot be saved`, "Let it end before saving.");
      choice.write(name, out);
      (cases[name] as Type<Value>).write(value, out);
    },
    read: (input) => cases[choice.read(input)].read(input),
  };
}

/** Saved, but no part of a checksum. */
export function uncounted<Value>(type: Type<Value>): Type<Value> {
  return {
    text: `uncounted(${type.text})`,
    write: (value, out) => (out.isChecksum ? undefined : type.write(value, out)),
    read: type.read,
  };
}

/** Stands in the specification under a name of its own, in place of its whole text. */
export function called<Described extends { readonly text: string }>(name: string, type: Described): Described {
  definitions.set(name, type.text);
  return { ...type, text: name };
}

export const definitions = new Map<string, string>();

/** A reference, or nothing. */
export function optionalReference<Target>(
  name: string,
  accepts: (object: object) => boolean,
): Type<Target | undefined> {
  return {
    text: `&${name}?`,
    write: (value, out) => out.object(value as object | undefined),
    read(input) {
      const object = input.object();
      return object === undefined || accepts(object) ? (object as Target) : input.fail(`a ${name} was expected`);
    },
  };
}

export function reference<Target>(name: string, accepts: (object: object) => boolean): Type<Target> {
  const { write, read } = optionalReference<Target>(name, accepts);
  return { text: `&${name}`, write, read: (input) => read(input) ?? input.fail(`a ${name} was expected`) };
}

type Class<Instance> = abstract new (...values: never[]) => Instance;

export const instanceOf = <Instance>(name: string, kind: Class<Instance>): Type<Instance> =>
  reference(name, (object) => object instanceof kind);

export const optionalInstanceOf = <Instance>(name: string, kind: Class<Instance>): Type<Instance | undefined> =>
  optionalReference(name, (object) => object instanceof kind);

/** Something that the engine calls, which a class cannot be. */
export const callable = reference<(...values: never[]) => unknown>(
  "function",
  (object) => typeof object === "function" && !isClass(object),
);

function isClass(fn: object): boolean {
  const isFixed = Object.getOwnPropertyDescriptor(fn, "prototype")?.writable === false;
  return isFixed && Function.prototype.toString.call(fn).startsWith("class");
}

/** Something whose properties the engine writes. It is never a function, whose `prototype` is a property. */
export const holder: Type<Record<Key, unknown>> = {
  ...reference<Record<Key, unknown>>("object", isObject),
  read(input) {
    const object = input.userObject();
    return isObject(object) ? object : input.fail("an object was expected");
  },
};

/** The name of a property that the engine writes. */
export const key: Type<Key> = {
  text: "key",
  write(value, out) {
    out.sink.flag(typeof value === "number");
    if (typeof value === "number") out.sink.number(value);
    else if (typeof value === "string") out.sink.text(value);
    else out.refuse("is a property whose key is a symbol", "Use a string.");
  },
  read(input) {
    const value = input.flag() ? natural.read(input) : input.text();
    return value === "__proto__" ? input.fail("__proto__ is no property") : value;
  },
};
