import { expect, test } from "vitest";
import { SCENE_TEXT } from "../formats/samples.js";
import { scratch } from "../formats/scratch.js";
import { describeBrowsers, openPage } from "../support/browser.js";
import { eventually } from "./page.js";
import { findPatch, pictureOf, placeOnArtboard } from "./pictures.js";
import { CLOTH_PNG, HOP, SAIL_BIN, SQUARES, sail } from "./samples.js";
import { startView } from "./servers.js";

/** The viewer, worked with the mouse and the keys alone, which is what the drivers of both browsers share. */
async function openInEither(name, content) {
  const path = await startView([name, "--no-open"], { cwd: scratch({ [name]: content })() });
  const { page, errors } = await openPage({ path, viewport: { width: 1100, height: 640 } });
  const texts = (selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent.trim()));
  const shows = (selector, ...expected) => eventually(() => texts(selector)).toEqual(expected);
  const pointOn = (selector, along = 0.5) =>
    page.$eval(
      selector,
      (element, share) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [Math.round(x + width * share), Math.round(y + height / 2)];
      },
      along,
    );
  const click = async (selector, along) => page.mouse.click(...(await pointOn(selector, along)));
  await shows("#file-name", name);
  return {
    page,
    errors,
    texts,
    shows,
    pointOn,
    click,
    async type(selector, text) {
      await click(selector);
      await page.$eval(selector, (field) => field.select());
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    async open(files) {
      const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
      await page.$eval(
        "#chooser",
        (chooser, entries) => {
          const transfer = new DataTransfer();
          for (const [name, bytes] of entries) transfer.items.add(new File([Uint8Array.from(bytes)], name));
          chooser.files = transfer.files;
          chooser.dispatchEvent(new Event("change"));
        },
        entries,
      );
      await shows("#viewer[aria-busy=false] #file-name", expect.any(String));
    },
  };
}

describeBrowsers("the viewer's main paths", () => {
  test("artwork, clips, a model, a scene, a broken file and the frame rates", { timeout: 240_000 }, async () => {
    const { page, errors, texts, shows, pointOn, click, type, open } = await openInEither("squares.json", SQUARES);
    const blueSquare = async () => placeOnArtboard(await pictureOf(page, ".artboard"), "blue");
    await eventually(() => texts("#events td")).toContain("cycled");
    await type("#time-field", "0.5");
    await eventually(blueSquare).toBe(60);
    await page.keyboard.press("End");
    await eventually(blueSquare).toBe(92);
    await page.$eval("#retarget-track", (list) => {
      list.value = "blue";
      list.dispatchEvent(new Event("change"));
    });
    await type("[aria-label='End x']", "180");
    await type("#time-field", "0.5");
    await eventually(blueSquare).toBe(100);

    await open({ "hop.json": HOP });
    await click(".lane .along", 0.75);
    await eventually(async () => Number(await texts("#time"))).toBeCloseTo(0.75, 2);
    await click("#markers .span");
    await shows(".lane:first-child dd", "50.000", "60.000");
    const [x, y] = await pointOn(".knob");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 40, y);
    await page.mouse.up();
    await shows(
      ".lane:first-child dd",
      expect.toSatisfy((value) => value > 35 && value < 48),
      "60.000",
    );
    await click("#clips input");
    await page.keyboard.press("ArrowUp");
    await shows("#time, #duration", "0.250", "1.000");
    // A list that has the focus after a click, as it does once an option has been chosen.
    await page.focus("#rate");
    await page.keyboard.press("ArrowDown");
    await shows("#time, #rate :checked", "1×", "0.500");

    await open({ "cut.json": "{" });
    await shows("#problem-text, #file-name", expect.stringMatching(/^cut\.json: /), "hop.json");

    await open({ "sail.gltf": JSON.stringify(sail()), "sail.bin": SAIL_BIN, "cloth.png": CLOTH_PNG });
    await type("#time-field", "0.75");
    await shows(".lane:first-child dd", "3.000", "0.000", "0.000");
    // Without a graphics card Firefox has no WebGL. The viewer then says so and shows tiles, and three.js complains.
    if (await page.evaluate(() => document.createElement("canvas").getContext("webgl2") !== null)) {
      expect(findPatch(await pictureOf(page, "#stage"), "green").pixels).toBeGreaterThan(500);
    } else {
      await shows(".layers text, #warnings li", "sail", expect.stringMatching(/^The model cannot be drawn.*WebGL/));
    }

    await open({ "lift.wrl": SCENE_TEXT });
    await type("#time-field", "1");
    await click("[aria-label='Button.touchTime']");
    await type("#time-field", "1.5");
    await shows(".lane:first-child dd", "0.000", "1.000", "0.000");

    await click("#race-link");
    await shows("#race:not([hidden]) #race-lanes h3 .count", ...Array(3).fill(expect.any(String)));
    await click("#race-skip");
    await shows("#verdict", expect.stringMatching(/^All three ended the same/));
    expect(errors.filter((error) => !error.startsWith("THREE.WebGLRenderer"))).toEqual([]);
  });
});
