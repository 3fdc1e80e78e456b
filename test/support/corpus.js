import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describeWith } from "./requirement.js";

const corpus = process.env.ESCAPEMENT_CORPUS ?? fileURLToPath(new URL("../../../shared/corpus", import.meta.url));

export const corpusPath = (...parts) => join(corpus, ...parts);

/** A suite that needs the corpus of real files. */
export const describeCorpus = describeWith("corpus", "the corpus (set ESCAPEMENT_CORPUS)", existsSync(corpus));

/** The parsed `*.expected.json` files of one folder of the corpus. */
export function expectations(folder) {
  const names = readdirSync(corpusPath(folder)).filter((name) => name.endsWith(".expected.json"));
  if (names.length === 0) throw new Error(`The corpus has no expected values in ${folder}.`);
  return names.map((name) => JSON.parse(readFileSync(corpusPath(folder, name), "utf8")));
}
