import { isObject } from "../../checks/arguments.js";
import { FormatError } from "../../checks/format-error.js";
import { startsWith } from "../bytes.js";
import type { Input } from "../input.js";
import { checkShape, parseJson } from "../json.js";
import { type MemoryBudget, MemoryLimitError } from "../memory-budget.js";
import { AssetFinder } from "./assets.js";
import { quote } from "./omissions.js";
import { manifestShape } from "./shapes.js";
import { Zip } from "./zip.js";

const MANIFEST = "manifest.json";

/** One animation of a Lottie file, as a player would be given it. */
export interface LottieAnimation {
  /** Its parsed JSON, not yet checked. */
  readonly document: unknown;
  /** Where it is in its archive, if it is in one. */
  readonly path?: string;
  /** Unpacks the file that an item of `assets` names by its `u` and `p`, if the archive has it. */
  readAsset(asset: { readonly u?: unknown; readonly p?: unknown }): Uint8Array | undefined;
}

/** The animations of a Lottie file, in the order of its clips. */
export interface LottieSource {
  readonly animations: readonly LottieAnimation[];
  /** Names the files of a plain zip that were skipped as broken. */
  readonly warnings: readonly string[];
  readonly budget: MemoryBudget;
}

/** Finds the animations in Lottie JSON, a dotLottie archive or a plain zip. */
export function openLottie({ bytes, budget }: Input): LottieSource {
  if (!startsWith(bytes, "PK")) return sourceOfDocument(parseJson(bytes, budget), budget);
  const zip = new Zip(bytes);
  const listed = listedInManifest(zip, budget);
  const { documents, warnings } = listed ? parseListed(zip, listed, budget) : searchPlainZip(zip, budget);
  const assets = new AssetFinder(zip);
  const animations = Array.from(
    documents,
    ([path, document]): LottieAnimation => ({ document, path, readAsset: (asset) => assets.read(asset, path) }),
  );
  return { animations, warnings, budget };
}

/** The source of a file that is one JSON document, and so has no other files with it. */
export function sourceOfDocument(document: unknown, budget: MemoryBudget): LottieSource {
  return { animations: [{ document, readAsset: () => undefined }], warnings: [], budget };
}

/** Runs `read`, and puts the path of an archive's entry in front of a `FormatError` that it throws. */
export function inEntry<T>(path: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (path === undefined || !(cause instanceof FormatError)) throw cause;
    throw new FormatError(`${quote(path)}: ${cause.message}`, { cause });
  }
}

/** The paths of the animations of a dotLottie, version 1 or 2. Any other zip gives `undefined`. */
function listedInManifest(zip: Zip, budget: MemoryBudget): string[] | undefined {
  if (!zip.has(MANIFEST)) return undefined;
  const manifest = inEntry(MANIFEST, () => parseJson(zip.open(MANIFEST)(), budget));
  // Web apps and editor plugins have a manifest.json too.
  if (!isObject(manifest) || !("animations" in manifest)) return undefined;
  const { animations } = inEntry(MANIFEST, () => checkShape(manifestShape, manifest));
  return Array.from(new Set(animations.map(({ id }) => id)), (id) => {
    const path = [`a/${id}.json`, `animations/${id}.json`].find((each) => zip.has(each));
    if (path === undefined) throw new FormatError(`${MANIFEST} lists the animation ${quote(id)}, which is missing.`);
    return path;
  });
}

function parseListed(zip: Zip, paths: string[], budget: MemoryBudget) {
  const documents = new Map<string, unknown>();
  for (const [path, bytes] of unpackEach(zip, paths)) {
    const document = inEntry(path, () => parseJson(bytes, budget));
    documents.set(path, document);
  }
  return { documents, warnings: [] };
}

/** Takes each .json file that is an animation. The others are project files, which need not even be valid JSON. */
function searchPlainZip(zip: Zip, budget: MemoryBudget) {
  const paths = zip.names.filter((name) => /\.json$/i.test(name) && name !== MANIFEST);
  const documents = new Map<string, unknown>();
  const faults: string[] = [];
  for (const [path, bytes] of unpackEach(zip, paths)) {
    try {
      const document = parseJson(bytes, budget);
      // Other design tools save "layers" too, but no frame rate.
      if (isObject(document) && "layers" in document && "fr" in document) documents.set(path, document);
    } catch (error) {
      if (error instanceof MemoryLimitError || !(error instanceof FormatError)) throw error;
      faults.push(`${quote(path)}: ${error.message}`);
    }
  }
  if (documents.size === 0) throw new FormatError(faults[0] ?? NO_ANIMATION);
  return { documents, warnings: faults.map((fault) => `A file of the zip is skipped: ${fault}`) };
}

const NO_ANIMATION =
  `this zip has no ${MANIFEST} of a dotLottie, and no .json file that is a Lottie animation. ` +
  "If it holds another kind of file, unzip it first.";

/** Measures all the entries before it unpacks the first, so that an archive past the limit takes no memory. */
function* unpackEach(zip: Zip, paths: string[]): Generator<[path: string, bytes: Uint8Array]> {
  const entries = paths.map((path) => ({ path, unpack: inEntry(path, () => zip.open(path)) }));
  for (const { path, unpack } of entries) yield [path, inEntry(path, unpack)];
}
