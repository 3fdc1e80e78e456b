// @module-tag package
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { root } from "../../scripts/run.js";
import { slidingBox } from "../formats/gltf/model.js";
import { SCENE_TEXT } from "../formats/samples.js";
import { installPacked, lend, manifest, run } from "./install.js";

const PEERS = ["three", "pixi.js", "react"];
const PEER_ENTRIES = ["escapement/three", "escapement/pixi", "escapement/react"];
const ENTRIES = Object.entries(manifest.exports)
  .filter(([, file]) => file.endsWith(".js"))
  .map(([subpath]) => `escapement${subpath.slice(1)}`);

let app;
let files;
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "escapement-"));
  ({ app, files } = await installPacked(folder));
  writeFileSync(join(app, "box.glb"), slidingBox().glb());
  writeFileSync(join(app, "lift.wrl"), SCENE_TEXT);
  copyFileSync(new URL("consumer.ts", import.meta.url), join(app, "consumer.ts"));
  return () => rmSync(folder, { recursive: true });
});

const evaluate = async (source) => JSON.parse(await run(app, process.execPath, "--input-type=module", "-e", source));

async function expectExports(entries) {
  // Pixi reads `navigator` as it loads, and Node has one only from version 21.
  vi.stubGlobal("navigator", { userAgent: "" });
  const installed = await evaluate(`
    globalThis.navigator ??= { userAgent: "" };
    const modules = await Promise.all(${JSON.stringify(entries)}.map((entry) => import(entry)));
    console.log(JSON.stringify(modules.map(Object.keys)));`);
  const sources = await Promise.all(entries.map((entry) => import(entry)));
  expect(installed).toEqual(sources.map((module) => Object.keys(module).sort()));
}

function compile(sources, options, project = root) {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    skipDefaultLibCheck: true,
    noEmit: true,
    target: "es2022",
    ...options,
  };
  writeFileSync(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions, files: sources }));
  return run(app, process.execPath, join(project, "node_modules/typescript/bin/tsc"));
}

test("the tarball holds the build, the schema and the docs, and nothing of the workshop", () => {
  const tops = [...new Set(files.map((path) => path.split("/")[0]))].filter((top) => top !== "README.md");
  expect(tops.sort()).toEqual(["LICENSE", "dist", "docs", "package.json", "schema"]);
  expect(files.filter((path) => path.endsWith("tsbuildinfo"))).toEqual([]);
});

describe("installed alone", () => {
  test("it brings no peer, and the entry points that need none can be imported", async () => {
    expect(PEERS.filter((name) => existsSync(join(app, "node_modules", name)))).toEqual([]);
    await expectExports(ENTRIES.filter((entry) => !PEER_ENTRIES.includes(entry)));
  });

  test('"escapement" imports no other package', async () => {
    const options = { absWorkingDir: app, bundle: true, write: false, metafile: true, format: "esm" };
    const { metafile } = await build({ ...options, entryPoints: ["escapement"] });
    const packages = Object.keys(metafile.inputs).map((path) => path.split("node_modules/").at(-1).split("/")[0]);
    expect([...new Set(packages)]).toEqual(["escapement"]);
  });

  test("a file's clip plays on a clock, and the schema can be loaded", async () => {
    const outcome = await evaluate(`
      import { createRequire } from "node:module";
      import { Clock, Timeline } from "escapement";
      import { load } from "escapement/files";
      const box = { position: [0, 0, 0] };
      const clock = new Clock();
      clock.play(new Timeline((await load("box.glb")).clips[0], { root: { box } }));
      clock.advance(0.5);
      const schema = createRequire(process.cwd() + "/")("escapement/clip.schema.json");
      console.log(JSON.stringify([box.position, schema.required]));`);
    expect(outcome).toEqual([[1, 2, 3], expect.arrayContaining(["version"])]);
  });

  test("the command plays a clip, and lists a scene", async () => {
    const command = (...args) => run(app, join(app, "node_modules/.bin/escapement"), ...args);
    expect(await command("play", "box.glb", "--fps", "2", "--format", "csv")).toContain(
      "0.5,nodes/0,box,position,1,2,3",
    );
    expect(await command("info", "lift.wrl")).toContain("1 timer, 3 routes");
  });

  test("a strict TypeScript program for Node compiles without the DOM's types", async () => {
    lend(app, "@types/node");
    expect(await compile(["consumer.ts"], { module: "nodenext", lib: ["es2022"], types: ["node"] })).toBe("");
  });

  test("a strict TypeScript program for a bundler compiles without Node's types", async () => {
    const source = `import { tween } from "escapement";
      import { style } from "escapement/dom";
      tween(style(document.body), { opacity: 0, color: "tomato" });`;
    writeFileSync(join(app, "page.ts"), source);
    expect(await compile(["consumer.ts", "page.ts"], { module: "preserve", types: [] })).toBe("");
  });
});

describe("installed beside three, Pixi and React", () => {
  beforeAll(() => lend(app, "three", "@types/three", "pixi.js", "react"));

  test("their adapters can be imported", () => expectExports(PEER_ENTRIES));

  test("a strict TypeScript program that uses them compiles", async () => {
    const source = `import { Clip, Timeline } from "escapement";
      import { pixiBinding } from "escapement/pixi";
      import { threeBinding } from "escapement/three";
      import { Container } from "pixi.js";
      import { Group } from "three";
      new Timeline(new Clip({ tracks: [] }), threeBinding(new Group()));
      new Timeline(new Clip({ tracks: [] }), pixiBinding(new Container()));
      // @ts-expect-error: this is no Pixi container.
      pixiBinding(new Group());`;
    writeFileSync(join(app, "scenes.ts"), source);
    // The peers' own declarations are not ours to check.
    expect(await compile(["scenes.ts"], { module: "preserve", types: [], skipLibCheck: true })).toBe("");
  });

  test("the declarations of every entry point compile under TypeScript 5.4, the oldest that is promised", async () => {
    const oldest = join(app, "../oldest");
    await run(
      app,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      "--prefix",
      oldest,
      "typescript@5.4.2",
    );
    // The peers' own declarations may need a newer one, so stand-ins take their place.
    const types = "AnimationClip Container DependencyList Object3D ReactElement ReactNode".split(" ");
    writeFileSync(join(app, "peers.d.ts"), types.map((name) => `export type ${name} = any;`).join("\n"));
    writeFileSync(join(app, "entries.ts"), ENTRIES.map((entry) => `import "${entry}";`).join("\n"));
    const paths = Object.fromEntries(PEERS.map((name) => [name, ["./peers.d.ts"]]));
    expect(await compile(["consumer.ts", "entries.ts"], { module: "preserve", types: [], paths }, oldest)).toBe("");
  });
});
