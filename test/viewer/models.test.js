import { expect, test } from "vitest";
import { scratch } from "../formats/scratch.js";
import { describeBrowser } from "../support/browser.js";
import { openViewer } from "./page.js";
import { countDifferences, findPatch, pictureOf } from "./pictures.js";
import { CLOTH_PNG, packedSail, SAIL_BIN, sail } from "./samples.js";
import { startBystander } from "./servers.js";

// Each page that draws a model must first compile its shaders in software, so these tests are few and long.
const SLOW = { timeout: 240_000 };

describeBrowser("models in the viewer", () => {
  test("the built-in scene stands in for a broken file, and its marble follows the end point", SLOW, async () => {
    const viewer = await openViewer({ "torn.glb": "glTF" });
    expect(await viewer.text("#problem-text:visible")).toBe("torn.glb: the file is cut off in its GLB header.");
    expect(await viewer.texts("#clips .name")).toEqual(["Toss", "Tick tock", "Assemble"]);
    await viewer.click("Dismiss");

    await viewer.seek(4.4);
    const before = await viewer.patchOf("red");
    const end = await viewer.centreOf(".knob");
    await viewer.drag(end, { x: end.x - 90, y: end.y - 60 });
    expect(await viewer.centreOf(".knob")).toEqual({
      x: expect.closeTo(end.x - 90, 0),
      y: expect.closeTo(end.y - 60, 0),
    });
    expect(before.x - (await viewer.patchOf("red")).x).toBeGreaterThan(40);
    expect((await viewer.values())[2]).toBe(0.1);
    expect(viewer.errors).toEqual([]);
  });

  test("a glTF model moves, with its companions served, dropped, packed or missing", SLOW, async () => {
    const network = await startBystander();
    const gltf = JSON.stringify(sail({ image: "skins/sail%20cloth.png" }));
    const viewer = await openViewer({ "sail.gltf": gltf, "sail.bin": SAIL_BIN, "skins/sail cloth.png": CLOTH_PNG });
    const warnings = () => viewer.texts("#warnings li");
    const expectTextured = async (name) => {
      expect([await viewer.text("#file-name"), await warnings()]).toEqual([name, []]);
      const start = await viewer.patchOf("green");
      await viewer.seek(0.75);
      expect(start.pixels).toBeGreaterThan(500);
      expect((await viewer.patchOf("green")).x - start.x).toBeGreaterThan(150);
      expect(await viewer.values()).toEqual([3, 0, 0]);
    };
    await expectTextured("sail.gltf");
    await viewer.drop({ "Sail Cloth.PNG": CLOTH_PNG, "sail.bin": SAIL_BIN, "dropped.gltf": `\ufeff${gltf}` });
    await expectTextured("dropped.gltf");
    const folder = { "boat/folder.gltf": gltf, "boat/sail.bin": SAIL_BIN, "boat/skins/sail cloth.png": CLOTH_PNG };
    await viewer.dropFolder(scratch({ ...folder, "boat/old/sail cloth.png": "" })());
    await expectTextured("folder.gltf");
    await viewer.choose({ "packed.glb": await packedSail() });
    await expectTextured("packed.glb");

    const remote = sail({ image: `${network.url}cloth.png` });
    remote.materials[0].pbrMetallicRoughness.baseColorFactor = [0, 0, 1, 1];
    await viewer.choose({ "remote.gltf": JSON.stringify(remote), "sail.bin": SAIL_BIN });
    expect(await warnings()).toEqual([expect.stringContaining(`shown without "${network.url}cloth.png"`)]);
    expect((await viewer.patchOf("blue")).pixels).toBeGreaterThan(500);

    await viewer.choose({ "alone.gltf": JSON.stringify(sail({ buffer: `${network.url}sail.bin` })) });
    expect(await viewer.text("#problem-text:visible")).toMatch(/^alone\.gltf: .*sail\.bin.*Open or drop them together/);
    expect([network.requests, viewer.errors]).toEqual([[], []]);
  });

  test("what three.js cannot build has a stand-in and a warning, and still plays", SLOW, async () => {
    const files = (changes) => ({
      "sail.gltf": JSON.stringify({ ...sail(), ...changes }),
      "sail.bin": SAIL_BIN,
      "cloth.png": CLOTH_PNG,
    });
    const viewer = await openViewer(files({ nodes: [{ name: "sail", children: [0] }] }));
    expect(await viewer.text("#warnings")).toMatch(/shown as shapes: a node is its own ancestor/);
    expect(await viewer.text(".layers text")).toBe("sail");

    const draco = "KHR_draco_mesh_compression";
    const primitives = [{ attributes: { POSITION: 2 }, extensions: { [draco]: { bufferView: 2, attributes: {} } } }];
    await viewer.choose(files({ extensionsUsed: [draco], extensionsRequired: [draco], meshes: [{ primitives }] }));
    await viewer.seek(0.5);
    expect(await viewer.text("#warnings")).toBe("Meshes that are compressed with Draco are shown as boxes.");
    expect([await viewer.page.locator("#stage canvas").count(), await viewer.values()]).toEqual([1, [2, 0, 0]]);
    expect(viewer.errors).toEqual([]);
  });

  test("the camera makes room for a mesh that its morph targets stretch", SLOW, async () => {
    const growing = sail();
    growing.meshes[0].primitives[0].targets = [{ POSITION: 2 }];
    // The weight goes from 0 to 4.
    growing.accessors[1] = { ...growing.accessors[0], bufferView: 1, byteOffset: 8 };
    growing.animations[0].channels[0].target.path = "weights";
    const files = { "growing.gltf": JSON.stringify(growing), "sail.bin": SAIL_BIN, "cloth.png": CLOTH_PNG };
    const viewer = await openViewer(files);
    await viewer.press("End");
    const { width, data } = await pictureOf(viewer.page, "#stage");
    const greenIn = (part) => findPatch({ width, data: part }, "green").pixels;
    expect([await viewer.values(), greenIn(data.subarray(0, 4 * width))]).toEqual([[4], 0]);
    expect(greenIn(data)).toBeGreaterThan(5000);
  });

  test(
    "a white model is seen, its nodes are in their hierarchy, and a file with nothing to show is refused",
    SLOW,
    async () => {
      const white = sail();
      const channel = (node) => ({ sampler: 0, target: { node, path: "translation" } });
      white.materials[0].pbrMetallicRoughness = {};
      white.nodes = [{ name: "boat", children: [1, 3] }, { children: [2] }, { name: "sail", mesh: 0 }, { name: "oar" }];
      white.animations[0].channels = [3, 2, 0].map(channel);
      const files = { "white.gltf": JSON.stringify(white), "sail.bin": SAIL_BIN, "cloth.png": CLOTH_PNG };
      const viewer = await openViewer(files, { colorScheme: "light" });
      const rows = await viewer.page.$$eval("#tracks li", (items) =>
        items.map((item) => `${item.style.getPropertyValue("--depth")} ${item.firstChild.textContent}`),
      );
      expect(rows).toEqual(["0 boat", "1 oar", "1 sail"]);

      const showModel = (shown) =>
        viewer.page.$eval("#stage canvas", ({ style }, opacity) => Object.assign(style, { opacity }), +shown);
      await showModel(false);
      const empty = await pictureOf(viewer.page, "#stage");
      await showModel(true);
      const standsOut = async () => countDifferences(await pictureOf(viewer.page, "#stage"), empty, 35);
      expect(await standsOut()).toBeGreaterThan(500);

      const still = { ...white, animations: undefined };
      await viewer.choose({ "still.gltf": JSON.stringify(still) });
      expect(await viewer.text("#problem-text:visible")).toMatch(
        /^still\.gltf: cannot read "sail\.bin".*drop them together/,
      );
      await viewer.choose({ "knot.gltf": JSON.stringify({ ...still, nodes: [{ children: [0] }] }) });
      expect(await viewer.text("#problem-text:visible")).toBe("knot.gltf: a node is its own ancestor.");
      await viewer.click("Dismiss");
      expect([await viewer.text("#file-name"), await viewer.texts("#warnings li")]).toEqual(["white.gltf", []]);
      expect(await standsOut()).toBeGreaterThan(500);
      expect(viewer.errors).toEqual([]);
    },
  );
});
