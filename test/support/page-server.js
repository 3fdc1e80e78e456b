import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import manifest from "../../package.json" with { type: "json" };

const project = fileURLToPath(new URL("../../", import.meta.url));

const LIBRARIES = {
  "@lottiefiles/dotlottie-web": "@lottiefiles/dotlottie-web/dist/index.js",
  "@tweenjs/tween.js": "@tweenjs/tween.js/dist/tween.esm.js",
  animejs: "animejs/dist/bundles/anime.esm.js",
  gsap: "gsap/index.js",
  "lottie-web": "lottie-web/build/player/esm/lottie.min.js",
  "pixi.js": "pixi.js/dist/pixi.mjs",
  three: "three/build/three.module.js",
  "three/addons/": "three/examples/jsm/",
  uplot: "uplot/dist/uPlot.esm.js",
};

/** The source of each entry point that runs in a browser, by the name that imports it. */
const entries = Object.entries(manifest.exports)
  .filter(([entry, file]) => file.endsWith(".js") && entry !== "./files")
  .map(([entry, file]) => [`escapement${entry.slice(1)}`, join(project, file.replace(/dist(.*)js$/, "src$1ts"))]);

const imports = Object.fromEntries([
  ...Object.entries(LIBRARIES).map(([name, file]) => [name, `/node_modules/${file}`]),
  ...entries.map(([name]) => [name, `/bundle/${name}.js`]),
]);

let bundle;

/** The package as a few files by path. One request for each of its modules would take seconds a page. */
async function bundlePackage() {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: Object.fromEntries(entries),
        external: ["three", "pixi.js", "react"],
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "[name].js" },
      },
    },
  });
  return Object.fromEntries(output.map(({ fileName, code }) => [`/bundle/${fileName}`, code]));
}

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webm": "video/webm",
};

/**
 * Serves a test's pages on the loopback address. "/" is a page with `html` as its body, unless `root` has an index.html.
 * Other paths are looked for in `files` (contents by path, such as "/clip.json"), in the folder `root`, and then in the
 * project. Every page gets an import map of the package, bundled from src/, and of its peers.
 */
export async function servePage({ html = "", files = {}, root } = {}) {
  bundle ??= bundlePackage();
  const given = { ...(await bundle), ...files };
  const fallbacks = { "/index.html": `<!doctype html><body>${html}`, "/favicon.ico": "" };
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
      const content = given[path] ?? (await readFrom([root ?? project, project], path)) ?? fallbacks[path];
      if (content === undefined) response.writeHead(404).end();
      else send(request, response, path, path.endsWith(".html") ? withImportMap(String(content)) : content);
    } catch (error) {
      console.error(error);
      response.writeHead(500).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

function readFrom(folders, path) {
  const file = path.includes("..") ? undefined : folders.map((folder) => join(folder, path)).find(existsSync);
  return file && readFile(file);
}

function withImportMap(page) {
  const script = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  return page.includes('"importmap"') ? page : page.replace(/^\s*(<!doctype html>)?/i, (start) => start + script);
}

/** Honours a range, without which a browser cannot seek in a video. */
function send(request, response, path, content) {
  const bytes = Buffer.from(content);
  const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "accept-ranges": "bytes" };
  const start = Number(/^bytes=(\d+)-/.exec(request.headers.range)?.[1]);
  if (start < bytes.length) headers["content-range"] = `bytes ${start}-${bytes.length - 1}/${bytes.length}`;
  const body = start < bytes.length ? bytes.subarray(start) : bytes;
  response.writeHead(start < bytes.length ? 206 : 200, { ...headers, "content-length": body.length }).end(body);
}
