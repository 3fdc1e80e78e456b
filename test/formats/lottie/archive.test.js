import { constants, deflateRawSync } from "node:zlib";
import { FormatError, readLottie } from "escapement/lottie";
import { Zip, ZipDeflate, zipSync } from "fflate";
import { expect, test } from "vitest";
import { animation, bytesOf, layer, precomp } from "./model.js";

const manifest = (...ids) => bytesOf({ animations: ids.map((id) => ({ id })) });
const named = (nm, fields) => bytesOf(animation([layer({}, fields)], { nm }));
const namesIn = async (bytes) => (await readLottie(bytes)).clips.map((clip) => clip.name);
const simple = { "a/é.json": named("one"), "manifest.json": manifest("é") };

/** An archive whose first entry is `packed`, said to be deflated from `claimedSize` bytes. */
function claiming(packed, claimedSize) {
  const zip = Buffer.from(zipSync({ ...simple, "a/é.json": packed }, { level: 0 }));
  const record = zip.readUInt32LE(zip.length - 6);
  zip.writeUInt16LE(8, record + 10);
  zip.writeUInt32LE(claimedSize, record + 24);
  return zip;
}

test.each(["animations/", "a/", "a\\"])(
  "each animation under %s is a clip, in the manifest's order",
  async (folder) => {
    const zip = zipSync({
      [`${folder}x.json`]: named("first", { ao: 1 }),
      [`${folder}y.json`]: [named("second"), { level: 0 }],
      [`${folder}unlisted.json`]: bytesOf("broken"),
      "manifest.json": manifest("y", "x"),
    });
    expect(await namesIn(zip.slice().buffer)).toEqual(["second", "first"]);
    expect((await readLottie(zip)).warnings).toEqual([expect.stringMatching(/x\.json": Auto-orient/)]);
  },
);

test("an archive that was streamed, with its sizes after the data, is read", async () => {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, bytes] of Object.entries(simple)) {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  expect(await namesIn(Buffer.concat(pieces))).toEqual(["one"]);
});

test("sizes in a zip64 field are read", async () => {
  const bytes = simple["a/é.json"];
  const sizes = Buffer.from(BigUint64Array.of(BigInt(bytes.length), BigInt(bytes.length)).buffer);
  const zip = Buffer.from(zipSync({ ...simple, "a/é.json": [bytes, { level: 0, extra: { 9999: sizes } }] }));
  const record = zip.readUInt32LE(zip.length - 6);
  // fflate writes no zip64 field on request, so another field is given its id.
  zip.writeUInt16LE(1, record + 46 + zip.readUInt16LE(record + 28));
  expect(await namesIn(zip.fill(0xff, record + 20, record + 28))).toEqual(["one"]);
});

test("an archive cut off anywhere is refused", async () => {
  const zip = zipSync(simple);
  for (let length = 0; length < zip.length; length++) {
    await expect(readLottie(zip.subarray(0, length))).rejects.toThrow(FormatError);
  }
});

test.each([0, 6])("with any one byte changed, an archive of level %d is refused or reads the same", async (level) => {
  const zip = zipSync(simple, { level });
  const whole = await readLottie(zip);
  for (let at = 0; at < zip.length; at++) {
    const outcome = await readLottie(zip.with(at, zip[at] ^ 1)).catch((error) => error);
    if (!(outcome instanceof FormatError)) expect(outcome).toEqual(whole);
  }
});

const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, " "), { finishFlush: constants.Z_FULL_FLUSH });
const bomb = Buffer.concat([...Array(2000).fill(megabyte), deflateRawSync("{}")]);
const assets = [{ id: "a", layers: Array(300).fill(layer({})) }];
const large = bytesOf(animation(Array(300).fill(precomp("a")), { assets }));

test.each([
  ["no manifest and no animation", zipSync({ "scene.gltf": bytesOf({}) }), /no manifest.json.*unzip it first/],
  ["a missing animation", zipSync({ "manifest.json": manifest("x") }), /"x", which is missing/],
  ["a broken animation", zipSync({ ...simple, "a/é.json": bytesOf({ layers: [] }) }), /"a\/é.json": fr is missing/],
  ["2 GB in it", claiming(bomb, 2000 * 2 ** 20), /limit of 512 MB/],
  ["2 GB in it that claim to be 100 bytes", claiming(bomb, 100), /limit of 512 MB/],
  [
    "too many tracks in all",
    zipSync({ "manifest.json": manifest("x", "y"), "a/x.json": large, "a/y.json": large }),
    /1,000,000/,
  ],
])("an archive with %s is refused", async (_, zip, message) => {
  const error = await readLottie(zip).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FormatError);
  expect(error.message).toMatch(message);
});
