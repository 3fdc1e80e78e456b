import { assetPathOf, isDataUri, type LottieAnimation } from "../../files/internals.js";
import type { Source } from "../../files/source.js";
import { messageOf } from "../../page/text.js";
import { type AssetJson, allLayers, type FontJson, LAYER_TYPES, type LottieJson } from "./lottie-json.js";

const BLANK_IMAGE = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>`;

/** Gives an animation its images and fonts, from bytes that are already here, so that its player has nothing to fetch. */
export class Companions {
  /** A sentence for each image or font that cannot be had. */
  readonly warnings = new Set<string>();
  readonly #animation: LottieAnimation;
  readonly #source: Source;
  readonly #urls: string[] = [];
  readonly #fonts: FontFace[] = [];

  constructor(animation: LottieAnimation, source: Source) {
    this.#animation = animation;
    this.#source = source;
  }

  /** A copy of `json` that names no file. */
  async link(json: LottieJson): Promise<LottieJson> {
    const shown = new Set(allLayers(json).flatMap(({ ty, refId }) => (ty === LAYER_TYPES.image ? [refId] : [])));
    const assets = (json.assets ?? []).map(async (asset) => {
      if (asset.layers) return asset;
      const file = { ...asset, ...json.slots?.[asset.sid as string]?.p };
      // The player would load sounds and data as well, which a picture does not need.
      const p = shown.has(asset.id) ? await this.#imageUrl(file) : BLANK_IMAGE;
      return { id: asset.id, w: file.w, h: file.h, e: 1, p };
    });
    const fonts = (json.fonts?.list ?? []).map(async (font) => ({
      ...font,
      fFamily: json.chars ? font.fFamily : await this.#familyOf(font),
      fPath: undefined,
    }));
    const list = await Promise.all(fonts);
    return { ...json, assets: await Promise.all(assets), fonts: { list }, segments: undefined };
  }

  dispose(): void {
    for (const url of this.#urls) URL.revokeObjectURL(url);
    for (const font of this.#fonts) document.fonts.delete(font);
  }

  async #imageUrl(file: AssetJson): Promise<string> {
    try {
      const image = Object.assign(new Image(), { src: this.#urlOf(file) });
      await new Promise((resolve, reject) => {
        image.onload = resolve;
        image.onerror = () => reject(new Error("the browser cannot decode it."));
      });
      return image.src;
    } catch (error) {
      const name = isDataUri(`${file.p}`) ? file.id : assetPathOf(file);
      this.warnings.add(`The artwork is shown without the image ${JSON.stringify(name)}: ${messageOf(error)}`);
      return BLANK_IMAGE;
    }
  }

  /** A font that came with the file gets a name of its own, so that it cannot replace one of the page's. */
  async #familyOf({ fFamily, fPath }: FontJson): Promise<string | undefined> {
    if (!fPath) return fFamily;
    try {
      const font = new FontFace(`font-${crypto.randomUUID()}`, `url(${JSON.stringify(this.#urlOf({ p: fPath }))})`);
      document.fonts.add(await font.load());
      this.#fonts.push(font);
      return font.family;
    } catch {
      this.warnings.add(`The font ${JSON.stringify(fFamily)} is not in the file, so the system's stands in.`);
      return fFamily;
    }
  }

  #urlOf(file: AssetJson): string {
    if (isDataUri(`${file.p}`)) return `${file.p}`;
    const { path, readAsset } = this.#animation;
    const content = path === undefined ? this.#source.companion(assetPathOf(file)) : readAsset(file);
    if (!content) throw new Error("it is not in the archive.");
    // A browser tells every other kind of image by its bytes.
    const type = /\.svg$/i.test(`${file.p}`) ? "image/svg+xml" : "";
    const url = URL.createObjectURL(new Blob([content as BlobPart], { type }));
    this.#urls.push(url);
    return url;
  }
}
