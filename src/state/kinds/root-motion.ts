import type { MixerContent } from "../../mixer/mixer-content.js";
import { Odometer } from "../../mixer/root-motion/odometer.js";
import { stepStart } from "../../mixer/root-motion/steps.js";
import type { Travel } from "../../mixer/root-motion/travel.js";
import { assign, computed, fields, UNSAVED } from "../schema.js";
import type { Fields } from "../stream.js";
import { called, flag, number, optional, record, text, whole } from "../types.js";
import { loneNode } from "./bonds.js";

const travel = called("travel", record<Travel>({ x: number, y: number, z: number, angleY: number }));

const state = fields<Odometer>({
  settings: UNSAVED,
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

const settings = record({ name: optional(text), axes: text, turn: flag });

/** A mixer's root motion, if it has any. A node that was given itself follows the settings, in place of its name. */
export const odometer: Fields<MixerContent> = {
  text: `optional(${settings.text}, if it has no name ${loneNode.text}, ${state.text})`,
  write({ odometer: given, binding }, out) {
    flag.write(given !== undefined, out);
    if (!given) return;
    const { node, axes, turn } = given.settings;
    settings.write({ name: typeof node === "string" ? node : undefined, axes, turn }, out);
    if (typeof node !== "string") loneNode.write(node, binding, out);
    state.write(given, out);
  },
  fill(content, input) {
    if (!flag.read(input)) return;
    const { name, axes, turn } = settings.read(input);
    const findNode = name === undefined ? loneNode.read(input) : () => name;
    const made = new Odometer(content, undefined as never);
    state.fill(made, input);
    assign(content, { odometer: made });
    input.later("link", () => assign(made, { settings: { node: findNode(content.binding), axes, turn } }));
    input.later("fit", () => {
      made.reached = stepStart(content.layers, made.origin, content.transport.position());
    });
  },
};
