import { once } from "node:events";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Clock } from "escapement";
import { FormatError, load, loadScene } from "escapement/files";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { slidingBox } from "./gltf/model.js";
import { clipText, lottieText, SCENE_TEXT } from "./samples.js";
import { scratch } from "./scratch.js";

const archive = () =>
  zipSync({ "manifest.json": Buffer.from('{"animations":[{"id":"a"}]}'), "a/a.json": Buffer.from(lottieText()) });

const FILES = [
  ["a .gltf", "gltf", slidingBox().gltf()],
  ["a .glb", "gltf", slidingBox().glb()],
  ["Lottie JSON", "lottie", lottieText()],
  ["gzipped Lottie JSON", "lottie", gzipSync(lottieText())],
  ["a .lottie", "lottie", archive()],
  ["clip JSON", "clip-json", clipText()],
  ["clip JSON after a byte order mark and blank lines", "clip-json", `\uFEFF\r\n\r\n${clipText()}\r\n`],
];

async function refusal(promise) {
  const outcome = await promise.catch((error) => error);
  expect(outcome).toBeInstanceOf(FormatError);
  return outcome.message;
}

describe("formats", () => {
  test.each(FILES)("%s is told by its content, whatever its name", async (_, format, content) => {
    const file = await load(scratch({ "Étude 100% #1.WRL": content })("Étude 100% #1.WRL"));
    expect([file.format, file.clips.map((clip) => clip.duration)]).toEqual([format, [1]]);
  });

  test.each(FILES)("%s that is cut off anywhere is refused, by name", async (_, __, content) => {
    const bytes = Buffer.from(typeof content === "string" ? content.trimEnd() : content);
    const path = scratch({ cut: bytes })("cut");
    for (let length = bytes.length - 1; length >= 0; length--) {
      truncateSync(path, length);
      expect((await refusal(load(path))).startsWith(`${path}: `)).toBe(true);
    }
  });

  test("a file URL is a path", async () => {
    expect((await load(pathToFileURL(scratch({ "a b": clipText() })("a b")))).clips[0].name).toBe("open");
  });

  test("JSON is parsed once", async () => {
    const path = scratch({ file: lottieText() })("file");
    const parse = vi.spyOn(JSON, "parse");
    onTestFinished(() => parse.mockRestore());
    await load(path);
    expect(parse.mock.calls.filter(([text]) => text === lottieText())).toHaveLength(1);
  });

  test.each([
    ["", "the file is empty."],
    ["\x89PNG", "this is not a glTF, Lottie, clip JSON, X3D or VRML file."],
    ['{"name":"a","version":"1.0.0"}', 'this JSON has no "asset" (glTF), "layers" (Lottie) or "clips" (clip JSON).'],
    ['{"version":2}', "upgrade"],
    [Buffer.from(`\uFEFF${clipText()}`, "utf16le"), "the text is UTF-16. Save it as UTF-8."],
    ["version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"],
    [`// A door.\n${clipText()}`, "begins with a comment"],
    ['{ "$schema": "x3d.json", "X3D": { "Scene": {} } }', "this is X3D's JSON encoding"],
    [SCENE_TEXT, "Use loadScene."],
  ])("what holds no clips is named for what it is (%#)", async (content, message) => {
    expect(await refusal(load(scratch({ "a.glb": content })("a.glb")))).toContain(message);
  });
});

describe("the file system", () => {
  test("a missing file keeps the system's code", async () => {
    const path = scratch()("gone.glb");
    await expect(load(path)).rejects.toMatchObject({ code: "ENOENT", message: `${path}: no such file or directory.` });
  });

  test("a folder is refused", async () => {
    expect(await refusal(load(scratch()()))).toContain("this is a folder.");
  });

  test("a file past the size limit is refused, alone or with its companions", async () => {
    const at = scratch({ "huge.glb": "", "box.gltf": slidingBox().gltf("box.bin"), "box.bin": "" });
    truncateSync(at("huge.glb"), 2 ** 29 + 1);
    truncateSync(at("box.bin"), 2 ** 29);
    expect(await refusal(load(at("huge.glb")))).toContain("the file is larger than the limit of 512 MB.");
    expect(await refusal(load(at("box.gltf")))).toContain("with its companions is larger than the limit of 512 MB.");
  });
});

describe("companions", () => {
  function loadWith(uriIn) {
    const model = slidingBox();
    const { binary } = model;
    const at = scratch({ "m/a b/clé.bin": binary, "m/..box.bin": binary, "out.bin": binary, "m2/box.bin": binary });
    symlinkSync(at("m/..box.bin"), at("m/inner-link.bin"));
    symlinkSync(at("out.bin"), at("m/outer-link.bin"));
    symlinkSync(at("m2"), at("m/outer-folder"));
    symlinkSync(at("m"), at("alias"));
    writeFileSync(at("m/box.gltf"), model.gltf(typeof uriIn === "function" ? uriIn(at) : uriIn));
    return load(at("alias/box.gltf"));
  }

  test.each(["a%20b/cl%C3%A9.bin", "./a b/../..box.bin", "inner-link.bin"])("%s is in the folder", async (uri) => {
    expect((await loadWith(uri)).clips[0].tracks[0].sample(1)).toEqual([2, 4, 6]);
  });

  test.each([
    ["../out.bin", "outside the model's folder"],
    ["%2e%2e%2fout.bin", "outside the model's folder"],
    ["..\\out.bin", "outside the model's folder"],
    ["../m2/box.bin", "outside the model's folder"],
    ["../gone.bin", "outside the model's folder"],
    [(at) => at("out.bin"), "outside the model's folder"],
    ["outer-link.bin", "outside the model's folder"],
    ["outer-folder/box.bin", "outside the model's folder"],
    [(at) => pathToFileURL(at("out.bin")).href, "never a URL"],
    ["a b", "this is a folder"],
    ["gone.bin", 'buffers[0]: cannot read "gone.bin": no such file or directory.'],
  ])("%s is refused: %s", async (uri, message) => {
    expect(await refusal(loadWith(uri))).toContain(message);
  });

  test("a server that has the companion is never asked", async () => {
    const answer = vi.fn((_, response) => response.end(slidingBox().binary));
    const server = createServer(answer).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    expect(await refusal(loadWith(`http://127.0.0.1:${server.address().port}/box.bin`))).toContain("never a URL");
    expect(answer).not.toHaveBeenCalled();
  });
});

describe("scenes", () => {
  test.each([SCENE_TEXT, gzipSync(SCENE_TEXT)])("a scene runs on the given clock (%#)", async (content) => {
    const clock = new Clock();
    const scene = await loadScene(scratch({ "lift.json": content })("lift.json"), clock);
    clock.advance(1);
    scene.send("Button", "touchTime", 1);
    clock.advance(0.5);
    expect(scene.get("Lift", "translation")).toEqual([0, 1, 0]);
  });

  test("a fault in a scene begins with the file's name", async () => {
    const path = scratch({ "a.wrl": "#VRML V2.0 utf8\nTransform {" })("a.wrl");
    expect((await refusal(loadScene(path, new Clock()))).startsWith(`${path}: line 2`)).toBe(true);
  });

  test("a file of clips points to load", async () => {
    expect(await refusal(loadScene(scratch({ a: clipText() })("a"), new Clock()))).toContain("Use load.");
  });
});
