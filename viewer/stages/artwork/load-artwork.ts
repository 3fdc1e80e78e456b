import type { LottieAnimation } from "../../files/internals.js";
import type { Source } from "../../files/source.js";
import { cannotDraw } from "../stage.js";
import type { Artwork } from "./artwork.js";
import { Companions } from "./companions.js";
import { countShapes } from "./count-shapes.js";
import { allLayers, isDrawn, LAYER_TYPES, type LottieJson } from "./lottie-json.js";

const MOST_SHAPES = 100_000;

/** Readies an animation for lottie-web. One that cannot be drawn gives a warning, since its clip can still be shown. */
export async function loadArtwork(animation: LottieAnimation, source: Source): Promise<Artwork> {
  const companions = new Companions(animation, source);
  const dispose = () => companions.dispose();
  try {
    const original = animation.document as LottieJson;
    const layers = allLayers(original);
    if (!layers.some(isDrawn)) return { warnings: [], dispose };
    checkDrawable(original);

    // The player is large, and most files have no use for it.
    const [json, { Player }] = await Promise.all([companions.link(original), import("./player.js")]);
    const warnings = [...companions.warnings];
    if (layers.some(({ ty }) => ty === LAYER_TYPES.camera)) {
      warnings.push("The artwork is drawn flat, without its 3D camera.");
    }
    return { warnings, dispose, show: (container, signal) => new Player(json, container, signal) };
  } catch (error) {
    return { warnings: [cannotDraw("artwork", error)], dispose };
  }
}

function checkDrawable(json: LottieJson): void {
  if (!(json.w > 0 && json.h > 0)) throw new Error('it has no width and height ("w" and "h").');
  if (countShapes(json) > MOST_SHAPES) {
    throw new Error(`it expands to more than the limit of ${MOST_SHAPES.toLocaleString("en")} shapes.`);
  }
}
