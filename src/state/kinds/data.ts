// The user's own data.
import { isObject } from "../../checks/arguments.js";
import { describeEase, easeFromDescription } from "../../curves/ease-description.js";
import { bound, type Call, callOf } from "../bound.js";
import { blank, computed, fields, part } from "../schema.js";
import type { Fields, Input, Kind, Output } from "../stream.js";
import { bytes, callable, converted, instanceOf, list, natural, oneOf, record, reference, text } from "../types.js";
import { member, value } from "../value.js";

/** An object's own enumerable fields. */
export const ownFields: Fields<object> = {
  text: "list({ name: text, value: value })",
  write(object, out) {
    const names = Object.keys(object);
    out.sink.number(names.length);
    for (let at = 0; at < names.length; at++) {
      out.label = names[at];
      const property = Object.getOwnPropertyDescriptor(object, names[at]) as PropertyDescriptor;
      if (property.get || property.set) out.refuse("is a getter or setter", "Put it on a class, and name the class.");
      out.sink.text(names[at]);
      member.write(property.value, out);
    }
    if (Object.getOwnPropertySymbols(object).length > 0) refuseSymbols(object, out);
  },
  fill(object, input) {
    for (let left = input.count(); left > 0; left--) {
      const name = input.text();
      const held = member.read(input);
      // Assigning to a name that is inherited could run a setter, such as that of __proto__.
      if (name in object)
        Object.defineProperty(object, name, { value: held, writable: true, enumerable: true, configurable: true });
      else (object as Record<string, unknown>)[name] = held;
    }
  },
};

function refuseSymbols(object: object, out: Output): void {
  for (const symbol of Object.getOwnPropertySymbols(object)) {
    out.label = String(symbol);
    if (Object.prototype.propertyIsEnumerable.call(object, symbol))
      out.refuse("has a symbol as its key", "Use a string.");
  }
}

export const named: Kind = { name: "named", head: blank((input) => input.named()) };

export const plainObject: Kind<object> = { name: "object", of: Object, head: blank(() => ({})), body: ownFields };

export const bareObject: Kind<object> = { name: "bareObject", head: blank(() => Object.create(null)), body: ownFields };

/** The prototype of a class that a save refers to. */
export const prototype = converted(
  reference<{ readonly prototype: unknown }>("class", (object) => typeof object === "function"),
  (object: object) => object.constructor as never,
  (kind, input): object => (isObject(kind.prototype) ? kind.prototype : input.fail("a class was expected")),
);

export const instance: Kind<object> = {
  name: "instance",
  head: converted(prototype, Object.getPrototypeOf, (base) => Object.create(base) as object),
  body: ownFields,
};

export const array: Kind<unknown[]> = {
  name: "array",
  of: Array,
  head: blank(() => []),
  body: {
    text: "{ items: list(value), holes: list(natural), others: list({ name: text, value: value }) }",
    write(items, out) {
      const holes: number[] = [];
      if (items.length > MAX_ITEMS)
        out.refuse(`is an array of more than ${MAX_ITEMS} items`, "Use a Map or a typed array.");
      out.sink.number(items.length);
      for (let index = 0; index < items.length; index++) {
        out.label = index;
        member.write(items[index], out);
        if (items[index] === undefined && !(index in items)) holes.push(index);
      }
      indices.write(holes, out);
      const others = Object.keys(items).slice(items.length - holes.length);
      ownFields.write(
        others.length > 0 ? Object.fromEntries(others.map((name) => [name, Reflect.get(items, name)])) : NO_FIELDS,
        out,
      );
    },
    fill(items, input) {
      const length = input.count();
      if (length > MAX_ITEMS) input.fail(`an array has more than ${MAX_ITEMS} items`);
      while (items.length < length) items.push(member.read(input));
      for (const hole of indices.read(input)) delete items[hole];
      ownFields.fill(items, input);
      if (items.length > length) input.fail("an array has an item past its end");
    },
  },
};

const MAX_ITEMS = 16_000_000;
const NO_FIELDS = {};
const indices = list(natural);

export const map: Kind<Map<unknown, unknown>> = {
  name: "map",
  of: Map,
  head: blank(() => new Map()),
  body: {
    text: "list({ key: value, value: value })",
    write(entries, out) {
      out.sink.number(entries.size);
      let index = 0;
      for (const [key, held] of entries) {
        out.label = typeof key === "string" || typeof key === "number" ? key : index;
        index++;
        member.write(key, out);
        member.write(held, out);
      }
    },
    fill(entries, input) {
      for (let left = input.count(); left > 0; left--) entries.set(member.read(input), member.read(input));
    },
  },
};

export const set: Kind<Set<unknown>> = {
  name: "set",
  of: Set,
  head: blank(() => new Set()),
  body: {
    text: "list(value)",
    write(items, out) {
      out.sink.number(items.size);
      out.label = "item";
      for (const item of items) member.write(item, out);
    },
    fill(items, input) {
      for (let left = input.count(); left > 0; left--) items.add(member.read(input));
    },
  },
};

export const buffer: Kind<ArrayBuffer> = {
  name: "buffer",
  of: ArrayBuffer,
  head: converted(
    bytes,
    (whole: ArrayBuffer) => new Uint8Array(whole),
    (read) => read.slice().buffer,
  ),
};

type View = new (buffer: ArrayBuffer, offset: number, length: number) => ArrayBufferView;

export const VIEWS: readonly View[] = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
  DataView,
];

type AnyView = ArrayBufferView & { readonly length?: number };

export const view: Kind<AnyView> = {
  name: "view",
  head: converted(
    record({
      type: oneOf(
        VIEWS,
        VIEWS.map(({ name }) => name),
      ),
      buffer: instanceOf("buffer", ArrayBuffer),
      byteOffset: natural,
      length: natural,
    }),
    ({ constructor: type, buffer, byteOffset, byteLength, length = byteLength }: AnyView) => ({
      type: type as View,
      buffer: buffer as ArrayBuffer,
      byteOffset,
      length,
    }),
    ({ type, buffer, byteOffset, length }) => new type(buffer, byteOffset, length),
  ),
};

export const boundFunction: Kind<object> = {
  name: "bound",
  head: blank(() => bound(() => {})),
  body: part(
    (closure) => callOf(closure) as Call,
    fields<Call>({ fn: computed(callable, ({ fn }: Call) => fn, bindTo), values: list(value) }),
  ),
  isConstant: (closure) => {
    const { fn, values } = callOf(closure) as Call;
    return !callOf(fn) && !values.some((each) => callOf(each as object));
  },
};

/** How many times over a function in a save may be bound. */
const MAX_BINDINGS = 100;

function bindTo(call: Call, fn: object, input: Input): void {
  call.fn = fn as Call["fn"];
  input.later("check", () => {
    for (let inner = callOf(fn), depth = 1; inner; inner = callOf(inner.fn)) {
      if (++depth > MAX_BINDINGS) input.fail(`a function is bound to itself, or more than ${MAX_BINDINGS} times`);
    }
  });
}

export const easing: Kind<object> = {
  name: "easing",
  head: converted(text, (ease) => describeEase(ease) as string, readEasing),
  isConstant: () => true,
};

function readEasing(description: string, input: Input): object {
  const ease = easeFromDescription(description);
  return typeof ease === "function" ? ease : input.fail("an easing function was expected");
}
