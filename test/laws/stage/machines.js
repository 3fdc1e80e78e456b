// Builds the state machines that `programs/characters.js` describes.
// By namespace, as `npm run test:against` bundles this file with releases that have no machines.
import * as escapement from "escapement";
import { pick } from "../programs/parts.js";

const isFieldLow = (stage, index) => pick(stage.fields, index).value < 0.5;

/**
 * States of no length that led to each other would never end. So a state's own events lead only to later states, but for
 * the last, which is a wait.
 */
function transitionOf(stage, names, { from, to, on, when, fade }) {
  const target = pick(names, to);
  const origins = from === "*" ? names.filter((name) => name !== target) : from.map((index) => pick(names, index));
  const isSent = on === "a" || on === "b";
  const leadsOn = (name) => name === names.at(-1) || names.indexOf(name) < names.indexOf(target);
  return {
    from: isSent ? (from === "*" ? from : origins) : origins.filter(leadsOn),
    to: target,
    on,
    when: when === undefined ? when : stage.closure("when", isFieldLow, when),
    fade,
  };
}

/** `castState(spec, begins)` makes an actor of its own, so that handlers and inputs steer the states too. */
export function castMachine(stage, actor, spec, castState) {
  const wait = { kind: "sequence", items: [{ kind: "addInterval", seconds: spec.rest }] };
  const layers = spec.mixer ? castState(spec.mixer, "forward").layers.filter(({ mode }) => mode === "blend") : [];
  const playables = [...layers, ...[...spec.states, wait].map((state) => castState(state, "idle"))];
  const names = playables.map((_, index) => `state${index}`);
  const options = {
    initial: pick(names, spec.initial),
    states: Object.fromEntries(names.map((name, index) => [name, playables[index]])),
    transitions: spec.transitions.map((transition) => transitionOf(stage, names, transition)),
  };
  const machine = stage.forResult(() => new escapement.StateMachine(actor.clock, options));
  stage.add({ kind: "machine", name: actor.name, subject: machine, actor, states: names });
  if (spec.unheard) return;
  for (const event of ["entered", "left"]) machine.on(event, stage.hearing(actor, actor.name, event));
}
