import type { OpenedClips } from "../files/opened.js";
import type { AnimatedNode } from "../playback/clip-nodes.js";
import type { Retargeting } from "../retarget/retargeting.js";
import { ArtworkStage } from "./artwork/artwork-stage.js";
import { LayerStage } from "./layers/layer-stage.js";
import { MOST_TILES } from "./layers/tiles.js";
import { ModelStage } from "./model/model-stage.js";
import { theStudio } from "./model/studio.js";
import { cannotDraw, type Stage } from "./stage.js";

/** The best stage that can be had for a clip, until the signal aborts. `warn` is told what it lacks. */
export function chooseStage(
  { model, artworks, clips }: OpenedClips,
  retargeting: Retargeting,
  nodes: readonly AnimatedNode[],
  warn: (warning: string) => void,
  signal: AbortSignal,
): Stage {
  const { show, warnings = [] } = artworks?.[clips.indexOf(retargeting.clip)] ?? {};
  for (const warning of warnings) warn(warning);
  try {
    if (model) return new ModelStage(model, theStudio(), signal);
  } catch (error) {
    warn(cannotDraw("model", error));
  }

  if (nodes.length > MOST_TILES) warn(`Only the first ${MOST_TILES} of ${nodes.length} nodes have a tile.`);
  try {
    if (show) {
      const stage = new ArtworkStage((container) => show(container, signal), retargeting, nodes);
      stage.player.onError(() => warn("lottie-web fails to draw some frames of the artwork in full."));
      return stage;
    }
  } catch (error) {
    warn(cannotDraw("artwork", error));
  }
  return new LayerStage(retargeting, nodes);
}
