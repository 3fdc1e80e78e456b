import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { withFile } from "../../formats/disk.js";
import { companionsOf } from "./companions.js";

const blobOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);

/**
 * A file and its companions in one piece, so that the page never asks for a path. In place of what cannot or may not be
 * read, there is the reason.
 */
export async function packParcel(path: string): Promise<FormData> {
  const parcel = new FormData();
  await withFile(path, async (contents, { readCompanion }) => {
    parcel.set("name", basename(path));
    parcel.set("content", blobOf(await readFile(path)));
    for (const companion of companionsOf(contents)) {
      parcel.append("path", companion);
      parcel.append("companion", await readCompanion(companion).then(blobOf, (error: Error) => error.message));
    }
  }).catch((error: Error) => parcel.set("problem", error.message));
  return parcel;
}
