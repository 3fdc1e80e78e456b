// What runs on each engine. It uses nothing of Node or of a browser.
import { cutsOf } from "../properties/cuts.js";
import { canTravel, checksumOfStage, SAVEABLE } from "../stage/luggage.js";
import { Stage } from "../stage/stage.js";
import { digest } from "./digest.js";
import { handOver, takeOver } from "./handover.js";
import { SWEEPS } from "./sweeps.js";

/**
 * Gives a digest of each of the `sweeps`, by name. For each program it gives a digest of all that can be observed
 * (`programs`), a digest of its `checksums`, and one of its `saves`, made part of the way through. If another engine's
 * saves are given, it goes on from each, and `resumed` has the digests that should equal their `rest`.
 */
export async function play(programs, foreignSaves = []) {
  const results = { sweeps: {}, programs: [], checksums: [], saves: [], resumed: [] };
  for (const [name, sweep] of Object.entries(SWEEPS)) results.sweeps[name] = digest(await sweep());
  for (const [index, program] of programs.entries()) {
    const stage = await Stage.open(program, SAVEABLE);
    const saves = [];
    const steps = playFrom(stage, 0, (input) => saves.push({ input, ...handOver(stage) }));
    results.programs.push(digest(stage.trace));
    results.checksums.push(digest(steps.map(({ checksum }) => checksum)));

    // A save from before the first input has nothing in mid-flight.
    const later = saves.filter(({ input }) => input > 0);
    const save = later[program.salt % later.length];
    results.saves.push(save ? { ...save, rest: digest(steps.slice(save.input)) } : null);

    const foreign = foreignSaves[index];
    results.resumed.push(foreign ? digest(playFrom(takeOver(foreign, stage), foreign.input)) : null);
  }
  return results;
}

/** For each input from `first` on, the checksum before it and the entries that it adds to the trace. */
function playFrom(stage, first, whenSaveable) {
  const cut = cutsOf(stage.program);
  return stage.program.inputs.slice(first).map((input, offset) => {
    const checksum = canTravel(stage) && checksumOfStage(stage);
    if (checksum) whenSaveable?.(first + offset);
    return { checksum, entries: stage.feed(input, cut(input.wait, first + offset)) };
  });
}
