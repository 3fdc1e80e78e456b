import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { slidingBox } from "../formats/gltf/model.js";
import { clipText, lottieText, SCENE_TEXT } from "../formats/samples.js";
import { scratch } from "../formats/scratch.js";
import { failure, MAIN, output } from "./command.js";

/** A model whose companions have names that do not give them away. The clips do not need the texture. */
function folderOfWork() {
  const model = slidingBox();
  model.json.images = [{ uri: "my%20texture" }];
  const at = scratch({
    "box.gltf": model.gltf("keys"),
    keys: model.binary,
    "my texture": "pixels",
    "other.gltf": "not even valid",
    "other-keys": model.binary,
    "other-scene": SCENE_TEXT,
    "other-lottie": lottieText(),
    "other-clips": clipText(),
    "logo.json": JSON.stringify({ ...JSON.parse(lottieText()), assets: [{ u: "images/", p: "logo.svg" }] }),
    "images/logo.svg": "<svg/>",
  });
  mkdirSync(at("images/deep"));
  symlinkSync(at("images/deep"), at("shortcut"));
  symlinkSync("keys", at("soft"));
  symlinkSync("other.gltf", at("to-other"));
  linkSync(at("keys"), at("hard"));
  linkSync(at("box.gltf"), at("twin"));
  return at;
}

describe.each([
  ["convert", (input, out) => ["convert", input, out]],
  ["plot", (input, out) => ["plot", input, "--out", out]],
])("%s", (_, words) => {
  test.each([
    ["keys", "this is a part of box.gltf."],
    ["soft", "this is a part of box.gltf."],
    ["hard", "this is a part of box.gltf."],
    ["shortcut/../../keys", "this is a part of box.gltf."],
    ["my texture", "this is a part of box.gltf."],
    ["twin", "this is the input."],
    ["other.gltf", "can be written."],
    ["to-other", "can be written."],
    ["other-keys", "this is a binary file, and is not replaced."],
    ["other-scene", "this is a scene, and is not replaced."],
    ["other-lottie", "this is a Lottie file, and is not replaced."],
  ])("does not write over %s", (out, message) => {
    const at = folderOfWork();
    const read = () => readFileSync(`${at()}/${out}`);
    const before = read();
    expect(failure(at, ...words("box.gltf", out))).toContain(message);
    expect(read()).toEqual(before);
  });

  test("replaces its own result, which keeps its mode under any umask", () => {
    const at = folderOfWork();
    output(at, ...words("logo.json", "result"));
    chmodSync(at("result"), 0o664);
    const masked = ["-c", 'umask 077; exec "$@"', "sh", process.execPath, MAIN, ...words("box.gltf", "result")];
    expect(spawnSync("sh", masked, { cwd: at() }).status).toBe(0);
    expect(readFileSync(at("result"), "utf8")).toContain("slide");
    expect(statSync(at("result")).mode & 0o777).toBe(0o664);
  });
});

test("plot writes over neither a Lottie's image nor clip JSON", () => {
  const at = folderOfWork();
  expect(failure(at, "plot", "logo.json", "--out", "images/logo.svg")).toContain("this is a part of logo.json.");
  expect(failure(at, "plot", "logo.json", "--out", "other-clips")).toContain("this is clip JSON");
  expect(failure(at, "plot", "logo.json", "--out", "new.png")).toContain("only SVG can be written. Name a .svg file.");
});

test('".." after a link to a folder leads where the system says', () => {
  const at = folderOfWork();
  for (let run = 0; run < 2; run++) output(at, "convert", "box.gltf", "shortcut/../keys");
  expect(JSON.parse(readFileSync(at("images/keys"), "utf8")).version).toBe(1);
  expect(readFileSync(at("keys"))).toEqual(Buffer.from(slidingBox().binary));
});
