import type { ClipNode } from "../../clips/clip.js";
import { cached } from "../../clips/key-reader.js";
import type { Key, TimeMap, TrackInit } from "../../clips/track-init.js";
import type { MemoryBudget } from "../memory-budget.js";
import type { Composition, Compositions } from "./compositions.js";
import { type Layer, readLayer } from "./layer.js";
import { Omissions } from "./omissions.js";
import { findParents } from "./parents.js";
import { PropertyReader } from "./properties.js";
import type { Animation } from "./shapes.js";

/** The nodes and tracks of every use of every layer. A composition is read once, and its uses share the keys. */
export class Expansion {
  readonly nodes: ClipNode[] = [];
  readonly tracks: TrackInit[] = [];
  readonly omissions = new Omissions();
  readonly #compositions: Compositions;
  readonly #inClipTime: PropertyReader;
  readonly #inNestedTime: PropertyReader;
  readonly #read = new Map<Composition, { layers: Layer[]; parents: (number | undefined)[] }>();

  constructor({ fr, ip, slots }: Animation, compositions: Compositions, budget: MemoryBudget) {
    this.#compositions = compositions;
    this.#inClipTime = new PropertyReader(slots, budget, (frame) => (frame - ip) / fr);
    this.#inNestedTime = new PropertyReader(slots, budget, (frame) => frame / fr);
    this.#expand(compositions.root);
  }

  #expand(composition: Composition, groupId?: string, timeMap?: TimeMap): void {
    const prefix = groupId === undefined ? "layers/" : `${groupId}/layers/`;
    const { layers, parents } = cached(this.#read, composition, () => this.#readLayers(composition, prefix));
    layers.forEach((layer, index) => {
      const { name } = layer;
      const nodeId = prefix + index;
      const parentId = parents[index] === undefined ? groupId : prefix + parents[index];
      this.nodes.push({ id: nodeId, name, parentId, groupId });
      for (const { property, keys, components } of layer.tracks) {
        const constant = property !== "visible" && (keys as Key[] | undefined)?.length === 1;
        this.tracks.push({ name, nodeId, property, keys, components, timeMap: constant ? undefined : timeMap });
      }
      if (layer.timeMap === undefined) return;
      const inside = this.#compositions.inside(composition.layers[index]);
      if (inside) this.#expand(inside, nodeId, { ...layer.timeMap, outer: timeMap });
    });
  }

  #readLayers(composition: Composition, prefix: string) {
    const properties = composition === this.#compositions.root ? this.#inClipTime : this.#inNestedTime;
    const layers = composition.layers.map((source, index) => {
      const layer = readLayer(`${composition.where}[${index}]`, source, prefix + index, properties, this.omissions);
      if (layer.timeMap && !this.#compositions.inside(source)) layer.report("A precomp's asset is not in the file");
      return layer;
    });
    return { layers, parents: findParents(layers) };
  }
}
