import { build } from "esbuild";
import { expect, test } from "vitest";
import { root } from "../../../scripts/run.js";
import { typeChecker } from "../../types/compiler.js";

/** The files that add to a bundle of one export of "escapement/lottie". */
async function bundledFor(name) {
  const stdin = { contents: `export { ${name} } from "escapement/lottie";`, resolveDir: root };
  const { metafile } = await build({ stdin, bundle: true, write: false, metafile: true, format: "esm" });
  const [{ inputs }] = Object.values(metafile.outputs);
  return Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
}

test("neither export brings a player into a bundle, and readLottie brings nothing of lottieArtwork", async () => {
  const matching = (paths, pattern) => paths.filter((path) => pattern.test(path));
  const [reader, artwork] = [await bundledFor("readLottie"), await bundledFor("lottieArtwork")];
  expect(matching(artwork, /lottie-web|artwork|players/)).toHaveLength(2);
  expect(matching(reader, /lottie-web|artwork|players|timeline/)).toEqual([]);
});

test("the players' own types are accepted, and their files are not", () => {
  const prelude = `import type { DotLottie } from "@lottiefiles/dotlottie-web";
    import type { AnimationItem } from "lottie-web";
    import { Sequence } from "escapement";
    import { lottieArtwork } from "escapement/lottie";
    declare const web: AnimationItem, dot: DotLottie;`;
  const errorsOf = typeChecker([
    `${prelude} new Sequence().add(lottieArtwork(web, { marker: "in" }));
      lottieArtwork(dot, { repeat: 1 }).on("marker", ({ name }) => name.length);`,
    `${prelude} lottieArtwork({ layers: [] });`,
  ]);
  expect([errorsOf(0), errorsOf(1)]).toEqual([[], [expect.stringContaining("'layers' does not exist")]]);
});
