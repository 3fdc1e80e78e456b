import { readFileSync } from "node:fs";
import { checksum, deserialize, serialize } from "escapement/state";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { KINDS } from "../../src/state/kinds/index.js";
import { readPage } from "../docs/pages.js";
import { makeGame, makeNames, readGame } from "./fixtures/version-1.js";
import { schemaText } from "./schema-text.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** Last digits may differ between releases. */
function closeTo(value) {
  if (typeof value === "number") return expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(closeTo);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, closeTo(each)]));
}

test("the specification gives the schema that the code reads and writes", () => {
  const { blocks } = readPage("docs/saved-state.md");
  expect(blocks.find(({ mark }) => mark === "schema").code.trimEnd()).toBe(schemaText());
});

describe("a save of version 1", () => {
  const KINDS_OF_VERSION_1 = 42;

  test("stands as it did, and goes on as it did", () => {
    const names = makeNames();
    const game = deserialize(fixture("version-1.bin"), names);
    const seen = [0, 0.25, 1, 3].map((seconds) => {
      if (seconds > 0) game.clock.advance(seconds);
      return readGame(game, names);
    });
    expect(seen).toEqual(closeTo(JSON.parse(fixture("version-1.json"))));
  });

  test("has its plain data whole", () => {
    const names = makeNames();
    const { data } = deserialize(fixture("version-1.bin"), names);
    expect(data).toStrictEqual(makeGame(names).data);
    expect(data.tail.buffer).toBe(data.numbers.buffer);
    expect(data.map.has(data.list)).toBe(true);
  });

  test("holds an object of every kind", () => {
    const kinds = KINDS.slice(0, KINDS_OF_VERSION_1).map(({ name, head }) => [name, vi.spyOn(head, "read")]);
    onTestFinished(() => vi.restoreAllMocks());
    deserialize(fixture("version-1.bin"), makeNames());
    expect(kinds.filter(([, read]) => read.mock.calls.length === 0).map(([name]) => name)).toEqual([]);
  });
});

test("a game with every kind goes on bit for bit after it is saved and opened", () => {
  const [names, otherNames] = [makeNames(), makeNames()];
  const game = makeGame(names);
  const opened = deserialize(serialize(game, names), otherNames);
  for (let frame = 0; frame < 200; frame++) {
    expect(readGame(opened, otherNames)).toEqual(readGame(game, names));
    expect(checksum(opened, otherNames)).toBe(checksum(game, names));
    for (const { clock } of [game, opened]) clock.advance(1 / 60);
  }
});
