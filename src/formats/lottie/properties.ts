import { isObject } from "../../checks/arguments.js";
import { cached } from "../../clips/key-reader.js";
import type { Key, TrackInit } from "../../clips/track-init.js";
import { checkShape } from "../json.js";
import type { MemoryBudget } from "../memory-budget.js";
import { readNumbers } from "./keyframe.js";
import { convert, readKeys, type ToSeconds, type Unit } from "./keys.js";
import type { Report } from "./omissions.js";
import { fieldsShape } from "./shapes.js";

type Fields = Record<string, unknown>;

/** About what a key with an ease and a motion path takes while its clip is made. */
const BYTES_PER_KEY = 1024;

/** A property of the clip, and how the file writes it. */
export interface Channel extends Unit {
  readonly property: string;
}

/** A track, apart from the node that it belongs to. */
export type Motion = Pick<TrackInit, "property" | "keys" | "components">;

/** Reads layers' properties as keys, with frames converted by `toSeconds`. Uses of one slot share their keys. */
export class PropertyReader {
  readonly #slots: Fields;
  readonly #budget: MemoryBudget;
  // A constant that equals the previous layer's reuses its keys. Neighbouring layers mostly have the same constants,
  // so this saves nearly as much memory as a table of all values would.
  readonly #latestConstants = new Map<string, [{ time: 0; value: number[] }]>();
  #latestVisible: { from: number; to: number; keys: Key[] } | undefined;
  readonly #lists = new Map<string, Map<unknown, ReturnType<typeof readKeys>>>();

  constructor(
    slots: Fields,
    budget: MemoryBudget,
    readonly toSeconds: ToSeconds,
  ) {
    this.#slots = slots;
    this.#budget = budget;
  }

  /** The keys of a property, or those of each axis where its dimensions are separated. */
  read(where: string, source: unknown, channel: Channel, report: Report): Motion {
    const fields = this.resolve(source);
    if (!isObject(fields) || !fields.s || channel.neutral.length === 1) {
      return { property: channel.property, keys: this.keys(where, source, channel, report) };
    }
    const components = ["x", "y", "z"].map((axis, index) => {
      const part = { property: `${channel.property} ${axis}`, neutral: [channel.neutral[index]], one: channel.one };
      return this.keys(`${where}.${axis}`, fields[axis], part, report);
    });
    return { property: channel.property, components };
  }

  keys(where: string, source: unknown, channel: Channel, report: Report): Key[] {
    const { k, x, sid } = checkShape(fieldsShape, this.resolve(source) ?? {}, where);
    if (typeof x === "string") report(`The expression on ${channel.property} is not run`);
    if (k == null && sid != null) report(`The slot for ${channel.property} is not in the file`);
    if (!isKeyed(k)) {
      // Many layers may use one slot, so a huge list in it is cut to the property's width before it is checked.
      const numbers = readNumbers(where, "k", Array.isArray(k) ? k.slice(0, channel.neutral.length) : k);
      if (source != null && sid == null && !numbers?.length)
        report(`The value of ${channel.property} is not in the file`);
      return this.#constant(channel.property, convert(numbers ?? [], channel));
    }
    const lists = cached(this.#lists, channel.property, () => new Map());
    const { keys, inOrder, easesWhole } = cached(lists, k, () => {
      this.#budget.spend(k.length * BYTES_PER_KEY);
      return readKeys(`${where}.k`, k, channel, this.toSeconds);
    });
    if (!inOrder) report(`Keys of ${channel.property} are out of order, and wait for the keys before them`);
    if (!easesWhole) report(`An ease of ${channel.property} lacks a number, for which 0 is taken`);
    return keys;
  }

  /** The keys of a layer that is on from one instant, in seconds, until just before another. */
  visibleKeys(from: number, to: number): Key[] {
    if (this.#latestVisible?.from !== from || this.#latestVisible.to !== to) {
      const off = { time: from, value: false };
      const keys = from < to ? [off, { time: from, value: true }, { time: to, value: false }] : [off];
      this.#latestVisible = { from, to, keys };
    }
    return this.#latestVisible.keys;
  }

  /** What the file's slot holds for a property that names one, and otherwise the property itself. */
  resolve(source: unknown): unknown {
    const slot = isObject(source) && typeof source.sid === "string" && this.#slots[source.sid];
    return isObject(slot) && isObject(slot.p) ? slot.p : source;
  }

  #constant(property: string, value: number[]): Key[] {
    let keys = this.#latestConstants.get(property);
    if (!keys?.[0].value.every((number, axis) => number === value[axis])) {
      keys = [{ time: 0, value }];
      this.#latestConstants.set(property, keys);
    }
    return keys;
  }
}

export function isKeyed(k: unknown): k is unknown[] {
  return Array.isArray(k) && isObject(k[0]) && !Array.isArray(k[0]);
}
