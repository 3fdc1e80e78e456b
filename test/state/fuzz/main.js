// Runs in a process of its own, with the arguments `seed count [first]`, and prints what it found as JSON.
import assert from "node:assert/strict";
import { Script } from "node:vm";
import * as engine from "escapement";
import { checksum, deserialize } from "escapement/state";
import { ACCIDENTS, FORGERIES } from "./damage.js";
import { CLASSES, programSaves, sceneSaves } from "./saves.js";
import { tryToOpen } from "./trial.js";

const [seed, count, first = 0] = process.argv.slice(2).map(Number);

/** A case takes about a millisecond. This only turns a hang into a report of the case. */
const HANG_MILLISECONDS = 30_000;

function randomFrom(state) {
  return (below) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return ((state ^ (state >>> 16)) >>> 0) % below;
  };
}

/** Every property of the classes, and of their prototypes, that a save could lead to. */
function listPrototypes() {
  const classes = [Object, Function, Array, Map, Set, Float64Array, ...Object.values({ ...engine, ...CLASSES })];
  return classes
    .filter((each) => each.prototype)
    .flatMap((each) => [each, each.prototype])
    .map((each) => [Object.getPrototypeOf(each), Object.entries(Object.getOwnPropertyDescriptors(each))]);
}

function checksumAfterPlaying({ bytes, lend }) {
  const { names } = lend();
  const game = deserialize(bytes, names);
  game.clock.advance(1);
  return checksum(game, names);
}

const sources = [sceneSaves(), await programSaves(Math.ceil(count / 50), seed)];
const damages = [...Object.keys({ ...ACCIDENTS, ...FORGERIES }), ...Array(9).fill("changeOneToken")];
const outcomes = { refused: 0, opened: 0, played: 0 };
const faults = [];

function runCase(index) {
  const random = randomFrom(Math.imul(seed, 1_000_003) + index);
  const pick = (list) => list[random(list.length)];
  const [{ bytes, lend }, damage] = [pick(pick(sources)), pick(damages)];
  const damaged = (ACCIDENTS[damage] ?? FORGERIES[damage])(bytes, random);
  const outcome = tryToOpen(damaged, lend, random);
  assert(outcome === "refused" || damage in FORGERIES, `A save was opened after ${damage}.`);
  outcomes[outcome]++;
}

const [prototypes, checksums] = [listPrototypes(), sources[0].map(checksumAfterPlaying)];
const watched = new Script("nextCase()");
for (let index = first; index < count; index++) {
  globalThis.nextCase = () => runCase(index);
  try {
    watched.runInThisContext({ timeout: HANG_MILLISECONDS });
  } catch (error) {
    faults.push({ seed, index, error: error?.stack ?? String(error) });
    // A case that was stopped may have left the engine in the middle of a change.
    if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") break;
  }
}
if (faults.length === 0) {
  assert.deepEqual(listPrototypes(), prototypes, "A prototype was changed.");
  assert.deepEqual(sources[0].map(checksumAfterPlaying), checksums, "Sound saves no longer play as they did.");
}
console.log(JSON.stringify({ outcomes, faults }));
