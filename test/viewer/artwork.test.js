import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { describeBrowser, openPage } from "../support/browser.js";
import { corpusPath, describeCorpus } from "../support/corpus.js";
import { eventually, openViewer } from "./page.js";
import { countDifferences, pictureOf, placeOnArtboard } from "./pictures.js";
import { layer, lottieText, pngOf, SQUARES, square } from "./samples.js";
import { startBystander } from "./servers.js";

/** Where the red, the green and the blue patch are on the artboard. */
async function places({ page }) {
  await page.$eval("#overlay", ({ style }) => style.setProperty("visibility", "hidden"));
  const picture = await pictureOf(page, ".artboard");
  await page.$eval("#overlay", ({ style }) => style.removeProperty("visibility"));
  return ["red", "green", "blue"].map((colour) => placeOnArtboard(picture, colour));
}

const FONT = readFileSync(
  new URL("../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2", import.meta.url),
);

const picture = (refId, x) => layer(refId, [x, 50], { ty: 2, refId });
const image = (id, fields) => ({ id, w: 20, h: 20, ...fields });

describeBrowser("Lottie artwork in the viewer", () => {
  test("it follows the time and retargeting, holds its last frame, runs no expression, and has tiles on request", async () => {
    const viewer = await openViewer({ "squares.json": SQUARES });
    const labels = () => viewer.texts(".layers text:visible");
    await viewer.seek(0.5);
    expect([await places(viewer), await labels()]).toEqual([[60, 60, 60], []]);
    await viewer.press("End");
    expect(await places(viewer)).toEqual([92, 92, 92]);

    await viewer.seek(0.5);
    await viewer.type("End x", 180);
    expect(await places(viewer)).toEqual([100, 60, 60]);
    await viewer.page.selectOption("#retarget-track", "green (layers/2/layers/0)");
    await viewer.type("End x", 180);
    expect(await places(viewer)).toEqual([100, 60, 60]);
    await viewer.page.selectOption("#retarget-track", "green (layers/1/layers/0)");
    await viewer.type("End x", 40);
    expect(await places(viewer)).toEqual([100, 30, 60]);
    await viewer.click("Reset");
    expect(await places(viewer)).toEqual([100, 60, 60]);

    await viewer.click("Show layers", "checkbox");
    const [board, tile] = [
      await viewer.page.locator(".artboard").boundingBox(),
      await viewer.centreOf("circle >> nth=0"),
    ];
    expect(((tile.x - board.x) / board.width) * 200).toBeCloseTo(100, 0);
    await viewer.press("End");
    expect(await labels()).toEqual(["red", "seen", "green", "blue"]);

    // The red square has the id of the Play button.
    await viewer.choose({ "again.json": SQUARES });
    await viewer.click("Play");
    await eventually(viewer.events).toContain("0.000000 started");
    expect(viewer.errors).toEqual([]);
  });

  test("its images and fonts come from the disk, the archive or the file itself, and nothing is fetched", async () => {
    const network = await startBystander();
    const [red, green] = [pngOf(255, 0, 0), pngOf(0, 255, 0)];
    const blue = `data:image/png;base64,${pngOf(0, 0, 255).toString("base64")}`;
    const layers = [picture("a", 20), picture("b", 60), picture("c", 100)];
    const assets = [image("a", { u: "images/", p: "a.png" }), image("b", { sid: "b" }), image("c", { p: blue, e: 1 })];
    const text = lottieText({ layers, assets, slots: { b: { p: { u: "/images/", p: "b.png" } } } });
    const viewer = await openViewer({ "loose.json": text, "images/a.png": red, "images/b.png": green });
    const warnings = () => viewer.texts("#warnings li");
    const expectAll = async (name) => {
      expect([await viewer.text("#file-name"), await warnings()]).toEqual([name, []]);
      await eventually(() => places(viewer)).toEqual([20, 60, 100]);
    };
    await expectAll("loose.json");
    await viewer.drop({ "a.png": red, "dropped.json": text, "b.png": green });
    await expectAll("dropped.json");
    const manifest = strToU8(JSON.stringify({ animations: [{ id: "one" }, { id: "two" }] }));
    const animations = {
      "a/one.json": strToU8(text),
      "a/two.json": strToU8(lottieText({ layers: [square("red", "#ff0000", [70, 50])] })),
    };
    await viewer.drop({
      "both.lottie": zipSync({ "manifest.json": manifest, ...animations, "i/a.png": red, "i/b.png": green }),
    });
    await expectAll("both.lottie");
    await viewer.click("Clip 1 1.00 s", "radio");
    expect(await places(viewer)).toEqual([70, "gone", "gone"]);

    // These letters have their middle near x = 35 in the file's own font, and near 70 in a monospaced one.
    const d = { k: [{ t: 0, s: { s: 20, f: "Own", t: "llllllllll", j: 0, tr: 0, lh: 20, fc: [1, 0, 0] } }] };
    const words = layer("words", [20, 60], { ty: 5, t: { d, p: {}, m: { g: 1, a: { k: [0, 0] } }, a: [] } });
    const own = { fName: "Own", fFamily: "monospace", fStyle: "Bold", ascent: 70, origin: 3, fPath: "fonts/own.woff2" };
    await viewer.choose({ "words.json": lottieText({ layers: [words], fonts: { list: [own] } }), "own.woff2": FONT });
    const [middleOfWords] = await places(viewer);
    expect([middleOfWords > 28 && middleOfWords < 45, await warnings()], `at ${middleOfWords}`).toEqual([true, []]);

    const requests = [];
    viewer.page.on("request", (request) => requests.push(request.url()));
    const remote = lottieText({
      layers: [...layers, layer("tune", [0, 0], { ty: 6, refId: "sound" })],
      assets: [
        image("a", { u: network.url, p: "a.png" }),
        image("b", { p: "data:image/png;base64,AAAA" }),
        assets[2],
        { id: "sound", u: network.url, p: "tune.mp3" },
        { id: "table", t: 3, u: network.url, p: "table.json" },
      ],
      fonts: { list: [{ fName: "Far", fFamily: "Far", fStyle: "", origin: 1, fPath: `${network.url}far.css` }] },
      segments: [{ time: 0.5 }],
    });
    await viewer.choose({ "remote.json": remote });
    await eventually(() => places(viewer)).toEqual(["gone", "gone", 100]);
    expect((await warnings()).sort()).toEqual([
      'The artwork is shown without the image "b": the browser cannot decode it.',
      expect.stringContaining(`The artwork is shown without the image "${network.url}a.png": it was not among`),
      'The font "Far" is not in the file, so the system\'s stands in.',
    ]);
    expect([requests.filter((url) => url.startsWith("http")), network.requests, viewer.errors]).toEqual([[], [], []]);
  });

  test("artwork that is too large or broken gives a warning and tiles, and a camera is left out", async () => {
    const repeater = {
      ty: "rp",
      c: {
        a: 1,
        k: [
          { t: 0, s: [1] },
          { t: 9, s: [400] },
        ],
      },
    };
    const shapes = (list) => lottieText({ layers: [layer("dots", [0, 0], { ty: 4, shapes: list })] });
    const viewer = await openViewer({ "many.json": shapes([{ ty: "gr", it: [{ ty: "el" }, repeater] }, repeater]) });
    const shown = async () => [
      await viewer.text("#warnings li:last-child"),
      await viewer.texts(".layers text:visible"),
    ];
    expect(await shown()).toEqual([expect.stringMatching(/cannot be drawn.*limit of 100,000 shapes/), ["dots"]]);
    await viewer.choose({ "torn.json": shapes([{ ty: "el" }]) });
    expect(await shown()).toEqual([expect.stringMatching(/^The artwork cannot be drawn/), ["dots"]]);
    const noEase = { a: 1, k: [0, 5, 9].map((t) => ({ t, s: [t, 0, 0], h: +(t === 0) })) };
    await viewer.choose({ "frayed.json": lottieText({ layers: [square("dots", "#ff0000", noEase)] }) });
    await viewer.seek(0.7);
    expect(await shown()).toEqual(["lottie-web fails to draw some frames of the artwork in full.", []]);

    // A group with no transform is more than lottie-web's support for expressions can take.
    const group = layer("bare", [0, 0], { ty: 4, shapes: [{ ty: "gr", it: [{ ty: "mm" }] }] });
    const layers = [layer("lens", [0, 0], { ty: 13 }), group, square("red", "#ff0000", [50, 50])];
    await viewer.choose({ "camera.json": lottieText({ layers }) });
    expect(await shown()).toEqual(["The artwork is drawn flat, without its 3D camera.", []]);
    expect([await places(viewer), viewer.errors]).toEqual([[50, "gone", "gone"], []]);
  });

  describeCorpus("of real files", () => {
    // Precomps and masks; embedded images and a late first frame; effects; gradients; time remapping, twice.
    const NAMES = [
      "pigeon.lottie",
      "issue_1932.json",
      "issue_2226.json",
      "issue_2066.json",
      "timeremap.json",
      "TimeRemapAndStartOffset.json",
    ];

    test("it has the pixels that lottie-web draws by itself at the same frames", { timeout: 240_000 }, async () => {
      const viewer = await openViewer({ "squares.json": SQUARES });
      const reference = await openPage({ html: "<div id=box></div>", viewport: { width: 640, height: 400 } });
      for (const name of NAMES) {
        const bytes = readFileSync(corpusPath("lottie", name));
        const text = `${name.endsWith(".json") ? bytes : Buffer.from(unzipSync(bytes)["animations/pigeon.json"])}`;
        const { fr, ip, op } = JSON.parse(text);
        await viewer.choose({ [name]: bytes });
        const size = await viewer.page.$eval(".artboard", ({ style, offsetWidth, offsetHeight }) => {
          style.background = "#888";
          return [offsetWidth, offsetHeight];
        });

        const pictures = [];
        // The later frames come first, and the reference is new each time, so what the viewer drew before must not show.
        for (const share of [1, 0.6, 0.2]) {
          const frame = Math.round((op - ip) * share);
          await viewer.type("Time in seconds", frame / fr);
          await reference.page.evaluate(drawAlone, { text, size, frame: share === 1 ? frame - 1 : frame });
          const [ours, theirs] = [await pictureOf(viewer.page, ".artboard"), await pictureOf(reference.page, "#box")];
          expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
          expect(countDifferences(ours, theirs, 0), `${name} at frame ${frame}`).toBe(0);
          pictures.push(ours);
        }
        expect(countDifferences(pictures[1], pictures[2], 8), `${name} moves`).toBeGreaterThan(50);
      }
      expect(viewer.errors).toEqual([]);
    });
  });
});

async function drawAlone({ text, size: [width, height], frame }) {
  const { default: lottie } = await importModule("lottie-web");
  const container = document.getElementById("box");
  container.style = `display: flex; width: ${width}px; height: ${height}px; background: #888`;
  lottie.destroy();
  const animation = lottie.loadAnimation({ container, animationData: JSON.parse(text), autoplay: false });
  await new Promise((resolve) => animation.addEventListener("DOMLoaded", resolve));
  animation.goToAndStop(frame, true);
}
