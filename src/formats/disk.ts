import { readFile, realpath, stat } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { FormatError } from "../checks/format-error.js";
import { ByteBudget } from "./bytes.js";
import { type Contents, identify } from "./identify.js";

/** Gives the bytes of a file that another file names. */
type ReadCompanion = (path: string) => Promise<Uint8Array>;

/** Reads and identifies a file, and hands it to `use`. An error about the file gets `path` put in front. */
export async function withFile<Result>(
  path: string,
  use: (contents: Contents, companions: { readCompanion: ReadCompanion }) => Promise<Result>,
): Promise<Result> {
  try {
    const bytes = await readRegularFile(path, new ByteBudget("the file"));
    return await use(identify(bytes), { readCompanion: companionsIn(dirname(path), bytes.length) });
  } catch (error) {
    if (error instanceof FormatError) throw new FormatError(`${path}: ${error.message}`, { cause: error.cause });
    throw nameSystemError(error, `${path}: `);
  }
}

/** Rewords a file system's error as `prefix` and the reason, and keeps its `code`. Other errors are left as they are. */
export function nameSystemError(cause: unknown, prefix = ""): unknown {
  const { errno = 0, code } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  return reason === undefined ? cause : Object.assign(new Error(`${prefix}${reason}.`, { cause }), { code });
}

async function readRegularFile(path: string, budget: ByteBudget): Promise<Uint8Array> {
  const stats = await stat(path);
  // A pipe or a device could keep the read waiting, or never end.
  if (!stats.isFile()) throw new FormatError(`this is ${stats.isDirectory() ? "a folder" : "not a regular file"}.`);
  budget.spend(stats.size);
  return readFile(path);
}

function companionsIn(folder: string, fileSize: number): ReadCompanion {
  const budget = new ByteBudget("the file with its companions");
  budget.spend(fileSize);
  return async (path) => {
    if (/^[a-z][a-z\d+.-]*:\//i.test(path)) {
      throw new FormatError("only files in the model's folder are read, never a URL or a drive.");
    }
    try {
      const realFolder = await realpath(folder);
      // The path is checked before it is looked up too. Otherwise the error would reveal whether a file outside exists.
      const written = inside(realFolder, resolve(realFolder, path));
      return await readRegularFile(inside(realFolder, await realpath(written)), budget);
    } catch (error) {
      throw nameSystemError(error);
    }
  };
}

function inside(folder: string, path: string): string {
  const way = relative(folder, path);
  if (way.split(sep)[0] === ".." || isAbsolute(way)) throw new FormatError("it lies outside the model's folder.");
  return path;
}
