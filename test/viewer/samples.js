import { crc32, deflateSync } from "node:zlib";
import { MeshoptEncoder } from "meshoptimizer/encoder";
import { clipText } from "../formats/samples.js";

const key = (time, value) => ({ time, value });

/** In "hop", a ball goes from (0, 0) through (50, 60) to (100, 20) in 1 s, while a door turns. "wait" takes 2 s. */
export const HOP = clipText(
  {
    name: "hop",
    markers: [
      { name: "rises", start: 0.25 },
      { name: "falls", start: 0.5, duration: 0.5 },
    ],
    tracks: [
      { name: "ball", property: "position", keys: [key(0, [0, 0]), key(0.5, [50, 60]), key(1, [100, 20])] },
      { name: "door", property: "angle", keys: [{ ...key(0, 0), ease: "backOut" }, key(1, 90)] },
      { name: "door", property: "opacity", keys: [key(0, 0.5)] },
    ],
  },
  { name: "wait", tracks: [{ name: "lamp", property: "opacity", keys: [key(0, 1), key(2, 0)] }] },
);

/** The selector of the ball's pivot on the stage. */
export const BALL = ".layers > g:first-child circle";

export const linear = { o: { x: 0, y: 0 }, i: { x: 1, y: 1 } };
const moving = (from, to) => ({
  a: 1,
  k: [
    { t: 0, s: from, ...linear },
    { t: 10, s: to },
  ],
});

/** In 1 s a cart rolls 200 to the right. Its flag stands 50 above it, goes out at 0.8 s, and has an expression. */
export const cartText = (flagName = "flag") =>
  JSON.stringify({
    nm: "roll",
    fr: 10,
    ip: 0,
    op: 10,
    layers: [
      { ty: 3, nm: flagName, ind: 2, parent: 1, op: 8, ks: { p: { k: [0, -50, 0] }, r: { k: 0, x: "wiggle(1, 5)" } } },
      { ty: 3, nm: "cart", ind: 1, op: 10, ks: { p: moving([0, 100, 0], [200, 100, 0]) } },
    ],
  });

const still = (k) => ({ a: 0, k });

/** A Lottie layer that lasts for 10 frames. `p` is its position: two numbers, or a property. */
export const layer = (nm, p, fields) => ({
  nm,
  ip: 0,
  op: 10,
  st: 0,
  ks: { p: Array.isArray(p) ? still([...p, 0]) : p, a: still([10, 10, 0]), s: still([100, 100, 100]), o: still(100) },
  ...fields,
});

/** A solid of 20 by 20 pixels, with its position in its middle. */
export const square = (nm, sc, p, fields) => layer(nm, p, { ty: 1, sc, sw: 20, sh: 20, ...fields });

/** A Lottie animation of 1 s on an artboard of 200 by 100. */
export const lottieText = (fields) => JSON.stringify({ v: "5.7.0", fr: 10, ip: 0, op: 10, w: 200, h: 100, ...fields });

/**
 * Three squares go from x = 20 to x = 100. The red one has separated dimensions. The green one is in a precomp, which
 * is used twice, the second time with no opacity. The blue one has an expression that would put it at x = 180.
 */
export const SQUARES = lottieText({
  assets: [{ id: "inner", layers: [square("green", "#00ff00", moving([20, 50, 0], [100, 50, 0]))] }],
  layers: [
    square("red", "#ff0000", { s: true, x: moving([20], [100]), y: still(20) }, { ln: "play", cl: "artwork" }),
    layer("seen", [10, 10], { ty: 0, refId: "inner", w: 200, h: 100 }),
    layer("unseen", [10, 10], { ty: 0, refId: "inner", w: 200, h: 100, ks: { o: still(0) } }),
    square("blue", "#0000ff", { ...moving([20, 80, 0], [100, 80, 0]), x: "var $bm_rt = [180, 80, 0];" }),
  ],
});

const floats = (...numbers) => Buffer.from(Float32Array.from(numbers).buffer);
const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);

/** Two key times, two positions, and a triangle's corners. */
export const SAIL_BIN = floats(0, 1, 0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0);

/** An unlit yellow triangle that slides 4 along x in 1 s. With its cyan texture it is green. */
export function sail({ buffer = "sail.bin", image = "cloth.png" } = {}) {
  const accessor = (bufferView, type, count) => ({ bufferView, type, count, componentType: 5126 });
  const material = { baseColorFactor: [1, 1, 0, 1], baseColorTexture: { index: 0 } };
  return {
    asset: { version: "2.0" },
    extensionsUsed: ["KHR_materials_unlit"],
    scenes: [{ nodes: [0] }],
    nodes: [{ name: "sail", mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 2 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: material, extensions: { KHR_materials_unlit: {} } }],
    textures: [{ source: 0 }],
    images: [{ uri: image }],
    buffers: [{ uri: buffer, byteLength: SAIL_BIN.length }],
    bufferViews: [
      { buffer: 0, byteLength: 8 },
      { buffer: 0, byteOffset: 8, byteLength: 24 },
      { buffer: 0, byteOffset: 32, byteLength: 36 },
    ],
    accessors: [
      accessor(0, "SCALAR", 2),
      accessor(1, "VEC3", 2),
      { ...accessor(2, "VEC3", 3), min: [0, 0, 0], max: [1, 1, 0] },
    ],
    animations: [
      {
        name: "slide",
        samplers: [{ input: 0, output: 1 }],
        channels: [{ sampler: 0, target: { node: 0, path: "translation" } }],
      },
    ],
  };
}

/** A PNG of one pixel. */
export const pngOf = (red, green, blue) =>
  Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 2, 0, 0, 0])),
    pngChunk("IDAT", deflateSync(Buffer.from([0, red, green, blue]))),
    pngChunk("IEND", Buffer.alloc(0)),
  ]);

export const CLOTH_PNG = pngOf(0, 255, 255);

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([words(data.length).reverse(), body, words(crc32(body)).reverse()]);
}

/** The sail as one GLB file, with its keys and its corners compressed by meshopt. */
export async function packedSail() {
  await MeshoptEncoder.ready;
  const json = sail({ image: `data:image/png;base64,${CLOTH_PNG.toString("base64")}` });
  let binary = Buffer.alloc(0);
  for (const [index, view] of json.bufferViews.entries()) {
    const { byteOffset = 0, byteLength } = view;
    const { count } = json.accessors[index];
    const layout = { count, byteStride: byteLength / count, mode: "ATTRIBUTES" };
    const data = MeshoptEncoder.encodeGltfBuffer(
      SAIL_BIN.subarray(byteOffset, byteOffset + byteLength),
      ...Object.values(layout),
    );
    const stored = { buffer: 0, byteOffset: binary.length, byteLength: data.length, ...layout };
    Object.assign(view, { buffer: 1, extensions: { EXT_meshopt_compression: stored } });
    binary = padded(Buffer.concat([binary, data]), 0);
  }
  const fallback = { byteLength: SAIL_BIN.length, extensions: { EXT_meshopt_compression: { fallback: true } } };
  json.buffers = [{ byteLength: binary.length }, fallback];
  json.extensionsUsed.push("EXT_meshopt_compression");
  const text = padded(Buffer.from(JSON.stringify(json)), " ");
  const chunks = Buffer.concat([
    words(text.length),
    Buffer.from("JSON"),
    text,
    words(binary.length),
    Buffer.from("BIN\0"),
    binary,
  ]);
  return Buffer.concat([Buffer.from("glTF"), words(2, 12 + chunks.length), chunks]);
}

const padded = (bytes, fill) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);
