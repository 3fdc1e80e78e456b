import { expect, test } from "vitest";
import { jsonLines } from "../../src/cli/json-lines.js";
import { Model } from "../formats/gltf/model.js";
import { animation, bytesOf, layer, precomp } from "../formats/lottie/model.js";
import { scratch } from "../formats/scratch.js";
import { failure, run } from "./command.js";

/** Clip JSON with `trackCount` tracks that share keys which jump between 0 and 1, and once to 5. */
function jittering(trackCount, keyCount) {
  const times = Array.from({ length: keyCount }, (_, key) => key);
  const sharedKeys = { jitter: { times, values: times.map((key) => (key === 777 ? 5 : key % 2)) } };
  const tracks = Array(trackCount).fill({ name: "a", property: "x", keys: "jitter" });
  return scratch({ file: JSON.stringify({ version: 1, clips: [{ sharedKeys, tracks }] }) });
}

function wide(trackCount, width) {
  const model = new Model();
  model.animate("weights", model.accessor([0]), model.describe({ count: width }));
  const [animation] = model.json.animations;
  animation.channels = Array(trackCount).fill(animation.channels[0]);
  return scratch({ file: model.glb() });
}

test("a listing is made a line at a time, and is the text that JSON.stringify gives", () => {
  const value = { none: [], empty: {}, nothing: null, list: [1, { text: 'a "b"\n' }, [true]], last: 0.5 };
  expect([...jsonLines(value)].join("\n")).toBe(JSON.stringify(value, null, 2));
});

test("play refuses a frame of more than 4,000,000 numbers", () => {
  expect(failure(wide(5, 1e6), "play", "file")).toContain("more than the limit of 4,000,000 numbers");
});

test("play refuses more than 500,000 tracks", () => {
  const assets = [{ id: "a", layers: Array(300).fill(layer({})) }];
  const at = scratch({ file: bytesOf(animation(Array(280).fill(precomp("a")), { assets })) });
  expect(failure(at, "play", "file")).toContain("more than the limit of 500,000 tracks");
});

test("plot draws as many wide tracks as it can sample, and says so", () => {
  const { status, stderr } = run(wide(20, 10_000), "plot", "file");
  expect([status, stderr]).toEqual([0, "escapement: warning: only 3 of 20 tracks are drawn. See --track.\n"]);
});

test("a curve of many keys has a few points for each pixel, and keeps its spike", () => {
  const { stdout } = run(jittering(1, 100_000), "plot", "file");
  const points = /class="curve"[^>]* d="M([^"]*)"/.exec(stdout)[1].split(" ");
  expect(points.length).toBeLessThanOrEqual(4 * 821);
  const heights = [...new Set(points.map((point) => Number(point.split(",")[1])))].sort((a, b) => a - b);
  const [five, one, zero] = [heights[0], heights[1], heights.at(-1)];
  expect((zero - five) / (zero - one)).toBeCloseTo(5, 1);
});

test("a message that quotes a huge name is cut in the middle", () => {
  const at = scratch({ file: JSON.stringify({ version: 1, clips: [], ["n".repeat(1e6)]: 0 }) });
  expect(failure(at, "info", "file")).toMatch(/^escapement: file: n{4000,5000}…n{4000,5000} is not a known field\.\n$/);
});
