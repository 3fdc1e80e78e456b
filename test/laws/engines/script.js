import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import fc from "fast-check";
import { entrySources } from "../../../scripts/aliases.js";
import { root } from "../../../scripts/run.js";
import { program } from "../programs/program.js";
import { digest } from "./digest.js";

const PROGRAMS = 400;
const PER_HASH = 50;

const HERE = join(root, "test/laws/engines");
export const HASHES = join(HERE, "hashes.json");

/** The same programs each time, as JSON gives them to an engine. */
export function drawPrograms() {
  const programs = fc.sample(program, { numRuns: PROGRAMS, seed: 8, unbiased: true });
  return JSON.parse(JSON.stringify(programs));
}

/** One script that holds the engine's source and the arguments of `play`. It leaves that call's promise in `played`. */
export async function scriptOf(programs, saves = []) {
  const contents = `import { play } from "./play.js";
    globalThis.played = play(...JSON.parse(${JSON.stringify(JSON.stringify([programs, saves]))}));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: HERE },
    alias: Object.fromEntries(entrySources(root)),
    bundle: true,
    banner: { js: `"use strict";${await readFile(join(HERE, "shell-globals.js"), "utf8")}` },
    write: false,
  });
  return outputFiles[0].text;
}

/** Runs the script with a command such as `node` or `jsc`, and gives its digests. */
export async function playInShell(command, script) {
  const folder = await mkdtemp(join(tmpdir(), "escapement-"));
  const report = `played
    .then(JSON.stringify, (error) => [error, error.stack].join("\\n"))
    .then((text) => (globalThis.print ?? console.log)(text));`;
  try {
    await writeFile(join(folder, "play.js"), script + report);
    // jsc prints an uncaught error to stdout, which a failed command's own message leaves out.
    const { stdout, message = "" } = await promisify(execFile)(command, [join(folder, "play.js")], {
      maxBuffer: Infinity,
    }).catch((error) => error);
    if (!stdout?.startsWith("{")) throw new Error(`${command} did not finish: ${stdout} ${message}`);
    return JSON.parse(stdout);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** What hashes.json holds. `drawn` tells a change of the programs from a change of their results. */
export function hashesOf(programs, digests) {
  const hashes = { drawn: digest(programs), ...digests.sweeps, checksums: digest(digests.checksums) };
  for (let first = 0; first < programs.length; first += PER_HASH) {
    hashes[`programs ${first} to ${first + PER_HASH - 1}`] = digest(digests.programs.slice(first, first + PER_HASH));
  }
  return hashes;
}
