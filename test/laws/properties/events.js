import { program } from "../programs/program.js";
import { Stage } from "../stage/stage.js";
import { assertSame } from "./compare.js";
import { cutsOf } from "./cuts.js";

/** One letter for each event of a playable's transport. */
const LETTERS = { started: "s", playing: "p", paused: "z", completed: "c", aborted: "a" };

/** A signal has its twin straight after it. Playing stops before an end, and stops once. */
const WELL_FORMED = /^(?:(?:(?:sT)?pT)+(?:zT|$)|cT|a)*$/;

function checkOrder(trace) {
  let latest = 0;
  for (const [name, event, time] of trace) {
    if (name === "state") continue;
    if (time < latest) throw new Error(`${name} emitted ${event} at ${time}, after an event at ${latest}.`);
    latest = time;
  }
}

/** Calls after which what has ended is still ended. */
const FINAL = ["abort", "finish", "pause", "rate"];

/** A run has one ending, so each further ending needs a call that begins another run. */
function checkEndings({ parts, program }, words) {
  // Routes, scripts and machines make calls that the stage does not count.
  if (program.routes || parts.some(({ kind }) => kind === "script" || kind === "machine")) return;
  for (const { name, calls = [] } of parts) {
    const endings = words.get(name)?.match(/[ca]/g) ?? [];
    const runs = 1 + calls.filter((kind) => !FINAL.includes(kind)).length;
    if (endings.length > runs) throw new Error(`${name} emitted ${words.get(name)} in ${runs} runs at most.`);
  }
}

function checkTransport(stage) {
  const { trace, parts } = stage;
  // What is in a sequence or mixer plays again when that goes back, with no call to its own transport.
  const words = new Map(parts.filter((part) => !part.nested && part.kind !== "layer").map(({ name }) => [name, ""]));
  for (const [name, event] of trace) {
    if (!words.has(name)) continue;
    words.set(name, words.get(name) + (LETTERS[event] ?? (/(Forward|Reverse)$/.test(event) ? "T" : "")));
  }
  // The first members of a crowd are listened to only once they play.
  for (const [name, word] of words) {
    if (!WELL_FORMED.test(word) && !WELL_FORMED.test(`pT${word}`)) throw new Error(`${name} emitted ${word}.`);
  }
  checkEndings(stage, words);
}

/**
 * Every rate above 0 becomes 1, and no route leads to one. At other rates, the instant of a seam is rounded onto the
 * grid only if something listens to it, which can move a time by one unit.
 */
function atWholeRates(program) {
  const json = JSON.stringify(program, function (key, value) {
    const isRate = key === "rate" || (key === "to" && /^rate$|Rate$/.test(this.kind));
    if (isRate) return value && Math.sign(value);
    return key === "to" && value === "rate" ? "progress" : value;
  });
  return JSON.parse(json);
}

async function playInOrder(program, options) {
  const stage = await Stage.open(program, options);
  checkOrder(stage.play(cutsOf(program)));
  checkTransport(stage);
  return stage;
}

export const events = {
  law: 2,
  name: "events come in time order, well formed, and the same whoever else listens",
  cases: program,
  async check(drawn) {
    const program = drawn.salt % 2 ? drawn : atWholeRates(drawn);
    const stage = await playInOrder(program, { perFrame: false });
    // A setter that steers is a per-frame output, so who listens may change what it does.
    if (program.setter) await playInOrder(program, { perFrame: true });
    const hearsAll = program === drawn ? ["updated"] : ["updated", "cycled"];
    const heard = await Stage.open(program, { perFrame: false, hearsAll });
    assertSame("With few listeners", stage.trace, heard.play(cutsOf(program)));
  },
};
