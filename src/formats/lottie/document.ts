import { FormatError } from "../../checks/format-error.js";
import type { ClipFile } from "../clip-file.js";
import { ClipMaker } from "../clip-maker.js";
import { checkShape } from "../json.js";
import type { MemoryBudget } from "../memory-budget.js";
import { Compositions, checkTrackCount } from "./compositions.js";
import { Expansion } from "./expansion.js";
import { readMarkers } from "./markers.js";
import { quote } from "./omissions.js";
import { type Animation, animationShape, fieldsShape } from "./shapes.js";
import { inEntry, type LottieSource } from "./source.js";

/** Makes a clip of each animation. The limit on tracks holds for them together, and is checked before any is made. */
export function readLottieSource(source: LottieSource): ClipFile {
  let trackCount = 0;
  const checked = source.animations.map(({ path, document }) => {
    const animation = inEntry(path, () => checkAnimation(document));
    const compositions = inEntry(path, () => new Compositions(animation));
    trackCount += compositions.trackCount;
    checkTrackCount(trackCount);
    return { path, animation, compositions };
  });

  const maker = new ClipMaker();
  const keyBudget = source.budget.renewed();
  const file: ClipFile = { clips: [], warnings: [...source.warnings] };
  for (const { path, animation, compositions } of checked) {
    const { clip, warnings } = inEntry(path, () => readAnimation(animation, compositions, maker, keyBudget));
    const prefix = path !== undefined && checked.length > 1 ? `${quote(path)}: ` : "";
    file.clips.push(clip);
    file.warnings.push(...warnings.map((warning) => prefix + warning));
  }
  return file;
}

function checkAnimation(document: unknown): Animation {
  if (!("layers" in checkShape(fieldsShape, document))) {
    throw new FormatError('this is not a Lottie animation: it has no "layers".');
  }
  const animation = checkShape(animationShape, document);
  const { ip, op } = animation;
  if (op < ip) throw new FormatError(`op: the animation ends at frame ${op}, before it begins at frame ${ip}.`);
  return animation;
}

function readAnimation(animation: Animation, compositions: Compositions, maker: ClipMaker, keyBudget: MemoryBudget) {
  const { nm, fr, ip, op } = animation;
  const { markers, warnings } = readMarkers(animation);
  const { nodes, tracks, omissions } = new Expansion(animation, compositions, keyBudget);
  const clip = maker.make({ name: nm, duration: (op - ip) / fr, markers, nodes, tracks }, "");
  return { clip, warnings: [...omissions.warnings, ...warnings] };
}
