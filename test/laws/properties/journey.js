// A journey is a program, and the ways back to snapshots that are taken while it plays.
import fc from "fast-check";
import { choice, flag, list, oneIn, pick, record } from "../programs/parts.js";
import { anyInputOf, programsOf } from "../programs/program.js";
import { cutsOf } from "./cuts.js";
import { canSave, save } from "./save.js";

/**
 * The conditions of law 4. `restore` writes what the drivers give, so that is what stands at each snapshot. And a
 * media timer's clients claim nothing, so nothing else may drive their properties.
 */
export const CONDITIONS = { syncs: true, clientsApart: true };

/** Back to a snapshot, and then either on through the same inputs, or off on a detour. */
const visitOf = (features) =>
  record({
    to: choice,
    replays: fc.nat(4),
    saves: flag(2),
    detour: oneIn(2, list(anyInputOf(features), 2, 1)),
  });

export const journeysOf = (features) =>
  record({ program: programsOf(features), visits: list(visitOf(features), 4, 1), skipped: oneIn(2, choice) });

/** Calls `fed(index, from, entries)` after each of the program's own inputs, and `restored(index)` after each restore. */
export function travel(stage, { program, visits, skipped }, { fed, restored }) {
  const { inputs } = program;
  const cut = cutsOf(program);
  const saved = [];
  const replay = (from, to, saves) => {
    for (let index = from; index < Math.min(to, inputs.length); index++) {
      if (saves(index) && canSave(stage)) saved.push({ index, goBack: save(stage) });
      const entries = stage.feed(inputs[index], cut(inputs[index].wait, index));
      fed?.(index, from, entries);
    }
  };
  replay(0, inputs.length, (index) => skipped === undefined || (skipped >> (index % 4)) % 2 === 0);
  if (saved.length === 0) return;
  for (const { to, replays, saves, detour = [] } of [...visits, { to: visits[0].to, replays: Infinity }]) {
    const { index, goBack } = pick(saved, to);
    // The law's own condition: the user puts the tree back, which cannot be done if it was on a disposed clock then.
    if (!goBack()) return;
    restored(index);
    replay(index, index + replays, () => saves);
    for (const other of detour) stage.feed(other);
  }
}
