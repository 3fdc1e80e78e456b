import { gzipSync } from "node:zlib";
import { FormatError, readLottie } from "escapement/lottie";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { identify } from "../../../src/formats/identify.js";
import { animation, bytesOf, layer } from "./model.js";

const named = (nm, fields) => bytesOf(animation([layer({})], { nm, ...fields }));
const text = (string) => Buffer.from(string);

async function read(files) {
  const { clips, warnings } = await readLottie(zipSync(files));
  return { names: clips.map((clip) => clip.name), warnings };
}

describe("a plain zip", () => {
  test("gives a clip for each Lottie, in its order, and passes over all else in silence", async () => {
    const files = {
      "bell/": new Uint8Array(),
      "bell/ring.json": named("ring"),
      "bell/images/img_0.png": text("PNG"),
      "bell/bell.aep": text("RIFX"),
      "bell/._ring.json": Uint8Array.of(0, 5, 22, 7),
      "__MACOSX/bell/ring.json": Uint8Array.of(0, 5, 22, 7),
      "bell/package.json": bytesOf({ name: "bell" }),
      "bell/artboard.json": bytesOf({ layers: [{ name: "a design tool's" }] }),
      "bell/list.json": bytesOf([]),
      "bell\\DING.JSON": named("ding"),
    };
    expect(await read(files)).toEqual({ names: ["ring", "ding"], warnings: [] });
  });

  test("may have another program's manifest, or be a dotLottie's folder", async () => {
    expect((await read({ "manifest.json": bytesOf({ icons: [] }), "x.json": named("x") })).names).toEqual(["x"]);
    const manifest = bytesOf({ animations: [{ id: "x" }] });
    expect((await read({ "f/manifest.json": manifest, "f/a/x.json": named("x") })).names).toEqual(["x"]);
  });

  test("names a file that is not JSON in a warning, or in the error if there is nothing else", async () => {
    const cut = named("cut").subarray(0, 20);
    expect(await read({ "cut.json": cut, "x.json": named("x") })).toEqual({
      names: ["x"],
      warnings: [expect.stringMatching(/^A file of the zip is skipped: "cut.json": line 1, .*cut off/)],
    });
    await expect(read({ "cut.json": cut })).rejects.toThrow(/^"cut.json": line 1, .*cut off/);
  });

  test("is refused for a Lottie that is broken", async () => {
    await expect(read({ "x.json": named("x"), "y.json": named("y", { fr: 0 }) })).rejects.toThrow(/^"y.json": fr/);
  });

  test("is refused when its data is damaged, though another animation is whole", async () => {
    const zip = Buffer.from(zipSync({ "x.json": named("x"), "y.json": named("y") }, { level: 0 }));
    zip[zip.indexOf("layers")] ^= 1;
    await expect(readLottie(zip)).rejects.toThrow(FormatError);
  });
});

test("gzipped JSON is read, as a .tgs sticker is saved", async () => {
  expect((await readLottie(gzipSync(named("sticker", { tgs: 1 })))).clips[0].name).toBe("sticker");
});

describe("the source for a player", () => {
  const animationsIn = (bytes) => identify(bytes).open().animations;
  const assetText = (each, asset) => each.readAsset(asset) && Buffer.from(each.readAsset(asset)).toString();

  test.each([named("x"), gzipSync(named("x"))])("of one document is that document (%#)", (bytes) => {
    const [only] = animationsIn(bytes);
    expect([only.document, only.readAsset({ p: "a.png" })]).toEqual([JSON.parse(named("x")), undefined]);
  });

  test.each([
    [{ u: "/i/", p: "café.png" }, "found"],
    [{ u: "", p: "C:\\work\\Cafe\u0301.PNG" }, "found"],
    [{ u: "/i/", p: "other.png" }, undefined],
    [{ u: "", p: "data:image/café.png" }, undefined],
    [{ id: "a precomp" }, undefined],
  ])("of a dotLottie finds the asset %j by its file's name", (asset, expected) => {
    const manifest = bytesOf({ animations: [{ id: "x" }] });
    const [only] = animationsIn(
      zipSync({ "manifest.json": manifest, "a/x.json": named("x"), "i/café.png": text("found") }),
    );
    expect(assetText(only, asset)).toBe(expected);
  });

  test("gives each animation of a plain zip its own image of one name", () => {
    const [one, two] = animationsIn(
      zipSync({
        "one/data.json": named("one"),
        "one/old/img_0.png": text("old"),
        "one/images/img_0.png": text("first"),
        "two/data.json": named("two"),
        "two/moved/img_0.png": text("second"),
      }),
    );
    const asset = { u: "images/", p: "img_0.png" };
    expect([assetText(one, asset), assetText(two, asset)]).toEqual(["first", "second"]);
  });
});
