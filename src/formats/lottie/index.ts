import type { ClipFile } from "../clip-file.js";
import { openInput } from "../input.js";
import { readLottieSource } from "./document.js";
import { openLottie } from "./source.js";

export { FormatError } from "../../checks/format-error.js";
export type { ClipFile } from "../clip-file.js";
export { type LottieArtworkOptions, lottieArtwork } from "./artwork.js";
export type { DotLottiePlayer, LottieWebPlayer } from "./players.js";

/**
 * Reads the layer transforms, visibility and markers of a Lottie file, as one clip for each animation. The file is
 * JSON, gzipped JSON (.tgs), a dotLottie archive or a plain zip. One that is broken or past a limit is rejected with a
 * `FormatError`.
 */
export async function readLottie(bytes: Uint8Array | ArrayBuffer): Promise<ClipFile> {
  return readLottieSource(openLottie(openInput(bytes)));
}
