import type { Track } from "../clips/track.js";
import { type Bond, sourceOf } from "../timelines/bond.js";
import type { Layout } from "../timelines/layout.js";
import { type Output, outputsOf } from "../timelines/output.js";

/** Works out where the tracks of a mixer's new layers go on objects, with as little new work as it can. */
export class Locator {
  /** By clip's tracks, its last bond. A one-shot that is played again then calls no `locate`. */
  readonly #lastBonds = new WeakMap<readonly Track[], Bond>();

  /** A track that goes where one of the layout's does shares its outputs, so its claims outlive that one's layer. */
  locate(bond: Bond, layout: Layout): void {
    const { clip, binding } = bond;
    const last = this.#lastBonds.get(clip.tracks);
    const isAlike = last && last.binding.locate === binding.locate && last.binding.root === binding.root;
    const known = isAlike ? sourceOf(last).outputs : undefined;
    sourceOf(bond, (track, node) => {
      const shared = (outputs: readonly Output[] = []) =>
        outputs[0]?.node === node ? layout.outputsLike(track, outputs) : undefined;
      const reused = shared(known?.[track.id]);
      if (reused) return reused;
      const outputs = outputsOf(node, track, binding);
      return shared(outputs) ?? outputs;
    });
    this.#lastBonds.set(clip.tracks, bond);
  }
}
