// Each release has a numbered folder in api/released/, which holds the API reports as they were then.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../run.js";
import { commandBreaks } from "./command.js";
import { typeBreaks } from "./types.js";

const RELEASED = "api/released";

const entryOf = (file) => `escapement/${file}`.replace(/(\/escapement)?\.api\.md$/, "");

/** A line for each break of a release by the built package, whose command `describeCommand` gave as `command`. */
export function releaseBreaks(command) {
  return readdirSync(join(root, RELEASED)).flatMap((release) => {
    const folder = join(root, RELEASED, release);
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const files = readdirSync(folder).filter((file) => file.endsWith(".api.md"));
    const reports = Object.fromEntries(files.map((file) => [entryOf(file), read(file)]));
    const breaks = [...typeBreaks(reports, root), ...commandBreaks(JSON.parse(read("command.json")), command)];
    return breaks.map((line) => `This breaks release ${release}. ${line}`);
  });
}

/** Stores `reports`, pairs of a file's name and its text, as the next release. Returns the new folder. */
export function recordRelease(reports) {
  const folder = `${RELEASED}/${readdirSync(join(root, RELEASED)).length + 1}`;
  mkdirSync(join(root, folder));
  for (const [name, text] of reports) writeFileSync(join(root, folder, name), text);
  return folder;
}
