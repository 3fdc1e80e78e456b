import { readGltf } from "escapement/gltf";
import { describe, expect, test, vi } from "vitest";
import { chunk, jsonBytes, Model, slidingBox } from "./model.js";

const firstTrack = async (bytes, options) => (await readGltf(bytes, options)).clips[0].tracks[0];
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6));

describe("containers", () => {
  const inLargerBuffer = (bytes) => Buffer.concat([Buffer.alloc(3), bytes, Buffer.alloc(5)]).subarray(3, -5);

  test.each([
    ["a .gltf with a data URI", (model) => model.gltf()],
    ["a .gltf with a byte order mark", (model) => Buffer.concat([Buffer.from("\uFEFF"), model.gltf()])],
    ["a .glb", (model) => model.glb()],
    ["a .glb as an ArrayBuffer", (model) => Uint8Array.from(model.glb()).buffer],
    ["a .glb at an odd offset of a larger buffer", (model) => inLargerBuffer(model.glb())],
    ["a .glb with an unknown chunk", (model) => model.glb({ before: [chunk("XTRA", Buffer.alloc(8, 7))] })],
    ["a .glb with bytes after its end", (model) => Buffer.concat([model.glb(), Buffer.alloc(40, 255)])],
  ])("%s is read", async (_, write) => {
    const track = await firstTrack(write(slidingBox()));
    expect(track).toMatchObject({ name: "box", nodeId: "nodes/0", property: "position" });
    expect(track.sample(0.5)).toEqual([1, 2, 3]);
  });

  test.each(["a", "ab", "abc", "abcd"])("a JSON chunk may be padded with zeros (clip %s)", async (name) => {
    expect((await readGltf(slidingBox(name).glb({ padding: 0 }))).clips[0].name).toBe(name);
  });

  test("a file without animations has no clips", async () => {
    expect(await readGltf(jsonBytes({ asset: { version: "2.0" } }))).toEqual({ clips: [], rigs: [], warnings: [] });
  });
});

describe("companions", () => {
  test.each([
    ["my%20cl%C3%A9s.bin", "my clés.bin"],
    ["my clés.bin", "my clés.bin"],
    ["100%.bin", "100%.bin"],
    ["data\\keys.bin", "data/keys.bin"],
  ])("the URI %s is the path %s, and is read once", async (uri, path) => {
    const model = slidingBox();
    const readCompanion = vi.fn(() => model.binary);
    expect((await firstTrack(model.gltf(uri), { readCompanion })).sample(1)).toEqual([2, 4, 6]);
    expect(readCompanion.mock.calls).toEqual([[path, uri]]);
  });

  test("what holds no keys is neither fetched nor checked", async () => {
    const model = slidingBox();
    model.json.buffers = [
      { uri: "keys.bin", byteLength: model.binary.length },
      { uri: "mesh.bin", byteLength: 1e12 },
    ];
    model.json.accessors.push({ componentType: "broken" });
    Object.assign(model.json, { images: [{ uri: "skin.png" }], extensionsRequired: ["KHR_draco_mesh_compression"] });
    const readCompanion = vi.fn(async () => model.binary);
    await readGltf(model.gltf(), { readCompanion });
    expect(readCompanion.mock.calls.map(([path]) => path)).toEqual(["keys.bin"]);
  });
});

describe("accessors", () => {
  test("times and values may be interleaved, after both offsets", async () => {
    const model = new Model();
    model.store(Float32Array.of(9, 9));
    const bufferView = model.view(Float32Array.of(0, 1, 2, 3, 9, 2, 5, 6, 7), { byteStride: 20 });
    const output = model.describe({ bufferView, byteOffset: 4, type: "VEC3", count: 2 });
    model.animate("scale", model.describe({ bufferView, count: 2 }), output);
    expect((await firstTrack(model.glb())).sample(1)).toEqual([3, 4, 5]);
  });

  test.each([
    [Int8Array.of(-128, -127, 127), true, [-1, -1, 1]],
    [Uint8Array.of(0, 51, 255), true, [0, 0.2, 1]],
    [Int16Array.of(-32768, 0, 32767), true, [-1, 0, 1]],
    [Uint16Array.of(0, 13107, 65535), true, [0, 0.2, 1]],
    [Int8Array.of(-128, 0, 127), false, [-128, 0, 127]],
    [Uint32Array.of(0, 1, 4294967295), false, [0, 1, 4294967295]],
  ])("integers %o with normalized %s are %j", async (array, normalized, expected) => {
    const model = new Model();
    model.animate("weights", model.accessor([0]), model.accessor(array, "SCALAR", { normalized }));
    expect((await firstTrack(model.glb())).sample(0)).toEqual(expected);
  });

  test("a sparse patch overwrites a buffer view, and is normalized like it", async () => {
    const model = new Model();
    const fields = { normalized: true, sparse: model.sparse([1], Uint8Array.of(255, 51, 0)) };
    const output = model.accessor(new Uint8Array(9).fill(102), "VEC3", fields);
    const track = await firstTrack(model.animate("scale", model.accessor([0, 1, 2]), output).glb());
    expect([0, 1, 2].flatMap((time) => track.sample(time))).toEqual([0.4, 0.4, 0.4, 1, 0.2, 0, 0.4, 0.4, 0.4]);
  });

  test("key times may be sparse over zeros", async () => {
    const model = new Model();
    const input = model.describe({ count: 3, sparse: model.sparse([1, 2], [1, 3]) });
    const track = await firstTrack(model.animate("weights", input, model.accessor([0, 10, 30])).glb());
    expect([track.sample(0.5), track.sample(2)]).toEqual([[5], [20]]);
  });

  test("values without a buffer view are zeros", async () => {
    const model = new Model();
    model.animate("translation", model.accessor([0, 1]), model.describe({ type: "VEC3", count: 2 }));
    expect((await firstTrack(model.glb())).sample(0.5)).toEqual([0, 0, 0]);
  });

  test("the padding in a matrix of bytes is skipped", async () => {
    const model = new Model();
    const output = model.accessor(Uint8Array.of(1, 2, 99, 99, 3, 4, 99, 99), "MAT2", { count: 1 });
    model.animate("/nodes/0/extras/matrix", model.accessor([0]), output);
    expect((await firstTrack(model.glb())).sample(0)).toEqual([1, 2, 3, 4]);
  });
});

describe("clips", () => {
  test("two clips may have one name, and names are kept as they are", async () => {
    const model = slidingBox("Rig|Run.001").animate("scale", 0, 1, { name: "Rig|Run.001" });
    model.animate("scale", 0, 1, { name: null }).json.nodes[0].name = "__proto__";
    const { clips } = await readGltf(model.glb());
    expect(clips.map(({ name, tracks }) => [name, tracks[0].name, tracks[0].property])).toEqual([
      ["Rig|Run.001", "__proto__", "position"],
      ["Rig|Run.001", "__proto__", "scale"],
      ["", "__proto__", "scale"],
    ]);
  });

  test("one target twice gives two tracks", async () => {
    const model = slidingBox();
    const { channels } = model.json.animations[0];
    channels.push(channels[0]);
    expect((await readGltf(model.glb())).clips[0].tracks).toHaveLength(2);
  });

  test("channels without a known target are named in a warning, and their samplers still set the duration", async () => {
    const model = slidingBox();
    const { channels, samplers } = model.json.animations[0];
    samplers.push({ input: model.accessor([0, 7]), output: 1 });
    channels.push({ sampler: 1, target: { path: "scale" } }, { sampler: 1, target: { node: 0, path: "constructor" } });
    const { clips, warnings } = await readGltf(model.glb());
    expect([clips[0].tracks.length, clips[0].duration]).toEqual([1, 7]);
    expect(warnings).toEqual([expect.stringContaining("animations[0].channels[1] and 1 more are left out")]);
  });

  test("times before 0 and repeated times, which exporters write, are kept", async () => {
    const model = new Model();
    model.animate("weights", model.accessor([-1, 1, 1, 2]), model.accessor([0, 2, 10, 20]));
    const track = await firstTrack(model.glb());
    expect([0, 1, 1.5].flatMap((time) => track.sample(time))).toEqual([1, 10, 15]);
  });

  test("spline weights have all in-tangents, then all values, then all out-tangents", async () => {
    const model = new Model();
    const output = model.accessor([99, 99, 0, 10, 4, -8, 2, 6, 1, 20, 99, 99]);
    model.animate("weights", model.accessor([1, 3]), output, { interpolation: "CUBICSPLINE" });
    const track = await firstTrack(model.glb());
    // Halfway, a Hermite curve is the mean plus (out-tangent - in-tangent) * length / 8.
    expect([0, 2, 4].flatMap((time) => track.sample(time))).toEqual([0, 10, 1, 11.5, 1, 20]);
  });
});

describe("pointers", () => {
  const pointAt = (pointer, values, type, json) => {
    const model = new Model();
    Object.assign(model.json, json);
    return firstTrack(model.animate(pointer, model.accessor([0, 1]), model.accessor(values, type)).glb());
  };

  test("a pointer to a node's rotation takes the shorter arc", async () => {
    const track = await pointAt("/nodes/0/rotation", [0, 0, 0, 1, 0, 0, -Math.SQRT1_2, -Math.SQRT1_2], "VEC4");
    expect(track.property).toBe("orientation");
    expect(track.sample(0.5)).toEqual(near([0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)]));
  });

  test("any other four components blend one by one", async () => {
    const json = { materials: [{ name: "paint" }] };
    const track = await pointAt("/materials/0/rotation", [2, 0, 0, 1, -4, 0, 0, 1], "VEC4", json);
    expect(track).toMatchObject({ nodeId: "materials/0", name: "paint", property: "rotation" });
    expect(track.sample(0.5)).toEqual([-1, 0, 0, 1]);
  });

  test.each([
    ["/extras/speed", "extras/speed", "", ""],
    ["/nodes/0/extras/a~1b~01", "nodes/0", "box", "extras/a/b~1"],
    ["/nodes/0/weights/1", "nodes/0", "box", "weights/1"],
    ["/extensions/KHR_lights_punctual/lights/0/range", "extensions/KHR_lights_punctual", "", "lights/0/range"],
    ["/__proto__/constructor/x", "__proto__/constructor", "", "x"],
  ])("%s is %s, named %j, and %s", async (pointer, nodeId, name, property) => {
    expect(await pointAt(pointer, [0, 1], "SCALAR")).toMatchObject({ nodeId, name, property });
  });

  test.each(["/nodes/0/extensions/KHR_node_visibility/visible", "/nodes/0/extras/lit"])(
    "the boolean at %s steps, and is 1 for any byte but 0",
    async (pointer) => {
      const track = await pointAt(pointer, Uint8Array.of(0, 255), "SCALAR", { nodes: [{ extras: { lit: false } }] });
      expect([track.sample(0.9), track.sample(1)]).toEqual([[0], [1]]);
    },
  );
});
