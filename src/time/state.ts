/**
 * What a field is to snapshots and saves.
 *
 * - "fixed": set when the object is made, and never changed.
 * - "value": replaced by each change, and never changed in place.
 * - "copied": an array, a Map or a flat record that is changed in place. A snapshot keeps a shallow copy.
 * - "part": an object with a declaration of its own, which is recorded whenever its holder is.
 * - "derived": not state, as it can be worked out again, like a place on an agenda. So is every #private field.
 */
export type Role = "fixed" | "value" | "copied" | "part" | "derived";

/** A class's `static state`: the role of each field that it adds to its base class. */
export type State = Readonly<Record<string, Role>>;

/** With `satisfies`, this makes the type checker refuse a declaration that leaves a field out. */
export type StateOf<Class, Base = unknown> = {
  [Name in keyof Class as Name extends keyof Base
    ? never
    : Class[Name] extends (...values: never[]) => unknown
      ? never
      : Name]: Role;
};

/** State is `readonly`, and `edit()` returns this type. So a change that snapshots would miss does not compile. */
export type Editable<Class> = { -readonly [Name in keyof Class]: Class[Name] };

export type Field = readonly [name: string, role: Role];

const changingFields = new Map<object, Field[]>();

/** All the fields that an object's class and its base classes declare. */
export function fieldsOf(object: object): Field[] {
  let state: State = {};
  for (let kind = object.constructor; kind; kind = Object.getPrototypeOf(kind)) {
    state = { ...(kind as { state?: State }).state, ...state };
  }
  return Object.entries(state);
}

/** Those of them that a snapshot has to keep. */
export function changingFieldsOf(object: object): Field[] {
  let fields = changingFields.get(object.constructor);
  if (!fields) {
    fields = fieldsOf(object).filter(([, role]) => role !== "fixed" && role !== "derived");
    changingFields.set(object.constructor, fields);
  }
  return fields;
}
