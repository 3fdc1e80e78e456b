import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { scratch } from "../formats/scratch.js";
import { openPage } from "../support/browser.js";
import { findPatch, pictureOf } from "./pictures.js";
import { startView } from "./servers.js";

/** Retries `read` until the matcher holds, for as long as a busy machine may need. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/**
 * Opens the viewer on the first of `files`, or on the built-in scene. The page prefers reduced motion, so it starts
 * paused. Each action of the result waits until the page has drawn what follows from it.
 */
export async function openViewer(files = {}, { hash = "", ...options } = {}) {
  const names = Object.keys(files).slice(0, 1);
  const address = await startView([...names, "--no-open"], { cwd: scratch(files)() });
  const viewport = { width: 1100, height: 640 };
  const { page, errors } = await openPage({ path: address + hash, viewport, reducedMotion: "reduce", ...options });

  const settle = async () => {
    await page.waitForSelector("#viewer[aria-busy=false]", { state: "attached", timeout: 0 });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  };
  const settled =
    (act) =>
    async (...args) => {
      await act(...args);
      await settle();
    };
  const texts = async (selector) => (await page.locator(selector).allTextContents()).map((text) => text.trim());
  const centreOf = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  await settle();
  return {
    page,
    errors,
    settle,
    texts,
    centreOf,
    text: async (selector) => (await texts(selector)).join(),
    /** The numbers beside the first curve. */
    values: async () => (await texts(".lane:first-child dd")).map(Number),
    /** The log, oldest first. */
    events: async () => {
      const rows = await page.$$eval("#events tr", (all) =>
        all.map((row) => [...row.cells].map((cell) => cell.textContent)),
      );
      return rows.map((cells) => cells.join(" ").trim()).reverse();
    },
    press: settled((key) => page.keyboard.press(key)),
    click: settled((name, role = "button") => page.getByRole(role, { name, exact: true }).click()),
    seek: settled((seconds) => page.locator("#scrubber").fill(`${seconds}`)),
    /** Types into the field of that label, and presses Enter. */
    type: settled(async (label, text) => {
      await page.getByLabel(label, { exact: true }).fill(`${text}`);
      await page.keyboard.press("Enter");
    }),
    /** What the fields under Retarget say. */
    end: () => page.locator("#retarget-end input:visible").evaluateAll((fields) => fields.map(({ value }) => value)),
    /** Whether a click on the middle of an element, with no scrolling, would reach it. */
    isInView: (selector) =>
      page.$eval(selector, (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    drag: settled(async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    }),
    choose: settled((chosen) =>
      page.setInputFiles(
        "#chooser",
        Object.entries(chosen).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
      ),
    ),
    drop: settled((dropped) =>
      page.evaluate(
        (entries) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of entries) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        Object.entries(dropped).map(([name, content]) => [name, [...Buffer.from(content)]]),
      ),
    ),
    dropFolder: settled(async (path) => {
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", { type, x: 400, y: 200, data });
      }
    }),
    async save() {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    },
    /** The patch of that colour on the stage: see `findPatch`. */
    patchOf: async (colour, selector = "#stage") => findPatch(await pictureOf(page, selector), colour),
  };
}
