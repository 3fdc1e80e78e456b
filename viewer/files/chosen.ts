import type { Source } from "./source.js";

/** A file of the user's, with its path among those that came together. */
export interface ChosenFile {
  readonly path: string;
  readonly file: File;
}

const KNOWN_NAMES = [/\.(gltf|glb)$/i, /\.(lottie|json|tgs|x3dv?z?|wrl|wrz|gz)$/i, /\.zip$/i];
const NO_COMPANION = /(?<!\.(bin|png|jpe?g|webp))$/i;
const MOST_NAMED = 5;

/** Picks the file to show. The others are its companions. */
export function chosenSource(files: readonly ChosenFile[]): Source {
  // macOS leaves hidden files beside the real ones, with the same endings.
  const named = (names: RegExp) => files.filter(({ file }) => names.test(file.name) && !file.name.startsWith("."));
  const known = KNOWN_NAMES.flatMap(named);
  const [main = files[0], ...passedOver] = known.length > 0 ? known : named(NO_COMPANION);
  const folder = main.path.slice(0, -main.file.name.length);
  return {
    name: main.file.name,
    content: main.file,
    notice: passedOver.length > 0 ? noticeOf(main, passedOver) : undefined,
    companion(path) {
      // Files that are chosen one by one have lost their folders, so a name alone matches too.
      const found =
        files.find((each) => sameName(each.path, folder + path.replace(/^\.\//, ""))) ??
        files.find((each) => sameName(each.file.name, path.slice(path.lastIndexOf("/") + 1)));
      if (!found) throw new Error("it was not among the files. Open or drop them together.");
      return found.file;
    },
  };
}

function noticeOf(shown: ChosenFile, others: readonly ChosenFile[]): string {
  const names = others.slice(0, MOST_NAMED).map(({ file }) => file.name);
  if (others.length > MOST_NAMED) names.push(`${others.length - MOST_NAMED} more`);
  const list = new Intl.ListFormat("en-GB").format(names);
  return `The viewer shows one file at a time. It opened ${shown.file.name}, and left out ${list}.`;
}

/** The file systems on which most models are made ignore case, and the way in which an accent is encoded. */
function sameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
