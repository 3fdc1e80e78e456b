// Plays random programs on the working tree's engine and on a git revision's, and compares all that they do.
import { program as command } from "commander";
import { unpackRevision } from "../../../scripts/revision.js";
import { root } from "../../../scripts/run.js";
import { proveOrSave, replay, withCaseArguments } from "../command.js";
import { agreement } from "./agreement.js";
import { loadEngine, sharedFeatures } from "./engine.js";

command.name("npm run test:against --").argument("[revision]", "the git revision to compare with", "HEAD");
withCaseArguments(command, 2000).parse();
const [revision, programs, seed] = command.processedArgs;
const { replay: saved } = command.opts();

const folder = await Promise.resolve(revision)
  .then(unpackRevision)
  .catch((error) => command.error(`error: ${error.message}`));
process.setSourceMapsEnabled(true);
const property = agreement(await loadEngine(root), await loadEngine(folder), await sharedFeatures(folder));

console.log(`"actual" is the working tree, and "expected" is ${revision}.`);
if (saved) await replay(command, [property]);
else if (await proveOrSave(property, programs, seed, `npm run test:against -- ${revision}`))
  console.log(`${programs - property.excused} programs do the same on both, bit for bit.`);
if (property.excused > 0) console.log(`Differences excused, as only ${revision} breaks a law: ${property.excused}.`);
