import { isObject } from "../../checks/arguments.js";
import { FormatError } from "../../checks/format-error.js";
import { ClipMaker } from "../clip-maker.js";
import { checkShape } from "../json.js";
import { MAX_ITEMS } from "../limits.js";
import { AnimationPlan } from "./animation.js";
import { type BinarySources, Buffers } from "./buffers.js";
import { KeyStore } from "./key-store.js";
import { Animation, Asset, type Channel, Root } from "./schema.js";
import { readRigs } from "./skin.js";
import type { GltfFile } from "./skin-file.js";
import { findTarget } from "./target.js";

export function isGltfDocument(json: unknown): boolean {
  return isObject(json) && isObject(json.asset);
}

/** Reads the animations and skins of a glTF file from its parsed JSON. */
export async function readGltfDocument(json: unknown, sources: BinarySources): Promise<GltfFile> {
  checkVersion(json);
  const root = checkShape(Root, json);
  const store = new KeyStore(root);
  const targetOf = (channel: Channel, where: string) => findTarget(json, root, channel, where);
  const plans = listAnimations(root).map((each, at) => new AnimationPlan(each, `animations[${at}]`, store, targetOf));
  const buffers = new Buffers(root, sources);
  await store.load(buffers);
  const maker = new ClipMaker();
  const clips = plans.map((plan) => plan.toClip(maker));
  const { rigs, warnings } = await readRigs(root, store, buffers);
  return { clips, rigs, warnings: [...plans.flatMap((plan) => plan.warnings), ...warnings] };
}

function checkVersion(json: unknown): void {
  if (!isGltfDocument(json)) throw new FormatError('this is not glTF: it has no "asset".');
  const { version } = checkShape(Asset, json).asset;
  if (!/^2(\.|$)/.test(`${version}`)) {
    throw new FormatError(`this is glTF version ${JSON.stringify(version)}, and only version 2 can be read.`);
  }
}

function listAnimations(root: Root): Animation[] {
  let tracks = 0;
  return root.animations.map((item, index) => {
    const animation = checkShape(Animation, item, `animations[${index}]`);
    tracks += Math.max(1, animation.channels.length, animation.samplers.length);
    if (tracks > MAX_ITEMS) throw new FormatError(`the file has more tracks than the limit of ${MAX_ITEMS}.`);
    return animation;
  });
}
