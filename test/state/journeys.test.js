import { serialize } from "escapement/state";
import { expect, test } from "vitest";
import { puppet } from "../adapters/three/puppet.js";
import { describeBrowsers, openPage } from "../support/browser.js";
import { childProcessOf } from "./child.js";
import * as puppets from "./journeys/puppets.js";
import * as raid from "./journeys/raid.js";

const playLeg = childProcessOf("journeys/leg.js");

test("law 9: a game that goes through five processes ends as one that never stopped", async () => {
  const game = raid.begin();
  for (const frames of [23, 150, 0, 171, 400]) {
    expect(JSON.stringify(await playLeg(frames))).toBe(JSON.stringify(raid.playOn(game, frames)));
  }
  const seen = new Set(game.log.flatMap(([what, , , state]) => [what, state]));
  expect(seen).toEqual(new Set(["step", "arrival", "move", "flinch"]));
});

describeBrowsers("law 9", () => {
  test("three.js models that Node saved in mid-crossfade are posed at once, and go on bit for bit", async () => {
    const glb = puppet();
    const names = await puppets.loadNames(glb);
    const game = puppets.begin(names);
    game.clock.advance(1.77);
    const files = { "/puppet.glb": glb, "/game.save": serialize(game, names) };
    const inNode = puppets.watch(game, names, 60);
    expect(new Set(inNode.map(({ values }) => values)).size).toBe(61);

    const { runModule, errors } = await openPage({ files });
    const inBrowser = await runModule(`
      import { deserialize } from "escapement/state";
      const { loadNames, watch } = await import(location.origin + "/test/state/journeys/puppets.js");
      const download = async (path) => new Uint8Array(await (await fetch(location.origin + path)).arrayBuffer());
      const names = await loadNames(await download("/puppet.glb"));
      export default watch(deserialize(await download("/game.save"), names), names, 60);`);
    expect(inBrowser).toEqual(inNode);
    expect(errors).toEqual([]);
  });
});
