import { isObject } from "../checks/arguments.js";
import { isDataUri, pathOf } from "./gltf/buffers.js";
import type { Contents } from "./identify.js";

/**
 * The paths of the other files that a file names, whether or not its clips need them: a glTF model's buffers and
 * images, or a Lottie's images and sounds. They are relative to the file, and have not been checked.
 */
export function companionsNamedIn(contents: Contents): Set<string> {
  if (contents.format === "gltf") {
    const { json } = contents.open();
    const uris = [...itemsOf(json, "buffers"), ...itemsOf(json, "images")].map(({ uri }) => uri);
    return new Set(uris.filter(isPath).map(pathOf));
  }
  if (contents.format !== "lottie") return new Set();
  const assets = contents.open().animations.flatMap(({ document }) => itemsOf(document, "assets"));
  return new Set(assets.flatMap(({ u, p }) => (isPath(p) ? pathOf(`${typeof u === "string" ? u : ""}${p}`) : [])));
}

function itemsOf(document: unknown, listName: string): Record<string, unknown>[] {
  const list = isObject(document) && document[listName];
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function isPath(uri: unknown): uri is string {
  return typeof uri === "string" && !isDataUri(uri);
}
