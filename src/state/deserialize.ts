import { checkOptions, checkType, refuseType } from "../checks/arguments.js";
import { FormatError } from "../checks/format-error.js";
import { checkCoherence } from "./coherence.js";
import { checkNames, type NameFinder, type Names, resolveNames } from "./names.js";
import { Reader } from "./reader.js";
import { enterWorlds, goLive, writeValues } from "./revive.js";

/** The options of `deserialize`. */
export interface DeserializeOptions {
  /** The `onError` of the root clocks that are opened, since a save leaves theirs behind. None by default. */
  onError?: (error: unknown) => void;
}

/**
 * Opens what `serialize` saved, as new objects. It emits nothing, and writes the driven values of named objects. If it
 * throws a `FormatError`, it has changed none of those.
 *
 * A stranger's bytes can have any function in `names` called later, with any arguments.
 */
export function deserialize<Value = unknown>(
  bytes: Uint8Array | ArrayBuffer,
  names: Names | NameFinder = {},
  options: DeserializeOptions = {},
): Value {
  if (!ArrayBuffer.isView(bytes) && !(bytes instanceof ArrayBuffer)) refuseType("bytes", "a Uint8Array", bytes);
  if (typeof names !== "function") checkNames(names);
  const { onError } = checkOptions(options, ["onError"]);
  if (onError !== undefined) checkType("onError", onError, "function");
  const file = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  const reader = new Reader(file, onError);
  const named = resolveNames(
    refusingDamage(() => reader.readNames()),
    names,
  );
  const root = refusingDamage(() => {
    const { root, ordered } = reader.readObjects(named);
    reader.run("check");
    enterWorlds(reader.playheads, ordered, reader);
    reader.run("link");
    reader.run("wire");
    checkCoherence(reader.playheads, reader);
    reader.run("fit");
    goLive(reader.playheads);
    writeValues(reader.playheads, reader.objects, named, () => reader.run("commit"));
    return root;
  });
  return root as Value;
}

/** The decoder and the engine's own checks throw errors of other classes. */
function refusingDamage<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof FormatError) throw cause;
    throw new FormatError(`The save is damaged, or does not fit the names given: ${(cause as Error)?.message}`, {
      cause,
    });
  }
}
