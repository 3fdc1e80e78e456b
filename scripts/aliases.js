import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/** Each entry point ("escapement", "escapement/gltf", …) of the project in `folder`, with its source file. */
export function entrySources(folder) {
  const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.entries(exports)
    .filter(([, file]) => file.endsWith(".js"))
    .map(([entry, file]) => [
      `escapement${entry.slice(1)}`,
      join(folder, file.replace("dist/", "src/").replace(/\.js$/, ".ts")),
    ]);
}

/** Vite aliases from each entry point to its source file. */
export const sourceAliases = entrySources(root).map(([name, replacement]) => ({
  find: new RegExp(`^${name}$`),
  replacement,
}));
