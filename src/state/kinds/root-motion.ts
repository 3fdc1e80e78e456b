import type { MixerContent } from "../../mixer/mixer-content.js";
import { Odometer } from "../../mixer/root-motion/odometer.js";
import type { RootMotionSettings } from "../../mixer/root-motion/options.js";
import { stepStart } from "../../mixer/root-motion/steps.js";
import type { Travel } from "../../mixer/root-motion/travel.js";
import { assign, computed, fields, UNSAVED } from "../schema.js";
import type { Fields } from "../stream.js";
import { called, flag, holder, number, record, text, variant, whole } from "../types.js";

const travel = called("travel", record<Travel>({ x: number, y: number, z: number, angleY: number }));

const settings = record<RootMotionSettings>({
  node: variant<string | object>({ name: text as never, node: holder as never }, (node) =>
    typeof node === "string" ? "name" : "node",
  ),
  axes: text,
  turn: flag,
});

const state = fields<Odometer>({
  settings,
  origin: whole,
  // The sum is saved as at the start of the present step, so that it does not matter when travel was last read.
  reached: UNSAVED,
  sum: computed(
    travel,
    (owner: Odometer) => {
      owner.catchUp();
      return owner.sum;
    },
    (owner, sum) => assign(owner, { sum }),
  ),
  taken: travel,
});

/** A mixer's root motion, if it has any. */
export const odometer: Fields<MixerContent> = {
  text: `optional(${state.text})`,
  write(content, out) {
    flag.write(content.odometer !== undefined, out);
    if (content.odometer) state.write(content.odometer, out);
  },
  fill(content, input) {
    if (!flag.read(input)) return;
    const made = new Odometer(content, undefined as never);
    state.fill(made, input);
    assign(content, { odometer: made });
    input.later("fit", () => {
      made.reached = stepStart(content.layers, made.origin, content.transport.position());
    });
  },
};
