import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { entrySources } from "../../../scripts/aliases.js";

const project = fileURLToPath(new URL("../../../", import.meta.url));

export const VERSIONS = [18, 19];

/** A module's source as one file, with the package and that version of React in it, in development mode. */
export async function bundleWithReact(version, contents, options = {}) {
  const oldest = version === 18 ? { react: "react-oldest", "react-dom": "react-dom-oldest" } : {};
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    absWorkingDir: project,
    alias: { ...Object.fromEntries(entrySources(project)), ...oldest },
    bundle: true,
    write: false,
    jsx: "automatic",
    logLevel: "error",
    ...options,
  });
  return outputFiles[0].text;
}
