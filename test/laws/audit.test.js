import { Clock, Sequence, tween } from "escapement";
import fc from "fast-check";
import { expect, test } from "vitest";
import { coreOf } from "../../src/events/emitter.js";
import { startAudit } from "./audit.js";
import { program } from "./programs/program.js";
import { cutsOf } from "./properties/cuts.js";
import { Stage } from "./stage/stage.js";

test("no random program changes state without a touch, or has state that is not declared", async () => {
  const audit = startAudit();
  const property = fc.asyncProperty(program, async (drawn) => {
    audit.clear();
    const faults = new Set();
    // A checkpoint before every input and in every handler, so that one call's touch does not cover for the next.
    const meddle = (stage) => {
      for (const fault of audit.checkpoint(coreOf(stage.root).world)) faults.add(fault);
    };
    const stage = await Stage.open(drawn, { meddle });
    stage.play(cutsOf(drawn));
    meddle(stage);
    expect([...faults]).toEqual([]);
  });
  await fc.assert(property, { numRuns: Number(process.env.ESCAPEMENT_AUDITS ?? 200), seed: 1, unbiased: true });
});

test.each([
  [(core) => Object.assign(core, { backward: true }), "Transport.backward changed without a touch."],
  [(core) => Object.assign(core, { backward: true }).touch(), "Transport.backward changed without a touch."],
  [(core) => core.content.active.pop(), "Transport.content.active changed without a touch."],
  [(core) => Object.assign(core.edit(), { extra: 1 }), "Transport.extra is not in its class's declaration of state."],
  [
    (core) => Object.assign(core.content.edit(), { steersChildren: false }),
    "Transport.content.steersChildren is declared fixed, but has changed.",
  ],
])("the audit finds a planted fault: $1", (plant, fault) => {
  const audit = startAudit();
  const core = coreOf(new Clock().play(new Sequence().add(tween({ x: 0 }, { x: 1 }))));
  expect(audit.checkpoint(core.world)).toEqual([]);
  plant(core);
  expect(audit.checkpoint(core.world)).toEqual([fault]);
});
