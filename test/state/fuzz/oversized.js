// Runs in a process of its own: opens files that ask for more than a save may have, and prints each refusal as JSON.
import { deserialize } from "escapement/state";
import { MAX_BYTES, MAX_OBJECTS, seal } from "../../../src/state/file.ts";
import { KINDS } from "../../../src/state/kinds/index.ts";
import { fileOf } from "./damage.js";

const NO_NAMES = 0;
const [TEXT, OBJECT] = [4, 6];
const introduce = (name) => -1 - KINDS.findIndex((kind) => kind.name === name);
const tokensIn = (file) => file.subarray(5, -8);

/** A file of `tokens`, and then `repeated` so many times. It is made in a buffer, which takes none of the heap. */
function flood(tokens, repeated, count) {
  const [start, unit] = [fileOf(tokens).subarray(0, -8), tokensIn(fileOf(repeated))];
  return seal(Buffer.concat([start, Buffer.alloc(unit.length * count, unit), Buffer.alloc(8)]));
}

const arrayOf = (count) => [NO_NAMES, OBJECT, introduce("array"), count];
const withBytes = (bytes) =>
  seal(Buffer.concat([fileOf([NO_NAMES]).subarray(0, -8), Buffer.from(bytes), Buffer.alloc(8)]));

const FILES = {
  "too many bytes": () => flood([], [0], MAX_BYTES),
  "too many objects": () => flood(arrayOf(MAX_OBJECTS), [OBJECT, introduce("object")], MAX_OBJECTS),
  "too many names": () => flood([30e6], ["", false], 30e6),
  "too long an array": () => flood(arrayOf(60e6), [0], 60e6),
  "a long text that is cut short": () => flood([NO_NAMES, TEXT, 40e6], [65], 40e6 - 1),
  "a count that the file cannot hold": () => fileOf(arrayOf(2 ** 32)),
  "a MessagePack array of 4 billion": () => withBytes([0xdd, 255, 255, 255, 255]),
  "MessagePack bytes of 4 GB": () => withBytes([0xc6, 255, 255, 255, 255]),
  "MessagePack arrays nested a million deep": () => withBytes(Buffer.alloc(1e6, 0x91)),
  "heads nested a million deep": () => flood([NO_NAMES, OBJECT], [introduce("handle")], 1e6),
  "a flood of mixers with no bodies": () =>
    flood(arrayOf(300_000), [OBJECT, introduce("handle"), introduce("mixer"), false], 300_000),
  "a flood of scene nodes with no bodies": () => flood(arrayOf(900_000), [OBJECT, introduce("node"), false], 900_000),
};

const outcomes = {};
for (const [name, make] of Object.entries(FILES)) {
  const file = make();
  try {
    deserialize(file);
    outcomes[name] = "It was opened.";
  } catch (error) {
    outcomes[name] = String(error);
  }
}
console.log(JSON.stringify(outcomes));
