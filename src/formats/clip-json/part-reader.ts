import { FormatError } from "../../checks/format-error.js";
import { cached } from "../../clips/key-reader.js";
import type { Key, KeyColumns, Keys, TimeMap } from "../../clips/track-init.js";
import { cssEasing } from "../../curves/css-easing.js";
import { EASE_NAMES, type Easing } from "../../curves/easing.js";
import { checkShape } from "../json.js";
import { MAX_DEPTH } from "../limits.js";
import type { MemoryBudget } from "../memory-budget.js";
import { keysShape, timeMapShape } from "./shapes.js";

type Table = Record<string, unknown>;

/** About what parsing a CSS easing takes, as "linear(0,0,…)" has a point for every two characters. */
const BYTES_PER_EASING_CHARACTER = 128;

/** Reads the keys and time maps of one clip, given in place or by name. All uses of a name get the same object. */
export class PartReader {
  readonly #where: string;
  readonly #budget: MemoryBudget;
  readonly #keys = new Map<string, Keys>();
  readonly #mapSources: Table;
  readonly #maps = new Map<string, TimeMap>();
  readonly #easings = new Map<string, Easing>();

  constructor(where: string, sharedKeys: Table, timeMaps: Table, budget: MemoryBudget) {
    this.#budget = budget;
    this.#where = where;
    this.#mapSources = timeMaps;
    for (const name in sharedKeys)
      this.#keys.set(name, this.#readKeys(`${where}.sharedKeys.${name}`, sharedKeys[name]));
    for (const name in timeMaps) this.timeMap(where, name);
  }

  keys(where: string, source: unknown): Keys {
    if (typeof source !== "string") return this.#readKeys(where, source);
    return this.#keys.get(source) ?? refuseName(where, source, "sharedKeys");
  }

  timeMap(where: string, source: unknown, depth = 1): TimeMap {
    if (depth > MAX_DEPTH) {
      throw new FormatError(`${where}: time maps contain themselves, or go deeper than the limit of ${MAX_DEPTH}.`);
    }
    if (typeof source !== "string") return this.#readTimeMap(where, source, depth);
    if (!Object.hasOwn(this.#mapSources, source)) refuseName(where, source, "timeMaps");
    return cached(this.#maps, source, () =>
      this.#readTimeMap(`${this.#where}.timeMaps.${source}`, this.#mapSources[source], depth),
    );
  }

  #readTimeMap(where: string, source: unknown, depth: number): TimeMap {
    const { outer, keys, ...rest } = checkShape(timeMapShape, source, where);
    return {
      ...rest,
      outer: outer === undefined ? undefined : this.timeMap(`${where}.outer`, outer, depth + 1),
      keys: keys === undefined ? undefined : this.keys(`${where}.keys`, keys),
    };
  }

  #readKeys(where: string, source: unknown): Keys {
    const keys = checkShape(keysShape, source, where) as Key[] | KeyColumns;
    // `checkShape` has copied the keys, so their eases can be replaced in place.
    const holders: { ease?: unknown }[] = Array.isArray(keys) ? keys : [keys];
    holders.forEach((holder, index) => {
      if (holder.ease === undefined) return;
      holder.ease = this.#readEase(`${where}${holder === keys ? "" : `[${index}]`}.ease`, holder.ease);
    });
    return keys;
  }

  #readEase(where: string, ease: unknown): unknown {
    if (Array.isArray(ease)) return ease.map((each) => this.#readEase(where, each));
    if (typeof ease !== "string" || ease === "hold" || EASE_NAMES.includes(ease)) return ease;
    if (!this.#easings.has(ease)) this.#budget.spend(ease.length * BYTES_PER_EASING_CHARACTER);
    try {
      return cached(this.#easings, ease, () => cssEasing(ease));
    } catch (cause) {
      const message = `this is not "hold" or a name such as "quadOut", and ${(cause as Error).message}`;
      throw new FormatError(`${where}: ${message}`, { cause });
    }
  }
}

function refuseName(where: string, name: string, table: string): never {
  throw new FormatError(`${where}: the clip's ${table} have nothing called ${JSON.stringify(name)}.`);
}
