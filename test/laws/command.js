// What `npm run test:laws` and `npm run test:against` share: their arguments, and the saving and replay of a failure.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InvalidArgumentError } from "commander";
import { root } from "../../scripts/run.js";
import { prove } from "./properties/prove.js";

const wholeNumberFrom = (least) => (text) => {
  if (Number.isInteger(Number(text)) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
};

function readFailure(text) {
  try {
    return JSON.parse(text.startsWith("{") ? text : readFileSync(text, "utf8"));
  } catch (error) {
    throw new InvalidArgumentError(error.message);
  }
}

export const withCaseArguments = (command, programs) =>
  command
    .argument("[programs]", "how many programs to draw", wholeNumberFrom(1), programs)
    .argument("[seed]", "which programs to draw", wholeNumberFrom(0), 1)
    .option("--replay <failure>", "play one failure again: its JSON, or a file that holds it", readFailure);

/** Tells whether a property holds. If not, it prints the failure, and saves it for `--replay`. */
export async function proveOrSave(property, count, seed, commandLine) {
  try {
    await prove(property, count, seed);
    return true;
  } catch (error) {
    if (!error.json) throw error;
    const file = `tmp/failures/${property.id}-${seed}.json`;
    mkdirSync(join(root, "tmp/failures"), { recursive: true });
    writeFileSync(join(root, file), `${error.json}\n`);
    console.error(`${error.message}\nTo see more: ${commandLine} --replay ${file}\n`);
    process.exitCode = 1;
    return false;
  }
}

/** Checks the one case that `--replay` gave, and prints both traces near a difference, or else the error's stack. */
export async function replay(command, properties) {
  const { check, drawn } = command.opts().replay;
  const property = properties.find(({ id }) => id === check);
  if (!property) command.error(`error: "check" must be one of ${properties.map(({ id }) => id)}, but is ${check}.`);
  try {
    await property.check(drawn);
    console.log("This case passes.");
  } catch (error) {
    console.error(error.surroundings ? `${error.surroundings()}\n\n${error.message}` : error);
    process.exitCode = 1;
  }
}
