import { checkArray } from "../../checks/arguments.js";
import { type Clip, checkClip } from "../../clips/clip.js";
import { ClipWriter } from "./clip-writer.js";
import { Layout } from "./layout.js";
import { VERSION } from "./shapes.js";

/** Hands the text of a clip JSON file to `takePage` in pieces, so that the caller need not hold it as one string. */
export function writeClipPages(clips: readonly Clip[], takePage: (page: string) => void): void {
  const out = new Layout(takePage);
  out.block("{", () => {
    out.field("version", VERSION);
    out.block('"clips": [', () => {
      for (const [index, clip] of checkArray("clips", clips).entries()) {
        checkClip(clip, `clips[${index}]`);
        out.block("{", () => new ClipWriter(`clips[${index}]`, clip, out).write());
      }
    });
  });
  out.end();
}
