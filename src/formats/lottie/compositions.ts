import { isObject } from "../../checks/arguments.js";
import { FormatError } from "../../checks/format-error.js";
import { checkLimit, MAX_DEPTH, MAX_ITEMS } from "../limits.js";
import { countTracks, isPrecomp } from "./layer.js";
import { quote } from "./omissions.js";
import type { Animation } from "./shapes.js";

/** The root's list of layers, or that of a precomp asset. */
export interface Composition {
  /** The path of the list in the file. */
  readonly where: string;
  readonly layers: readonly unknown[];
}

/** What a composition expands to. */
interface Extent {
  tracks: number;
  /** How many precomps deep it goes. */
  depth: number;
}

/**
 * The compositions of an animation. The constructor measures them without expanding any, and refuses precomps that
 * contain themselves, are nested too deep or would give too many tracks.
 */
export class Compositions {
  readonly root: Composition;
  /** How many tracks the root expands to. */
  readonly trackCount: number;
  readonly #assets = new Map<unknown, Composition>();
  readonly #extents = new Map<Composition, Extent | "open">();

  constructor({ layers, assets }: Animation) {
    this.root = { where: "layers", layers };
    assets.forEach((asset, index) => {
      if (!isObject(asset) || !Array.isArray(asset.layers) || this.#assets.has(asset.id)) return;
      this.#assets.set(asset.id, { where: `assets[${index}].layers`, layers: asset.layers });
    });
    this.trackCount = this.#measure(this.root, 0).tracks;
  }

  /** The composition that a layer shows, if it is a precomp and its asset is in the file. */
  inside(layer: unknown): Composition | undefined {
    return isPrecomp(layer) ? this.#assets.get(layer.refId) : undefined;
  }

  #measure(composition: Composition, level: number): Extent {
    const extent = { tracks: 0, depth: 0 };
    this.#extents.set(composition, "open");
    composition.layers.forEach((layer, index) => {
      extent.tracks += countTracks(layer);
      const inside = this.inside(layer);
      if (inside) {
        const where = `${composition.where}[${index}]`;
        const known = this.#extents.get(inside);
        if (known === "open") {
          throw new FormatError(
            `${where}: the precomp ${quote(`${(layer as { refId: string }).refId}`)} contains itself.`,
          );
        }
        if (level + 1 + (known?.depth ?? 0) > MAX_DEPTH) {
          throw new FormatError(`${where}: precomps are nested deeper than the limit of ${MAX_DEPTH}.`);
        }
        const { tracks, depth } = known ?? this.#measure(inside, level + 1);
        extent.tracks += tracks;
        extent.depth = Math.max(extent.depth, depth + 1);
      }
      checkTrackCount(extent.tracks);
    });
    this.#extents.set(composition, extent);
    return extent;
  }
}

export function checkTrackCount(count: number): void {
  checkLimit("the layers expand to", count, MAX_ITEMS, "tracks");
}
