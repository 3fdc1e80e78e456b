import { once } from "node:events";
import { readFileSync } from "node:fs";
import { deserialize, serialize } from "escapement/state";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { names } from "../../examples/rollback/duel.js";
import { SlowLine } from "../../examples/rollback/slow-line.js";
import { describeBrowser } from "../support/browser.js";
import { eventually, serveExamples } from "./site.js";

vi.setConfig({ testTimeout: 240_000 });

const countOf = async (page, id) => Number(await page.textContent(`#${id}`));
const checksumsOf = (page) => page.$$eval("#own, #server", (all) => all.map((each) => each.textContent));
const load = (page, bytes) =>
  page.setInputFiles("#file", { name: "duel.save", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return readFileSync(await download.path());
}

const lanesIn = (bytes) => deserialize(bytes, names).ships.map(({ lane }) => lane);
const lanesOf = (page) => save(page).then(lanesIn);

/** Waits until each page has compared a second's worth of further frames with the server's. */
async function expectToAgree(...pages) {
  for (const page of pages) {
    const before = await countOf(page, "agreed");
    await eventually(() => countOf(page, "agreed")).toBeGreaterThan(before + 60);
    const [own, server] = await checksumsOf(page);
    expect([own, await countOf(page, "differed")]).toEqual([server, 0]);
    expect(own).toMatch(/^[0-9a-f]{16}$/);
  }
}

test("a slow line delays by its lag, and keeps the order when that shrinks", () => {
  const line = Object.assign(new SlowLine(), { lag: 3 });
  const arrivals = [];
  line.put(() => arrivals.push("slow"));
  line.lag = 0;
  line.put(() => arrivals.push("quick"));
  for (let frame = 0; frame < 3; frame++) line.tick();
  expect(arrivals).toEqual([]);
  line.tick();
  expect(arrivals).toEqual(["slow", "quick"]);
});

describeBrowser("the rollback example", () => {
  const open = serveExamples();

  async function join() {
    const { page } = await open("rollback/");
    await eventually(() => page.textContent("#notice")).toMatch(/^Joined/);
    return page;
  }

  test("two pages agree with the server through a late join, lag, rollbacks and a load", async () => {
    const first = await join();
    await first.keyboard.press("ArrowLeft");
    await eventually(() => countOf(first, "frame")).toBeGreaterThan(0);
    let saved;
    await eventually(async () => {
      saved = await save(first);
      return lanesIn(saved);
    }).toEqual([-1, 0]);

    const second = await join();
    expect(await second.textContent("#seat")).toBe("You are player 2");
    expect(Number(/frame (\d+)/.exec(await second.textContent("#notice"))[1])).toBeGreaterThanOrEqual(60);
    await second.fill("#lag", "24");
    expect(await second.textContent("#milliseconds")).toBe("400 ms");
    for (const page of [first, second]) {
      for (const button of ["fire", "right", "right"]) await page.click(`[data-button=${button}]`);
    }
    await expectToAgree(first, second);
    for (const page of [first, second]) {
      await eventually(() => lanesOf(page)).toEqual([1, 2]);
      await eventually(() => countOf(page, "replayed")).toBeGreaterThan(0);
    }

    await load(second, saved);
    await expectToAgree(first, second);
    for (const page of [first, second]) await eventually(() => lanesOf(page)).toEqual([-1, 0]);
  });

  test("a bad file, a bad message and another site's page are refused, and the duel goes on", async () => {
    const page = await join();
    await load(page, (await save(page)).subarray(0, -1));
    await eventually(() => page.textContent("#notice")).toMatch(/not loaded.*cut short/);
    await load(page, serialize({ some: "other game" }));
    await eventually(() => page.textContent("#notice")).toMatch(/not loaded(?!.*cut short)/);

    const { host, origin } = new URL(page.url());
    const [error] = await once(new WebSocket(`ws://${host}/rollback/duel`, { origin: "null" }), "error");
    expect(error.message).toContain("401");
    const socket = new WebSocket(`ws://${host}/rollback/duel`, { origin });
    await once(socket, "open");
    for (const text of ["{", "null", '{"lag":-1,"frame":0,"button":{}}']) socket.send(text);
    await expectToAgree(page);
    socket.close();
  });
});
