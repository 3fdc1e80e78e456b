// Rewrites hashes.json from what Node gives for the working tree.
import { readFileSync, writeFileSync } from "node:fs";
import { drawPrograms, HASHES, hashesOf, playInShell, scriptOf } from "./script.js";

const before = JSON.parse(readFileSync(HASHES, "utf8"));
const programs = drawPrograms();
const hashes = hashesOf(programs, await playInShell(process.execPath, await scriptOf(programs)));
writeFileSync(HASHES, `${JSON.stringify(hashes, null, 2)}\n`);

const changed = Object.keys(hashes).filter((name) => hashes[name] !== before[name]);
console.log(changed.length > 0 ? `Changed: ${changed.join(", ")}.` : "No hash has changed.");
