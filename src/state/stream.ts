// What the schema of saved state is written against. docs/saved-state.md specifies the format.
import type { Playhead } from "../time/playhead.js";

/** Takes the tokens that state is made of: a file's encoder, or a hash. */
export interface Sink {
  number(value: number): void;
  flag(value: boolean): void;
  text(value: string): void;
  bytes(value: Uint8Array): void;
}

/** The walk over all that is saved. */
export interface Output {
  readonly sink: Sink;
  /** True for a checksum, which leaves out what depends on how time was cut into steps. */
  readonly isChecksum: boolean;
  /** The field or index that is being written, for the path in an error. */
  label: string | number;
  /** Writes a reference. An object that is new is queued, to be written in its turn. */
  object(object: object | undefined): void;
  /** The same from the user's own data, where sharing plain data with a named object is refused. */
  member(object: object): void;
  isNamed(object: object): boolean;
  /** Throws, naming the path to the value that is being written. */
  refuse(problem: string, wayOut: string): never;
}

/**
 * The steps that follow reading, in order. Every object has its fields by "check", and its world by "link". "wire" is
 * for sequences, and by "fit" every playable knows its properties. Nothing
 * before "commit" may change a named object, since a save can be refused until then.
 */
export type Phase = "check" | "link" | "wire" | "fit" | "commit";

/** Gives the tokens back. Each method throws a `FormatError` if the next one is of another type. */
export interface Input {
  number(): number;
  flag(): boolean;
  text(): string;
  bytes(): Uint8Array;
  /** How many things follow. It is never more than the rest of the file can hold. */
  count(): number;
  /** Reads a reference. The object's own fields may not have been read yet. */
  object(): object | undefined;
  /** The same where the user's code gets the object, or has its properties written: the engine's insides are refused. */
  userObject(): object | undefined;
  /** The place of the next name in the file's table, as what it names. */
  named(): object;
  /** Notes an object's public handle, and gives the object. */
  keep<Core extends object>(core: Core, handle: object): Core;
  handleOf(core: object): object | undefined;
  /** Notes a playhead, which is put on its clock once all has been read. */
  adopt(playhead: Playhead): void;
  /** For the root clocks that it makes. */
  readonly onError: ((error: unknown) => void) | undefined;
  later(phase: Phase, job: () => void): void;
  fail(problem: string): never;
}

/** How one sort of value is written and read. */
export interface Type<Value> {
  /** Its line in the format's specification. */
  readonly text: string;
  write(value: Value, out: Output): void;
  /** It checks what it reads, and returns nothing but a `Value`. */
  read(input: Input): Value;
}

/** How some of an object's state is written, and put back into a blank one. */
export interface Fields<Owner> {
  readonly text: string;
  write(owner: Owner, out: Output): void;
  fill(owner: Owner, input: Input): void;
}

/** One kind of object that has an identity. Its head makes a blank one, so that bodies can refer to each other. */
export interface Kind<Value = never> {
  readonly name: string;
  /** The class of its objects, or for a playable that of its content. */
  readonly of?: abstract new (
    ...values: never[]
  ) => unknown;
  readonly head: { readonly text: string; write(value: Value, out: Output): void; read(input: Input): object };
  readonly body?: Fields<Value>;
  /** Whether an object can never change, and does not lead straight to another of its kind. */
  isConstant?(value: Value): boolean;
}
