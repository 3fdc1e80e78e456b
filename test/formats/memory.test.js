import { gzipSync } from "node:zlib";
import { Clock } from "escapement";
import { readClips } from "escapement/clip-json";
import { readGltf } from "escapement/gltf";
import { FormatError, readLottie } from "escapement/lottie";
import { readX3d } from "escapement/x3d";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { MemoryBudget } from "../../src/formats/memory-budget.js";
import { Model, slidingBox } from "./gltf/model.js";
import { animation, bytesOf, layer, precomp } from "./lottie/model.js";
import { clipText } from "./samples.js";
import { classic, xml } from "./x3d/scenes.js";

const MB = 2 ** 20;
const NO_MEMORY = "would take more memory than the limit of 512 MB for a file of this size.";

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const listOf = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;
const lottie = (fields) => `{"fr":1,"ip":0,"op":1,${fields}}`;
const readScene = (bytes) => readX3d(bytes, new Clock());

async function refusal(promise) {
  const outcome = await promise.then(
    () => "it was read",
    (error) => error,
  );
  expect(outcome).toBeInstanceOf(FormatError);
  return outcome.message;
}

test.each([
  [1000, 512 * MB],
  [3 * MB, 1536 * MB],
  [500 * MB, 4096 * MB],
])("a file of %d bytes may take %d", (size, limit) => {
  const budget = new MemoryBudget(size);
  budget.spend(limit);
  expect(() => budget.spend(1)).toThrow(`the limit of ${limit / MB} MB`);
});

test("every reader takes a gzipped file", async () => {
  const files = [await readGltf(gzipSync(slidingBox().glb())), await readClips(gzipSync(clipText()))];
  expect(files.map(({ clips }) => clips[0].name)).toEqual(["slide", "open"]);
});

describe("a small compressed file that would fill memory is refused", () => {
  const objects = gzipSync(lottie(`"layers":${listOf(4e6, "{}")}`));

  test.each([readLottie, readGltf, readClips])("millions of empty objects, by $name", async (read) => {
    expect(await refusal(read(objects))).toContain(NO_MEMORY);
  });

  test("the files of a zip count together, and none is skipped for it", async () => {
    const half = Buffer.from(listOf(2e6, "[]"));
    const zip = zipSync({ "x.json": bytesOf(animation([])), "a.json": half, "b.json": half }, { level: 1 });
    expect(await refusal(readLottie(zip))).toContain(NO_MEMORY);
  });

  const easedBy = (ease) => ({ name: "", property: "x", keys: [{ time: 0, value: 0, ease }] });
  test.each([
    ["Lottie keys", readLottie, () => lottie(`"layers":[{"ks":{"p":{"k":${listOf(6e5, '{"t":0,"s":0}')}}}}]`)],
    [
      "points of a CSS easing",
      readClips,
      () => JSON.stringify({ version: 1, clips: [{ tracks: [easedBy(`linear(${"0,".repeat(3e6)}1)`)] }] }),
    ],
    ["X3D strings", readScene, () => classic(`WorldInfo { info [${'""'.repeat(1e7)}] }`)],
    ["X3D escapes", readScene, () => classic(`WorldInfo { title "${"\\\\".repeat(3e6)}" }`)],
    ["X3D prototypes", readScene, () => classic("PROTO P [] {} ".repeat(3e5))],
    ["XML elements", readScene, () => xml("<a/>".repeat(15e5))],
    ["XML references", readScene, () => xml("&lt;".repeat(5e6))],
  ])("%s", async (_, read, text) => {
    expect(await refusal(read(gzipSync(text())))).toContain(NO_MEMORY);
  });
});

describe("prototypes that would fill memory are refused", () => {
  const thousandOf = (fields, body, instance = () => "P {}") =>
    Buffer.from(classic(`PROTO P [${fields}] { ${body} } ${many(1000, instance).join(" ")}`));
  const zeros = (count) => `[${"0 ".repeat(count)}]`;
  const turning = [
    `field MFFloat key [0] field MFRotation turns ${zeros(40_000)}`,
    "OrientationInterpolator { key IS key keyValue IS turns }",
  ];

  test.each([
    ["timers", thousandOf("", "DEF T TimeSensor {} ".repeat(500))],
    ["long paths", thousandOf("", "DEF B Box {} ".repeat(500), () => `DEF ${"n".repeat(500)} P {}`)],
    ["wide outputs", thousandOf("", `DEF I CoordinateInterpolator { key 0 keyValue ${zeros(60_000)} }`)],
    ["long keys that each instance copies", thousandOf(...turning, (index) => `P { key ${index} }`)],
  ])("%s", async (_, bytes) => {
    expect(await refusal(readScene(bytes))).toContain(NO_MEMORY);
  });

  test("but not long keys that the instances share", async () => {
    expect((await readScene(thousandOf(...turning))).get("P#1000", "key")).toEqual([0]);
  });
});

describe("what a file repeats at no cost is counted for each use", () => {
  test("the ids of layers deep in precomps", async () => {
    const chain = many(250, (index) => ({ id: `${index}`, layers: [precomp(`${index + 1}`)] }));
    const assets = [
      ...chain,
      { id: "250", layers: many(100, () => precomp("leaf")) },
      { id: "leaf", layers: many(100, () => layer({})) },
    ];
    const message = await refusal(readLottie(bytesOf(animation([precomp("0")], { assets }))));
    expect(message).toBe("the names and ids come to more than the limit of 100,000,000 characters.");
  });

  test("the name of a glTF node, over all animations", async () => {
    const model = slidingBox();
    model.json.nodes[0].name = "n".repeat(100_000);
    model.json.animations = many(1001, () => model.json.animations[0]);
    expect(await refusal(readGltf(model.glb()))).toContain("100,000,000 characters");
  });

  test("the numbers in one value", async () => {
    const withWidth = (count) => {
      const model = new Model();
      model.animate("weights", model.accessor([0]), model.describe({ count }));
      return readGltf(model.glb());
    };
    expect((await withWidth(1e6)).clips[0].tracks[0].width).toBe(1e6);
    expect(await refusal(withWidth(1e6 + 1))).toBe(
      "animations[0].samplers[0].output: one value has more than the limit of 1,000,000 numbers.",
    );
  });
});

test("a name past 100,000 characters is refused", async () => {
  const long = "n".repeat(100_001);
  for (const reading of [
    () => readLottie(bytesOf(animation([layer({}, { nm: long })]))),
    () => readLottie(bytesOf(animation([], { markers: [{ tm: 0, cm: `{"name":"short","note":"${long}"}` }] }))),
    () => readScene(Buffer.from(classic(`DEF ${long} Box {}`))),
    () => readScene(Buffer.from(classic(`Group { children USE n${".n".repeat(50_000)} }`))),
  ]) {
    expect(await refusal(reading())).toMatch(/a name has more than the limit of 100,?000 characters/);
  }
});
