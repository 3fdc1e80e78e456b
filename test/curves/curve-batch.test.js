import { Clip } from "escapement";
import { expect, test } from "vitest";
import { Cursor } from "../../src/curves/cursor.js";
import { CurveBatch } from "../../src/curves/curve-batch.js";
import { turn } from "../rigs/support.js";

const track = (property, times, valueAt, ease) => ({
  name: "joint",
  property,
  keys: times.map((time, key) => ({ time, value: valueAt(key), ease })),
});
const [EVEN, ODD] = [
  [0, 0.5, 1],
  [0.2, 0.3, 0.3, 0.9],
];

test("a batch gives its curves' own bits: between keys, on them and beyond them", () => {
  const { tracks } = new Clip({
    tracks: [
      track("position", EVEN, () => [9, 9, 9], "quadIn"),
      track("orientation", EVEN, (key) => turn(key, 2 * key, 3)),
      track("position", EVEN, (key) => [key, -key / 3, 0.1]),
      track("orientation", EVEN, (key) => turn(3 * key, 1, key)),
      track("scale", ODD, (key) => [key / 7, 1, -key]),
      track("orientation", ODD, (key) => turn(0, key, 0).map((part) => (key % 2 ? -part : part))),
      track("scale", [0.4], () => [1, 2, 3]),
      track("position", EVEN, (key) => [key, 1, 1], "quadIn"),
      track("weights", EVEN, (key) => [key, 1, 2, 3]),
      track("position", EVEN, () => [7, 7, 7]),
      track("orientation", ODD, (key) => turn(key, 0, 1)),
      track("position", ODD, (key) => [key, key, 2]),
    ],
  });
  const curves = tracks.map(({ curve }) => curve);
  const places = Int32Array.of(-1, 0, 4, 30, 8, 12, 16, 20, 24, -1, 34, 38);
  const batch = new CurveBatch(curves);
  expect([...batch.others]).toEqual([0, 6, 7, 8]);
  const cursor = new Cursor();
  for (const time of [-1, 0, 0.1, 0.25, 0.3, 0.5, 0.77, 1, 2, 0.21]) {
    const [ours, theirs] = [new Float64Array(41), new Float64Array(41)];
    batch.sample(cursor.moveTo(time), ours, places);
    for (const index of [1, 2, 3, 4, 5, 10, 11]) curves[index].sample(cursor, theirs, places[index]);
    expect(ours).toEqual(theirs);
  }
});
