import { Clock } from "escapement";
import { messageOf } from "../page/text.js";
import { loadArtwork } from "../stages/artwork/load-artwork.js";
import { type GltfParts, loadModel } from "../stages/model/load-model.js";
import { cannotDraw } from "../stages/stage.js";
import { identify } from "./internals.js";
import type { OpenedClips, OpenedFile } from "./opened.js";
import type { Source } from "./source.js";

const FORMAT_NAMES = { gltf: "glTF", lottie: "Lottie", "clip-json": "Clip JSON", x3d: "X3D" };

/** A scene whose timers run wild is stopped with a message, well before the page would seem to hang. */
const MOST_EVENTS_PER_STEP = 200_000;

/** Reads a file of any format. An error's message begins with the file's name. */
export async function openSource(source: Source): Promise<OpenedFile> {
  try {
    return await read(source);
  } catch (cause) {
    throw new Error(`${source.name}: ${messageOf(cause)}`, { cause });
  }
}

async function read(source: Source): Promise<OpenedFile> {
  const contents = identify(await source.content.arrayBuffer());
  const title = { name: source.name, format: FORMAT_NAMES[contents.format] };
  if (contents.format === "x3d") {
    const clock = new Clock({ maxEventsPerAdvance: MOST_EVENTS_PER_STEP });
    const scene = await contents.run(clock);
    return { ...title, scene, clock, warnings: scene.warnings };
  }
  const { clips, warnings } = await contents.read({ readCompanion: (path) => source.companion(path).arrayBuffer() });
  const file = { ...title, clips, warnings };
  if (contents.format === "gltf") return withModel(file, contents.open(), source);
  if (contents.format !== "lottie") return file;
  const artworks = contents.open().animations.map((animation) => loadArtwork(animation, source));
  return { ...file, artworks: await Promise.all(artworks) };
}

async function withModel(file: OpenedClips, parts: GltfParts, source: Source): Promise<OpenedClips> {
  // Without clips the model is all there is to see, so a file that cannot give it is refused.
  const isAllThereIs = file.clips.length === 0;
  try {
    const { model, omissions } = await loadModel(parts, source, { needsBuffers: isAllThereIs });
    return { ...file, model, warnings: [...file.warnings, ...omissions] };
  } catch (error) {
    if (isAllThereIs) throw error;
    return { ...file, warnings: [...file.warnings, cannotDraw("model", error)] };
  }
}
