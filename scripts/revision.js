// Other git revisions of the project, for comparing the working tree with. They are kept under tmp/, by commit.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const call = (command, args, options) =>
  execFileSync(command, args, { cwd: root, stdio: "pipe", maxBuffer: Infinity, ...options });

function commitOf(revision) {
  try {
    return `${call("git", ["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`])}`.trim();
  } catch (cause) {
    throw new Error(`git knows no revision "${revision}". In a shallow clone, run git fetch --unshallow.`, { cause });
  }
}

/** Does `work` unless `mark` says that it has been done to the end before. */
function once(mark, work) {
  if (existsSync(mark)) return;
  work();
  writeFileSync(mark, "");
}

/** Returns a folder that holds the files of a revision. Its imports find the working tree's node_modules. */
export function unpackRevision(revision) {
  const commit = commitOf(revision);
  const folder = join(root, "tmp/revisions", commit);
  once(join(folder, ".unpacked"), () => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    call("tar", ["-x"], { cwd: folder, input: call("git", ["archive", commit]) });
  });
  return folder;
}

/** The same, with the revision's own dependencies and build, so that it is in the form in which it ships. */
export function buildRevision(revision) {
  const folder = unpackRevision(revision);
  once(join(folder, ".built"), () => call(process.execPath, ["scripts/setup.js"], { cwd: folder, stdio: [0, 2, 2] }));
  return folder;
}
