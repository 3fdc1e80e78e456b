import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { entrySources } from "../../../scripts/aliases.js";

const project = fileURLToPath(new URL("../../../", import.meta.url));

/** For each export, the files that only it needs. */
const FEATURES = {
  scrub: /dom\/(scrub|scroll|layout-watch)/,
  inView: /dom\/in-view/,
  flip: /dom\/(flip|measure-layout)/,
  drag: /dom\/(drag|pointer-trail)/,
  splitText: /dom\/(split-|text-order|text-units|line-starts)/,
  morphTo: /dom\/(morph-to|match-outlines)/,
  svgPath: /dom\/svg-path/,
  reduceMotion: /dom\/(reduce-motion|motion-reducer)/,
};

/** The features that have any code in a bundle of `Clock`, `tween`, `style` and those names. */
async function featuresWith(...names) {
  const contents = `export { Clock, tween } from "escapement"; export { ${["style", ...names]} } from "escapement/dom";`;
  const { metafile } = await build({
    stdin: { contents, resolveDir: project },
    alias: Object.fromEntries(entrySources(project)),
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  return Object.keys(FEATURES).filter((name) => files.some((file) => FEATURES[name].test(file)));
}

test("a bundle that only tweens styles holds none of the interface features", async () => {
  expect(await featuresWith()).toEqual([]);
});

test.each(Object.keys(FEATURES))("%s brings no other one along", async (name) => {
  expect(await featuresWith(name)).toEqual([name]);
});
