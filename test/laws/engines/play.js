// What runs on each engine. It uses nothing of Node or of a browser.
import { cutsOf } from "../properties/cuts.js";
import { Stage } from "../stage/stage.js";
import { digest } from "./digest.js";
import { SWEEPS } from "./sweeps.js";

/** A digest of each sweep, by name, and of all that can be observed of each program. */
export async function play(programs) {
  const digests = { sweeps: {}, programs: [] };
  for (const [name, sweep] of Object.entries(SWEEPS)) digests.sweeps[name] = digest(await sweep());
  for (const program of programs) digests.programs.push(digest((await Stage.open(program)).play(cutsOf(program))));
  return digests;
}
