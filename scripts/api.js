// Writes the API reports (api/) and the API reference (docs/api/) from the built declarations.
// It fails if a public item is unfit for release, or if a release in api/released/ is broken.
// With --check it writes nothing, and also fails if they are out of date. With --release it records a further release.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { program } from "../dist/cli/program.js";
import { extractEntryPoints } from "./api-extract.js";
import { referencePages } from "./api-reference.js";
import { describeCommand } from "./releases/command.js";
import { recordRelease, releaseBreaks } from "./releases/records.js";
import { root } from "./run.js";

const FOLDERS = ["api", "docs/api"];

const { check, release } = parseArgs({ options: { check: { type: "boolean" }, release: { type: "boolean" } } }).values;
const { entries, faults } = extractEntryPoints();
const command = describeCommand(program);
const reports = [
  ...entries.map(({ stem, report }) => [`${stem}.api.md`, report]),
  ["command.json", `${JSON.stringify(command, null, 2)}\n`],
];
const wanted = new Map([
  ...reports.map(([name, text]) => [`api/${name}`, text]),
  ...referencePages(entries).map(([name, text]) => [`docs/api/${name}`, text]),
]);

const present = FOLDERS.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => `${folder}/${name}`),
);
const textOf = (path) => (present.includes(path) ? readFileSync(join(root, path), "utf8") : undefined);

for (const path of new Set([...wanted.keys(), ...present])) {
  if (textOf(path)?.replaceAll("\r\n", "\n") === wanted.get(path)) continue;
  if (check) faults.push(`${path} is out of date. Run "npm run api", and review the change.`);
  else update(path);
}

faults.push(...releaseBreaks(command));
if (release && faults.length === 0) console.log(`Recorded ${recordRelease(reports)}`);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

function update(path) {
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  if (wanted.has(path)) writeFileSync(file, wanted.get(path));
  else rmSync(file);
  console.log(`Updated ${path}`);
}
