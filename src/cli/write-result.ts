import { randomUUID } from "node:crypto";
import { constants, type Stats, statSync } from "node:fs";
import { access, type FileHandle, open, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { nameSystemError } from "../formats/disk.js";
import { checkReplaceable, type OutputFormat } from "./destination.js";
import type { InputFiles } from "./open.js";
import { printPieces } from "./output.js";

type Pieces = readonly (string | Uint8Array)[];

/** Writes a command's result to standard output if `path` is "-". A file then holds all of it, or is as it was. */
export async function writeResult(
  path: string,
  pieces: Pieces,
  format: OutputFormat,
  input: InputFiles,
): Promise<void> {
  if (path === "-") return printPieces(pieces);
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old === undefined) await writeThenRename(path, pieces);
    // A device such as /dev/stdout must be written to, and not replaced.
    else if (!old.isFile()) await writeFile(path, pieces);
    else {
      await checkReplaceable(path, format, input);
      await access(path, constants.W_OK);
      await writeThenRename(await realpath(path), pieces, old);
    }
  } catch (error) {
    throw nameSystemError(error, `${path}: cannot write: `);
  }
}

async function writeThenRename(path: string, pieces: Pieces, old?: Stats): Promise<void> {
  const draftPath = join(await realpath(dirname(path)), `.escapement-${randomUUID()}.tmp`);
  const draft = await open(draftPath, "wx", old?.mode);
  try {
    await writeFile(draft, pieces);
    if (old) await copyPermissions(old, draft);
    await draft.sync();
    await draft.close();
    await rename(draftPath, path);
  } finally {
    await draft.close();
    await rm(draftPath, { force: true });
  }
}

// The mode that a file is created with is cut down by the umask, so it is set again.
async function copyPermissions({ uid, gid, mode }: Stats, file: FileHandle): Promise<void> {
  // Only root may give a file to another user, and some file systems have no owners or modes. None of that is a failure.
  await Promise.allSettled([file.chown(-1, gid), file.chown(uid, -1)]);
  await file.chmod(mode).catch(() => {});
}
