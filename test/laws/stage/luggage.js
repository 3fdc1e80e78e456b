// What a stage packs to be saved, and how it goes on with what `deserialize` gives back.
import { bound, checksum, deserialize, serialize } from "escapement/state";
import { clipsIn } from "./playables.js";
import { SecondRoot } from "./second-root.js";

/** The option with which a stage's closures can be saved. */
export const SAVEABLE = { bind: bound };

/** The fields of a stage that lead to the engine's objects, or to what those animate. */
const PACKED = [
  "root",
  "second",
  "director",
  "clocks",
  "actors",
  "parts",
  "shared",
  "extras",
  "fields",
  "nodes",
  "ramped",
];

const ENDED_SCRIPT = { abort() {} };

/** The law's own conditions: scripts, X3D scenes, and setters that are closures are refused. */
export const canTravel = ({ liveScripts, program, parts }) =>
  liveScripts === 0 && !program.setter && !parts.some(({ kind }) => kind === "x3d");

/** `source` is what the stage's clips were described in. */
export function namesOf(stage, source) {
  return { ...stage.names, ...clipsIn(source), SecondRoot, ENDED_SCRIPT };
}

function pack(stage) {
  for (const part of stage.parts) if (part.kind === "script") part.subject = ENDED_SCRIPT;
  return Object.fromEntries(PACKED.map((name) => [name, stage[name]]));
}

export const saveStage = (stage, source = stage.program) => serialize(pack(stage), namesOf(stage, source));

/** From here on, the stage knows only the objects that the bytes give. */
export function openOnStage(stage, bytes, source = stage.program) {
  const { told } = stage;
  stage.told = new Map();
  stage.restoring = true;
  Object.assign(stage, deserialize(bytes, namesOf(stage, source), { onError: stage.onError }), {
    told,
    restoring: false,
  });
}

/** It leaves out what a rollback of the stage does not put back. */
export function checksumOfStage(stage, source = stage.program) {
  const { parts, second, ...rest } = pack(stage);
  return checksum(
    { ...rest, parts: parts.map(({ subject }) => subject), second: second?.clock },
    namesOf(stage, source),
  );
}
