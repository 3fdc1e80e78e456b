import { isObject } from "../../checks/arguments.js";
import type { Binding } from "../../clips/binding.js";
import type { MixerContent } from "../../mixer/mixer-content.js";
import { Odometer } from "../../mixer/root-motion/odometer.js";
import { stepStart } from "../../mixer/root-motion/steps.js";
import type { Travel } from "../../mixer/root-motion/travel.js";
import { assign, computed, fields, UNSAVED } from "../schema.js";
import type { Fields, Input } from "../stream.js";
import { called, flag, holder, list, natural, number, record, text, variant, whole } from "../types.js";
import { nodeAt, placesOf } from "./bonds.js";

const travel = called("travel", record<Travel>({ x: number, y: number, z: number, angleY: number }));

const state = fields<Odometer>({
  settings: UNSAVED,
  origin: whole,
  // The sum is saved as at the start of the present step, so that it does not matter when travel was last read.
  reached: UNSAVED,
  sum: computed(
    travel,
    (owner: Odometer) => {
      owner.sumWholeSteps();
      return owner.sum;
    },
    (owner, sum) => assign(owner, { sum }),
  ),
  taken: travel,
});

/** The node's name, the node itself, or the way down the root's `children` to one that cannot travel. */
type Carrier = { name: string } | { node: object } | { path: readonly number[] };

const carrier = variant<Carrier>(
  {
    name: record({ name: text }) as never,
    node: record({ node: holder }) as never,
    path: record({ path: list(natural) }) as never,
  },
  (place) => Object.keys(place)[0],
);

const settings = record({ node: carrier, axes: text, turn: flag });

function find(place: Carrier, { root }: Binding, input: Input): string | object {
  if ("name" in place) return place.name;
  const node = "node" in place ? place.node : nodeAt(place.path, root);
  return isObject(node) ? node : input.fail("the root lacks the node of a mixer's root motion");
}

/** A mixer's root motion, if it has any. */
export const odometer: Fields<MixerContent> = {
  text: `optional(${settings.text}, ${state.text})`,
  write({ odometer: given, binding }, out) {
    flag.write(given !== undefined, out);
    if (!given) return;
    const { node } = given.settings;
    const place = typeof node === "string" ? { name: node } : (placesOf([], binding, [node], out)[0] as Carrier);
    settings.write({ ...given.settings, node: place }, out);
    state.write(given, out);
  },
  fill(content, input) {
    if (!flag.read(input)) return;
    const read = settings.read(input);
    const made = new Odometer(content, undefined as never);
    state.fill(made, input);
    assign(content, { odometer: made });
    input.later("link", () => assign(made, { settings: { ...read, node: find(read.node, content.binding, input) } }));
    input.later("fit", () => {
      made.reached = stepStart(content.layers, made.origin, content.transport.position());
    });
  },
};
