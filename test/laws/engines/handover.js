// A running program as JSON, so that another engine can go on with it.
import { deserialize, serialize } from "escapement/state";
import { openOnStage, SAVEABLE, saveStage } from "../stage/luggage.js";
import { Stage } from "../stage/stage.js";

const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** `notes` are the interpreter's own: which reactions have had their turn, and what setters were last told. */
export function handOver(stage) {
  const { heard, told } = stage;
  return { state: toText(saveStage(stage)), notes: toText(serialize({ heard, told })) };
}

/** A new stage that has only what was handed over. `rehearsal` has played the program, and lends it the handlers' code. */
export function takeOver({ state, notes }, rehearsal) {
  const stage = new Stage(rehearsal.program, SAVEABLE);
  stage.names = { ...rehearsal.names, ...stage.names };
  Object.assign(stage, deserialize(toBytes(notes)));
  openOnStage(stage, toBytes(state));
  return stage;
}
