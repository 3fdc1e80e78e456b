import { isDataUri, pathOf } from "../../formats/gltf/buffers.js";
import type { Contents } from "../../formats/identify.js";

/** The paths of the files that a file names and that the page needs. Its JSON has not been checked. */
export function companionsOf(contents: Contents): Set<string> {
  if (contents.format === "gltf") {
    const { buffers, images } = Object(contents.open().json);
    const uris = [buffers, images].flat().map((entry) => entry?.uri);
    return new Set(uris.filter(namesFile).map(pathOf));
  }
  if (contents.format !== "lottie") return new Set();
  // An archive has its images inside.
  const loose = contents.open().animations.filter(({ path }) => path === undefined);
  const files = loose.flatMap(({ document }) => {
    const { assets, slots, fonts } = Object(document);
    const inSlots = Object.values(Object(slots)).map((slot) => Object(slot).p);
    return [assets, inSlots, [fonts?.list].flat().map((font) => ({ p: font?.fPath }))].flat();
  });
  return new Set(files.filter((file) => namesFile(file?.p)).map(assetPathOf));
}

/** The path of a Lottie's asset, from its folder `u` and its name `p`. Exporters write "/images/" for "images/". */
export function assetPathOf({ u, p }: { readonly u?: unknown; readonly p?: unknown }): string {
  return `${u ?? ""}${p}`.replace(/^\.?\//, "");
}

const namesFile = (uri: unknown) => typeof uri === "string" && uri !== "" && !isDataUri(uri);
